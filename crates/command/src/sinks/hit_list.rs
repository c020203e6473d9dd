//! A line for each hit.

use alloc::vec::Vec;

use ulid_scan::lines::write_number;
use ulid_scan::{Dates, Found, Sink};
use ulid_wasm::internal::Prefix;

use super::LogSink;

/// Lists the hits with their times and lines.
#[derive(Debug)]
pub struct HitList {
    dates: Dates,
    /// JSON Lines instead of fields with tabs between them.
    is_json: bool,
    shows_kind: bool,
    shows_prefix: bool,
    /// The input's name, if it is to be shown. For JSON, it is a JSON string.
    file: Vec<u8>,
}

impl LogSink for HitList {}

impl Sink for HitList {
    fn begin(&mut self, name: &[u8], _: &mut Vec<u8>) {
        self.file = name.into();
    }

    fn hit(&mut self, _: &[u8], found: &Found, out: &mut Vec<u8>) {
        let prefix = self.shows_prefix.then(|| Prefix::ending(found.before)).flatten();
        if self.is_json {
            self.write_json(found, prefix, out)
        } else {
            self.write_fields(found, prefix, out)
        }
        out.push(b'\n');
    }
}

impl HitList {
    pub fn new(dates: Dates, is_json: bool, shows_kind: bool, shows_prefix: bool) -> Self {
        Self { dates, is_json, shows_kind, shows_prefix, file: Vec::new() }
    }

    fn write_fields(&mut self, found: &Found, prefix: Option<Prefix>, out: &mut Vec<u8>) {
        if let Some(prefix) = prefix {
            write_all([prefix.name, prefix.separator.as_slice()], out);
        }
        out.extend_from_slice(found.text);
        out.push(b'\t');
        if let Some(time) = found.time {
            self.dates.write(time, out);
        }
        out.push(b'\t');
        if !self.file.is_empty() {
            write_all([&self.file, b":"], out);
        }
        write_number(found.line, out);
        if self.shows_kind {
            write_all([b"\t", found.kind().name.as_bytes()], out);
        }
    }

    fn write_json(&mut self, found: &Found, prefix: Option<Prefix>, out: &mut Vec<u8>) {
        // The mark `\x` is all that JSON has to escape in an ID.
        let escape = if found.text.starts_with(br"\") { &br"\"[..] } else { b"" };
        write_all([br#"{"id":""#, escape, found.text, br#"","time":"#], out);
        if let Some(time) = found.time {
            write_number(time, out);
            out.extend_from_slice(br#","iso":""#);
            self.dates.write(time, out);
            out.push(b'"');
        } else {
            out.extend_from_slice(br#"null,"iso":null"#);
        }
        out.extend_from_slice(br#","line":"#);
        write_number(found.line, out);
        if self.shows_kind {
            write_all([br#","kind":""#, found.kind().name.as_bytes(), b"\""], out);
        }
        if let Some(Prefix { name, separator }) = prefix {
            write_all(
                [br#","prefix":""#, name, br#"","separator":""#, separator.as_slice(), b"\""],
                out,
            );
        }
        if !self.file.is_empty() {
            write_all([br#","file":"#, &self.file], out);
        }
        out.push(b'}');
    }
}

#[inline(always)]
fn write_all<const COUNT: usize>(parts: [&[u8]; COUNT], out: &mut Vec<u8>) {
    for part in parts {
        out.extend_from_slice(part);
    }
}
