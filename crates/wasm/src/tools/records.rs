//! Hits as binary records, which `js/loaders/records.js` reads.
//!
//! A response has a record for each hit, then the hits' texts end to end, each after its prefix. A
//! last record has the count of hits in place of a time, and the line reached.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use ulid_scan::audit::{Auditor, Marks};
use ulid_scan::{Found, Sink};
use ulid_wasm::internal::Prefix;

use crate::protocol::*;

pub struct Records {
    texts: Vec<u8>,
    /// With this, hits have marks and prefixes.
    pub auditor: Option<Box<Auditor>>,
}

impl Records {
    pub fn new(auditor: Option<Box<Auditor>>) -> Self {
        Self { texts: Vec::new(), auditor }
    }
}

pub fn bits_of(marks: Marks) -> u8 {
    u8::from(marks.is_repeat) * REPEAT as u8 + u8::from(marks.is_out_of_order) * OUT_OF_ORDER as u8
}

impl Sink for Records {
    fn hit(&mut self, _: &[u8], found: &Found, out: &mut Vec<u8>) {
        let mut record = record_of(found.time.unwrap_or(0) as f64, found.line);
        if let Some(auditor) = &mut self.auditor {
            let Some(marks) = auditor.add(found) else { return };
            record[RECORD_MARKS] = bits_of(marks);
            if let Some(prefix) = Prefix::ending(found.before) {
                record[RECORD_MARKS] += u8::from(prefix.separator.is_some()) * HAS_SEPARATOR as u8;
                record[RECORD_PREFIX_LENGTH] = prefix.length() as u8;
                self.texts.extend_from_slice(&found.before[found.before.len() - prefix.length()..]);
            }
        }
        record[RECORD_ID_LENGTH] = found.text.len() as u8;
        record[RECORD_KIND] = found.row as u8;
        put(&mut record, RECORD_END, (found.end as u32).to_le_bytes());
        self.texts.extend_from_slice(found.text);
        out.extend_from_slice(&record);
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
        out.extend_from_slice(&record_of(count as f64, line));
        self.auditor.as_deref().map_or(Ok(()), Auditor::check_room)?;
        Ok(text.len())
    }
}

#[inline(always)]
fn record_of(time: f64, line: u64) -> [u8; RECORD_BYTES] {
    let mut record = [0; RECORD_BYTES];
    put(&mut record, RECORD_TIME, time.to_le_bytes());
    put(&mut record, RECORD_LINE, (line as f64).to_le_bytes());
    record
}

/// `copy_from_slice` would stay a call in a build for size.
#[inline(always)]
fn put<const LENGTH: usize>(record: &mut [u8; RECORD_BYTES], at: usize, bytes: [u8; LENGTH]) {
    if let Some(field) = record[at..].first_chunk_mut() {
        *field = bytes;
    }
}
