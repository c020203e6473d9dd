//! The simd128 routines.

use core::arch::wasm32::*;

use crate::base32::{Alphabet, DIGITS};

/// The low 80 bits as 16 symbols, most significant first.
///
/// Each step cuts every lane in two and puts the high half first:
///
/// ```text
/// u64x2  |              40               |              40               |
/// u32x4  |      20       |      20       |      20       |      20       |
/// u16x8  |  10   |  10   |  10   |  10   |  10   |  10   |  10   |  10   |
/// u8x16  | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 |
/// ```
#[inline(never)]
pub fn symbols(bits: u128, alphabet: &Alphabet) -> [u8; 16] {
    let halves = u64x2((bits >> 40) as u64, bits as u64);
    let forties = v128_and(halves, u64x2_splat((1 << 40) - 1));
    let twenties = v128_or(u64x2_shr(forties, 20), u64x2_shl(forties, 32));
    let twenties = v128_and(twenties, u32x4_splat((1 << 20) - 1));
    let tens = v128_or(u32x4_shr(twenties, 10), u32x4_shl(twenties, 16));
    let tens = v128_and(tens, u16x8_splat((1 << 10) - 1));
    let digits = v128_or(u16x8_shr(tens, 5), u16x8_shl(tens, 8));
    let digits = v128_and(digits, u8x16_splat(31));

    // A swizzle gives 0 for an index past 15, so each half of the alphabet answers for itself.
    let halves = alphabet.as_chunks().0;
    let low = u8x16_swizzle(load(&halves[0]), digits);
    let high = u8x16_swizzle(load(&halves[1]), u8x16_sub(digits, u8x16_splat(16)));
    bytemuck::cast(v128_or(low, high))
}

/// The 80 bits of 16 symbols in either case, or `None` if one is not a symbol.
///
/// The lanes are those of [`symbols`], joined from the bottom up.
#[inline(always)]
pub fn bits(symbols: &[u8; 16]) -> Option<u128> {
    // Looks up the 16 bytes from `first` on. Adding 1 turns "not a symbol" into 0, which is also
    // what a swizzle gives for any other byte.
    let one = u8x16_splat(1);
    let look_up = |bytes, first: u8| {
        let table = u8x16_add(load(&DIGITS.as_chunks().0[usize::from(first / 16)]), one);
        u8x16_swizzle(table, u8x16_sub(bytes, u8x16_splat(first)))
    };
    let symbols = load(symbols);
    let lowered = v128_or(symbols, u8x16_splat(0x20));
    let found =
        v128_or(look_up(symbols, b'0'), v128_or(look_up(lowered, b'`'), look_up(lowered, b'p')));

    let digits = u8x16_sub(found, one);
    let tens = v128_or(u16x8_shr(u16x8_shl(digits, 11), 6), u16x8_shr(digits, 8));
    let twenties = v128_or(u32x4_shr(u32x4_shl(tens, 22), 12), u32x4_shr(tens, 16));
    let forties = v128_or(u64x2_shr(u64x2_shl(twenties, 44), 24), u64x2_shr(twenties, 32));
    let (high, low) = (u64x2_extract_lane::<0>(forties), u64x2_extract_lane::<1>(forties));
    u8x16_all_true(found).then_some(u128::from(high) << 40 | u128::from(low))
}

/// One bit for each byte, lowest first: the ASCII letters and digits, and the line feeds.
///
/// ```text
/// bytes       i  d  =  0  1  A  \n x  …
/// word        1  1  0  1  1  1  0  1  …
/// line feeds  0  0  0  0  0  0  1  0  …
/// ```
#[inline(always)]
pub fn classify(bytes: &[u8; 16]) -> (u16, u16) {
    // Subtraction wraps, so one unsigned comparison checks both ends of a range.
    let within = |bytes, first, count| u8x16_lt(u8x16_sub(bytes, u8x16_splat(first)), count);
    let line_feeds = equal(bytes, b'\n');
    let bytes = load(bytes);
    let digits = within(bytes, b'0', u8x16_splat(10));
    let letters = within(v128_or(bytes, u8x16_splat(0x20)), b'a', u8x16_splat(26));
    (u8x16_bitmask(v128_or(digits, letters)), line_feeds)
}

/// One bit for each byte, lowest first: those that are `wanted`.
#[inline(always)]
pub fn equal(bytes: &[u8; 16], wanted: u8) -> u16 {
    u8x16_bitmask(u8x16_eq(load(bytes), u8x16_splat(wanted)))
}

#[inline(always)]
fn load(bytes: &[u8; 16]) -> v128 {
    bytemuck::cast(*bytes)
}
