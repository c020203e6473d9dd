//! All that is known about one ID, in the form that the library and the command give it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::RefCell;

use base64ct::{Base64, Encoding};
use serde::Serialize;
use ulid_wasm::Ulid;
use ulid_wasm::internal::{Located, Prefix};
use ulid_wasm::tools::kinds::{Plausible, Reading};
use ulid_wasm::tools::{Identified, Refusal};

use crate::Dates;

/// `Inspection` in `types/tools.d.ts` describes the fields.
#[derive(Serialize)]
pub struct Inspection<'a> {
    /// The command adds the text that it was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<&'a str>,
    pub kind: &'static str,
    pub time: Option<i64>,
    pub iso: Option<String>,
    pub hex: String,
    pub base64: String,
    pub notes: Vec<String>,
    pub readings: Vec<OtherReading>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ulid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uuid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prefix: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub separator: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<usize>,
}

#[derive(Serialize)]
pub struct OtherReading {
    #[serde(rename = "as")]
    pub name: &'static str,
    pub time: i64,
    pub iso: String,
}

impl<'a> Inspection<'a> {
    /// Fails if the ID has no date under the chosen reading.
    pub fn of(
        located: Located<'a>,
        reading: Option<Reading>,
        plausible: Plausible,
        dates: &mut Dates,
    ) -> Result<Self, Refusal<'a>> {
        let Identified { kind, id, prefix, readings, notes } =
            located.identified(reading, plausible)?;
        let dates = RefCell::new(dates);
        let iso = |time| dates.borrow_mut().text(time);
        let mut notes: Vec<_> = notes.iter().map(|note| note.describe(iso)).collect();
        if !kind.remark.is_empty() {
            notes.push(kind.remark.into());
        }
        let other_reading = |&(reading, time): &(&Reading, i64)| OtherReading {
            name: reading.name,
            time,
            iso: iso(time),
        };
        let bytes = id.bytes();
        let ulid = kind.is_128_bits.then_some(Ulid(id.value));
        Ok(Self {
            input: None,
            kind: kind.name,
            time: id.time,
            iso: id.time.map(iso),
            hex: hex::encode(&bytes),
            base64: Base64::encode_string(&bytes),
            notes,
            readings: readings.iter().map(other_reading).collect(),
            ulid: ulid.map(String::from),
            uuid: ulid.map(|ulid| ulid.to_uuid().to_string()),
            prefix,
            separator: prefix.map(|_| separator_ending(located.before)),
            version: id.version,
        })
    }
}

/// The separator at the end of the text before an ID, or an empty text.
fn separator_ending(before: &str) -> &str {
    let length = usize::from(Prefix::new(before.as_bytes()).separator.is_some());
    &before[before.len() - length..]
}
