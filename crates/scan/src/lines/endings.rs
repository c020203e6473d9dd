//! Where lines start and end. As for the scanner, a line ends with LF, CR LF or CR.

use memchr::{memchr, memchr_iter, memchr2, memrchr2};

/// The start of the line that goes on after `text`.
pub fn line_start(text: &[u8]) -> usize {
    memrchr2(b'\n', b'\r', text).map_or(0, |end| end + 1)
}

/// The start of the line that ends where `text` does.
pub fn last_line_start(text: &[u8]) -> usize {
    line_start(text.strip_suffix(b"\r\n").unwrap_or(&text[..text.len() - 1]))
}

/// The length of the first line with its ending, if it has one.
pub fn first_line_length(text: &[u8]) -> Option<usize> {
    let end = memchr2(b'\n', b'\r', text)?;
    Some(end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 })
}

/// How much of `text` is whole lines, given that none ends before `from`. A CR at the very end
/// does not count yet, as an LF may follow.
pub fn whole_lines(text: &[u8], from: usize) -> usize {
    let settled = text.strip_suffix(b"\r").unwrap_or(text);
    match settled.get(from..).map_or(0, line_start) {
        0 => 0,
        start => from + start,
    }
}

/// How many lines end in a text. Its first byte does not count, and only tells whether an LF after
/// it belongs to a CR.
pub fn count_line_ends(text: &[u8]) -> u64 {
    let counted = &text[1..];
    let line_feeds = memchr_iter(b'\n', counted).count();
    // Counting one byte is much faster than counting pairs, and most logs have no CR.
    if memchr(b'\r', text).is_none() {
        return line_feeds as u64;
    }
    let pairs = memchr_iter(b'\r', text).filter(|&at| text.get(at + 1) == Some(&b'\n')).count();
    (line_feeds + memchr_iter(b'\r', counted).count() - pairs) as u64
}
