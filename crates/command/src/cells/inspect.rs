//! `inspect`: all that is known about each ID, for people or as JSON.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use ulid_scan::inspection::Inspection;
use ulid_scan::{Dates, Search, write_json};
use ulid_wasm::internal::locate;

use crate::csv::{Cell, CellSink};
use crate::problem::{MAX_TEXT, Problem};

/// Where the values start, for people.
const NAME_WIDTH: usize = 10;

pub struct InspectCells {
    search: Search,
    dates: Dates,
    is_json: bool,
    has_written: bool,
}

impl InspectCells {
    pub fn new(search: Search, dates: Dates, is_json: bool) -> Self {
        Self { search, dates, is_json, has_written: false }
    }
}

impl CellSink for InspectCells {
    fn take(&mut self, cell: Cell, out: &mut Vec<u8>) -> Result<(), Problem> {
        let input = cell.written.trim();
        let length = input.chars().count();
        if length > MAX_TEXT {
            return Err(Problem { length, ..Problem::default() });
        }
        let Search { reading, plausible, .. } = self.search;
        let found = locate(input, plausible)
            .and_then(|located| Inspection::of(located, reading, plausible, &mut self.dates))
            .map_err(|refusal| Problem::refused(refusal, input))?;
        if self.is_json {
            write_json(&Inspection { input: Some(input), ..found }, out);
            out.push(b'\n');
            return Ok(());
        }
        if self.has_written {
            out.push(b'\n');
        }
        self.has_written = true;
        out.extend_from_slice(input.replace(char::is_control, " ").as_bytes());
        out.push(b'\n');
        write_for_people(&found, out);
        Ok(())
    }

    fn is_good(&self, text: &str) -> bool {
        locate(text, self.search.plausible).is_ok()
    }
}

fn write_for_people(found: &Inspection, out: &mut Vec<u8>) {
    let mut write = |name: &str, value: Option<&str>| {
        let Some(value) = value.filter(|value| !value.is_empty()) else { return };
        let padding = &[b' '; NAME_WIDTH][name.len()..];
        for part in [b"  ", name.as_bytes(), padding, value.as_bytes(), b"\n"] {
            out.extend_from_slice(part);
        }
    };
    write("kind", Some(found.kind));
    write("version", found.version.map(|version| version.to_string()).as_deref());
    write("prefix", found.prefix);
    write("separator", found.separator);
    write("created", Some(found.iso.as_deref().unwrap_or("no time")));
    write("unix ms", found.time.map(|time| time.to_string()).as_deref());
    write("ulid", found.ulid.as_deref());
    write("uuid", found.uuid.as_deref());
    write("hex", Some(&found.hex));
    write("base64", Some(&found.base64));
    for reading in &found.readings {
        write("reading", Some(&format!("{} with --as {}", reading.iso, reading.name)));
    }
    for note in &found.notes {
        write("note", Some(note));
    }
}
