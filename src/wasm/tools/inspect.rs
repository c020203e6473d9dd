//! `inspect`.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use base64ct::{Base64, Encoding};
use wasm_bindgen::prelude::*;

use super::buffers::{answer, ascii, or_empty, row};
use crate::tools::{self, Kind, Unrecognized};
use crate::wasm::exchange::Reply;
use crate::wasm::failure::{diagnosis, fail, not_a_string, not_parsed};
use crate::{ParseError, Time, Ulid};

/// Room for any ID with its prefix and wrapping.
const MAX_LENGTH: usize = 256;

/// The question is the start of a text of `length` UTF-16 units. The answer is a row of fields,
/// then a row for each note, in which a time stands between two `@`.
#[wasm_bindgen]
pub fn inspect(length: i32, now: f64) -> Reply {
    answer(|text, answer| {
        let length = usize::try_from(length).map_err(|_| not_a_string())?;
        if length > MAX_LENGTH {
            return Err(not_parsed(ParseError::Length(length), None));
        }
        let now = Time::new(now as u64 as f64).unwrap_or(Time::MIN);
        let found = tools::inspect(ascii(text), now).map_err(refusal)?;
        let (kind, version) = match found.kind {
            Kind::Ulid => ("ulid", None),
            Kind::Uuid(version) => ("uuid", Some(version)),
            Kind::Bytes => ("bytes", None),
            Kind::Ksuid => ("ksuid", None),
            Kind::ObjectId => ("objectid", None),
        };
        let buffer = &mut [0; 28];
        let (time, version, prefix) =
            (or_empty(found.time), or_empty(version), or_empty(found.prefix));
        let (hex, base64) =
            (hex::encode(&found.bytes), Base64::encode(&found.bytes, buffer).unwrap_or(""));
        row(answer, format_args!("{kind}\t{time}\t{hex}\t{base64}\t{version}\t{prefix}"));
        for note in found.notes {
            row(answer, format_args!("{}", note.describe(|time| format!("@{time}@"))));
        }
        Ok(())
    })
}

fn refusal(unrecognized: Unrecognized) -> Reply {
    match unrecognized {
        Unrecognized::NearUlid(text) => {
            let units: Vec<u8> = text.encode_utf16().map(|unit| unit.min(0xFF) as u8).collect();
            let Err(error) = Ulid::parse(&units) else { return refusal(Unrecognized::Other(text)) };
            let ((reason, index), suggestion) = (diagnosis(error), or_empty(Ulid::suggest(&units)));
            let fields: [String; 5] =
                [error.to_string(), reason.into(), or_empty(index), suggestion, text.into()];
            fail("ULID_INVALID", &fields.join("\n"))
        }
        Unrecognized::NearUuid(_) => fail(
            "UUID_INVALID",
            "This is close to a UUID, which has groups of 8, 4, 4, 4 and 12 hex digits.",
        ),
        Unrecognized::Other(text) => {
            let message = format!(
                "No known kind of ID matches this text of length {}. A ULID has 26 characters, \
                 a UUID 36 or 32, a KSUID 27 and an ObjectId 24. A Nano ID (21) holds no time.",
                text.chars().count()
            );
            fail("ID_UNRECOGNIZED", &message)
        }
    }
}
