//! The plain twins of the vector routines. They work in 32-bit words and without loops, because
//! the JavaScript engine has no wider integers and may run in an interpreter.

use crate::base32::{Alphabet, DIGITS};

/// The low 80 bits as 16 symbols, most significant first.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn symbols(bits: u128, alphabet: &Alphabet) -> [u8; 16] {
    let (high, middle, low) = ((bits >> 64) as u32, (bits >> 32) as u32, bits as u32);
    let [a, b, c, d] = four_symbols(high << 4 | middle >> 28, alphabet);
    let [e, f, g, h] = four_symbols(middle >> 8, alphabet);
    let [i, j, k, l] = four_symbols(middle << 12 | low >> 20, alphabet);
    let [m, n, o, p] = four_symbols(low, alphabet);
    [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]
}

#[inline(always)]
fn four_symbols(bits: u32, alphabet: &Alphabet) -> [u8; 4] {
    let symbol = |shift: u32| alphabet[(bits >> shift) as usize & 31];
    [symbol(15), symbol(10), symbol(5), symbol(0)]
}

/// The 80 bits of 16 symbols in either case, or `None` if one is not a symbol.
#[inline(always)]
pub fn bits(symbols: &[u8; 16]) -> Option<u128> {
    let fours = symbols.as_chunks().0;
    let (a, b) = (twenty_bits(&fours[0]), twenty_bits(&fours[1]));
    let (c, d) = (twenty_bits(&fours[2]), twenty_bits(&fours[3]));
    if (a | b | c | d) < 0 {
        return None;
    }
    let (high, middle, low) = (a >> 4, a << 28 | b << 8 | c >> 12, c << 20 | d);
    Some((high as u128) << 64 | (middle as u32 as u128) << 32 | low as u32 as u128)
}

/// Negative if a byte is not a symbol: read with a sign, the mark for that is -1.
#[inline(always)]
fn twenty_bits(symbols: &[u8; 4]) -> i32 {
    let digit = |index: usize| i32::from(DIGITS[usize::from(symbols[index])] as i8);
    digit(0) << 15 | digit(1) << 10 | digit(2) << 5 | digit(3)
}

/// One bit for each byte, lowest first: the ASCII letters and digits, and the line feeds.
pub fn classify(bytes: &[u8; 16]) -> (u16, u16) {
    let words =
        bytes.iter().rfold(0, |mask, byte| mask << 1 | u16::from(byte.is_ascii_alphanumeric()));
    (words, equal(bytes, b'\n'))
}

/// One bit for each byte, lowest first: those that are `wanted`.
pub fn equal(bytes: &[u8; 16], wanted: u8) -> u16 {
    bytes.iter().rfold(0, |mask, &byte| mask << 1 | u16::from(byte == wanted))
}
