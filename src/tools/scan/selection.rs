//! Which IDs a tool works on.

use alloc::vec::Vec;
use core::ops::Range;

use super::Search;
use crate::tools::text::{Prefix, is_value_of};

/// The IDs that a search finds, narrowed by prefix, field and time.
#[derive(Clone, Debug)]
pub struct Selection {
    /// The kinds to find, and how to date them.
    pub search: Search,
    /// As the user wrote it, with or without its separator.
    pub prefix: Option<Vec<u8>>,
    /// The key that an ID must be the value of.
    pub field: Option<Vec<u8>>,
    /// Unix milliseconds.
    pub window: Range<i64>,
    /// How many IDs it has selected.
    pub count: u64,
    /// The least and the greatest time of the IDs that only the window left out.
    pub outside: Option<(i64, i64)>,
}

impl Selection {
    /// Selects all that `search` finds.
    pub fn new(search: Search) -> Self {
        Self {
            search,
            prefix: None,
            field: None,
            window: i64::MIN..i64::MAX,
            count: 0,
            outside: None,
        }
    }

    /// Whether an ID that follows `before` has the prefix and stands in the field.
    #[inline(always)]
    pub(crate) fn has_names(&self, before: &[u8]) -> bool {
        self.prefix.as_ref().is_none_or(|prefix| Prefix::new(prefix).ends(before))
            && self.field.as_ref().is_none_or(|key| is_value_of(key, before))
    }

    /// Whether the window holds the time of an ID that is otherwise selected. It is counted.
    #[inline(always)]
    pub(crate) fn admit(&mut self, time: i64) -> bool {
        let is_within = self.window.contains(&time);
        if is_within {
            self.count += 1;
        } else {
            let (first, last) = self.outside.unwrap_or((time, time));
            self.outside = Some((first.min(time), last.max(time)));
        }
        is_within
    }
}
