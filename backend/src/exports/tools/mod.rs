//! The exports that only the tools and the command have.

mod buffers;
#[cfg(feature = "command")]
mod command;
#[cfg(feature = "command")]
mod inflate;
mod inspect;
mod job;
mod kinds;

use alloc::string::String;

use js_sys::Date;

/// Unix milliseconds as ISO 8601. The host's calendar is smaller than one of our own.
fn iso(time: i64) -> String {
    Date::new(&(time as f64).into())
        .to_iso_string()
        .iter()
        .map(|unit| char::from(unit as u8))
        .collect()
}
