//! Checking a list of ULIDs for repeats, disorder, guessable steps and mixed case.

use alloc::vec::Vec;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::{Case, Time, Ulid};

const MAX_EXAMPLES: usize = 5;
/// Wasm memory never shrinks, so IDs go into pages that are never moved. This many fill
/// exactly three of wasm's own pages.
const PAGE: usize = 8192;
/// Growing one table of many takes moments; growing a single big one would freeze a page.
const TABLES: usize = 64;

/// An ID as it was written, and where. Packed into 24 bytes, since every ID is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    value: [u8; 16],
    /// One bit for each character that is a lower-case letter.
    lowercase: u32,
    /// The line that the caller gave, or 0.
    pub line: u32,
}

impl Sighting {
    /// The ID that `text` spells, if it spells one.
    pub fn new(text: &[u8; Ulid::LEN], line: u32) -> Option<Self> {
        let value = Ulid::try_parse(text)?.0.to_le_bytes();
        let lowercase =
            text.iter().rfold(0, |bits, b| bits << 1 | u32::from(b.is_ascii_lowercase()));
        Some(Self { value, lowercase, line })
    }

    /// The ID as it was written.
    pub fn text(&self) -> [u8; Ulid::LEN] {
        let mut text = self.id().encode(Case::Upper);
        for (index, symbol) in text.iter_mut().enumerate() {
            if self.lowercase >> index & 1 == 1 {
                symbol.make_ascii_lowercase();
            }
        }
        text
    }

    /// Its value.
    pub fn id(&self) -> Ulid {
        Ulid(u128::from_le_bytes(self.value))
    }
}

/// How often one kind of fault occurred.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    /// Every occurrence.
    pub count: u32,
    /// The first few, each as the positions of the earlier and the later ID, from 0.
    pub examples: Vec<[u32; 2]>,
}

impl Finding {
    fn add(&mut self, earlier: u32, later: u32) {
        self.count += 1;
        if self.examples.len() < MAX_EXAMPLES {
            self.examples.push([earlier, later]);
        }
    }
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

/// The auditor holds as many IDs as its limit or the memory allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// Audits IDs in the order given.
#[derive(Debug)]
pub struct Auditor {
    report: Report,
    limit: u32,
    pages: Vec<Vec<Sighting>>,
    /// The position of each value's first sighting.
    tables: [HashTable<u32>; TABLES],
    first_upper: Option<u32>,
    first_lower: Option<u32>,
}

impl Auditor {
    /// An auditor for up to `limit` IDs.
    pub fn new(limit: u32) -> Self {
        Self {
            report: Report::default(),
            limit,
            pages: Vec::new(),
            tables: [const { HashTable::new() }; TABLES],
            first_upper: None,
            first_lower: None,
        }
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
        at(&self.pages, position)
    }

    /// Takes the next ID into account.
    ///
    /// # Errors
    ///
    /// [`Full`] at the limit, or out of memory. The report then still covers the IDs before.
    pub fn push(&mut self, sighting: Sighting) -> Result<(), Full> {
        let position = self.report.count;
        if position == self.limit {
            return Err(Full);
        }
        let hash = self::hash(sighting.id());
        self.make_room(position, hash).ok_or(Full)?;
        self.pages[position as usize / PAGE].push(sighting);
        self.report.count += 1;

        let time = sighting.id().time();
        let (first, last) = self.report.span.unwrap_or((time, time));
        self.report.span = Some((first.min(time), last.max(time)));
        self.check_repeat(sighting.id(), hash, position);
        self.check_order(sighting.id(), position);
        self.check_case(&sighting, position);
        Ok(())
    }

    /// Allocates before anything changes, so that running out of memory loses no findings.
    fn make_room(&mut self, position: u32, hash: u64) -> Option<()> {
        let index = position as usize / PAGE;
        if index == self.pages.len() {
            self.pages.try_reserve(1).ok()?;
            self.pages.push(Vec::new());
        }
        // The first page grows as it fills, since most audits are small.
        let page = &mut self.pages[index];
        page.try_reserve(if index == 0 { 1 } else { PAGE - page.len() }).ok()?;
        self.tables[table_of(hash)].try_reserve(1, rehash(&self.pages)).ok()
    }

    fn check_repeat(&mut self, id: Ulid, hash: u64, position: u32) {
        let id_at = |&position: &u32| at(&self.pages, position).id();
        let table = &mut self.tables[table_of(hash)];
        match table.entry(hash, |seen| id_at(seen) == id, rehash(&self.pages)) {
            Entry::Occupied(first) => self.report.duplicates.add(*first.get(), position),
            Entry::Vacant(slot) => drop(slot.insert(position)),
        }
    }

    fn check_order(&mut self, id: Ulid, position: u32) {
        let Some(before) = position.checked_sub(1) else { return };
        let previous = self.sighting(before).id();
        if id < previous {
            self.report.out_of_order.add(before, position);
            if id.time() == previous.time() {
                self.report.out_of_order_same_ms.add(before, position);
            }
        } else if id.0 - previous.0 == 1 {
            self.report.guessable.add(before, position);
        }
    }

    fn check_case(&mut self, sighting: &Sighting, position: u32) {
        if self.report.mixed_case.count > 0 {
            return;
        }
        if sighting.lowercase != 0 {
            self.first_lower.get_or_insert(position);
        }
        if self.first_upper.is_none() && sighting.text().iter().any(u8::is_ascii_uppercase) {
            self.first_upper = Some(position);
        }
        if let (Some(upper), Some(lower)) = (self.first_upper, self.first_lower) {
            self.report.mixed_case.add(upper.min(lower), position);
        }
    }
}

/// Mixes every bit into both halves. IDs are not chosen to collide, so no secret seed is needed.
fn hash(id: Ulid) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = mix(mix((id.0 >> 64) as u64) ^ id.0 as u64);
    mixed ^ mixed >> 32
}

fn rehash(pages: &[Vec<Sighting>]) -> impl Fn(&u32) -> u64 {
    |&position| hash(at(pages, position).id())
}

/// On wasm32 a table reads only the low half of the hash, so the high half can choose the table.
fn table_of(hash: u64) -> usize {
    (hash >> 32) as usize % TABLES
}

fn at(pages: &[Vec<Sighting>], position: u32) -> Sighting {
    pages[position as usize / PAGE][position as usize % PAGE]
}
