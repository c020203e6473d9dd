//! Telling ULIDs that are stored as UUIDs from real UUIDs.
//!
//! One stored ULID in eight passes for a valid UUID, and its bits alone cannot settle which it is.
//! A plausible date is no evidence, as one random UUID in 300 has one. The only evidence is an
//! unmistakable stored ULID: UUID text that fits no version. After that, a look-alike counts if its
//! time is near that one's, or falls into the short window that the user asked for.
//!
//! Bare hex digits could always be a hash, so they neither give evidence nor are dated by it.

use alloc::vec::Vec;
use core::ops::Range;

use ulid_wasm::Ulid;
use ulid_wasm::internal::{BYTES_ROW, UUID_ROW};

use super::Found;
use super::search::is_stored_form;

const DAY: i64 = 86_400_000;
/// A year, also from one midnight to another across a leap day and a change of the clocks.
const SHORT_WINDOW: i64 = 367 * DAY;

pub enum Verdict {
    /// The ID has the time of its first 48 bits.
    Stored,
    /// It would have this time as a stored ULID, but nothing shows that it is one.
    Unproven(i64),
    Other,
}

/// Counts what might have been stored ULIDs, but was not dated as such.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unproven {
    pub all: u64,
    /// Those that would have a plausible date.
    pub plausible: u64,
    /// Those that would then be selected.
    pub missed: u64,
}

impl Unproven {
    /// Whether clearly more have a plausible date than the one in 300 that random bits would give.
    pub fn exceeds_chance(self) -> bool {
        2 * self.plausible >= self.all || self.plausible > self.all / 100 + 3
    }
}

#[derive(Clone, Debug)]
pub struct StoredUlids {
    /// The days, counted from 1970, of the unmistakable stored ULIDs so far. They are in order.
    pub days: Vec<i32>,
    /// Empty unless the user's window is short.
    short_window: Range<i64>,
}

impl StoredUlids {
    pub fn new(days: Vec<i32>, window: Option<Range<i64>>, now: i64) -> Self {
        let is_short =
            |window: &Range<i64>| window.end.saturating_sub(window.start) <= SHORT_WINDOW;
        // A window without an end reaches a year ahead, but its IDs do not.
        let until_tomorrow = window.clone().map(|window| window.start..window.end.min(now + DAY));
        let short_window = window.filter(is_short).or(until_tomorrow.filter(is_short));
        Self { days, short_window: short_window.unwrap_or_default() }
    }

    /// Learns from an ID, and dates it as a stored ULID if there is evidence for that. A column
    /// holds nothing but IDs, so there any spelling counts.
    pub fn judge(&mut self, found: &mut Found, is_in_column: bool) -> Verdict {
        if !matches!(found.row, UUID_ROW | BYTES_ROW) {
            return Verdict::Other;
        }
        let time = Ulid(found.value).timestamp_ms() as i64;
        let day = (time / DAY) as i32;
        let is_id = is_in_column || is_stored_form(found.text);
        if !is_id {
            return if found.is_tentative { Verdict::Unproven(time) } else { Verdict::Other };
        }
        let is_in_window = self.short_window.contains(&time);
        if found.time == Some(time) {
            if found.row == BYTES_ROW {
                self.add_day(day);
            }
            return if is_in_window { Verdict::Stored } else { Verdict::Other };
        }
        let has_own_time_in_window = found.time.is_some_and(|own| self.short_window.contains(&own));
        let fits_window = is_in_window && !has_own_time_in_window && !self.days.is_empty();
        if !fits_window && !self.has_day_near(day) {
            return Verdict::Unproven(time);
        }
        found.row = BYTES_ROW;
        found.time = Some(time);
        Verdict::Stored
    }

    fn add_day(&mut self, day: i32) {
        if let Err(at) = self.days.binary_search(&day) {
            self.days.insert(at, day);
        }
    }

    /// The same day, the one before or the one after. That holds for one random UUID in a million.
    fn has_day_near(&self, day: i32) -> bool {
        let first = self.days.partition_point(|&other| other < day - 1);
        self.days.get(first).is_some_and(|&other| other <= day + 1)
    }
}
