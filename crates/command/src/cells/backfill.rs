//! `backfill`: a new ID for the time in each cell.

use alloc::string::String;
use alloc::vec::Vec;

use ulid_wasm::tools::kinds::Plausible;
use ulid_wasm::{Error, Time};

use crate::Host;
use crate::backfill::Backfill;
use crate::csv::{Cell, CellSink};
use crate::format::{Format, Spelling};
use crate::problem::Problem;
use crate::times::plain_time;

pub struct BackfillCells {
    format: Format,
    is_local: bool,
    plausible: Plausible,
    host: Host,
    ids: Backfill,
}

impl BackfillCells {
    pub fn new(format: Format, is_local: bool, plausible: Plausible, host: Host) -> Self {
        Self { format, is_local, plausible, host, ids: Backfill::default() }
    }

    fn time_of(&self, cell: &Cell) -> Result<f64, String> {
        let plain = plain_time(cell.text.as_bytes(), !self.is_local);
        if let Some(time) = plain.filter(|&time| self.plausible.contains(time)) {
            return Ok(time as f64);
        }
        // Asking the host takes long, and it would only add a message.
        if !cell.needs_message && !may_hold_year(cell.text) {
            return Err(String::new());
        }
        (self.host.read_time)(cell.text, cell.line)
    }
}

fn may_hold_year(text: &str) -> bool {
    text.as_bytes().split(|byte| !byte.is_ascii_digit()).any(|digits| digits.len() >= 4)
}

impl CellSink for BackfillCells {
    fn take(&mut self, cell: Cell, out: &mut Vec<u8>) -> Result<(), Problem> {
        let time = Time::new(self.time_of(&cell)?).map_err(Error::message)?;
        let random = &mut self.host.random;
        // An ID with a prefix has the bits of a UUIDv7, as those of an ID type do.
        let is_plain_ulid = self.format.spelling == Spelling::Ulid && self.format.prefix.is_empty();
        let id =
            if is_plain_ulid { self.ids.ulid(time, random) } else { self.ids.uuid7(time, random) };
        let id = id.map_err(Error::message)?;
        out.extend_from_slice(self.format.prefix.as_bytes());
        self.format.write(id, out);
        Ok(())
    }

    fn is_good(&self, text: &str) -> bool {
        may_hold_year(text) && (self.host.read_time)(text, 0).is_ok()
    }
}
