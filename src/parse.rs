//! From text to value: a fast pass that only says no, and a cold one that says why.

use crate::base32::{REPAIRS, is_symbol};
use crate::{ParseError, Time, Ulid, simd};

impl Ulid {
    /// Reads exactly 26 symbols, in either case. Nothing is trimmed, repaired or wrapped.
    ///
    /// # Errors
    ///
    /// The first that applies of [`ParseError::Length`], [`ParseError::Character`] and
    /// [`ParseError::Overflow`].
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn parse(text: &[u8]) -> Result<Self, ParseError> {
        let text = text.try_into().map_err(|_| ParseError::Length(text.len()))?;
        Self::try_parse(text).ok_or_else(|| diagnose(text))
    }

    /// [`Ulid::parse`] without the reason.
    #[inline(always)]
    pub fn try_parse(text: &[u8; Self::LEN]) -> Option<Self> {
        // The first 16 and the last 16 characters overlap by six.
        let time = (simd::bits(text.first_chunk()?)? >> 30) as u64;
        let random = simd::bits(text.last_chunk()?)?;
        (time <= Time::MAX.millis()).then(|| Self::new(Time(time), random))
    }

    /// The ID that `text` becomes under [`REPAIRS`], if it becomes one.
    pub fn suggest(text: &[u8]) -> Option<Self> {
        let mut repaired = [0; Self::LEN];
        let mut length = 0;
        for byte in text {
            let repair = REPAIRS.iter().find(|(typos, _)| typos.iter().any(|typo| typo == byte));
            if let Some(&meant) = repair.map_or(Some(byte), |(_, meant)| meant.as_bytes().first()) {
                *repaired.get_mut(length)? = meant;
                length += 1;
            }
        }
        // A short text leaves zero bytes, which are not symbols.
        Self::parse(&repaired).ok()
    }
}

/// Why a text of the right length is not a valid ULID.
#[cold]
#[cfg_attr(target_arch = "wasm32", inline(always))]
pub fn diagnose(text: &[u8; Ulid::LEN]) -> ParseError {
    match text.iter().enumerate().find(|&(_, &byte)| !is_symbol(byte)) {
        Some((index, &byte)) => ParseError::Character { index, byte },
        None => ParseError::Overflow,
    }
}
