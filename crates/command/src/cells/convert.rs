//! `convert`: the ID of a cell in another spelling. A ULID gains the prefix, and any other loses it.

use alloc::format;
use alloc::vec::Vec;
use core::slice;

use ulid_wasm::Ulid;
use ulid_wasm::internal::Prefix;
use ulid_wasm::tools::kinds::Plausible;

use super::read::{lacks_prefix, read_id};
use crate::csv::{Cell, CellSink};
use crate::format::{Format, Spelling};
use crate::problem::Problem;

const MORE_THAN_ID: &str =
    "There is more here than an ID, and converting would drop it. For CSV, name the --column.";

pub struct ConvertCells {
    pub format: Format,
    pub plausible: Plausible,
}

impl CellSink for ConvertCells {
    fn take(&mut self, cell: Cell, out: &mut Vec<u8>) -> Result<(), Problem> {
        let located = read_id(cell.text, self.plausible)?;
        let kind = located.kind();
        if !kind.is_128_bits {
            return Err(format!("Its kind is {}, which does not have 128 bits.", kind.name).into());
        }
        let before = located.before;
        let prefix_length = Prefix::ending(before.as_bytes()).map_or(0, Prefix::length);
        if prefix_length + located.word.len() != cell.text.len() {
            return Err(MORE_THAN_ID.into());
        }
        let prefix = &self.format.prefix;
        let is_to_ulid = self.format.spelling == Spelling::Ulid;
        if before != prefix && !(is_to_ulid && before.is_empty()) {
            if !prefix.is_empty() {
                return Err(lacks_prefix(slice::from_ref(prefix)));
            }
            let advice = "This ID has a prefix, which converting would drop. Name it";
            return Err(format!("{advice}: --prefix {before}").into());
        }
        if is_to_ulid {
            out.extend_from_slice(prefix.as_bytes());
        }
        self.format.write(Ulid(located.id.value), out);
        Ok(())
    }

    fn is_good(&self, text: &str) -> bool {
        read_id(text, self.plausible).is_ok()
    }
}
