//! Where the rows and cells of CSV end. A quote counts only at the start of a cell.

use core::ops::Range;

use memchr::{memchr, memchr3};

/// Ends the last row under any line ending. A row that it does not end has an open quote.
pub const FINAL_ENDING: &[u8] = b"\r\n";

/// Where a row ends.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Without the line ending.
    pub content: usize,
    pub length: usize,
    pub cells: usize,
    /// Whether a lone LF outside quotes was read as part of a cell.
    pub has_lone_feed: bool,
}

#[derive(Clone, Debug)]
pub struct Splitter {
    /// None for plain lines, which have no quotes either.
    pub separator: Option<u8>,
    /// The header's line ending, or nothing to accept any.
    pub ending: &'static [u8],
}

impl Splitter {
    pub fn new(separator: Option<u8>, ending: &'static [u8]) -> Self {
        Self { separator, ending }
    }

    /// Reports each cell of the first row, and returns its extent if all of it is there. Where lines
    /// end with CR LF, a lone LF ends a row only once that has `width` cells.
    pub fn row(
        &self,
        text: &[u8],
        width: usize,
        mut report: impl FnMut(usize, Range<usize>),
    ) -> Option<Extent> {
        let mut start = 0;
        let mut resume = 0;
        let mut index = 0;
        let mut has_lone_feed = false;
        loop {
            let end = self.cell_end(text, resume)?;
            resume = end + 1;
            let (content, length) = match text[end] {
                b'\r' => (end, resume + usize::from(*text.get(resume)? == b'\n')),
                b'\n' if text[..end].ends_with(b"\r") => (end - 1, resume),
                b'\n' if self.ending == b"\r\n" && index + 1 < width && end > 0 => {
                    has_lone_feed = true;
                    continue;
                }
                b'\n' => (end, resume),
                _ => {
                    report(index, start..end);
                    start = resume;
                    index += 1;
                    continue;
                }
            };
            report(index, start..content);
            return Some(Extent { content, length, cells: index + 1, has_lone_feed });
        }
    }

    /// The position of the separator or the line ending after the cell that starts `at`.
    fn cell_end(&self, text: &[u8], mut at: usize) -> Option<usize> {
        // People write a space after the separator, also before a quote.
        while *text.get(at)? == b' ' {
            at += 1;
        }
        // A doubled quote ends one quoted part and starts the next.
        while self.separator.is_some() && *text.get(at)? == b'"' {
            at += 2 + memchr(b'"', &text[at + 1..])?;
        }
        let [end, other_end] = self.ending.last().map_or(*b"\r\n", |&last| [last; 2]);
        Some(at + memchr3(self.separator.unwrap_or(end), end, other_end, &text[at..])?)
    }
}

/// What stands between the quotes of a cell, if it has them and all others in it are doubled.
pub fn well_quoted(cell: &[u8]) -> Option<&[u8]> {
    let inside = cell.trim_ascii().strip_prefix(b"\"")?.strip_suffix(b"\"")?;
    inside.split(|&byte| byte != b'"').all(|quotes| quotes.len() % 2 == 0).then_some(inside)
}

/// Whether a cell has nothing but spaces and quotes.
pub fn is_blank(cell: &[u8]) -> bool {
    matches!(cell.trim_ascii(), b"" | b"\"\"")
}
