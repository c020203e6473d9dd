//! How the command writes 128 bits.

use alloc::string::String;
use alloc::vec::Vec;

use base64ct::{Base64, Encoding};
use serde::Deserialize;
use ulid_wasm::{Case, Ulid};
use uuid::Uuid;

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Spelling {
    Ulid,
    Uuid,
    Hex,
    Base64,
}

/// How 128 bits are written.
#[derive(Deserialize)]
pub struct Format {
    pub spelling: Spelling,
    /// With its separator, or empty.
    pub prefix: String,
    pub lowercase: bool,
}

impl Format {
    /// Writes an ID without the prefix.
    pub fn write(&self, id: Ulid, out: &mut Vec<u8>) {
        let uuid = id.to_uuid();
        let buffer = &mut Uuid::encode_buffer();
        let text;
        out.extend_from_slice(match self.spelling {
            Spelling::Ulid => {
                text = id.encode(if self.lowercase { Case::Lower } else { Case::Upper });
                &text
            }
            Spelling::Uuid => uuid.hyphenated().encode_lower(buffer).as_bytes(),
            Spelling::Hex => uuid.simple().encode_lower(buffer).as_bytes(),
            Spelling::Base64 => {
                Base64::encode(uuid.as_bytes(), buffer).unwrap_or_default().as_bytes()
            }
        });
    }
}
