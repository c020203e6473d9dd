//! What a scan looks for, and whether a word is it.

use crate::Ulid;
use crate::tools::kinds::{
    BYTES_ROW, KINDS, Plausible, ROWS, Reading, Scanned, ULID_ROW, UUID_ROW, UUID_TEXT_LEN,
    is_all_digits, mixes_cases,
};

/// The row of a kind in the table, the low 128 bits of an ID, and its time.
pub(super) type Dated = (usize, u128, i64);

/// The kinds to find, and how to date them.
#[derive(Clone, Debug)]
pub struct Search {
    /// For each length of word, one bit for each row of the table that is worth trying.
    rows: [u16; 64],
    pub(super) shortest: usize,
    /// One bit for each row of the table that was asked for.
    wanted: u32,
    pub(crate) reading: Option<Reading>,
    pub(crate) plausible: Plausible,
    /// Whether ULIDs, like the other kinds, need a plausible date.
    pub(crate) only_plausible: bool,
}

impl Search {
    /// A search for the kinds whose rows in [`KINDS`] have their bit set in `wanted`. A reading
    /// dates the kinds that have it.
    pub fn new(
        wanted: u32,
        reading: Option<Reading>,
        plausible: Plausible,
        only_plausible: bool,
    ) -> Self {
        let mut rows = [0; 64];
        for (row, kind) in KINDS.iter().enumerate() {
            let can_be_found = match kind.scanned {
                Scanned::Yes => true,
                Scanned::WithReading => reading.is_some_and(|reading| kind.has(&reading)),
                Scanned::No => false,
            };
            for &length in kind.lengths {
                // UUID text is found whatever its bits turn out to be.
                let is_uuid_text = length == UUID_TEXT_LEN && wanted >> UUID_ROW & 1 == 1;
                if is_uuid_text || (can_be_found && wanted >> row & 1 == 1) {
                    rows[length] |= 1 << row;
                }
            }
        }
        let shortest = rows.iter().position(|&rows| rows != 0).unwrap_or(Ulid::LEN);
        Self { rows, shortest, wanted, reading, plausible, only_plausible }
    }

    pub(crate) fn wants(&self, row: usize) -> bool {
        self.wanted >> row & 1 == 1
    }

    pub(super) fn has_length(&self, length: usize) -> bool {
        self.rows.get(length).is_some_and(|&rows| rows != 0)
    }

    /// What the word from `start` to the end of `context` holds, if it is a hit.
    #[inline(always)]
    pub(super) fn read(&self, context: &[u8], start: usize) -> Option<Dated> {
        let word = &context[start..];
        // Most hits are plausible ULIDs, for which going through the table would add a third to the time.
        if let Ok(text) = word.try_into()
            && self.reading.is_none()
            && self.rows[Ulid::LEN] >> ULID_ROW & 1 == 1
            && let Some(id) = Ulid::try_parse(text)
            && self.plausible.contains(id.timestamp_ms() as i64)
            && !is_all_digits(word)
        {
            return Some((ULID_ROW, id.0, id.timestamp_ms() as i64));
        }
        self.read_by_table(context, start)
    }

    #[inline(never)]
    pub(super) fn read_by_table(&self, context: &[u8], start: usize) -> Option<Dated> {
        let (before, word) = context.split_at(start);
        let mut rows = *self.rows.get(word.len())?;
        while rows != 0 {
            let row = rows.trailing_zeros() as usize;
            if let Some(id) = &(KINDS[row].read)(word, self.plausible) {
                // Whoever asks for any 128 bits gets them, hashes and all.
                let takes_any = ROWS[row].is_128_bits && self.wants(BYTES_ROW);
                if !takes_any && (ROWS[row].is_lookalike)(before, word, id) {
                    return None;
                }
                let (value, time) = match &self.reading {
                    Some(reading) if KINDS[row].has(reading) => {
                        reading.apply(id).map(|id| (id.value, id.time))?
                    }
                    _ => (id.value, id.time),
                };
                return self.accepts(row, word, time?).then_some((row, value, time?));
            }
            rows &= rows - 1;
        }
        None
    }

    #[inline(always)]
    fn accepts(&self, row: usize, word: &[u8], time: i64) -> bool {
        let is_plausible = self.plausible.contains(time);
        if row != ULID_ROW {
            return is_plausible;
        }
        // Base64 is full of words that spell a ULID, in mixed case and with absurd dates.
        !is_all_digits(word) && (is_plausible || !(self.only_plausible || mixes_cases(word)))
    }
}
