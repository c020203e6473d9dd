//! Finding the IDs of a list in any spelling, wherever they stand. The time that this takes hardly
//! grows with the list.
//!
//! Each spelling is at least `span` bytes long, so a sample of eight bytes at every `span - 7`
//! cannot miss one. A sieve knows all the samples that the spellings could give, and rules out
//! nearly every place with one look.
//!
//! ```text
//! text     …order=01ARZ3NDEKTSV4RRFFQ69G5FAV status=paid…
//! samples   ^^^^^^^^       ^^^^^^^^       ^^^^^^^^
//! ```

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use base64ct::{Base64, Base64Url, Encoding};
use hashbrown::HashTable;
use ulid_wasm::internal::{
    Located, ULID_ROW, ends_with_escape, locate, read_any_kind, without_hex_mark,
};
use ulid_wasm::tools::kinds::{Id, Plausible};
use ulid_wasm::{Case, Ulid};

use super::{CONTEXT, Found, Search};
use crate::lines::count_line_ends;

const SAMPLE: usize = 8;
/// The length of 128 bits in Base64 without padding. A shorter ID could be part of a longer word by chance.
const LONG_ID: usize = 22;

#[derive(Clone, Debug)]
struct Spelling {
    text: Vec<u8>,
    ignores_case: bool,
    /// Where its ID stands in the list.
    index: usize,
}

#[derive(Clone, Debug)]
pub struct ListedIds {
    /// Each with the row of its kind.
    ids: Vec<(usize, Id)>,
    /// By the hash of their last sample.
    spellings: HashTable<Spelling>,
    sieve: Sieve,
    span: usize,
}

impl ListedIds {
    /// Inlined, its loops would make V8 optimize all the code that opens a job, ahead of the search.
    #[inline(never)]
    pub fn new(texts: &[String], plausible: Plausible) -> Self {
        let mut ids = Vec::new();
        let mut all = Vec::new();
        for located in texts.iter().flat_map(|text| locate(text, plausible)) {
            all.append(&mut spellings_of(&located, ids.len()));
            ids.push((located.row, located.id));
        }
        let span = all.iter().map(|spelling| spelling.text.len()).fold(LONG_ID, usize::min);
        let mut sieve = Sieve::new(all.len() * (span - SAMPLE + 1));
        let mut spellings = HashTable::with_capacity(all.len());
        let hash_of = |spelling: &Spelling| hash_of_end(&spelling.text);
        for spelling in all {
            sieve.add_samples(&spelling.text[spelling.text.len() - span..]);
            spellings.insert_unique(hash_of(&spelling), spelling, hash_of);
        }
        Self { ids, spellings, sieve, span }
    }

    /// Whether the list has this ID, in any spelling.
    pub fn contains(&self, found: &Found) -> bool {
        let ulid = Ulid(found.value).encode(Case::Upper);
        let text = if found.kind().is_128_bits { &ulid } else { without_hex_mark(found.text) };
        let is_same =
            |spelling: &Spelling| spelling.text.len() == text.len() && spelling.ends(text);
        self.spellings.find(hash_of_end(text), is_same).is_some()
    }

    /// As [`find`](super::find), for these IDs.
    pub fn find(
        &self,
        search: &Search,
        window: &[u8],
        mut line: u64,
        mut report: impl FnMut(Found),
    ) -> u64 {
        let stride = self.span - SAMPLE + 1;
        let mut counted = CONTEXT;
        let mut next = CONTEXT - self.span;
        while let Some(sampled) = self.sieve.first_match(window, next, stride) {
            next = sampled + stride;
            // An ID at the very end waits for the next chunk, as what follows it matters.
            for end in (sampled + SAMPLE).max(CONTEXT)..(next + SAMPLE).min(window.len()) {
                let Some(found) = self.ending_at(search, window, end) else { continue };
                line += count_line_ends(&window[counted - 1..end]);
                counted = end;
                report(Found { line, ..found });
            }
        }
        line + count_line_ends(&window[counted - 1..])
    }

    fn ending_at<'a>(&self, search: &Search, window: &'a [u8], end: usize) -> Option<Found<'a>> {
        let is_here = |spelling: &Spelling| spelling.is_before(&window[..end], window[end]);
        let spelling = self.spellings.find(hash_of_end(&window[..end]), is_here)?;
        let mut start = end - spelling.text.len();
        if without_hex_mark(&window[start - 2..end]).len() == spelling.text.len() {
            start -= 2;
        }
        let text = &window[start..end];
        // Its kind depends on its spelling, but it keeps the time of the listed ID.
        let (listed_row, listed) = self.ids[spelling.index];
        let read = read_any_kind(text, search.plausible).filter(|(_, id)| id.value == listed.value);
        let (row, own) = read.unwrap_or((listed_row, listed));
        let time = if row == ULID_ROW { own.time } else { listed.time.or(own.time) };
        let Id { value, time, .. } = search.dated(row, &Id { time, ..own })?;
        let end = end - CONTEXT;
        let found =
            Found { text, before: &[], row, value, time, line: 0, end, is_tentative: false };
        search.wants(row).then_some(found)
    }
}

#[inline(never)]
fn spellings_of(located: &Located, index: usize) -> Vec<Spelling> {
    let spelling = |text: &[u8], ignores_case| Spelling { text: text.into(), ignores_case, index };
    let as_typed = without_hex_mark(located.word.as_bytes());
    if !located.kind().is_128_bits {
        return vec![spelling(as_typed, located.kind().ignores_case)];
    }
    let id = Ulid(located.id.value);
    let usual = [id.to_string(), id.to_uuid().to_string(), id.to_uuid().simple().to_string()];
    let mut spellings: Vec<_> = usual.iter().map(|text| spelling(text.as_bytes(), true)).collect();
    let mut in_base64 =
        vec![Base64::encode_string(&id.to_bytes()), Base64Url::encode_string(&id.to_bytes())];
    in_base64.dedup();
    for padded in in_base64 {
        spellings.push(spelling(padded.as_bytes(), false));
        spellings.push(spelling(&padded.as_bytes()[..LONG_ID], false));
    }
    // Base58 and decimal numbers are too rare to look for, unless the user has one.
    if !spellings.iter().any(|known| known.ends(as_typed)) {
        spellings.push(spelling(as_typed, false));
    }
    spellings
}

impl Spelling {
    fn ends(&self, text: &[u8]) -> bool {
        let Some(start) = text.len().checked_sub(self.text.len()) else { return false };
        let end = &text[start..];
        if self.ignores_case { end.eq_ignore_ascii_case(&self.text) } else { *end == self.text }
    }

    /// Whether it stands at the end of a text, after which comes `next`.
    fn is_before(&self, text: &[u8], next: u8) -> bool {
        if !self.ends(text) {
            return false;
        }
        let before = &text[..text.len() - self.text.len()];
        let starts_word =
            !before[before.len() - 1].is_ascii_alphanumeric() || ends_with_escape(before);
        match self.text.len() {
            ..LONG_ID => starts_word && !next.is_ascii_alphanumeric(),
            // Base64 with padding is a spelling of its own.
            LONG_ID => next != b'=',
            _ => true,
        }
    }
}

/// The hash of the last sample of a text.
#[inline(always)]
fn hash_of_end(text: &[u8]) -> u64 {
    text.last_chunk().map_or(0, hash)
}

/// The same for either letter case. Its low bits depend on all the bytes.
#[inline(always)]
fn hash(sample: &[u8; SAMPLE]) -> u64 {
    let folded = u64::from_le_bytes(*sample) | 0x2020_2020_2020_2020;
    folded.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(24)
}

/// A set of hashes that may also claim to hold others: a Bloom filter with three bits of one word
/// for each hash, so that a look costs one read.
#[derive(Clone, Debug)]
struct Sieve {
    /// Their number is a power of two.
    words: Vec<u32>,
}

impl Sieve {
    /// About a byte for each entry. A larger sieve would not stay in the processor's cache.
    fn new(entries: usize) -> Self {
        Self { words: vec![0; (entries / 4).clamp(1 << 11, 1 << 22).next_power_of_two()] }
    }

    /// The word for a hash, and its bits there.
    #[inline(always)]
    fn place_of(&self, hash: u64) -> (usize, u32) {
        let bit = |shift: u32| 1 << (hash >> shift & 31);
        ((hash >> 2) as usize & (self.words.len() - 1), bit(59) | bit(54) | bit(49))
    }

    /// Not inlined, as V8 optimizes a wasm function only between its calls.
    #[inline(never)]
    fn add_samples(&mut self, text: &[u8]) {
        for sample in text.windows(SAMPLE) {
            let (word, bits) = self.place_of(hash_of_end(sample));
            self.words[word] |= bits;
        }
    }

    /// The first of the places `start`, `start + stride` and so on whose sample may be in the set.
    #[inline(never)]
    fn first_match(&self, text: &[u8], mut start: usize, stride: usize) -> Option<usize> {
        loop {
            let (word, bits) = self.place_of(hash(text.get(start..)?.first_chunk()?));
            if self.words[word] & bits == bits {
                return Some(start);
            }
            start += stride;
        }
    }
}
