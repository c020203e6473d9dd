//! Times as ISO 8601, spelt as JavaScript spells them.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use ulid_wasm::internal::{ISO_LEN, write_iso};

const MINUTE: i64 = 60_000;
/// No zone has changed its offset and changed it back within this time.
const STEADY: i64 = 60 * MINUTE;

/// How many minutes a zone is ahead of UTC at a Unix millisecond.
pub type Zone = fn(i64) -> i64;

/// Writes times in UTC or in a zone. It remembers the last one, as a log's times are close together.
#[derive(Debug, Default)]
pub struct Dates {
    zone: Option<Zone>,
    /// The zone's offset throughout `offset_span`.
    offset: i64,
    offset_span: Range<i64>,
    /// A minute on the wall clock, and its text up to the seconds.
    minute: Option<i64>,
    minute_text: Vec<u8>,
}

impl Dates {
    /// Dates in this zone, or else in UTC.
    pub fn new(zone: Option<Zone>) -> Self {
        Self { zone, ..Self::default() }
    }

    /// How many milliseconds the zone is ahead of UTC at this time.
    pub fn offset(&mut self, time: i64) -> i64 {
        let Some(zone) = self.zone else { return 0 };
        if self.offset_span.contains(&time) {
            return self.offset;
        }
        let start = time - time.rem_euclid(STEADY);
        let minutes = zone(start);
        if minutes != zone(start + STEADY - 1) {
            return zone(time) * MINUTE;
        }
        self.offset = minutes * MINUTE;
        self.offset_span = start..start + STEADY;
        self.offset
    }

    pub fn text(&mut self, time: i64) -> String {
        let mut text = Vec::with_capacity(32);
        self.write(time, &mut text);
        String::from_utf8(text).unwrap_or_default()
    }

    /// Appends a time, with `Z` or with the zone's offset.
    pub fn write(&mut self, time: i64, out: &mut Vec<u8>) {
        let offset = self.offset(time);
        let minute = (time + offset).div_euclid(MINUTE);
        let millis = (time + offset).rem_euclid(MINUTE);
        if self.minute != Some(minute) {
            self.minute = Some(minute);
            self.minute_text.clear();
            write_minute(minute, &mut self.minute_text);
        }
        out.extend_from_slice(&self.minute_text);
        write_field::<2>(b':', millis / 1000, out);
        write_field::<3>(b'.', millis, out);
        if self.zone.is_none() {
            return out.push(b'Z');
        }
        write_field::<2>(if offset < 0 { b'-' } else { b'+' }, offset.abs() / MINUTE / 60, out);
        write_field::<2>(b':', offset.abs() / MINUTE % 60, out);
    }
}

fn write_minute(minute: i64, out: &mut Vec<u8>) {
    let mut iso = [0; ISO_LEN];
    write_iso((minute * MINUTE) as f64, &mut iso);
    out.extend_from_slice(iso[..iso.len() - ":00.000Z".len()].trim_ascii_start());
}

fn write_field<const WIDTH: usize>(separator: u8, number: i64, out: &mut Vec<u8>) {
    out.push(separator);
    out.extend(digits::<WIDTH>(number));
}

/// The last digits of a number.
fn digits<const WIDTH: usize>(number: i64) -> [u8; WIDTH] {
    core::array::from_fn(|index| {
        b'0' + (number as u32 / 10_u32.pow((WIDTH - 1 - index) as u32) % 10) as u8
    })
}
