//! Telling ULIDs that are stored as UUIDs from real UUIDs.
//!
//! One stored ULID in eight passes for a valid UUID, and its bits alone cannot settle which it is.
//! A plausible date is no evidence, as one random UUID in 300 has one. Two things are:
//!
//! - Its time falls into the short window that the user asked for.
//! - Its time is near that of bits which are no valid UUID, and so can only be a stored ULID.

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
    /// It is a UUID that would have this time as a stored ULID, but nothing shows that it is one.
    Unproven(i64),
    Other,
}

#[derive(Debug)]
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

    pub fn has_short_window(&self) -> bool {
        !self.short_window.is_empty()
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
        let is_in_window = self.short_window.contains(&time);
        if found.time == Some(time) {
            if is_id
                && found.row == BYTES_ROW
                && let Err(at) = self.days.binary_search(&day)
            {
                self.days.insert(at, day);
            }
            return if is_in_window { Verdict::Stored } else { Verdict::Other };
        }
        let has_own_time_in_window = found.time.is_some_and(|own| self.short_window.contains(&own));
        if (is_id && self.has_day_near(day)) || (is_in_window && !has_own_time_in_window) {
            found.row = BYTES_ROW;
            found.time = Some(time);
            return Verdict::Stored;
        }
        if is_id { Verdict::Unproven(time) } else { Verdict::Other }
    }

    /// The same day, the one before or the one after. That holds for one random UUID in a million.
    fn has_day_near(&self, day: i32) -> bool {
        let first = self.days.partition_point(|&other| other < day - 1);
        self.days.get(first).is_some_and(|&other| other <= day + 1)
    }
}
