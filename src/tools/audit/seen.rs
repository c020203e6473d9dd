//! Every ID of an audit, in little memory, with a quick way to tell a repeat.

use alloc::vec::Vec;
use core::fmt;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::tools::kinds::ULID_ROW;
use crate::{Case, Ulid};

/// Wasm memory never shrinks, so IDs go into pages that are never moved. This many fill
/// exactly three of wasm's own pages.
const PAGE: usize = 8192;
/// Growing one table of many takes moments; growing a single big one would freeze a page.
const TABLES: usize = 64;

/// An ID as it was written, and where. Packed into 24 bytes, since every ID is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    value: [u8; 16],
    /// One bit for each of the first 26 characters that is a lower-case letter. Above them, the family.
    spelling: u32,
    /// The line that the caller gave, or 0.
    pub line: u32,
}

impl Sighting {
    /// The ID that `text` spells, if it spells one.
    pub fn new(text: &[u8; Ulid::LEN], line: u32) -> Option<Self> {
        Some(Self::of(Ulid::try_parse(text)?.0, ULID_ROW, text, line))
    }

    pub(super) fn of(value: u128, family: usize, text: &[u8], line: u32) -> Self {
        // Of the characters in an ID, only lower-case letters have both of these bits.
        let is_lowercase = |byte: &u8| u32::from(byte >> 6 & byte >> 5 & 1);
        let text = &text[..text.len().min(Ulid::LEN)];
        // This test compiles to vector instructions, and spares most IDs the slower count.
        let lowercase = match text.iter().fold(0, |any, byte| any | byte & byte >> 1) & 1 << 5 {
            0 => 0,
            _ => text.iter().rfold(0, |bits, byte| bits << 1 | is_lowercase(byte)),
        };
        Self {
            value: value.to_le_bytes(),
            spelling: (family as u32) << Ulid::LEN | lowercase,
            line,
        }
    }

    /// The ID as it was written.
    pub fn text(&self) -> [u8; Ulid::LEN] {
        let mut text = self.id().encode(Case::Upper);
        for (index, symbol) in text.iter_mut().enumerate() {
            if self.spelling >> index & 1 == 1 {
                symbol.make_ascii_lowercase();
            }
        }
        text
    }

    /// Its value.
    pub fn id(&self) -> Ulid {
        Ulid(u128::from_le_bytes(self.value))
    }

    /// IDs of different families are never compared.
    pub(super) fn family(&self) -> usize {
        (self.spelling >> Ulid::LEN) as usize
    }

    /// What two sightings of one ID share.
    fn key(&self) -> (Ulid, usize) {
        (self.id(), self.family())
    }

    pub(super) fn has_lowercase(&self) -> bool {
        !self.spelling.is_multiple_of(1 << Ulid::LEN)
    }
}

/// The auditor holds as many IDs as its limit or the memory allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

impl fmt::Display for Full {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("The audit has no room for another ID.")
    }
}

impl core::error::Error for Full {}

#[derive(Debug)]
pub struct Seen {
    pages: Vec<Vec<Sighting>>,
    /// The positions of the IDs that were greater than all before them. In a list that is in order
    /// these are all the IDs, and none has to be hashed.
    rising: Vec<u32>,
    /// The position of the first sighting of every other value.
    tables: [HashTable<u32>; TABLES],
}

impl Seen {
    pub fn new() -> Self {
        Self { pages: Vec::new(), rising: Vec::new(), tables: [const { HashTable::new() }; TABLES] }
    }

    pub fn at(&self, position: u32) -> Sighting {
        at(&self.pages, position)
    }

    /// Keeps the ID at the next `position`, and returns that of its first sighting if it is a repeat.
    pub fn add(&mut self, position: u32, sighting: Sighting) -> Result<Option<u32>, Full> {
        self.make_room(position).ok_or(Full)?;
        let key = |position: &u32| at(&self.pages, *position).key();
        let first = if self.rising.last().is_none_or(|peak| key(peak) < sighting.key()) {
            self.rising.try_reserve(1).map_err(|_| Full)?;
            self.rising.push(position);
            None
        } else if let Ok(index) = self.rising.binary_search_by_key(&sighting.key(), key) {
            Some(self.rising[index])
        } else {
            self.find_or_hash(position, sighting)?
        };
        self.pages[position as usize / PAGE].push(sighting);
        Ok(first)
    }

    fn find_or_hash(&mut self, position: u32, sighting: Sighting) -> Result<Option<u32>, Full> {
        let hash = hash(sighting.id());
        let table = &mut self.tables[table_of(hash)];
        table.try_reserve(1, rehash(&self.pages)).map_err(|_| Full)?;
        let is_same = |&other: &u32| at(&self.pages, other).key() == sighting.key();
        match table.entry(hash, is_same, rehash(&self.pages)) {
            Entry::Occupied(first) => return Ok(Some(*first.get())),
            Entry::Vacant(slot) => slot.insert(position),
        };
        Ok(None)
    }

    /// Allocates before anything changes, so that running out of memory loses no findings.
    fn make_room(&mut self, position: u32) -> Option<()> {
        let index = position as usize / PAGE;
        if index == self.pages.len() {
            self.pages.try_reserve(1).ok()?;
            self.pages.push(Vec::new());
        }
        // The first page grows as it fills, since most audits are small.
        let page = &mut self.pages[index];
        page.try_reserve(if index == 0 { 1 } else { PAGE - page.len() }).ok()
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
