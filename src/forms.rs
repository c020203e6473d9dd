//! The forms of an ID that `decode` gives, in the npm package and in `bindings`.
//!
//! Apps download this code, so it writes in place and uses no library: the encoders of `uuid` and
//! `base64ct`, and the routines that copy arrays, would each add a third to a module.

use crate::encode::{Encoder, Line};
use crate::iso::{ISO_LEN, write_iso};
use crate::{Case, Ulid};

/// The length of a UUID with its hyphens.
pub const UUID_TEXT_LEN: usize = 36;

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Where the two digits of each byte stand in UUID text, from the least significant byte on.
const UUID_PLACES: [u8; 16] = [34, 32, 30, 28, 26, 24, 21, 19, 16, 14, 11, 9, 6, 4, 2, 0];

/// All of them as ASCII, one after another.
#[repr(C)]
pub struct Forms {
    /// In upper case, and with a line feed.
    pub ulid: Line,
    /// In lower case.
    pub hex: [u8; 32],
    /// In lower case.
    pub uuid: [u8; UUID_TEXT_LEN],
    /// With its padding.
    pub base64: [u8; 24],
    /// With spaces before it, unless the year has six digits.
    pub iso: [u8; ISO_LEN],
}

impl Forms {
    /// The forms of no ID.
    pub const BLANK: Self =
        Self { ulid: [0; _], hex: [0; _], uuid: [0; _], base64: [0; _], iso: [0; _] };

    /// Makes these the forms of an ID.
    #[inline(always)]
    pub fn write(&mut self, id: Ulid) {
        let bytes = &id.0.to_le_bytes();
        Encoder::new(id.time(), Case::Upper).write(id.0, &mut self.ulid);
        for (digits, &byte) in self.hex.as_chunks_mut().0.iter_mut().rev().zip(bytes) {
            write_hex(byte, digits);
        }
        write_uuid(bytes, &mut self.uuid);
        write_base64(bytes, &mut self.base64);
        write_iso(id.time().into(), &mut self.iso);
    }
}

/// Writes UUID text in lower case. The bytes start with the least significant, as wasm has no byte swap.
#[inline(always)]
pub fn write_uuid(bytes: &[u8; 16], text: &mut [u8; UUID_TEXT_LEN]) {
    [text[8], text[13], text[18], text[23]] = [b'-'; 4];
    for (&byte, &place) in bytes.iter().zip(&UUID_PLACES) {
        if let Some(digits) = text.get_mut(usize::from(place)..).and_then(<[u8]>::first_chunk_mut) {
            write_hex(byte, digits);
        }
    }
}

#[inline(always)]
fn write_hex(byte: u8, [high, low]: &mut [u8; 2]) {
    *high = Case::Lower.alphabet()[usize::from(byte >> 4)];
    *low = Case::Lower.alphabet()[usize::from(byte & 0xF)];
}

/// Five groups of three bytes give four digits each. The last byte gives two, and then the padding.
fn write_base64(bytes: &[u8; 16], text: &mut [u8; 24]) {
    let [last_byte, groups @ ..] = bytes;
    let digit = |bits: usize| BASE64[bits % 64];
    let groups = groups.as_chunks::<3>().0.iter().rev();
    for (four, group) in text.as_chunks_mut::<4>().0.iter_mut().zip(groups) {
        let bits = usize::from(group[2]) << 16 | usize::from(group[1]) << 8 | usize::from(group[0]);
        four[0] = digit(bits >> 18);
        four[1] = digit(bits >> 12);
        four[2] = digit(bits >> 6);
        four[3] = digit(bits);
    }
    text[20] = digit(usize::from(*last_byte) >> 2);
    text[21] = digit(usize::from(*last_byte) << 4);
    [text[22], text[23]] = *b"==";
}
