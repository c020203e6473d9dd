//! A line for each hit.

use alloc::vec::Vec;

use super::{Dates, Found, Sink, write_number};

/// Lists the hits with their times and lines.
#[derive(Debug)]
pub struct HitList {
    dates: Dates,
    /// JSON Lines instead of fields with tabs between them.
    is_json: bool,
    /// Whether each line ends with the hit's kind.
    shows_kind: bool,
    /// The input's name, if it is to be shown. For JSON, it is a JSON string.
    file: Vec<u8>,
}

impl Sink for HitList {
    fn begin(&mut self, name: &[u8]) {
        self.file = name.into();
    }

    fn hit(&mut self, _: &[u8], found: &Found, out: &mut Vec<u8>) {
        let Some(time) = found.time else { return };
        if self.is_json {
            self.write_json(found, time, out)
        } else {
            self.write_fields(found, time, out)
        }
        out.push(b'\n');
    }
}

impl HitList {
    pub fn new(dates: Dates, is_json: bool, shows_kind: bool) -> Self {
        Self { dates, is_json, shows_kind, file: Vec::new() }
    }

    fn write_fields(&mut self, found: &Found, time: i64, out: &mut Vec<u8>) {
        out.extend_from_slice(found.text);
        out.push(b'\t');
        self.dates.write(time, out);
        out.push(b'\t');
        if !self.file.is_empty() {
            out.extend_from_slice(&self.file);
            out.push(b':');
        }
        write_number(found.line, out);
        if self.shows_kind {
            out.push(b'\t');
            out.extend_from_slice(found.kind().name.as_bytes());
        }
    }

    fn write_json(&mut self, found: &Found, time: i64, out: &mut Vec<u8>) {
        out.extend_from_slice(br#"{"id":""#);
        out.extend_from_slice(found.text);
        out.extend_from_slice(br#"","time":"#);
        write_number(time as u64, out);
        out.extend_from_slice(br#","iso":""#);
        self.dates.write(time, out);
        out.extend_from_slice(br#"","line":"#);
        write_number(found.line, out);
        if self.shows_kind {
            out.extend_from_slice(br#","kind":""#);
            out.extend_from_slice(found.kind().name.as_bytes());
            out.push(b'"');
        }
        if !self.file.is_empty() {
            out.extend_from_slice(br#","file":"#);
            out.extend_from_slice(&self.file);
        }
        out.push(b'}');
    }
}
