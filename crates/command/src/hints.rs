//! Hints for an empty result: what the input has instead of what was asked for.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use memchr::memmem;
use serde::Serialize;
use ulid_scan::lines::{count_line_ends, first_line_length};
use ulid_scan::{Found, Pipeline, Search, Sink};
use ulid_wasm::internal::{BYTES_ROW, OBJECT_ID_ROW, Prefix, UUID_ROW, is_name_byte};
use ulid_wasm::tools::kinds::KINDS;

/// Kinds and prefixes are counted in this much of the input.
const SAMPLE_BYTES: usize = 4_000_000;
/// How much is shown of the text from a key on.
const EXCERPT_BYTES: usize = 200;
/// How much is shown of a longer name that ends with the key.
const LEAD_BYTES: usize = 40;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hints {
    /// How many IDs there are of each kind that the search passes over.
    other_kinds: BTreeMap<&'static str, u32>,
    /// How many IDs of the search have each prefix. The empty name stands for none.
    prefixes: BTreeMap<String, u32>,
    key_place: Option<KeyPlace>,
}

/// Where a key of `--field` first occurs.
#[derive(Clone, Debug, Serialize)]
struct KeyPlace {
    /// Which input, from 0.
    input: u32,
    line: u64,
    text: String,
}

pub struct HintFinder {
    /// Looks for every kind.
    pipeline: Pipeline,
    counter: Counter,
    sampled: usize,
    keys: Vec<String>,
    inputs_ended: u32,
    /// The end of the last chunk, where a key may start that is not whole yet.
    tail: Vec<u8>,
}

struct Counter {
    /// What the user asked for.
    search: Search,
    hints: Hints,
}

impl HintFinder {
    pub fn new(own: &Pipeline) -> Self {
        // Bare 128 bits are mostly hashes. As UUID text they are found with the UUIDs.
        let everything = Search::new(!(1 << BYTES_ROW), None, own.search.plausible);
        Self {
            pipeline: Pipeline::unselective(everything),
            counter: Counter { search: own.search.clone(), hints: Hints::default() },
            sampled: 0,
            keys: own.selection().fields.clone(),
            inputs_ended: 0,
            tail: Vec::new(),
        }
    }

    pub fn hints(&self) -> &Hints {
        &self.counter.hints
    }

    /// Looks at a chunk that starts on `line`, or with `None` ends an input.
    pub fn push(&mut self, chunk: Option<&[u8]>, line: u64) {
        if self.sampled < SAMPLE_BYTES {
            self.sampled += chunk.map_or(0, <[u8]>::len);
            // This sink has no limit to pass, and no output.
            self.pipeline.push(chunk, &mut self.counter, &mut Vec::new()).unwrap_or_default();
        }
        if !self.keys.is_empty() && self.counter.hints.key_place.is_none() {
            self.counter.hints.key_place = self.find_key(chunk, line);
        }
        self.inputs_ended += u32::from(chunk.is_none());
    }

    fn find_key(&mut self, chunk: Option<&[u8]>, line: u64) -> Option<KeyPlace> {
        let tail = core::mem::take(&mut self.tail);
        let text = [b" ", &tail[..], chunk.unwrap_or(b"\n")].concat();
        let first = self.keys.iter().filter_map(|key| memmem::find(&text, key.as_bytes())).min();
        let excerpt = first.and_then(|start| {
            let length = first_line_length(&text[start..]).unwrap_or(usize::MAX);
            let before = text[..start].iter().rev().take(LEAD_BYTES);
            let lead =
                before.take_while(|&&byte| is_name_byte(byte) || b".:[".contains(&byte)).count();
            text.get(start - lead..start + length.min(EXCERPT_BYTES))
        });
        let Some((start, excerpt)) = first.zip(excerpt) else {
            if chunk.is_some() {
                self.tail = text[text.len().saturating_sub(LEAD_BYTES + EXCERPT_BYTES)..].into();
            }
            return None;
        };
        // The tail has no line ending after a key, or that would have been reported.
        let line = line
            + text
                .get(tail.len()..=start)
                .filter(|part| !part.is_empty())
                .map_or(0, count_line_ends);
        let text = String::from_utf8_lossy(excerpt.trim_ascii_end()).into();
        Some(KeyPlace { input: self.inputs_ended, line, text })
    }
}

impl Sink for Counter {
    fn hit(&mut self, _: &[u8], found: &Found, _: &mut Vec<u8>) {
        let row = if found.row == BYTES_ROW { UUID_ROW } else { found.row };
        if !self.search.wants(row) || (row == OBJECT_ID_ROW && !self.search.takes_bare_object_ids) {
            *self.hints.other_kinds.entry(KINDS[row].name).or_default() += 1;
        } else {
            let name = Prefix::ending(found.before).map_or(&[][..], |prefix| prefix.name);
            *self.hints.prefixes.entry(String::from_utf8_lossy(name).into()).or_default() += 1;
        }
    }
}
