//! Which IDs a tool works on.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::Serialize;
use ulid_wasm::internal::{BYTES_ROW, Prefix, UUID_ROW};

use super::field::is_value_of;
use crate::Found;

/// Narrows the IDs that a search finds, and counts them. An empty list narrows nothing.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub uuid_versions: Vec<u8>,
    /// As the user wrote them, with or without a separator.
    pub prefixes: Vec<String>,
    /// An ID must be the value of one of these keys.
    pub fields: Vec<String>,
    /// The plausible dates, if an ID with a date must have one of them.
    pub dates: Option<Range<i64>>,
    pub window: Option<Range<i64>>,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub selected: u64,
    /// The IDs that were left out for their implausible dates.
    pub implausible: u64,
    /// The UUIDs that would have been selected if they had been dated as stored ULIDs.
    pub passed_over: u64,
    /// The same for words of 32 hex digits.
    pub hex_passed_over: u64,
    /// The least and the greatest time of the IDs that only the window left out.
    pub outside: Option<(i64, i64)>,
}

impl Selection {
    /// Whether an ID is selected. It is counted.
    #[inline(always)]
    pub fn takes(&mut self, found: &Found) -> bool {
        // The IDs outside the window only explain an empty result, and a field is slow to check.
        if self.counts.selected > 0 && !self.is_in_window(found.time) {
            return false;
        }
        self.wants(found) && self.admit(found.time)
    }

    #[inline(always)]
    pub fn is_in_window(&self, time: Option<i64>) -> bool {
        self.window.as_ref().is_none_or(|window| time.is_some_and(|time| window.contains(&time)))
    }

    /// Whether an ID is selected, apart from its time.
    #[inline(always)]
    pub fn wants(&self, found: &Found) -> bool {
        self.has_version(found) && self.has_prefix(found) && self.has_field(found)
    }

    #[inline(always)]
    pub fn has_version(&self, found: &Found) -> bool {
        let is_wanted = || {
            found.row == UUID_ROW && self.uuid_versions.contains(&((found.value >> 76) as u8 & 0xF))
        };
        self.uuid_versions.is_empty() || ![UUID_ROW, BYTES_ROW].contains(&found.row) || is_wanted()
    }

    #[inline(always)]
    pub fn has_prefix(&self, found: &Found) -> bool {
        let has = |prefix: &String| Prefix::new(prefix.as_bytes()).ends(found.before);
        self.prefixes.is_empty() || self.prefixes.iter().any(has)
    }

    #[inline(always)]
    fn has_field(&self, found: &Found) -> bool {
        self.fields.is_empty()
            || self.fields.iter().any(|key| is_value_of(key.as_bytes(), found.before))
    }

    /// Whether the time of an ID that is otherwise selected is a wanted one.
    #[inline(always)]
    fn admit(&mut self, time: Option<i64>) -> bool {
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
