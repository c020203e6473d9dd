//! The library's jobs: hits as binary records, which `js/tools/records.js` reads, and a list's audit.
//!
//! A message has a record for each hit, then the hits' texts end to end, then a last record with
//! the count of hits and the line reached. A record is two `f64`, for the time and the line, and
//! then a byte each for the length of the ID, the row of its kind, its marks, and the length of the
//! prefix, with any separator, that stands before it among the texts.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use ulid_wasm::internal::{Located, Prefix, ULID_ROW, locate};
use ulid_wasm::tools::kinds::Plausible;

use crate::audit::Auditor;
use crate::scan::{Found, Sink};

const RECORD_BYTES: usize = 24;
const REPEAT: u8 = 1;
const OUT_OF_ORDER: u8 = 2;
const HAS_SEPARATOR: u8 = 4;

pub struct Records {
    pub texts: Vec<u8>,
    /// With this, hits have marks and prefixes.
    pub reported: Option<Box<Auditor>>,
    /// Marks the other kinds, if only ULIDs are reported on.
    pub others: Option<Box<Auditor>>,
}

impl Sink for Records {
    fn hit(&mut self, _: &[u8], found: &Found, out: &mut Vec<u8>) {
        let (mut marks, mut prefix) = (0, &[][..]);
        if let Some(auditor) =
            self.others.as_mut().filter(|_| found.row != ULID_ROW).or(self.reported.as_mut())
        {
            let Some(own) = auditor.add(found) else { return };
            marks = u8::from(own.is_repeat) * REPEAT + u8::from(own.is_out_of_order) * OUT_OF_ORDER;
            if let Some(own) = Prefix::ending(found.before) {
                prefix = &found.before[found.before.len() - own.length()..];
                marks += u8::from(own.separator.is_some()) * HAS_SEPARATOR;
            }
            self.texts.extend_from_slice(prefix);
        }
        self.texts.extend_from_slice(found.text);
        let bytes = [found.text.len() as u8, found.row as u8, marks, prefix.len() as u8];
        write_record(found.time.unwrap_or(0) as f64, found.line as f64, bytes, out);
    }

    fn flush(
        &mut self,
        text: &[u8],
        line: u64,
        _: bool,
        out: &mut Vec<u8>,
    ) -> Result<usize, String> {
        let count = out.len() / RECORD_BYTES;
        out.append(&mut self.texts);
        write_record(count as f64, line as f64, [0; 4], out);
        self.reported.iter().chain(&self.others).try_for_each(|auditor| auditor.check_room())?;
        Ok(text.len())
    }
}

#[inline(always)]
fn write_record(time: f64, line: f64, bytes: [u8; 4], out: &mut Vec<u8>) {
    let words = [
        time.to_le_bytes(),
        line.to_le_bytes(),
        u64::from(u32::from_le_bytes(bytes)).to_le_bytes(),
    ];
    out.extend_from_slice(words.as_flattened());
}

/// Audits whole lines of `line,time,ID`. The time is there if a scan gave it, perhaps under a reading.
pub fn audit_list(auditor: &mut Auditor, lines: &[u8], plausible: Plausible) -> Result<(), String> {
    let mut entries = lines.split(|&byte| byte == b'\n').filter_map(|entry| {
        let mut fields = entry
            .splitn(3, |&byte| byte == b',')
            .map(|field| str::from_utf8(field).unwrap_or_default());
        let (line, time) =
            (fields.next()?.parse::<i64>().ok()? as u64, fields.next()?.parse().ok());
        let Located { row, id, word, .. } = locate(fields.next()?, plausible).ok()?;
        Some(Found {
            text: word.as_bytes(),
            before: &[],
            row,
            value: id.value,
            time: time.or(id.time),
            line,
            end: 0,
        })
    });
    entries.all(|found| auditor.add(&found).is_some());
    auditor.check_room()
}
