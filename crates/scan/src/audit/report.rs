//! What an audit has found, as the npm package gives it.

use alloc::vec::Vec;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use ulid_wasm::internal::ULID_ROW;

use super::audited_id::AuditedId;
use crate::Found;

const MAX_EXAMPLES: usize = 5;

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub count: u32,
    pub distinct: u32,
    pub implausible: u32,
    pub undated: u32,
    /// The least and the greatest time, and the first ID with each.
    pub first: Option<i64>,
    pub last: Option<i64>,
    pub earliest: Option<Place>,
    pub latest: Option<Place>,
    pub duplicates: u32,
    pub out_of_order: u32,
    pub out_of_order_same_ms: u32,
    pub guessable: u32,
    pub mixed_case: bool,
    pub examples: Examples,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Examples {
    pub duplicates: Pairs,
    pub out_of_order: Pairs,
    pub out_of_order_same_ms: Pairs,
    pub guessable: Pairs,
    pub mixed_case: Pairs,
}

/// The earlier and the later ID of the first few cases of a fault.
#[derive(Debug, Default, Serialize)]
pub struct Pairs(Vec<[Place; 2]>);

impl Pairs {
    pub fn is_full(&self) -> bool {
        self.0.len() == MAX_EXAMPLES
    }

    #[inline(never)]
    pub fn add(&mut self, earlier: &Place, later: &Place) {
        if !self.is_full() {
            self.0.push([earlier.clone(), later.clone()]);
        }
    }
}

/// An ID at a position in the list.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub index: u32,
    pub id: AuditedId,
    /// Empty if the ID can spell it, which spares a ULID the copy.
    pub text: Vec<u8>,
}

impl Place {
    /// Reuses the text's memory, as this happens for every ID.
    pub fn set(&mut self, index: u32, id: AuditedId, found: &Found) {
        self.index = index;
        self.id = id;
        self.text.clear();
        if found.row != ULID_ROW {
            self.text.extend_from_slice(found.text);
        }
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = if self.text.is_empty() { &self.id.text() } else { &self.text };
        let mut fields = serializer.serialize_struct("Place", 3)?;
        fields.serialize_field("id", str::from_utf8(text).unwrap_or_default())?;
        fields.serialize_field("index", &self.index)?;
        if self.id.line > 0 {
            fields.serialize_field("line", &self.id.line)?;
        }
        fields.end()
    }
}
