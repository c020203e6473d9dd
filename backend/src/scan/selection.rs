//! Which IDs a tool works on.

use alloc::string::String;
use core::ops::Range;

use serde::Serialize;
use ulid_wasm::internal::Prefix;

use super::field::is_value_of;

/// Narrows the IDs that a search finds by prefix, field and time, and counts them.
#[derive(Debug)]
pub struct Selection {
    /// As the user wrote it, with or without its separator.
    pub prefix: Option<String>,
    /// The key that an ID must be the value of.
    pub field: Option<String>,
    /// The plausible dates, if an ID with a date must have one of them.
    pub dates: Option<Range<i64>>,
    pub window: Option<Range<i64>>,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Counts {
    pub selected: u64,
    /// The IDs that were left out for their implausible dates.
    pub implausible: u64,
    /// The least and the greatest time of the IDs that only the window left out.
    pub outside: Option<(i64, i64)>,
}

impl Selection {
    /// Whether an ID that follows `before` has the prefix and stands in the field.
    #[inline(always)]
    pub fn has_names(&self, before: &[u8]) -> bool {
        self.prefix.as_ref().is_none_or(|prefix| Prefix::new(prefix.as_bytes()).ends(before))
            && self.field.as_ref().is_none_or(|key| is_value_of(key.as_bytes(), before))
    }

    /// Whether the time of an ID that is otherwise selected is a wanted one. It is counted.
    #[inline(always)]
    pub fn admit(&mut self, time: Option<i64>) -> bool {
        match (time, &self.dates, &self.window) {
            (Some(time), Some(dates), _) if !dates.contains(&time) => self.counts.implausible += 1,
            (Some(time), _, Some(window)) if !window.contains(&time) => {
                let (first, last) = self.counts.outside.unwrap_or((time, time));
                self.counts.outside = Some((first.min(time), last.max(time)));
            }
            (None, _, Some(_)) => {}
            _ => {
                self.counts.selected += 1;
                return true;
            }
        }
        false
    }
}

/// An open end stops where plausible dates do, unless the given end is already past that.
pub fn window(from: Option<i64>, to: Option<i64>, plausible: Range<i64>) -> Option<Range<i64>> {
    from.or(to).map(|_| match (from, to) {
        (Some(from), None) if from < plausible.end => from..plausible.end,
        (None, Some(to)) if to > plausible.start => plausible.start..to,
        _ => from.unwrap_or(i64::MIN)..to.unwrap_or(i64::MAX),
    })
}
