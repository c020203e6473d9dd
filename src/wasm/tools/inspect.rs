//! `inspect`.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::buffers::{answer, ascii, row};
use super::options::Options;
use crate::ParseError;
use crate::tools::{Identified, Refusal, Unrecognized, diagnose, identify, nearest};
use crate::wasm::exchange::Reply;
use crate::wasm::failure::{bad_argument, diagnosis, fail, not_a_string, not_parsed};

/// In UTF-16 units: room for a paragraph of a ticket.
const MAX_LENGTH: usize = 4096;
/// A longer text that gives no ID is refused for its length, whatever it resembles.
const MAX_NEAR_LENGTH: usize = 256;
/// Past this, JavaScript has not looked at the text, so nothing but its length is known.
const MAX_SEEN_LENGTH: usize = 1_000_000;

/// The longest text that JavaScript need send.
#[wasm_bindgen(js_name = inspectLimit)]
pub fn inspect_limit() -> usize {
    MAX_LENGTH
}

/// The question is the options, then a text of `length` UTF-16 units.
#[wasm_bindgen]
pub fn inspect(length: i32) -> Reply {
    answer(|question, answer| {
        let (options, text) = Options::split(question);
        let text = ascii(text);
        let length = usize::try_from(length).map_err(|_| not_a_string())?;
        if length > MAX_SEEN_LENGTH {
            return Err(not_parsed(ParseError::Length(length), None));
        }
        if length > MAX_LENGTH {
            let message = format!(
                "This text has {length} characters. Over {MAX_LENGTH} need a scan.\nlength"
            );
            return Err(fail("ULID_INVALID", &message));
        }
        let found = identify(text, options.reading, options.plausible);
        write(&found.map_err(|refusal| refuse(&refusal, text, length))?, answer);
        Ok(())
    })
}

/// Rows that each start with a name. A time in a sentence stands between two `@`, for JavaScript
/// to write as a date.
fn write(Identified { kind, id, prefix, readings, notes }: &Identified, answer: &mut Vec<u8>) {
    row(answer, format_args!("kind\t{}\t{}", kind.name, prefix.unwrap_or_default()));
    for byte in id.bytes() {
        row(answer, format_args!("byte\t{byte}"));
    }
    if let Some(time) = id.time {
        row(answer, format_args!("time\t{time}"));
    }
    if let Some(version) = id.version {
        row(answer, format_args!("version\t{version}"));
    }
    for (reading, time) in readings {
        row(answer, format_args!("reading\t{}\t{time}", reading.name));
    }
    for note in notes {
        row(answer, format_args!("note\t{}", note.describe(|time| format!("@{time}@"))));
    }
    if !kind.remark.is_empty() {
        row(answer, format_args!("note\t{}", kind.remark));
    }
}

/// The code and the reason say what the text is nearest to. The rest says what is wrong with it.
fn refuse(refusal: &Refusal, text: &str, length: usize) -> Reply {
    let message = refusal.describe(text);
    let (mut index, mut suggestion, mut part) = (None, None, None);
    let (code, reason) = match (refusal, nearest(text)) {
        (Refusal::WrongReading(_), _) => return bad_argument(&message),
        _ if length > MAX_NEAR_LENGTH => ("ULID_INVALID", "length"),
        (_, Unrecognized::NearUlid(near)) => {
            let (error, repaired) = diagnose(near).unwrap_or((ParseError::Overflow, None));
            let reason;
            (reason, index) = diagnosis(error);
            (suggestion, part) = (repaired.map(|id| id.to_string()), Some(near));
            ("ULID_INVALID", reason)
        }
        (_, Unrecognized::NearUuid(_)) => ("UUID_INVALID", ""),
        (_, Unrecognized::Other(_)) => ("ID_UNRECOGNIZED", ""),
    };
    if let Refusal::Damaged(damage) = refusal {
        index = Some(damage.text.chars().take(damage.index).map(char::len_utf16).sum());
        (suggestion, part) = (damage.suggestion.clone(), Some(damage.text));
    }
    let (index, suggestion) = (
        index.map(|index: usize| index.to_string()).unwrap_or_default(),
        suggestion.unwrap_or_default(),
    );
    let part = part.map(|part| format!("\n{part}")).unwrap_or_default();
    fail(code, &format!("{message}\n{reason}\n{index}\n{suggestion}{part}"))
}
