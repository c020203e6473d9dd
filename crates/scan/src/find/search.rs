//! What a scan looks for, and whether a word is it.

use ulid_wasm::Ulid;
use ulid_wasm::internal::{
    BYTES_ROW, OBJECT_ID_ROW, Scanned, ULID_ROW, UUID_ROW, UUID_TEXT_LEN, is_all_digits,
    mixes_cases,
};
use ulid_wasm::tools::kinds::{Id, KINDS, Plausible, Reading};

use crate::select::announces_object_id;

const HEX_LEN: usize = 32;
const MARKED_HEX_LEN: usize = HEX_LEN + 2;

/// What a word holds. [`Found`](super::Found) describes the fields.
pub(super) struct Match {
    pub row: usize,
    pub value: u128,
    pub time: Option<i64>,
    pub is_tentative: bool,
}

/// The kinds to find, and how to date them.
#[derive(Clone, Debug)]
pub struct Search {
    /// For each length of word, the kinds that are worth trying.
    rows: [u16; 64],
    pub(super) shortest: usize,
    wanted: u16,
    /// Whether the user has asked for any 128 bits, or has said how to date them.
    takes_any_hex: bool,
    pub reading: Option<Reading>,
    pub plausible: Plausible,
    /// Whether 24 hex digits are an ObjectId even if the text does not say so.
    pub takes_bare_object_ids: bool,
    /// Whether UUID text is found without a plausible date.
    pub takes_any_uuid: bool,
}

/// Whether 128 bits are written as a database writes a value of that size: as UUID text, or after
/// `\x`. Bare hex digits are more often a hash.
pub(super) fn is_stored_form(word: &[u8]) -> bool {
    word.len() == UUID_TEXT_LEN || (word.len() == MARKED_HEX_LEN && word[0] == b'\\')
}

/// Whether a word of 128 bits is hex digits alone, or after `0x`.
pub(super) fn is_bare_hex(word: &[u8]) -> bool {
    word.len() == HEX_LEN || (word.len() == MARKED_HEX_LEN && word[0] == b'0')
}

impl Search {
    /// A search for a set of kinds, with a bit for each row of the table. A reading dates the kinds that have it.
    pub fn new(wanted: u16, reading: Option<Reading>, plausible: Plausible) -> Self {
        let mut rows = [0; 64];
        for (row, kind) in KINDS.iter().enumerate() {
            if kind.scanned != Scanned::No && wanted >> row & 1 == 1 {
                for &length in kind.lengths {
                    rows[length] |= 1 << row;
                }
            }
        }
        // Any of these may be a stored ULID, whatever its bits turn out to be.
        if wanted >> UUID_ROW & 1 == 1 {
            for length in [HEX_LEN, MARKED_HEX_LEN, UUID_TEXT_LEN] {
                rows[length] |= 1 << BYTES_ROW;
            }
        }
        let takes_any_hex = wanted >> BYTES_ROW & 1 == 1
            || reading.is_some_and(|reading| KINDS[BYTES_ROW].has(&reading));
        let shortest = rows.iter().position(|&rows| rows != 0).unwrap_or(Ulid::LEN);
        Self {
            rows,
            shortest,
            wanted,
            takes_any_hex,
            reading,
            plausible,
            takes_bare_object_ids: true,
            takes_any_uuid: false,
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
    pub(super) fn read(&self, context: &[u8], start: usize) -> Option<Match> {
        let word = &context[start..];
        // Most hits are plausible ULIDs, for which going through the table would add a third to the time.
        if let Ok(text) = word.try_into()
            && self.reading.is_none()
            && self.rows[Ulid::LEN] >> ULID_ROW & 1 == 1
            && let Some(id) = Ulid::try_parse(text)
            && self.plausible.contains(id.timestamp_ms() as i64)
            && !is_all_digits(word)
        {
            let time = Some(id.timestamp_ms() as i64);
            return Some(Match { row: ULID_ROW, value: id.0, time, is_tentative: false });
        }
        if word.len() == HEX_LEN && self.is_undated_hex(word) {
            return Some(Match {
                row: BYTES_ROW,
                value: u128::MAX,
                time: None,
                is_tentative: true,
            });
        }
        self.read_by_table(context, start)
    }

    /// Nearly all hashes and trace IDs show by their first digit that they start with no plausible
    /// time. They are only counted, so their bits need not be read.
    #[inline(always)]
    fn is_undated_hex(&self, word: &[u8]) -> bool {
        word[0] != b'0'
            && self.wants(UUID_ROW)
            && !self.takes_any_hex
            && word.iter().fold(true, |is_hex, byte| is_hex & byte.is_ascii_hexdigit())
    }

    #[inline(never)]
    pub(super) fn read_by_table(&self, context: &[u8], start: usize) -> Option<Match> {
        let (before, word) = context.split_at(start);
        let mut rows = *self.rows.get(word.len())?;
        while rows != 0 {
            let row = rows.trailing_zeros() as usize;
            if let Some(id) = &(KINDS[row].read)(word, self.plausible) {
                let Id { value, time, .. } = self.dated(row, id)?;
                let is_hit =
                    self.is_meant(row, before, word, id) && self.accepts(row, before, word, time);
                let may_be_stored = matches!(row, UUID_ROW | BYTES_ROW)
                    && (HEX_LEN..=UUID_TEXT_LEN).contains(&word.len())
                    && !is_all_digits(word);
                return (is_hit || may_be_stored).then_some(Match {
                    row,
                    value,
                    time,
                    is_tentative: !is_hit,
                });
            }
            rows &= rows - 1;
        }
        None
    }

    /// The ID under the search's reading, if its kind has that.
    pub(super) fn dated(&self, row: usize, id: &Id) -> Option<Id> {
        match &self.reading {
            Some(reading) if KINDS[row].has(reading) => reading.apply(id),
            _ => Some(*id),
        }
    }

    /// Whether a word is of a wanted kind, and not just a look-alike.
    fn is_meant(&self, row: usize, before: &[u8], word: &[u8], id: &Id) -> bool {
        let kind = KINDS[row];
        if kind.is_128_bits && (self.takes_any_hex || is_stored_form(word)) {
            return true;
        }
        self.wants(row) && !(kind.is_lookalike)(before, word, id)
    }

    #[inline(always)]
    fn accepts(&self, row: usize, before: &[u8], word: &[u8], time: Option<i64>) -> bool {
        let is_plausible = time.is_some_and(|time| self.plausible.contains(time));
        match row {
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
