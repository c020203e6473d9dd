//! The name that is joined to an ID, as in `order_01…` or `ORD-01…`.

use super::{ends_with_escape, may_continue_escape};
use crate::prefix::{MAX_NAME, is_name_byte, split_prefix};

/// A name, and the separator after it if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix<'a> {
    /// Letters, digits, `_` and `-`.
    pub name: &'a [u8],
    /// One of `_`, `-`, `:` and `#`.
    pub separator: Option<u8>,
}

impl<'a> Prefix<'a> {
    /// A prefix as a user writes it: `order`, or with its separator.
    pub fn new(text: &'a [u8]) -> Self {
        let (name, separator) = split_prefix(text);
        Self { name, separator }
    }

    /// The prefix at the end of the text that stands before an ID.
    pub fn ending(before: &'a [u8]) -> Option<Self> {
        let Self { name: joined, separator } = Self::new(before);
        let mut start = joined.iter().rposition(|&byte| !is_name_byte(byte)).map_or(0, |at| at + 1);
        if start > 0 && may_continue_escape(joined[start - 1]) {
            // The `2F` of `%2Forder_` is not part of the name.
            start = (start..=joined.len())
                .rfind(|&at| ends_with_escape(&joined[..at]))
                .unwrap_or(start);
        }
        while matches!(joined.get(start), Some(b'-' | b'_')) {
            start += 1;
        }
        let name = &joined[start..];
        // Digits right before an ID are more likely a time or a count than a name.
        let is_name = separator.is_some() || !name.iter().any(u8::is_ascii_digit);
        (is_name && (1..=MAX_NAME).contains(&name.len())).then_some(Self { name, separator })
    }

    /// Whether an ID that follows `before` has this prefix. Without a separator, any will do.
    pub fn ends(self, before: &[u8]) -> bool {
        let Prefix { name: joined, separator } = Prefix::new(before);
        self.separator.is_none_or(|own| separator == Some(own))
            && joined.ends_with(self.name)
            && Prefix::ending(before).is_some_and(|found| found.name.len() == self.name.len())
    }

    /// In bytes, with the separator.
    pub fn length(self) -> usize {
        self.name.len() + usize::from(self.separator.is_some())
    }
}
