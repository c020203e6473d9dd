//! The faults that an audit counts.

use alloc::vec::Vec;

use super::seen::{Full, Seen, Sighting};
use crate::Time;
use crate::tools::kinds::{BYTES_ROW, ROW_COUNT, ROWS, ULID_ROW, UUID_ROW, mixes_cases};
use crate::tools::scan::Found;

/// About 700 MB, which browsers and Node still grant.
pub const MAX_IDS: u32 = 20_000_000;
const MAX_EXAMPLES: usize = 5;

/// How often one kind of fault occurred.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    /// Every occurrence.
    pub count: u32,
    /// The first few, each as the positions of the earlier and the later ID, from 0.
    pub examples: Vec<[u32; 2]>,
}

/// What an [`Auditor`] has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// How many IDs it has seen.
    pub count: u32,
    /// The least and the greatest time.
    pub span: Option<(Time, Time)>,
    /// IDs seen before, in any case.
    pub duplicates: Finding,
    /// IDs less than the one before.
    pub out_of_order: Finding,
    /// Those of them that share its millisecond.
    pub out_of_order_same_ms: Finding,
    /// IDs exactly one above the one before.
    pub guessable: Finding,
    /// Has one pair once both cases have occurred: the first ID with each.
    pub mixed_case: Finding,
}

/// What stands out about a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    /// It was seen before.
    pub is_repeat: bool,
    /// It belongs before the last ID of its kind.
    pub is_out_of_order: bool,
}

/// An ID at a position in the list.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub position: u32,
    pub time: i64,
    value: u128,
    /// Empty for a ULID, whose sighting can spell it.
    text: Vec<u8>,
}

impl Place {
    /// Reuses the text's memory, as this happens for every ID.
    fn set(place: &mut Option<Self>, position: u32, found: &Found) {
        let place = place.get_or_insert_default();
        (place.position, place.time, place.value) = (position, found.time, found.value);
        place.text.clear();
        if found.row != ULID_ROW {
            place.text.extend_from_slice(found.text);
        }
    }
}

/// The IDs that are compared with each other: those of one kind.
#[derive(Debug, Default)]
struct Family {
    last: Option<Place>,
    /// The first ID with an upper-case letter, and the first with a lower-case one.
    cases: [Option<Place>; 2],
}

/// Audits IDs in the order given.
#[derive(Debug)]
pub struct Auditor {
    report: Report,
    limit: u32,
    seen: Seen,
    families: [Family; ROW_COUNT],
    /// The first ID with the least time, and the first with the greatest.
    pub(crate) extremes: [Option<Place>; 2],
    /// The texts of the examples that are not ULIDs, by their positions.
    texts: Vec<(u32, Vec<u8>)>,
}

impl Auditor {
    /// An auditor for up to `limit` IDs.
    pub fn new(limit: u32) -> Self {
        let (report, families, extremes, texts) = Default::default();
        Self { report, limit, seen: Seen::new(), families, extremes, texts }
    }

    /// The findings so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The ID at a position that the report names.
    ///
    /// # Panics
    ///
    /// If fewer IDs were pushed.
    pub fn sighting(&self, position: u32) -> Sighting {
        self.seen.at(position)
    }

    /// The text of the ID at a position that the report or the extremes name.
    pub(crate) fn text_at(&self, position: u32) -> Vec<u8> {
        let extremes = self.extremes.iter().flatten().map(|place| (place.position, &place.text));
        let mut texts = extremes.chain(self.texts.iter().map(|(at, text)| (*at, text)));
        match texts.find(|(at, text)| *at == position && !text.is_empty()) {
            Some((_, text)) => text.clone(),
            None => self.sighting(position).text().into(),
        }
    }

    /// Takes the next ID into account.
    ///
    /// # Errors
    ///
    /// [`Full`] at the limit, or out of memory. The report then still covers the IDs before.
    pub fn push(&mut self, sighting: Sighting) -> Result<(), Full> {
        let (id, text, line) = (sighting.id(), &sighting.text(), sighting.line.into());
        let time = id.timestamp_ms() as i64;
        self.add(&Found { text, row: ULID_ROW, value: id.0, time, line, end: 0 }).map(drop)
    }

    /// As [`Auditor::push`], for an ID of any kind.
    pub(crate) fn add(&mut self, found: &Found) -> Result<Marks, Full> {
        let position = self.report.count;
        if position == self.limit {
            return Err(Full);
        }
        // Which stored ULIDs pass for UUIDs is a matter of chance.
        let family = if found.row == BYTES_ROW { UUID_ROW } else { found.row };
        let sighting =
            Sighting::of(found.value, family, found.text, found.line.try_into().unwrap_or(0));
        let first = self.seen.add(position, sighting)?;
        self.report.count += 1;

        self.check_span(found, position);
        if let Some(first) = first {
            self.note_repeat(first, found, position);
        }
        self.check_case(&sighting, found, position);
        let is_out_of_order = self.check_order(family, found, position);
        Ok(Marks { is_repeat: first.is_some(), is_out_of_order })
    }

    fn check_span(&mut self, found: &Found, position: u32) {
        let [earliest, latest] = &mut self.extremes;
        if earliest.as_ref().is_none_or(|earliest| found.time < earliest.time) {
            Place::set(earliest, position, found);
        }
        if latest.as_ref().is_none_or(|latest| found.time > latest.time) {
            Place::set(latest, position, found);
        }
        let time = Time(found.time.clamp(0, Time::MAX.0 as i64) as u64);
        let (first, last) = self.report.span.unwrap_or((time, time));
        self.report.span = Some((first.min(time), last.max(time)));
    }

    fn note_repeat(&mut self, first: u32, found: &Found, position: u32) {
        let mut earlier = Place { position: first, ..Place::default() };
        // Texts are not kept, but a repeat can differ from the first only in letter case.
        if found.row != ULID_ROW && self.report.duplicates.examples.len() < MAX_EXAMPLES {
            earlier.text = match self.sighting(first).has_lowercase() {
                _ if !has_one_case(found) => found.text.into(),
                true => found.text.to_ascii_lowercase(),
                false => found.text.to_ascii_uppercase(),
            };
        }
        note(&mut self.report.duplicates, &mut self.texts, &earlier, found, position);
    }

    fn check_order(&mut self, family: usize, found: &Found, position: u32) -> bool {
        let (report, last) = (&mut self.report, &mut self.families[family].last);
        let mut is_out_of_order = false;
        if let Some(last) = last {
            let mut note = |finding| note(finding, &mut self.texts, last, found, position);
            is_out_of_order = (found.time, found.value) < (last.time, last.value);
            if is_out_of_order {
                note(&mut report.out_of_order);
                if found.time == last.time {
                    note(&mut report.out_of_order_same_ms);
                }
            } else if found.value.wrapping_sub(last.value) == 1 {
                note(&mut report.guessable);
            }
        }
        Place::set(last, position, found);
        is_out_of_order
    }

    fn check_case(&mut self, sighting: &Sighting, found: &Found, position: u32) {
        if self.report.mixed_case.count > 0 || !has_one_case(found) {
            return;
        }
        let [upper, lower] = &mut self.families[sighting.family()].cases;
        if lower.is_none() && sighting.has_lowercase() {
            Place::set(lower, position, found);
        }
        if upper.is_none() && found.text.iter().any(u8::is_ascii_uppercase) {
            Place::set(upper, position, found);
        }
        if let (Some(upper), Some(lower)) = (upper, lower) {
            let earlier = if upper.position < lower.position { upper } else { lower };
            note(&mut self.report.mixed_case, &mut self.texts, earlier, found, position);
        }
    }
}

/// Whether an ID is meant to be in one letter case. In Base64, 128 bits are not.
fn has_one_case(found: &Found) -> bool {
    found.row == ULID_ROW || (ROWS[found.row].ignores_case && !mixes_cases(found.text))
}

/// Counts a fault, and keeps the first few as examples.
fn note(
    finding: &mut Finding,
    texts: &mut Vec<(u32, Vec<u8>)>,
    earlier: &Place,
    later: &Found,
    position: u32,
) {
    finding.count += 1;
    if finding.examples.len() < MAX_EXAMPLES {
        finding.examples.push([earlier.position, position]);
        texts.extend([(earlier.position, earlier.text.clone()), (position, later.text.into())]);
    }
}
