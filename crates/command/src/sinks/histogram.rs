//! How many IDs each interval has.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use ulid_scan::audit::Auditor;
use ulid_scan::{Dates, Found, Sink};

use super::LogSink;
use crate::summary::Summary;

const HOUR: i64 = 3_600_000;
const WEEK: i64 = 7 * 24 * HOUR;
const FIRST_MONDAY: i64 = 4 * 24 * HOUR;
/// Keeps the memory small, and is more than anyone will read.
const MAX_INTERVALS: usize = 200_000;

/// Counts IDs in intervals that are aligned to the wall clock. Weeks start on Monday.
#[derive(Debug)]
pub struct Histogram {
    dates: Dates,
    interval: i64,
    /// The count of each interval that has any IDs, by the Unix millisecond of its start.
    counts: BTreeMap<i64, u64>,
    /// Tells repeats, if each ID is to count once.
    repeats: Option<Auditor>,
    /// The start of the last interval on the wall clock, and as an instant.
    last_on_wall: Option<i64>,
    last_start: i64,
}

impl Histogram {
    /// A histogram with intervals of this many milliseconds, at least 1.
    pub fn new(dates: Dates, interval: i64, repeats: Option<Auditor>) -> Self {
        Self {
            dates,
            interval: interval.max(1),
            counts: BTreeMap::new(),
            repeats,
            last_on_wall: None,
            last_start: 0,
        }
    }

    fn start_of(&mut self, time: i64) -> i64 {
        let origin = if self.interval % WEEK == 0 { FIRST_MONDAY } else { 0 };
        let offset = self.dates.offset(time);
        let on_wall = time + offset - (time + offset - origin).rem_euclid(self.interval);
        if self.interval <= HOUR {
            return on_wall - offset;
        }
        if self.last_on_wall != Some(on_wall) {
            // The clocks may have changed since the interval began, or have shown its start twice.
            let start = on_wall - self.dates.offset(on_wall - offset);
            let earlier = on_wall - self.dates.offset(start - 2 * HOUR);
            let is_shown_twice = earlier + self.dates.offset(earlier) == on_wall;
            self.last_on_wall = Some(on_wall);
            self.last_start = if is_shown_twice { earlier } else { start };
        }
        self.last_start
    }
}

impl LogSink for Histogram {
    fn summary(&self) -> Summary<'_> {
        let intervals = self.counts.iter().map(|(&start, &count)| (start, count)).collect();
        Summary { intervals, ..Summary::default() }
    }
}

impl Sink for Histogram {
    fn hit(&mut self, _: &[u8], found: &Found, _: &mut Vec<u8>) {
        let Some(time) = found.time else { return };
        if let Some(auditor) = &mut self.repeats
            && auditor.add(found).is_none_or(|marks| marks.is_repeat)
        {
            return;
        }
        let start = self.start_of(time);
        *self.counts.entry(start).or_default() += 1;
    }

    fn flush(&mut self, text: &[u8], _: u64, _: bool, _: &mut Vec<u8>) -> Result<usize, String> {
        if self.counts.len() > MAX_INTERVALS {
            return Err(alloc::format!(
                "Over {MAX_INTERVALS} intervals have IDs. Choose a longer one."
            ));
        }
        self.repeats.as_ref().map_or(Ok(()), Auditor::check_room).map(|()| text.len())
    }
}
