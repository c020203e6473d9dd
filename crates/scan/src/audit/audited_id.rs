//! What an audit keeps of every ID.

use alloc::vec::Vec;

use ulid_wasm::internal::ULID_ROW;
use ulid_wasm::tools::kinds::KINDS;
use ulid_wasm::{Case, Ulid};
use uuid::Uuid;

use crate::Found;

/// An ID, how it was written, and where. Packed into 24 bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct AuditedId {
    value: [u8; 16],
    /// One bit for each of the first 26 characters that is a lower-case letter. Above them, the row of its kind.
    spelling: u32,
    /// The line that the caller gave, or 0.
    pub line: u32,
}

impl AuditedId {
    pub fn of(found: &Found) -> Self {
        // Of the characters in an ID, only lower-case letters have both of these bits.
        let is_lowercase = |byte: &u8| u32::from(byte >> 6 & byte >> 5 & 1);
        let text = &found.text[..found.text.len().min(Ulid::LEN)];
        // This test compiles to vector instructions, and spares most IDs the slower count.
        let lowercase = match text.iter().fold(0, |any, byte| any | byte & byte >> 1) & 1 << 5 {
            0 => 0,
            _ => text.iter().rfold(0, |bits, byte| bits << 1 | is_lowercase(byte)),
        };
        // A KSUID's time lies above its low 128 bits, so it is mixed into them.
        let time = found.time.filter(|_| !found.kind().is_128_bits).unwrap_or(0) as u64;
        Self {
            value: (found.value ^ u128::from(time.wrapping_mul(MIXER)) << 64).to_le_bytes(),
            spelling: (found.row as u32) << Ulid::LEN | lowercase,
            line: found.line.try_into().unwrap_or(0),
        }
    }

    pub fn row(&self) -> usize {
        (self.spelling >> Ulid::LEN) as usize
    }

    /// What two mentions of one ID share. 128 bits are the same ID as a ULID and as a UUID.
    pub fn key(&self) -> (u128, usize) {
        (
            u128::from_le_bytes(self.value),
            if KINDS[self.row()].is_128_bits { ULID_ROW } else { self.row() },
        )
    }

    /// Mixes every bit into both halves. IDs are not chosen to collide, so no secret seed is needed.
    pub fn hash(&self) -> u64 {
        let value = self.key().0;
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(MIXER);
        let mixed = mix(mix((value >> 64) as u64) ^ value as u64);
        mixed ^ mixed >> 32
    }

    pub fn has_lowercase(&self) -> bool {
        !self.spelling.is_multiple_of(1 << Ulid::LEN)
    }

    /// A ULID as it was written, or any other 128 bits as UUID text.
    pub fn text(&self) -> Vec<u8> {
        let value = self.key().0;
        if self.row() != ULID_ROW {
            return Uuid::from_u128(value)
                .hyphenated()
                .encode_lower(&mut Uuid::encode_buffer())
                .as_bytes()
                .into();
        }
        let symbols = Ulid(value).encode(Case::Upper).into_iter().enumerate();
        symbols.map(|(index, symbol)| symbol | ((self.spelling >> index & 1) << 5) as u8).collect()
    }
}

const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
