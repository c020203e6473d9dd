//! Which ID, whole or damaged, starts at a word of a text.

use alloc::vec::Vec;

use super::characters::is_word_character;
use super::fragments::is_fragment;
use super::typos::typo;
use super::{Damage, Located, Mention};
use crate::Ulid;
use crate::prefix::is_name_byte;
use crate::tools::kinds::Plausible;
use crate::tools::kinds::internal::{UUID_TEXT_LEN, read};
use crate::tools::text::{Prefix, ends_with_escape, may_continue_escape};

/// In bytes: room for the longest spelling of an ID, or for a damaged one.
const MAX_SPAN: usize = 96;

/// Goes through a text from its start to its end.
pub struct Words<'a> {
    text: &'a str,
    plausible: Plausible,
    /// Where the last letter or digit of the text is.
    last_letter: usize,
    /// Where the last mention ends.
    done: usize,
}

/// Whether a whole text is a name and a separator.
pub fn is_prefix(text: &str) -> bool {
    let is_whole = |prefix: Prefix| prefix.separator.is_some() && prefix.length() == text.len();
    text.len() < MAX_SPAN && Prefix::ending(text.as_bytes()).is_some_and(is_whole)
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, plausible: Plausible) -> Self {
        Self { text, plausible, last_letter: text.rfind(is_word_character).unwrap_or(0), done: 0 }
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
        // An ID is one long word, or with a stray space two, so most of a sentence is ruled out quickly.
        let head = self.text.as_bytes()[word_start..].iter().take(Ulid::LEN);
        let mut gaps = head.enumerate().filter(|&(_, &byte)| byte == b' ').map(|(at, _)| at);
        if gaps.next().is_some_and(|first| first < Ulid::TIME_LEN) && gaps.next().is_some() {
            return None;
        }
        // The start of a word may belong to an escape, as the `2F` of `%2F` does.
        let (bytes, mut start) = (self.text.as_bytes(), word_start);
        if bytes[..start].last().is_some_and(|&byte| may_continue_escape(byte)) {
            let letters =
                bytes[start..].iter().take(12).take_while(|byte| byte.is_ascii_alphanumeric());
            start = (start..start + letters.count())
                .rfind(|&at| ends_with_escape(&bytes[..at]))
                .unwrap_or(start);
        }
        for end in self.ends(word_start).into_iter().rev() {
            if let Some(located) = self
                .id(start, end)
                .or_else(|| self.id(word_start, end))
                .or_else(|| self.glued(start, end))
            {
                return Some(Ok(located));
            }
            let span = self.slice(start, end);
            let is_whole = span.len() >= Ulid::LEN
                && span.starts_with(is_word_character)
                && span.ends_with(is_word_character);
            let is_alone =
                is_whole && self.is_alone(start, end) && span.bytes().all(|byte| byte != b'\n');
            if is_whole && let Some(damage) = typo(span, is_alone, self.plausible) {
                return Some(Err(damage));
            }
        }
        let word = Some(self.run(start, is_word_character)).filter(|word| !word.is_empty())?;
        let damage = Damage::of_uuid(self.run(start, |c| c.is_ascii_hexdigit() || c == '-'));
        damage
            .or_else(|| {
                Damage::of_ulid(word, self.is_alone(start, start + word.len()), self.plausible)
            })
            .map(Err)
    }

    /// Where an ID that starts here could end. With two spaces or line feeds in it, it would be a sentence.
    fn ends(&self, start: usize) -> Vec<usize> {
        let (mut ends, mut gaps, mut end) = (Vec::new(), 0, start);
        for c in self.slice(start, self.text.len()).chars().chain([' ']) {
            if end > start + MAX_SPAN || gaps > 1 {
                break;
            } else if end >= start + Ulid::TIME_LEN && !is_word_character(c) {
                ends.push(end);
            }
            (gaps, end) = (gaps + usize::from(c == ' ' || c == '\n'), end + c.len_utf8());
        }
        ends
    }

    #[inline(never)]
    fn id(&self, start: usize, end: usize) -> Option<Located<'a>> {
        let word = self.slice(start, end);
        let (row, id) = read(word.as_bytes(), self.plausible)?;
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
    fn run(&self, start: usize, is_part: fn(char) -> bool) -> &'a str {
        let characters = self.slice(start, self.text.len()).chars().take(MAX_SPAN);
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
