//! What a text has instead, for as long as a selection has found nothing in it.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use ulid_wasm::internal::{BYTES_ROW, OBJECT_ID_ROW, Prefix, UUID_ROW};
use ulid_wasm::tools::kinds::KINDS;

use super::Search;
use super::finder::{CONTEXT, find};
use super::pipeline::LOOK_BEHIND;

/// It looks at this much of the input.
const SAMPLE_BYTES: usize = 4_000_000;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// How many IDs there are of each kind that the search passes over.
    other_kinds: BTreeMap<&'static str, u32>,
    /// How many IDs of the search have each prefix. The empty name stands for none.
    prefixes: BTreeMap<String, u32>,
    #[serde(skip)]
    bytes_read: usize,
}

impl Survey {
    /// Looks at a chunk that follows [`LOOK_BEHIND`] earlier bytes.
    pub(super) fn add(&mut self, own: &Search, text: &[u8]) {
        if self.bytes_read >= SAMPLE_BYTES {
            return;
        }
        self.bytes_read += text.len() - LOOK_BEHIND;
        // Bare 128 bits are mostly hashes. As UUID text they are found with the UUIDs.
        let search = Search::new(!(1 << BYTES_ROW), None, own.plausible);
        find(&search, &text[LOOK_BEHIND - CONTEXT..], 1, |found| {
            let row = if found.row == BYTES_ROW { UUID_ROW } else { found.row };
            if !own.wants(row) || (row == OBJECT_ID_ROW && !own.takes_bare_object_ids) {
                *self.other_kinds.entry(KINDS[row].name).or_default() += 1;
            } else {
                let prefix =
                    Prefix::ending(&text[found.end..found.end + LOOK_BEHIND - found.text.len()]);
                let name = prefix.map_or(Vec::new(), |prefix| prefix.name.into());
                *self.prefixes.entry(String::from_utf8(name).unwrap_or_default()).or_default() += 1;
            }
        });
    }
}
