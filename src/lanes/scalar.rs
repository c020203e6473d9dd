//! The plain twins of the vector routines.

use crate::base32::{Alphabet, DIGITS, INVALID};

/// The low 80 bits as 16 symbols, most significant first.
pub fn symbols(bits: u128, alphabet: &Alphabet) -> [u8; 16] {
    core::array::from_fn(|index| alphabet[(bits >> (75 - 5 * index)) as usize & 31])
}

/// The 80 bits of 16 symbols in either case, or `None` if one is no symbol.
pub fn bits(symbols: &[u8; 16]) -> Option<u128> {
    symbols.iter().try_fold(0, |bits, &symbol| {
        let digit = DIGITS[usize::from(symbol)];
        (digit != INVALID).then_some(bits << 5 | u128::from(digit))
    })
}

/// UTF-16 units as bytes. One that does not fit becomes 0xFF, which keeps `Ł` (0x141) from being `A`.
pub fn narrow(units: &[u16; 16]) -> [u8; 16] {
    units.map(|unit| unit.min(0xFF) as u8)
}

/// One bit for each byte, lowest first: the ASCII letters and digits, and the line feeds.
pub fn classify(bytes: &[u8; 16]) -> (u16, u16) {
    let mask = |is: fn(&u8) -> bool| bytes.iter().rfold(0, |mask, b| mask << 1 | u16::from(is(b)));
    (mask(u8::is_ascii_alphanumeric), mask(|&byte| byte == b'\n'))
}
