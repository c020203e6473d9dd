//! The times that databases export. Reading these here spares a backfill a call to the host for each row.

use time::{Date, Month};

/// The Unix milliseconds of `2026-10-12 09:30:00`, which may have a `T`, a fraction, and `Z` or `+00`.
/// Without a zone, it is read only if `is_utc`.
pub fn plain_time(text: &[u8], is_utc: bool) -> Option<i64> {
    let (start, rest) = text.split_first_chunk::<19>()?;
    let [_, _, _, _, b'-', _, _, b'-', _, _, b'T' | b' ', _, _, b':', _, _, b':', _, _] = start
    else {
        return None;
    };
    let zoned = [&b"Z"[..], b"+00", b"+00:00"].iter().find_map(|zone| rest.strip_suffix(*zone));
    let millis = match zoned.or(is_utc.then_some(rest))? {
        [] => 0,
        [b'.', fraction @ ..] if (3..=9).contains(&fraction.len()) => {
            number(fraction).and(number(&fraction[..3]))?
        }
        _ => return None,
    };
    let pair = |at: usize| number(&start[at..at + 2]).map(|value| value as u8);
    let date =
        Date::from_calendar_date(number(&start[..4])?, Month::try_from(pair(5)?).ok()?, pair(8)?)
            .ok()?;
    let seconds =
        date.with_hms(pair(11)?, pair(14)?, pair(17)?).ok()?.assume_utc().unix_timestamp();
    Some(seconds * 1000 + i64::from(millis))
}

fn number(digits: &[u8]) -> Option<i32> {
    digits
        .iter()
        .try_fold(0, |value, &digit| Some(10 * value + char::from(digit).to_digit(10)? as i32))
}
