//! Hits as binary records, which `js/tools/records.js` reads and writes too.
//!
//! A message has a record for each hit, then the hits' texts end to end, then a last record with
//! the count of hits and the line reached. A record is two `f64`, for the time and the line, and
//! then a byte each for the length of the ID, the row of its kind, its marks, and the length of the
//! prefix that stands before it among the texts.

use alloc::vec::Vec;
use core::mem::{replace, take};

use super::report::{Audit, ReportJson};
use crate::tools::kinds::{ROW_COUNT, ULID_ROW, read_row};
use crate::tools::problem::Problem;
use crate::tools::scan::{Found, LOOK_BEHIND, Limit, Pipeline, Search, Sink};
use crate::tools::text::Prefix;

const RECORD_BYTES: usize = 24;
const REPEAT: u8 = 1;
const OUT_OF_ORDER: u8 = 2;
const MAX_PREFIX: usize = 63;

#[derive(Default)]
pub struct Records {
    texts: Vec<u8>,
    auditing: Option<Auditing>,
}

struct Auditing {
    reported: Audit,
    /// Tells the repeats among other kinds, if only ULIDs are reported on.
    others: Option<Audit>,
    last_times: [i64; ROW_COUNT],
    /// How many implausible ULIDs were left out, if they are to be.
    left_out: Option<u64>,
}

impl Records {
    /// Records with marks and prefixes. They take over leaving out implausible ULIDs, to count them.
    pub fn auditing(search: &mut Search, reports_all: bool) -> Self {
        let auditing = Auditing {
            reported: Audit::new(search.plausible),
            others: (!reports_all).then(|| Audit::new(search.plausible)),
            last_times: [0; ROW_COUNT],
            left_out: take(&mut search.only_plausible).then_some(0),
        };
        Self { texts: Vec::new(), auditing: Some(auditing) }
    }

    pub fn feed(
        &mut self,
        pipeline: &mut Pipeline,
        chunk: Option<&[u8]>,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        // This sink has no limit of its own.
        let _ = pipeline.push(chunk, self, out);
        let count = out.len() / RECORD_BYTES;
        out.append(&mut self.texts);
        write_record(count as f64, pipeline.line() as f64, [0; 4], out);
        let Some(Auditing { reported, others, .. }) = &self.auditing else { return Ok(()) };
        reported.check_room().and(others.as_ref().map_or(Ok(()), Audit::check_room))
    }

    /// The report, and how many ULIDs were left out.
    pub fn report(&self) -> (Option<ReportJson>, u64) {
        let Some(auditing) = &self.auditing else { return (None, 0) };
        (Some(auditing.reported.report()), auditing.left_out.unwrap_or(0))
    }
}

impl Auditing {
    /// The marks of a hit, unless it is left out.
    fn mark(&mut self, found: &Found) -> Option<u8> {
        if let Some(left_out) = &mut self.left_out
            && !self.reported.plausible.contains(found.time)
        {
            *left_out += 1;
            return None;
        }
        let is_older = found.time < replace(&mut self.last_times[found.row], found.time);
        let (is_repeat, is_out_of_order) = match &mut self.others {
            Some(others) if found.row != ULID_ROW => (others.add(found)?.is_repeat, is_older),
            _ => self.reported.add(found).map(|marks| (marks.is_repeat, marks.is_out_of_order))?,
        };
        Some(u8::from(is_repeat) * REPEAT + u8::from(is_out_of_order) * OUT_OF_ORDER)
    }
}

impl Sink for Records {
    fn hit(&mut self, text: &[u8], found: &Found, out: &mut Vec<u8>) {
        let (mut marks, mut prefix) = (0, &[][..]);
        if let Some(auditing) = &mut self.auditing {
            let Some(own) = auditing.mark(found) else { return };
            let name =
                Prefix::ending(&text[..found.end - found.text.len()]).map(|prefix| prefix.name);
            (marks, prefix) =
                (own, name.filter(|name| name.len() <= MAX_PREFIX).unwrap_or_default());
            self.texts.extend_from_slice(prefix);
        }
        self.texts.extend_from_slice(found.text);
        let bytes = [found.text.len() as u8, found.row as u8, marks, prefix.len() as u8];
        write_record(found.time as f64, found.line as f64, bytes, out);
    }

    fn flush(&mut self, text: &[u8], is_end: bool, _: &mut Vec<u8>) -> Result<usize, Limit> {
        // The prefix of the next hit may have begun.
        Ok(text.len().saturating_sub(if is_end { 0 } else { LOOK_BEHIND }))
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

/// Audits the hits of a message, whose IDs JavaScript has checked.
pub fn audit_list(audit: &mut Audit, message: &[u8]) -> Result<(), Problem> {
    let number = |record: &[u8], at: usize| f64::from_le_bytes(record.as_chunks().0[at]);
    let Some(last) = message.last_chunk::<RECORD_BYTES>() else { return Ok(()) };
    let (records, mut texts) = message.split_at(number(last, 0) as usize * RECORD_BYTES);
    for record in records.as_chunks::<RECORD_BYTES>().0 {
        let text;
        (text, texts) = texts.split_at(record[16].into());
        if let Some((row, id)) = read_row(text, audit.plausible) {
            let (time, line) = (number(record, 0) as i64, number(record, 1) as u64);
            audit.add(&Found { text, row, value: id.value, time, line, end: 0 });
        }
    }
    audit.check_room()
}
