//! `-f`: the IDs of a list, one a line and with nothing around them.

use alloc::vec::Vec;

use ulid_wasm::tools::kinds::Plausible;

use super::read::read_id;
use crate::csv::{Cell, CellSink};
use crate::problem::Problem;

pub struct ListCells {
    pub plausible: Plausible,
}

impl CellSink for ListCells {
    fn take(&mut self, cell: Cell, out: &mut Vec<u8>) -> Result<(), Problem> {
        out.extend_from_slice(read_id(cell.text, self.plausible)?.word.as_bytes());
        out.push(b'\n');
        Ok(())
    }

    fn is_good(&self, text: &str) -> bool {
        read_id(text, self.plausible).is_ok()
    }
}
