//! Which IDs a tool works on.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::Serialize;
use ulid_wasm::internal::{BYTES_ROW, Prefix, UUID_ROW};
use ulid_wasm::tools::kinds::{Id, KINDS};

use super::Found;
use super::field::is_value_of;

/// Narrows the IDs that a search finds by value, prefix, field and time, and counts them.
#[derive(Debug, Default)]
pub struct Selection {
    /// The only IDs that are wanted, with the rows of their kinds, unless it is empty.
    pub ids: Vec<(usize, Id)>,
    /// The only versions of UUID that are wanted, unless it is empty.
    pub uuid_versions: Vec<u8>,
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
    /// Whether a selected ID was UUID text that is no valid UUID, and so most likely a stored ULID.
    #[cfg(feature = "command")]
    pub stored: bool,
    /// The least and the greatest time of the IDs that only the window left out.
    pub outside: Option<(i64, i64)>,
}

impl Selection {
    /// Whether an ID is selected. It is counted.
    #[inline(always)]
    pub fn takes(&mut self, found: &Found) -> bool {
        // The IDs outside the window only explain an empty result, and a field is slow to check.
        let is_outside =
            |window: &Range<i64>| found.time.is_none_or(|time| !window.contains(&time));
        if cfg!(feature = "command")
            && self.counts.selected > 0
            && self.window.as_ref().is_some_and(is_outside)
        {
            return false;
        }
        let is_taken = self.wants(found) && self.admit(found.time);
        #[cfg(feature = "command")]
        if is_taken && found.row == BYTES_ROW && found.text.contains(&b'-') {
            self.counts.stored = true;
        }
        is_taken
    }

    /// Whether an ID is selected, apart from its time.
    #[inline(always)]
    fn wants(&self, found: &Found) -> bool {
        (self.ids.is_empty() || self.names(found))
            && self.has_version(found)
            && self.has_prefix(found)
            && self.field.as_ref().is_none_or(|key| is_value_of(key.as_bytes(), found.before))
    }

    /// Whether it is one of `ids`, in any spelling. A KSUID's time lies above its low 128 bits.
    fn names(&self, found: &Found) -> bool {
        self.ids.iter().any(|(row, id)| {
            let is_same_kind =
                *row == found.row || (KINDS[*row].is_128_bits && found.kind().is_128_bits);
            id.value == found.value && is_same_kind && (id.size <= 16 || id.time == found.time)
        })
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
        self.prefix.as_ref().is_none_or(|prefix| Prefix::new(prefix.as_bytes()).ends(found.before))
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
