//! What becomes of the IDs in a text. These sinks write the command's output themselves.

mod annotation;
mod dates;
mod histogram;
mod hit_list;
mod lines;
mod matching_lines;
mod text_audit;

use alloc::vec::Vec;

pub use annotation::Annotation;
pub use dates::{Dates, Zone};
pub use histogram::Histogram;
pub use hit_list::HitList;
pub use matching_lines::{GrepOptions, MatchingLines};
pub use text_audit::TextAudit;

use crate::scan::{Found, Sink};

/// Writes an ID, for a terminal in colour.
fn write_id(id: &[u8], is_coloured: bool, out: &mut Vec<u8>) {
    let (start, end): (&[u8], &[u8]) =
        if is_coloured { (b"\x1b[1;35m", b"\x1b[0m") } else { (b"", b"") };
    for part in [start, id, end] {
        out.extend_from_slice(part);
    }
}

fn write_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
