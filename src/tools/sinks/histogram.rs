//! How many IDs each interval has.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Dates, Found, Limit, Sink};
use crate::tools::audit::{Auditor, MAX_IDS};

const HOUR: i64 = 3_600_000;
const WEEK: i64 = 7 * 24 * HOUR;
const FIRST_MONDAY: i64 = 4 * 24 * HOUR;

/// Counts IDs in intervals that are aligned to the wall clock. Weeks start on Monday.
#[derive(Debug)]
pub struct Histogram {
    dates: Dates,
    interval: i64,
    counts: BTreeMap<i64, u64>,
    /// Tells repeats, if each ID is to count once.
    repeats: Option<Auditor>,
    limit: Option<Limit>,
}

impl Histogram {
    /// Keeps the memory small, and is more than anyone will read.
    pub const MAX_INTERVALS: usize = 200_000;

    /// A histogram with intervals of this many milliseconds, at least 1.
    pub fn new(dates: Dates, interval: i64) -> Self {
        Self {
            dates,
            interval: interval.max(1),
            counts: BTreeMap::new(),
            repeats: None,
            limit: None,
        }
    }

    /// Counts each ID once, however often it is mentioned.
    pub(crate) fn distinct(self) -> Self {
        Self { repeats: Some(Auditor::new(MAX_IDS)), ..self }
    }

    /// The count of each interval that has any IDs, by the Unix millisecond of its start.
    pub fn counts(&self) -> &BTreeMap<i64, u64> {
        &self.counts
    }
}

impl Sink for Histogram {
    fn hit(&mut self, _: &[u8], found: &Found, _: &mut Vec<u8>) {
        if let Some(auditor) = &mut self.repeats {
            match auditor.add(found) {
                Ok(marks) if marks.is_repeat => return,
                Ok(_) => {}
                Err(_) => {
                    self.limit = Some(Limit::AuditFull(auditor.report().count));
                    return;
                }
            }
        }
        let origin = if self.interval % WEEK == 0 { FIRST_MONDAY } else { 0 };
        let offset = self.dates.offset(found.time);
        let mut start = found.time - (found.time + offset - origin).rem_euclid(self.interval);
        if self.interval > HOUR {
            // The clocks may have changed since the interval began.
            start += offset - self.dates.offset(start);
        }
        *self.counts.entry(start).or_default() += 1;
    }

    fn flush(&mut self, text: &[u8], _: bool, _: &mut Vec<u8>) -> Result<usize, Limit> {
        if self.counts.len() > Self::MAX_INTERVALS {
            Err(Limit::TooManyIntervals)
        } else {
            self.limit.map_or(Ok(text.len()), Err)
        }
    }
}
