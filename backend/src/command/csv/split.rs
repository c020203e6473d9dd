//! Where the rows and cells of CSV end. `csv-core` follows the quotes, and accepts any.

use core::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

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

#[derive(Debug)]
pub struct Splitter {
    reader: Reader,
    /// None for plain lines, which have no quotes either.
    pub separator: Option<u8>,
    /// The header's line ending, or nothing to accept any.
    pub ending: &'static [u8],
}

impl Splitter {
    pub fn new(separator: Option<u8>, ending: &'static [u8]) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator.unwrap_or(b'\n'))
            .quoting(separator.is_some())
            .terminator(ending.last().map_or(Terminator::CRLF, |&last| Terminator::Any(last)))
            .build();
        let mut splitter = Self { reader, separator, ending };
        splitter.restart();
        splitter
    }

    fn restart(&mut self) {
        // A reader that has read nothing would drop a byte order mark.
        self.reader.reset();
        self.reader.read_field(&[*self.ending.last().unwrap_or(&b'\n')], &mut [0]);
    }

    /// Reports each cell of the first row, and returns its extent if all of it is there. Where lines
    /// end with CR LF, a lone LF ends a row only once that has `width` cells.
    pub fn row(
        &mut self,
        text: &[u8],
        width: usize,
        mut report: impl FnMut(usize, Range<usize>),
    ) -> Option<Extent> {
        let (mut start, mut resume, mut index, mut has_lone_feed) = (0, 0, 0, false);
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
                    (start, index) = (resume, index + 1);
                    continue;
                }
            };
            report(index, start..content);
            return Some(Extent { content, length, cells: index + 1, has_lone_feed });
        }
    }

    /// The position of the separator or the line ending after the cell that starts `at`.
    fn cell_end(&mut self, text: &[u8], mut at: usize) -> Option<usize> {
        // People write a space after the separator, also before a quote.
        while *text.get(at)? == b' ' {
            at += 1;
        }
        // The reader would skip an empty line.
        if matches!(text[at], b'\r' | b'\n')
            && self.ending.last().is_none_or(|&last| last == text[at])
        {
            return Some(at);
        }
        let unquoted = &mut [0; 64];
        while at < text.len() {
            let (result, read, _) = self.reader.read_field(&text[at..], unquoted);
            at += read;
            if let ReadFieldResult::Field { .. } = result {
                return Some(at - 1);
            }
        }
        self.restart();
        None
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
