//! Copying a table, with the changes that a sink makes to it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use ulid_wasm::internal::unwrapped;

use super::header::{Header, columns_named};
use crate::command::problem::Problem;

/// What a sink's output becomes.
#[derive(Debug)]
pub enum Edit {
    /// It takes the place of the cell.
    Replace,
    /// It is a new last column of this name.
    Append(String),
    /// It is a new last column, named as the one that is read and then this.
    AppendBeside(&'static str),
}

/// A cell that is not empty, without its quotes and spaces.
pub struct Cell<'a> {
    pub text: &'a str,
    pub line: u64,
}

impl Edit {
    /// What is added to the header, if the column at `index` is read.
    pub fn header_ending(&self, header: &Header, index: usize) -> Result<Vec<u8>, Problem> {
        let name = match self {
            Self::Replace => return Ok(Vec::new()),
            Self::Append(name) => name.clone(),
            Self::AppendBeside(ending) => format!("{}{ending}", header.names[index].trim()),
        };
        if !columns_named(&header.names, &name).is_empty() {
            return Err(Problem::misuse(format!("There already is a column \"{name}\".")));
        }
        let needs_quotes =
            name.contains(['"', ',', ';', '\t', '\r', '\n', header.separator.into()]);
        let cell = if needs_quotes { format!("\"{}\"", name.replace('"', "\"\"")) } else { name };
        Ok([&[header.separator], cell.as_bytes()].concat())
    }
}

/// The value of a cell, or nothing if it is empty or what a database writes for that.
pub fn value_of(written: &str) -> Option<&str> {
    Some(unwrapped(written)).filter(|text| !["", "NULL", "null", "\\N"].contains(text))
}

/// Where a value stands in its cell. Braces are part of how a UUID is written.
pub fn place_of(value: &str, written: &str) -> Range<usize> {
    let start = value.as_ptr().addr() - written.as_ptr().addr();
    let end = start + value.len();
    let braces = usize::from(written[..start].ends_with('{') && written[end..].starts_with('}'));
    start - braces..end + braces
}

/// The input of one push, on its way to the output.
pub struct Copy<'a> {
    pub text: &'a [u8],
    /// How much of the text is the file's, and how much is done with.
    pub length: usize,
    pub done: usize,
    pub out: &'a mut Vec<u8>,
}

impl Copy<'_> {
    pub fn up_to(&mut self, end: usize) {
        self.out.extend_from_slice(&self.text[self.done.min(self.length)..end.min(self.length)]);
        self.done = end;
    }
}
