//! Finding IDs in a stream of bytes.

use super::search::{Match, Search, is_bare_hex};
use ulid_wasm::internal::{UUID_TEXT_LEN, classify, ends_with_escape, equal, may_continue_escape};
use ulid_wasm::tools::kinds::{IdKind, KINDS};

/// Whether a word is an ID depends on this many bytes before its end and on nothing else. That
/// much is carried from chunk to chunk, so it cannot matter where the input is cut.
pub const CONTEXT: usize = 128;
const STRIDE: usize = 32;
/// The last word of UUID text.
const UUID_TAIL_LEN: usize = 12;

/// An ID that was found.
#[derive(Clone, Copy, Debug)]
pub struct Found<'a> {
    /// As written.
    pub text: &'a [u8],
    /// What stands before it: enough for a prefix and a key.
    pub before: &'a [u8],
    /// Where its kind stands in [`KINDS`].
    pub row: usize,
    /// Its low 128 bits.
    pub value: u128,
    /// Unix milliseconds. IDs without one are found only if the search takes any.
    pub time: Option<i64>,
    /// Its line, from 1. A line ends with LF, CR LF or CR.
    pub line: u64,
    /// Where it ends in the chunk. It may have started in an earlier one.
    pub end: usize,
    /// Whether it counts only if it turns out to be a stored ULID.
    pub is_tentative: bool,
}

impl Found<'_> {
    /// Its kind.
    pub fn kind(&self) -> &'static IdKind {
        KINDS[self.row]
    }

    /// Whether it is written as 32 hex digits, as a hash is too.
    pub fn is_bare_hex(&self) -> bool {
        is_bare_hex(self.text)
    }
}

/// Reports each ID that stands as a whole ASCII word or as UUID text, and ends in a chunk. `window`
/// is the last [`CONTEXT`] bytes so far, and then that chunk. Returns the line reached.
pub fn find(search: &Search, window: &[u8], mut line: u64, mut report: impl FnMut(Found)) -> u64 {
    let (strides, rest) = window.as_chunks();
    // Padding with a letter cannot end a word, so an open word waits for the next chunk.
    let mut last = [b'x'; STRIDE];
    last[..rest.len()].copy_from_slice(rest);

    let ends = WordEnds::new(search);
    let mut before = Masks::of(&strides[CONTEXT / STRIDE - 1]);
    for index in CONTEXT / STRIDE..strides.len() + 1 {
        let masks = Masks::of(if index < strides.len() { &strides[index] } else { &last });
        // The LF of a CR LF ends no further line.
        let after_return = masks.returns << 1 | before.returns >> 31;
        let line_ends = masks.returns | masks.line_feeds & !after_return;
        let words = u64::from(masks.words) << 32 | u64::from(before.words);
        let mut candidates = ends.of(words);
        while candidates != 0 {
            let offset = candidates.trailing_zeros();
            let end = index * STRIDE + offset as usize - CONTEXT;
            let known = (words << (32 - offset)).leading_ones() as usize;
            let line = line + u64::from((line_ends & !(u32::MAX << offset)).count_ones());
            examine(search, &window[end..end + CONTEXT], known, &mut |text, found| {
                let Match { row, value, time, is_tentative } = found;
                report(Found { text, before: &[], row, value, time, line, end, is_tentative });
            });
            candidates &= candidates - 1;
        }
        line += u64::from(line_ends.count_ones());
        before = masks;
    }
    line
}

/// One bit for each byte of a stride, lowest first.
#[derive(Clone, Copy)]
struct Masks {
    words: u32,
    line_feeds: u32,
    returns: u32,
}

impl Masks {
    #[inline(always)]
    fn of(stride: &[u8; STRIDE]) -> Self {
        let halves = stride.as_chunks().0;
        let join = |low: u16, high: u16| u32::from(high) << 16 | u32::from(low);
        let (low, high) = (classify(&halves[0]), classify(&halves[1]));
        let returns = join(equal(&halves[0], b'\r'), equal(&halves[1], b'\r'));
        Self { words: join(low.0, high.0), line_feeds: join(low.1, high.1), returns }
    }
}

/// Picks the words that are worth a look: the long ones, and those that could end UUID text.
struct WordEnds {
    /// Two shifts that turn runs of 8 into runs as long as the shortest ID, or as 32.
    shifts: [usize; 2],
    uuid_tails: u64,
}

impl WordEnds {
    fn new(search: &Search) -> Self {
        let first = search.shortest.clamp(8, 16) - 8;
        let second = search.shortest.clamp(16, 32) - 16;
        Self {
            shifts: [first, second],
            uuid_tails: if search.has_length(UUID_TEXT_LEN) { u64::MAX } else { 0 },
        }
    }

    /// Marks the bytes of a stride that come right after such a word, given the word masks of this
    /// stride and of the one before.
    #[inline(always)]
    fn of(&self, words: u64) -> u32 {
        // Each step leaves the last bytes of runs of at least that length.
        let twos = words & words << 1;
        let fours = twos & twos << 2;
        let eights = fours & fours << 4;
        let longer = eights & eights << self.shifts[0];
        let long = longer & longer << self.shifts[1];
        let tails =
            eights & eights << (UUID_TAIL_LEN - 8) & !(words << UUID_TAIL_LEN) & self.uuid_tails;
        (((long | tails) << 1 & !words) >> 32) as u32
    }
}

/// Reports the ID at the end of `context`, whose last `known` bytes are letters or digits.
#[inline(never)]
fn examine(search: &Search, context: &[u8], known: usize, report: &mut impl FnMut(&[u8], Match)) {
    let mut start = CONTEXT - known;
    while start > 1 && context[start - 1].is_ascii_alphanumeric() {
        start -= 1;
    }
    if CONTEXT - start == UUID_TAIL_LEN && context[start - 1] == b'-' {
        start = CONTEXT - UUID_TEXT_LEN;
        if context[start - 1].is_ascii_hexdigit() && !ends_with_escape(&context[..start]) {
            return;
        }
    } else if context[start - 1..].starts_with(br"\x") && search.read(context, start - 1).is_some()
    {
        // PostgreSQL's mark for bytes, which would otherwise be taken for an escape.
        start -= 1;
    } else if may_continue_escape(context[start - 1]) {
        // The start of the word may belong to an escape, as the `2F` of `%2F` does.
        let is_hit = |&at: &usize| {
            search.has_length(CONTEXT - at)
                && ends_with_escape(&context[..at])
                && search.read_by_table(context, at).is_some()
        };
        start = (start + 1..CONTEXT).find(is_hit).unwrap_or(start);
    }
    if let Some(found) = search.read(context, start) {
        report(&context[start..], found);
    }
}
