//! The options that start a question, as numbers of 8 bytes. JavaScript has looked up their names.

use crate::Time;
use crate::tools::Search;
use crate::tools::kinds::{KINDS, Plausible, Reading};

/// A broken clock makes no date plausible.
pub fn plausible(now: f64) -> Plausible {
    Plausible::at(Time::new(now as u64 as f64).unwrap_or(Time::MIN))
}

pub struct Options {
    /// One bit for each row of the table.
    kinds: u32,
    pub reading: Option<Reading>,
    pub plausible: Plausible,
    only_plausible: bool,
}

impl Options {
    /// The options, and the rest of the question.
    pub fn split(question: &[u8]) -> (Self, &[u8]) {
        let (numbers, rest) = question.split_at(size_of::<[f64; 6]>());
        let [kinds, row, index, epoch, now, only_plausible]: [f64; 6] =
            bytemuck::pod_read_unaligned(numbers);
        // A reading is named by a row that has it and its place there. No row means no reading.
        let reading = KINDS.get(row as usize).and_then(|kind| kind.readings.get(index as usize));
        let reading = reading.map(|known| known.with_epoch(known.epoch.unwrap_or(epoch as i64)));
        (
            Self {
                kinds: kinds as u32,
                reading,
                plausible: plausible(now),
                only_plausible: only_plausible != 0.0,
            },
            rest,
        )
    }

    pub fn search(&self) -> Search {
        Search::new(self.kinds, self.reading, self.plausible, self.only_plausible)
    }
}
