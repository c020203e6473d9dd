//! `inspect`.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::buffers::respond;
use super::{iso, plausible};
use crate::ParseError;
use crate::tools::job::write_json;
use crate::tools::kinds::reading_at;
use crate::tools::{Identified, Refusal, Unrecognized, diagnose, identify};
use crate::wasm::exchange::Reply;
use crate::wasm::failure::{bad_argument, diagnosis, fail, not_a_string, not_parsed};

/// In UTF-16 units: room for a paragraph of a ticket.
const MAX_LENGTH: usize = 4096;
/// A longer text that resembles no ID is refused for its length.
const MAX_NEAR_LENGTH: usize = 256;
/// Past this, JavaScript has not looked at the text, so nothing but its length is known.
const MAX_SEEN_LENGTH: usize = 1_000_000;

#[derive(Serialize)]
struct Inspection<'a> {
    kind: &'a str,
    prefix: Option<&'a str>,
    bytes: Vec<u32>,
    time: Option<i64>,
    version: Option<u32>,
    readings: Vec<(&'a str, i64)>,
    notes: Vec<String>,
}

/// The longest text that JavaScript need send.
#[wasm_bindgen(js_name = inspectLimit)]
pub fn inspect_limit() -> usize {
    MAX_LENGTH
}

/// The request is a text of `length` UTF-16 units. A position past the last `reading` means none.
#[wasm_bindgen]
pub fn inspect(length: i32, reading: usize, epoch: f64, now: f64) -> Reply {
    respond(|text, response| {
        let text = str::from_utf8(text).unwrap_or_default();
        let length = usize::try_from(length).map_err(|_| not_a_string())?;
        if length > MAX_SEEN_LENGTH {
            return Err(not_parsed(ParseError::Length(length), None));
        }
        if length > MAX_LENGTH {
            let message = "This text is longer than 4,096 characters. Use scan to find the IDs in it.\nlength";
            return Err(fail("ULID_INVALID", message));
        }
        let found = identify(text, reading_at(reading, epoch as i64), plausible(now));
        write_json(&inspection(found.map_err(|refusal| refuse(&refusal, text, length))?), response);
        Ok(())
    })
}

fn inspection(Identified { kind, id, prefix, readings, notes }: Identified) -> Inspection {
    let mut notes: Vec<_> = notes.iter().map(|note| note.describe(iso)).collect();
    if !kind.remark.is_empty() {
        notes.push(kind.remark.into());
    }
    Inspection {
        kind: kind.name,
        prefix,
        bytes: id.bytes().iter().map(|&byte| byte.into()).collect(),
        time: id.time,
        version: id.version.map(|version| version as u32),
        readings: readings.iter().map(|(reading, time)| (reading.name, *time)).collect(),
        notes,
    }
}

/// The code and the reason say what the text is nearest to. The rest says what is wrong with it.
fn refuse(refusal: &Refusal, text: &str, length: usize) -> Reply {
    let message = refusal.describe(text);
    let (mut index, mut part) = (None, None);
    let (code, reason) = match (refusal, refusal.nearest(text)) {
        (Refusal::WrongReading(_), _) => return bad_argument(&message),
        (_, Unrecognized::NearUlid(near)) => {
            let reason;
            (reason, index) =
                diagnosis(diagnose(near).map_or(ParseError::Overflow, |(error, _)| error));
            part = Some(near);
            ("ULID_INVALID", reason)
        }
        _ if length > MAX_NEAR_LENGTH => ("ULID_INVALID", "length"),
        (_, Unrecognized::NearUuid(_)) => ("UUID_INVALID", ""),
        (_, Unrecognized::Other(_)) => ("ID_UNRECOGNIZED", ""),
    };
    if let Refusal::Damaged(damage) = refusal {
        index = Some(damage.text.chars().take(damage.index).map(char::len_utf16).sum());
        part = Some(damage.text);
    }
    let index = index.map(|index: usize| index.to_string()).unwrap_or_default();
    let suggestion = refusal.suggestion(text).unwrap_or_default();
    let part = part.map(|part| format!("\n{part}")).unwrap_or_default();
    fail(code, &format!("{message}\n{reason}\n{index}\n{suggestion}{part}"))
}
