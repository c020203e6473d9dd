//! Which IDs a job works on, as JavaScript asks for them.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::Deserialize;
use ulid_wasm::Time;
use ulid_wasm::internal::UUID_ROW;
use ulid_wasm::tools::kinds::{KINDS, Plausible, reading};

use crate::find::{ListedIds, StoredUlids};
use crate::{Pipeline, Search, Selection};

/// `js/tools/query.js` describes the fields.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Query {
    now: i64,
    kinds: Vec<String>,
    reading: Option<String>,
    bare_object_ids: bool,
    plausible: bool,
    prefixes: Vec<String>,
    fields: Vec<String>,
    from: Option<i64>,
    to: Option<i64>,
    ids: Option<Vec<String>>,
    uuid_versions: Vec<u8>,
    stored_days: Vec<i32>,
}

/// The dates that are plausible by a clock. A broken clock makes none plausible.
pub fn plausible_at(now: i64) -> Plausible {
    Plausible::at(Time::from_millis(now as u64).unwrap_or(Time::MIN))
}

impl Query {
    pub fn into_pipeline(self) -> Pipeline {
        let plausible = plausible_at(self.now);
        let row_of = |name: &String| KINDS.iter().position(|kind| kind.name == name);
        let wanted = self.kinds.iter().filter_map(row_of).fold(0, |set, row| set | 1 << row);
        let mut search = Search::new(wanted, self.reading.as_deref().and_then(reading), plausible);
        search.takes_bare_object_ids =
            self.bare_object_ids || !self.prefixes.is_empty() || !self.fields.is_empty();

        let window = window(self.from, self.to, plausible.range());
        // Whoever names a reading or a version has said what the UUIDs are.
        let is_declared = search.reading.is_some_and(|reading| KINDS[UUID_ROW].has(&reading))
            || !self.uuid_versions.is_empty();
        let stored = (search.wants(UUID_ROW) && !is_declared)
            .then(|| StoredUlids::new(self.stored_days, window.clone(), self.now));
        let listed = self.ids.map(|ids| ListedIds::new(&ids, plausible));
        let selection = Selection {
            uuid_versions: self.uuid_versions,
            prefixes: self.prefixes,
            fields: self.fields,
            dates: self.plausible.then(|| plausible.range()),
            window,
            counts: Default::default(),
        };
        Pipeline::new(search, listed, stored, selection)
    }
}

/// An open end stops where plausible dates do, unless the given end is already past that.
fn window(from: Option<i64>, to: Option<i64>, plausible: Range<i64>) -> Option<Range<i64>> {
    match (from, to) {
        (None, None) => None,
        (Some(from), None) if from < plausible.end => Some(from..plausible.end),
        (None, Some(to)) if to > plausible.start => Some(plausible.start..to),
        _ => Some(from.unwrap_or(i64::MIN)..to.unwrap_or(i64::MAX)),
    }
}
