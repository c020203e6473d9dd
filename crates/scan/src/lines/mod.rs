//! The lines of a text, and the sink that gives those with a selected ID.

mod endings;
mod matching;

use alloc::vec::Vec;

pub use endings::{count_line_ends, first_line_length, line_start, whole_lines};
pub use matching::{GrepOptions, MatchingLines};

/// Writes an ID, for a terminal in colour.
pub fn write_id(id: &[u8], is_coloured: bool, out: &mut Vec<u8>) {
    if is_coloured {
        out.extend_from_slice(b"\x1b[1;35m");
    }
    out.extend_from_slice(id);
    if is_coloured {
        out.extend_from_slice(b"\x1b[0m");
    }
}

pub fn write_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
