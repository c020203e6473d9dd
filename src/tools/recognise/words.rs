//! Which ID, whole or damaged, starts at a word of a text.

use alloc::vec::Vec;

use super::characters::is_word_character;
use super::fragments::is_fragment;
use super::typos::typo;
use super::unmistakable::{Unmistakable, unmistakable_ids};
use super::{Damage, Located, Mention};
use crate::Ulid;
use crate::prefix::is_name_byte;
use crate::tools::kinds::Plausible;
use crate::tools::kinds::table::{UUID_TEXT_LEN, read_any_kind};
use crate::tools::text::{Prefix, ends_with_escape, may_continue_escape};

/// In bytes: room for the longest spelling of an ID, or for a damaged one.
const MAX_SPAN: usize = 96;
/// With more signs than this between its letters, a span is not an ID that someone has grouped.
const MAX_SIGNS: usize = 8;

/// Goes through a text from its start to its end.
pub struct Words<'a> {
    text: &'a str,
    plausible: Plausible,
    /// Where the last letter or digit of the text is.
    last_letter: usize,
    /// Where the last mention ends.
    done: usize,
    unmistakable: Vec<Unmistakable>,
}

/// Whether a whole text is a name and a separator.
pub fn is_prefix(text: &str) -> bool {
    let is_whole = |prefix: Prefix| prefix.separator.is_some() && prefix.length() == text.len();
    text.len() < MAX_SPAN && Prefix::ending(text.as_bytes()).is_some_and(is_whole)
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, plausible: Plausible) -> Self {
        let last_letter = text.rfind(is_word_character).unwrap_or(0);
        let unmistakable = unmistakable_ids(text, plausible);
        Self { text, plausible, last_letter, done: 0, unmistakable }
    }

    /// The longest ID that starts here, or else the damaged one.
    pub fn mention_at(&mut self, start: usize) -> Option<Mention<'a>> {
        let found = (start >= self.done).then(|| self.found_at(start))??;
        let word = found.as_ref().map_or_else(|damage| damage.text, |located| located.word);
        let start = word.as_ptr().addr() - self.text.as_ptr().addr();
        let prefix = Prefix::ending(self.slice(self.done, start).as_bytes());
        self.done = start + word.len();
        Some(Mention {
            text: self.slice(start - prefix.map_or(0, Prefix::length), self.done),
            found,
        })
    }

    /// Whether the last mention is the last word, with at most a name such as `ObjectId("` before it.
    pub fn ends_lone_name(&self) -> bool {
        let is_of_name = |byte| is_name_byte(byte) || b":#(['\"".contains(&byte);
        self.done > self.last_letter && self.slice(0, self.done).bytes().all(is_of_name)
    }

    fn found_at(&self, word_start: usize) -> Option<Result<Located<'a>, Damage<'a>>> {
        let upcoming = self.unmistakable.partition_point(|other| other.id.start < word_start);
        let next = self.unmistakable.get(upcoming);
        if next.is_none_or(|next| next.id.start != word_start) && self.is_in_sentence(word_start) {
            return None;
        }
        let start = self.after_escape(word_start);
        let id_up_to = |end| {
            let id = self.id(start, end);
            id.or_else(|| self.id(word_start, end)).or_else(|| self.glued(start, end))
        };
        // That ID may start here, as it does at `urn:uuid:` or `\x` too.
        if let Some(next) = next.filter(|next| next.id.start - word_start <= "urn:uuid:".len())
            && let Some(located) = id_up_to(next.id.end)
        {
            return Some(Ok(located));
        }
        let limit = match next {
            Some(next) if next.prefix_start > start => next.prefix_start,
            Some(next) => next.id.start,
            None => self.text.len(),
        };
        for end in self.ends(word_start, limit).into_iter().rev() {
            if let Some(located) = id_up_to(end) {
                return Some(Ok(located));
            }
            if let Some(damage) = self.typo(start, end) {
                return Some(Err(damage));
            }
        }
        self.cut_off(start, limit).map(Err)
    }

    /// An ID is one long word, or with a stray space two, so this rules out most of a sentence quickly.
    fn is_in_sentence(&self, start: usize) -> bool {
        let head = self.text.as_bytes()[start..].iter().take(Ulid::LEN);
        let mut gaps = head.enumerate().filter(|&(_, &byte)| byte == b' ').map(|(at, _)| at);
        gaps.next().is_some_and(|first| first < Ulid::TIME_LEN) && gaps.next().is_some()
    }

    /// The start of a word may belong to an escape, as the `2F` of `%2F` does. This is where that ends.
    fn after_escape(&self, start: usize) -> usize {
        let bytes = self.text.as_bytes();
        if !bytes[..start].last().is_some_and(|&byte| may_continue_escape(byte)) {
            return start;
        }
        let letters =
            bytes[start..].iter().take(12).take_while(|byte| byte.is_ascii_alphanumeric());
        (start..start + letters.count())
            .rfind(|&at| ends_with_escape(&bytes[..at]))
            .unwrap_or(start)
    }

    /// Where an ID that starts here could end. With two spaces or line feeds in it, it would be a sentence.
    fn ends(&self, start: usize, limit: usize) -> Vec<usize> {
        let mut ends = Vec::new();
        let mut gaps = 0;
        let mut signs = 0;
        let rest = self.slice(start, limit);
        for (length, c) in rest.char_indices().chain([(rest.len(), ' ')]) {
            if length > MAX_SPAN || gaps > 1 || signs > MAX_SIGNS {
                break;
            }
            if c.is_ascii_alphanumeric() || is_word_character(c) {
                continue;
            }
            if length >= Ulid::TIME_LEN {
                ends.push(start + length);
            }
            gaps += usize::from(c == ' ' || c == '\n');
            signs += usize::from(c.is_ascii());
        }
        ends
    }

    /// What is wrong with a span, if it is an ID with a stray or a wrong character.
    fn typo(&self, start: usize, end: usize) -> Option<Damage<'a>> {
        let span = self.slice(start, end);
        let is_whole = span.len() >= Ulid::LEN
            && span.starts_with(is_word_character)
            && span.ends_with(is_word_character);
        if !is_whole {
            return None;
        }
        typo(span, self.is_alone(start, end) && !span.contains('\n'), self.plausible)
    }

    /// What is wrong with the word that starts here, if it is an ID that is cut off or beyond repair.
    fn cut_off(&self, start: usize, limit: usize) -> Option<Damage<'a>> {
        let word = self.run(start, limit, is_word_character);
        if word.is_empty() {
            return None;
        }
        let mut groups = self.run(start, limit, |c| c.is_ascii_hexdigit() || c == '-');
        if limit < self.text.len() && start + groups.len() == limit {
            // That hyphen joins it to the next ID.
            groups = groups.trim_end_matches('-');
        }
        let is_alone = self.is_alone(start, start + word.len());
        let word = self.with_foreign_letters(start, word, limit).unwrap_or(word);
        Damage::of_uuid(groups).or_else(|| Damage::of_ulid(word, is_alone, self.plausible))
    }

    /// A word and the letters such as `é` at its ends, if together they are as long as a ULID. Those
    /// letters are then its fault, and nothing is cut off.
    fn with_foreign_letters(&self, start: usize, word: &str, limit: usize) -> Option<&'a str> {
        let is_foreign = |c: char| !c.is_ascii() && c.is_alphabetic();
        let before = self.slice(self.done, start).chars().rev().take(Ulid::LEN);
        let lead: usize = before.take_while(|&c| is_foreign(c)).map(char::len_utf8).sum();
        let end = start + word.len();
        let whole = self.slice(start - lead, end + self.run(end, limit, is_foreign).len());
        (whole.chars().count() == Ulid::LEN).then_some(whole)
    }

    #[inline(never)]
    fn id(&self, start: usize, end: usize) -> Option<Located<'a>> {
        let word = self.slice(start, end);
        let (row, id) = read_any_kind(word.as_bytes(), self.plausible)?;
        let is_fragment =
            id.time.is_some() && is_fragment(self.text.as_bytes(), start..end, self.plausible);
        (!is_fragment).then(|| Located { row, id, before: self.slice(self.done, start), word })
    }

    /// An ID at the end of a word. After a name of letters, its date shows where it starts. UUID
    /// text also starts after any letter that is not a hex digit.
    fn glued(&self, start: usize, end: usize) -> Option<Located<'a>> {
        [(Ulid::LEN, 1), (UUID_TEXT_LEN, 2)].iter().find_map(|&(length, fewest_letters)| {
            let name = self.text.as_bytes().get(start..end.checked_sub(length)?)?;
            let is_word = name.iter().all(u8::is_ascii_alphanumeric);
            let is_delimited =
                is_word && length == UUID_TEXT_LEN && !name.last()?.is_ascii_hexdigit();
            let is_name = name.len() >= fewest_letters && name.iter().all(u8::is_ascii_alphabetic);
            let located = (is_delimited || is_name).then(|| self.id(end - length, end))??;
            (is_delimited || self.plausible.contains(located.id.time?)).then_some(located)
        })
    }

    /// The characters of one sort from here on.
    fn run(&self, start: usize, limit: usize, is_part: fn(char) -> bool) -> &'a str {
        let characters = self.slice(start, limit).chars().take(MAX_SPAN);
        self.slice(
            start,
            start + characters.take_while(|&c| is_part(c)).map(char::len_utf8).sum::<usize>(),
        )
    }

    /// Whether the text has no other word, apart from a prefix.
    fn is_alone(&self, start: usize, end: usize) -> bool {
        let before = self.slice(0, start);
        end > self.last_letter && (!before.chars().any(is_word_character) || is_prefix(before))
    }

    #[inline(never)]
    fn slice(&self, start: usize, end: usize) -> &'a str {
        self.text.get(start..end).unwrap_or_default()
    }
}
