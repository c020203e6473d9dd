//! The faults that an audit counts.

use alloc::string::String;
use alloc::vec::Vec;

use ulid_wasm::internal::{BYTES_ROW, ULID_ROW, UUID_ROW, mixes_cases};
use ulid_wasm::tools::kinds::{KINDS, Plausible};

use super::audited_id::AuditedId;
use super::report::{Place, Report};
use super::seen::Seen;
use crate::Found;

/// About 700 MB, which browsers and Node still grant.
pub const MAX_IDS: u32 = 20_000_000;
pub const TOO_MANY: &str = "An audit takes at most 20,000,000 IDs. Split the input.";
const NO_MEMORY: &str = "There is not enough memory to audit more IDs. Split the input.";

/// What stands out about a hit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    pub is_repeat: bool,
    /// It belongs before the last ID of its kind.
    pub is_out_of_order: bool,
}

/// The IDs whose order and letter case are compared: those of one kind.
#[derive(Debug, Default)]
struct Family {
    /// The last ID that has a time, and that time and its value.
    last: Place,
    rank: Option<(i64, u128)>,
    /// The first ID with an upper-case letter, and the first with a lower-case one.
    cases: [Option<Place>; 2],
}

/// Audits IDs in the order given.
#[derive(Debug)]
pub struct Auditor {
    pub report: Report,
    plausible: Plausible,
    seen: Seen,
    families: Vec<Family>,
    current: Place,
    /// Why it takes no more IDs.
    refusal: Option<&'static str>,
}

impl Auditor {
    pub fn new(plausible: Plausible) -> Self {
        Self {
            report: Report::default(),
            plausible,
            seen: Seen::new(),
            families: KINDS.iter().map(|_| Family::default()).collect(),
            current: Place::default(),
            refusal: None,
        }
    }

    /// Fails if an ID found no room. The report then covers the IDs before it.
    pub fn check_room(&self) -> Result<(), String> {
        self.refusal.map_or(Ok(()), |message| Err(message.into()))
    }

    /// Takes the next ID into account, unless there is no room.
    pub fn add(&mut self, found: &Found) -> Option<Marks> {
        let index = self.report.count;
        if index == MAX_IDS {
            self.refusal = Some(TOO_MANY);
        }
        if self.refusal.is_some() {
            return None;
        }
        let id = AuditedId::of(found);
        let Ok(first) = self.seen.add(index, id) else {
            self.refusal = Some(NO_MEMORY);
            return None;
        };
        self.report.count += 1;
        self.current.set(index, id, found);
        match first {
            Some(first) => self.note_repeat(first, found),
            None => self.report.distinct += 1,
        }
        self.check_case(found);
        self.report.undated += u32::from(found.time.is_none());
        let is_out_of_order = match found.time {
            Some(time) => self.check_time(time, found),
            None => false,
        };
        Some(Marks { is_repeat: first.is_some(), is_out_of_order })
    }

    fn note_repeat(&mut self, index: u32, found: &Found) {
        self.report.duplicates += 1;
        if self.report.examples.duplicates.is_full() {
            return;
        }
        let mut earlier = Place { index, id: self.seen.at(index), text: self.current.text.clone() };
        // Texts are not kept, but a repeat of the same kind can differ only in letter case.
        if earlier.id.row() != found.row {
            earlier.text.clear();
        } else if has_one_case(found) && earlier.id.has_lowercase() {
            earlier.text.make_ascii_lowercase();
        } else if has_one_case(found) {
            earlier.text.make_ascii_uppercase();
        }
        self.report.examples.duplicates.add(&earlier, &self.current);
    }

    fn check_case(&mut self, found: &Found) {
        if self.report.mixed_case || !has_one_case(found) {
            return;
        }
        let [upper, lower] = &mut self.families[family_of(found)].cases;
        if lower.is_none() && self.current.id.has_lowercase() {
            *lower = Some(self.current.clone());
        }
        if upper.is_none() && found.text.iter().any(u8::is_ascii_uppercase) {
            *upper = Some(self.current.clone());
        }
        if let (Some(upper), Some(lower)) = (upper, lower) {
            self.report.mixed_case = true;
            let earlier = if upper.index < lower.index { upper } else { lower };
            self.report.examples.mixed_case.add(earlier, &self.current);
        }
    }

    /// Returns whether the ID is out of order.
    fn check_time(&mut self, time: i64, found: &Found) -> bool {
        let Self { report, current, .. } = self;
        report.implausible += u32::from(!self.plausible.contains(time));
        if report.first.is_none_or(|first| time < first) {
            report.first = Some(time);
            report.earliest.get_or_insert_default().set(current.index, current.id, found);
        }
        if report.last.is_none_or(|last| time > last) {
            report.last = Some(time);
            report.latest.get_or_insert_default().set(current.index, current.id, found);
        }

        let Family { last, rank, .. } = &mut self.families[family_of(found)];
        let (last_time, last_value) =
            rank.replace((time, found.value)).unwrap_or((time, found.value));
        let is_out_of_order = (time, found.value) < (last_time, last_value);
        if is_out_of_order {
            report.out_of_order += 1;
            report.examples.out_of_order.add(last, current);
            if time == last_time {
                report.out_of_order_same_ms += 1;
                report.examples.out_of_order_same_ms.add(last, current);
            }
        } else if found.value.wrapping_sub(last_value) == 1 {
            report.guessable += 1;
            report.examples.guessable.add(last, current);
        }
        core::mem::swap(last, current);
        is_out_of_order
    }
}

/// Which stored ULIDs pass for UUIDs is a matter of chance, so those two kinds are one family.
fn family_of(found: &Found) -> usize {
    if found.row == BYTES_ROW { UUID_ROW } else { found.row }
}

/// Whether an ID is meant to be in one letter case. In Base64, 128 bits are not.
fn has_one_case(found: &Found) -> bool {
    found.row == ULID_ROW || (found.kind().ignores_case && !mixes_cases(found.text))
}
