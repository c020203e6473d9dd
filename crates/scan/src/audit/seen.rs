//! Every ID of an audit, in little memory, with a quick way to tell a repeat.

use alloc::vec::Vec;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::audited_id::AuditedId;

/// Wasm memory never shrinks, so IDs go into pages that are never moved. This many fill
/// exactly three of wasm's own pages.
const PAGE: usize = 8192;
/// Growing one table of many takes moments; growing a single big one would freeze a page.
const TABLES: usize = 64;

/// There is no memory for another ID.
pub struct Full;

#[derive(Debug)]
pub struct Seen {
    pages: Vec<Vec<AuditedId>>,
    /// The positions of the IDs that were greater than all before them. In a list that is in order
    /// these are all the IDs, and none has to be hashed.
    rising: Vec<u32>,
    /// The position of the first mention of every other value.
    tables: Vec<HashTable<u32>>,
}

impl Seen {
    pub fn new() -> Self {
        Self {
            pages: Vec::new(),
            rising: Vec::new(),
            tables: (0..TABLES).map(|_| HashTable::new()).collect(),
        }
    }

    pub fn at(&self, position: u32) -> AuditedId {
        at(&self.pages, position)
    }

    /// Keeps the ID at the next `position`, and returns that of its first mention if it is a repeat.
    pub fn add(&mut self, position: u32, id: AuditedId) -> Result<Option<u32>, Full> {
        self.make_room(position).ok_or(Full)?;
        let key = |position: &u32| at(&self.pages, *position).key();
        let first = if self.rising.last().is_none_or(|peak| key(peak) < id.key()) {
            self.rising.try_reserve(1).map_err(|_| Full)?;
            self.rising.push(position);
            None
        } else if let Ok(index) = self.rising.binary_search_by_key(&id.key(), key) {
            Some(self.rising[index])
        } else {
            self.find_or_hash(position, id)?
        };
        self.pages[position as usize / PAGE].push(id);
        Ok(first)
    }

    fn find_or_hash(&mut self, position: u32, id: AuditedId) -> Result<Option<u32>, Full> {
        let hash = id.hash();
        let table = &mut self.tables[table_of(hash)];
        table.try_reserve(1, rehash(&self.pages)).map_err(|_| Full)?;
        let is_same = |&other: &u32| at(&self.pages, other).key() == id.key();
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

fn rehash(pages: &[Vec<AuditedId>]) -> impl Fn(&u32) -> u64 {
    |&position| at(pages, position).hash()
}

/// On wasm32 a table reads only the low half of the hash, so the high half can choose the table.
fn table_of(hash: u64) -> usize {
    (hash >> 32) as usize % TABLES
}

fn at(pages: &[Vec<AuditedId>], position: u32) -> AuditedId {
    pages[position as usize / PAGE][position as usize % PAGE]
}
