//! An audit of IDs that JavaScript has found already.

use alloc::string::String;
use alloc::vec::Vec;

use ulid_scan::Found;
use ulid_scan::audit::Auditor;
use ulid_wasm::internal::locate;
use ulid_wasm::tools::kinds::Plausible;

use super::records::bits_of;

/// Audits whole lines of `line,time,ID`, and writes a byte of marks for each. The time is there if a
/// scan gave it, perhaps under a reading.
pub fn audit_list(
    auditor: &mut Auditor,
    lines: &[u8],
    plausible: Plausible,
    out: &mut Vec<u8>,
) -> Result<(), String> {
    for entry in str::from_utf8(lines).unwrap_or_default().split_terminator('\n') {
        let marks = read_entry(entry, plausible).and_then(|found| auditor.add(&found));
        out.push(marks.map_or(0, bits_of));
    }
    auditor.check_room()
}

fn read_entry(entry: &str, plausible: Plausible) -> Option<Found<'_>> {
    let mut fields = entry.splitn(3, ',');
    let line = fields.next()?.parse().ok()?;
    let time = fields.next()?.parse().ok();
    let located = locate(fields.next()?, plausible).ok()?;
    Some(Found {
        text: located.word.as_bytes(),
        before: &[],
        row: located.row,
        value: located.id.value,
        time: time.or(located.id.time),
        line,
        end: 0,
        is_tentative: false,
    })
}
