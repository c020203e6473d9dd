//! What the command's jobs need of JavaScript.

use alloc::string::String;

use ulid_scan::{Dates, Zone};
use ulid_wasm::Error;

#[derive(Clone, Copy)]
pub struct Host {
    pub zone: Zone,
    /// The Unix milliseconds of a cell, or why it has none. With line 0, it only tries the text.
    pub read_time: fn(text: &str, line: u64) -> Result<f64, String>,
    pub random: fn() -> Result<u128, Error>,
}

impl Host {
    /// Dates in the device's zone, or else in UTC.
    pub(crate) fn dates(self, is_local: bool) -> Dates {
        Dates::new(is_local.then_some(self.zone))
    }
}
