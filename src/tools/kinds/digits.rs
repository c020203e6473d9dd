//! Reading digits in several alphabets, which the kinds share.

use crate::base32::{DIGITS, is_symbol};

pub const DECIMAL: &[u8] = b"0123456789";
pub const BASE36: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// The number that `text` spells in the digits of `alphabet`, if it fits.
#[inline(never)]
pub fn number(text: &[u8], alphabet: &[u8]) -> Option<u128> {
    text.iter().try_fold(0_u128, |number, symbol| {
        let digit = alphabet.iter().position(|known| known == symbol)?;
        number.checked_mul(alphabet.len() as u128)?.checked_add(digit as u128)
    })
}

/// The number that up to 25 Crockford symbols spell. Words in mixed case and numbers are left out.
#[inline(never)]
pub fn crockford_word(text: &[u8]) -> Option<u128> {
    let digits = text.iter().map(|&symbol| u128::from(DIGITS[usize::from(symbol)]));
    (is_crockford_in_one_case(text) && !is_all_digits(text))
        .then(|| digits.fold(0, |number, digit| number << 5 | digit))
}

/// Hex digits without the mark that programs and databases put before them.
pub fn without_hex_mark(text: &[u8]) -> &[u8] {
    match text {
        [b'0', b'x' | b'X', hex @ ..]
        | [b'\\', b'x', hex @ ..]
        | [b'\\', b'\\', b'x', hex @ ..] => hex,
        _ => text,
    }
}

/// In decimal.
pub fn is_all_digits(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_digit)
}

pub fn is_all_letters(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_alphabetic)
}

/// With or without a mark such as `0x`.
#[inline(never)]
pub fn is_all_hex(text: &[u8]) -> bool {
    without_hex_mark(text).iter().all(u8::is_ascii_hexdigit)
}

/// Whether it has both upper- and lower-case letters.
#[inline(never)]
pub fn mixes_cases(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_lowercase) && text.iter().any(u8::is_ascii_uppercase)
}

/// Whether it could be a part of a ULID.
#[inline(never)]
pub fn is_crockford_in_one_case(text: &[u8]) -> bool {
    text.iter().copied().all(is_symbol) && !mixes_cases(text)
}
