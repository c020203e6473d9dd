//! What a scan looks for, and whether a word is it.

use ulid_wasm::Ulid;
use ulid_wasm::internal::{
    BYTES_ROW, OBJECT_ID_ROW, Scanned, ULID_ROW, UUID_ROW, UUID_TEXT_LEN, is_all_digits,
    mixes_cases,
};
use ulid_wasm::tools::kinds::{KINDS, Plausible, Reading};

use super::field::announces_object_id;

/// The row of a kind in the table, the low 128 bits of an ID, and its time.
pub(super) type Dated = (usize, u128, Option<i64>);

/// The kinds to find, and how to date them.
#[derive(Clone, Debug)]
pub struct Search {
    /// For each length of word, the kinds that are worth trying.
    rows: [u16; 64],
    pub(super) shortest: usize,
    wanted: u16,
    pub reading: Option<Reading>,
    pub plausible: Plausible,
    /// Whether 24 hex digits are an ObjectId even if the text does not say so.
    pub takes_bare_object_ids: bool,
    /// Whether UUID text is found without a plausible date.
    pub takes_any_uuid: bool,
    /// Whether every word of these kinds is found, as the selection names the IDs.
    pub takes_any: bool,
}

impl Search {
    /// A search for a set of kinds, with a bit for each row of the table. A reading dates the kinds that have it.
    pub fn new(wanted: u16, reading: Option<Reading>, plausible: Plausible) -> Self {
        let mut rows = [0; 64];
        for (row, kind) in KINDS.iter().enumerate() {
            let can_be_found = kind.scanned != Scanned::No;
            for &length in kind.lengths {
                // UUID text is found whatever its bits turn out to be.
                let is_uuid_text = length == UUID_TEXT_LEN && wanted >> UUID_ROW & 1 == 1;
                if is_uuid_text || (can_be_found && wanted >> row & 1 == 1) {
                    rows[length] |= 1 << row;
                }
            }
        }
        let shortest = rows.iter().position(|&rows| rows != 0).unwrap_or(Ulid::LEN);
        Self {
            rows,
            shortest,
            wanted,
            reading,
            plausible,
            takes_bare_object_ids: true,
            takes_any_uuid: false,
            takes_any: false,
        }
    }

    pub fn wants(&self, row: usize) -> bool {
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
            return Some((ULID_ROW, id.0, Some(id.timestamp_ms() as i64)));
        }
        self.read_by_table(context, start)
    }

    #[inline(never)]
    pub(super) fn read_by_table(&self, context: &[u8], start: usize) -> Option<Dated> {
        let (before, word) = context.split_at(start);
        let mut rows = *self.rows.get(word.len())?;
        while rows != 0 {
            let row = rows.trailing_zeros() as usize;
            let kind = KINDS[row];
            if let Some(id) = &(kind.read)(word, self.plausible) {
                // Whoever asks for any 128 bits gets them, hashes and all.
                let takes_any = self.takes_any || (kind.is_128_bits && self.wants(BYTES_ROW));
                if !takes_any && (kind.is_lookalike)(before, word, id) {
                    return None;
                }
                let (value, time) = match &self.reading {
                    Some(reading) if kind.has(reading) => {
                        reading.apply(id).map(|id| (id.value, id.time))?
                    }
                    _ => (id.value, id.time),
                };
                return self.accepts(row, before, word, time).then_some((row, value, time));
            }
            rows &= rows - 1;
        }
        None
    }

    #[inline(always)]
    fn accepts(&self, row: usize, before: &[u8], word: &[u8], time: Option<i64>) -> bool {
        let is_plausible = time.is_some_and(|time| self.plausible.contains(time));
        match row {
            _ if self.takes_any => true,
            // Base64 is full of words that spell a ULID, in mixed case and with absurd dates.
            ULID_ROW => !is_all_digits(word) && (is_plausible || !mixes_cases(word)),
            // One in five of any 24 hex digits has a plausible date.
            OBJECT_ID_ROW => {
                is_plausible && (self.takes_bare_object_ids || announces_object_id(before))
            }
            _ => is_plausible || (self.takes_any_uuid && word.len() == UUID_TEXT_LEN),
        }
    }
}
