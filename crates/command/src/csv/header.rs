//! Finding the header among the first rows, and with it the separator and the line ending.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use ulid_wasm::internal::{CELL_SEPARATORS, unwrapped};

use super::CellSink;
use super::split::{Splitter, is_blank, well_quoted};
use crate::problem::Problem;

/// The header is looked for in this many rows at the start, within this many bytes.
const HEAD_ROWS: usize = 20;
pub const HEAD_BYTES: usize = 256 * 1024;
const NAMES_SHOWN: usize = 30;

pub struct Header {
    pub separator: u8,
    pub ending: &'static [u8],
    /// Where it ends in the file, without and with its line ending.
    pub content: usize,
    pub length: usize,
    pub names: Vec<String>,
}

/// A row near the start, as one of the separators would split it.
struct Guess {
    separator: u8,
    cells: Vec<Range<usize>>,
    end: usize,
    /// How many cells it has, without empty ones at its end.
    width: usize,
    /// Whether the next row could be data under it.
    fits_next: bool,
    /// Where that row is.
    next: Option<Range<usize>>,
}

/// The first rows under one separator.
#[derive(Default)]
struct Split {
    /// Those that are not empty.
    guesses: Vec<Guess>,
    rows: usize,
    end: usize,
}

impl Guess {
    fn start(&self) -> usize {
        self.cells[0].start
    }

    fn names(&self, head: &[u8]) -> Vec<String> {
        let name = |cell: &[u8]| match well_quoted(cell) {
            Some(inside) => String::from_utf8_lossy(inside).replace("\"\"", "\""),
            None => String::from_utf8_lossy(cell).into(),
        };
        self.cells.iter().map(|cell| name(&head[cell.clone()])).collect()
    }
}

/// Where a column stands among names. Spaces, and then letter case, count only if they have to.
pub fn columns_named(names: &[String], column: &str) -> Vec<usize> {
    let keys: [fn(&str) -> String; 3] =
        [|name| name.into(), |name| name.trim().into(), |name| name.trim().to_lowercase()];
    let matching = |key: fn(&str) -> String| {
        let wanted = key(column);
        (0..names.len()).filter(|&index| key(&names[index]) == wanted).collect::<Vec<_>>()
    };
    keys.into_iter().map(matching).find(|indexes| !indexes.is_empty()).unwrap_or_default()
}

/// The first row that names the column, unless that is a title: a row that the data does not fit,
/// above a wider one that it does.
///
/// Unless `is_whole`, more of the head may come, and there is no result if that could change it.
pub fn find(
    head: &[u8],
    is_whole: bool,
    column: &str,
    sink: &dyn CellSink,
) -> Result<Option<Header>, Problem> {
    if let [b'{' | b'[', rest @ ..] = head.trim_ascii_start()
        && matches!(rest.trim_ascii_start(), [b'"' | b'{', ..])
    {
        let message =
            "This is JSON or JSON Lines, not CSV. DuckDB can read it: see docs/warehouses.md.";
        return Err(message.into());
    }
    // Excel names the separator in a first line.
    let separators = match head {
        [b's', b'e', b'p', b'=', _, b'\r' | b'\n', ..] => &head[4..5],
        _ => CELL_SEPARATORS,
    };
    let splits: Vec<_> = separators.iter().map(|&separator| split(head, separator)).collect();
    let mut guesses: Vec<_> = splits.iter().flat_map(|split| &split.guesses).collect();
    guesses.sort_by_key(|guess| (guess.start(), Reverse(guess.width)));
    let quoted: Vec<_> = guesses
        .iter()
        .flat_map(|guess| &guess.cells)
        .filter(|&cell| well_quoted(&head[cell.clone()]).is_some())
        .collect();
    let is_quoted_text = |cell: &Range<usize>| {
        quoted
            .iter()
            .any(|&outer| outer != cell && outer.start <= cell.start && cell.end <= outer.end)
    };
    let mut naming = guesses.iter().filter(|guess| {
        columns_named(&guess.names(head), column)
            .first()
            .is_some_and(|&index| !is_quoted_text(&guess.cells[index]))
    });

    let is_whole = is_whole || splits.iter().all(|split| split.rows == HEAD_ROWS);
    let Some(first) = naming.next() else {
        return if is_whole { Err(missing(head, column, &guesses)) } else { Ok(None) };
    };
    let is_value = |row: &Range<usize>| {
        str::from_utf8(&head[row.clone()]).is_ok_and(|text| sink.is_good(unwrapped(text)))
    };
    let is_sure = first.fits_next && (first.width > 1 || first.next.as_ref().is_some_and(is_value));
    // Under another separator, a quote may still be open, and this row may be inside it.
    let is_settled = |split: &Split| split.end >= first.end || split.rows == HEAD_ROWS;
    if !(is_whole || (is_sure && splits.iter().all(is_settled))) {
        return Ok(None);
    }
    let header = naming
        .find(|later| !is_sure && later.width > first.width && later.fits_next)
        .unwrap_or(first);
    let content = header.cells[header.cells.len() - 1].end;
    let length = header.end;
    let ending: &[u8] = match &head[content..length] {
        b"\r\n" => b"\r\n",
        b"\r" => b"\r",
        _ => b"\n",
    };
    let names = header.names(head);
    Ok(Some(Header { separator: header.separator, ending, content, length, names }))
}

/// Where the one column of a name stands.
pub fn index_of(names: &[String], column: &str) -> Result<usize, Problem> {
    match columns_named(names, column)[..] {
        [index] => Ok(index),
        [] => Err(no_such_column(names, column)),
        _ => Err(Problem::misuse(format!("Several columns are named \"{column}\". Rename one."))),
    }
}

fn split(head: &[u8], separator: u8) -> Split {
    let splitter = Splitter::new(Some(separator), b"");
    let mut split = Split::default();
    while split.rows < HEAD_ROWS {
        let start = split.end;
        let mut cells = Vec::new();
        let keep = |_, cell: Range<usize>| cells.push(start + cell.start..start + cell.end);
        let Some(extent) = splitter.row(&head[start..], 0, keep) else { break };
        split.rows += 1;
        split.end += extent.length;
        let Some(last) = cells.iter().rposition(|cell| !is_blank(&head[cell.clone()])) else {
            continue;
        };
        if let Some(before) = split.guesses.last_mut() {
            before.fits_next = (last + 1..=cells.len()).contains(&before.width);
            before.next = Some(start..split.end);
        }
        let end = split.end;
        split.guesses.push(Guess {
            separator,
            cells,
            end,
            width: last + 1,
            fits_next: false,
            next: None,
        });
    }
    split
}

fn missing(head: &[u8], column: &str, guesses: &[&Guess]) -> Problem {
    let likeliest = guesses
        .iter()
        .min_by_key(|guess| (!guess.fits_next || guess.width == 1, Reverse(guess.width)));
    let Some(guess) = likeliest else {
        let message = match head.len() {
            HEAD_BYTES.. => {
                "No header ends within the first 256 KB. A row is too long, or a quote is never closed."
            }
            _ if head.contains(&b'"') => "A quote is never closed.",
            _ => "There is no header.",
        };
        return Problem::at(1, message);
    };
    no_such_column(&guess.names(head), column)
}

fn no_such_column(names: &[String], column: &str) -> Problem {
    let shown = |name: &String| format!("\"{}\"", name.trim().chars().take(60).collect::<String>());
    let names = names.iter().take(NAMES_SHOWN).map(shown).collect::<Vec<_>>().join(", ");
    Problem::misuse(format!("There is no column \"{column}\". The columns seem to be {names}."))
}
