//! Times as ISO 8601 in UTC, spelt as JavaScript spells them.
//!
//! This uses no date library, as every app that calls `decode` ships it. It divides in `f64` and in
//! 32 bits, because the JavaScript engine has no wider integers.

/// The longest spelling. After the year 9999, a year has a sign and six digits.
pub const ISO_LEN: usize = "+010000-01-01T00:00:00.000Z".len();

const DAY: u32 = 86_400_000;
/// From 1 March of the year 0 to 1970. A year that starts in March ends with its leap day.
const DAYS_BEFORE_1970: u32 = 719_468;

/// Writes a time in Unix milliseconds, from the year 1 on. Spaces before it fill the length.
pub fn write_iso(millis: f64, text: &mut [u8; ISO_LEN]) {
    let since_year_0 = millis + f64::from(DAYS_BEFORE_1970) * f64::from(DAY);
    let days = (since_year_0 / f64::from(DAY)) as u32;
    let of_day = (since_year_0 - f64::from(days) * f64::from(DAY)) as u32;
    let (year, month, day) = calendar_date(days);

    write_field(b'+', year, &mut text[..7]);
    write_field(b'-', month, &mut text[7..10]);
    write_field(b'-', day, &mut text[10..13]);
    write_field(b'T', of_day / 3_600_000, &mut text[13..16]);
    write_field(b':', of_day / 60_000 % 60, &mut text[16..19]);
    write_field(b':', of_day / 1000 % 60, &mut text[19..22]);
    write_field(b'.', of_day % 1000, &mut text[22..26]);
    text[26] = b'Z';
    if year <= 9999 {
        [text[0], text[1], text[2]] = [b' '; 3];
    }
}

/// The year, the month and the day, from the days since 1 March of the year 0.
fn calendar_date(days: u32) -> (u32, u32, u32) {
    // In quarters of a day, the average century and the average year within it are whole numbers.
    const CENTURY: u32 = 146_097;
    const YEAR: u32 = 1461;
    let quarters = 4 * days + 3;
    let quarters_of_century = (quarters % CENTURY) | 3;
    let year = 100 * (quarters / CENTURY) + quarters_of_century / YEAR;
    let day_of_year = quarters_of_century % YEAR / 4;

    // From March on, every five months have 153 days.
    let fifths = 5 * day_of_year + 2;
    let months_since_march = fifths / 153;
    let day = fifths % 153 / 5 + 1;
    match months_since_march {
        ..10 => (year, months_since_march + 3, day),
        _ => (year + 1, months_since_march - 9, day),
    }
}

#[inline(never)]
fn write_field(separator: u8, mut number: u32, field: &mut [u8]) {
    let [first, digits @ ..] = field else { return };
    *first = separator;
    for digit in digits.iter_mut().rev() {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
}
