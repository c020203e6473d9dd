//! The auditor. A long audit has an instance to itself, which returns its memory when it ends.

use alloc::vec::Vec;
use core::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::buffers::{answer, ascii, row};
use super::options::plausible;
use crate::tools::kinds::Plausible;
use crate::tools::{Auditor, Sighting};
use crate::wasm::exchange::Reply;
use crate::wasm::failure::fail;
use crate::wasm::host::Global;

/// About 700 MB, which browsers and Node still grant.
pub const MAX_IDS: u32 = 20_000_000;

static AUDITOR: Global<RefCell<Option<Auditor>>> = Global(RefCell::new(None));

/// The most IDs that an audit takes.
#[wasm_bindgen(js_name = auditLimit)]
pub fn audit_limit() -> u32 {
    MAX_IDS
}

/// The failure of an auditor that has no room for its next ID.
#[wasm_bindgen(js_name = auditIsFull)]
pub fn audit_is_full(count: u32) -> Reply {
    let message = match count {
        MAX_IDS => "An audit takes at most 20,000,000 IDs. Split the input.",
        _ => "There is not enough memory to audit more IDs. Split the input.",
    };
    fail("LIMIT_EXCEEDED", message)
}

/// Adds the question's records to the audit, or to a new one. Each has 32 bytes: a valid ULID
/// first, and its line, or 0, in the last four.
#[wasm_bindgen(js_name = auditRecords)]
pub fn audit_records(is_new: bool) -> Reply {
    answer(|records, _| {
        let mut auditor = AUDITOR.borrow_mut();
        auditor.take_if(|_| is_new);
        let auditor = auditor.get_or_insert_with(|| Auditor::new(MAX_IDS));
        for &[ref text @ .., _, _, a, b, c, d] in records.as_chunks::<32>().0 {
            if let Some(sighting) = Sighting::new(text, u32::from_le_bytes([a, b, c, d])) {
                auditor.push(sighting).map_err(|_| audit_is_full(auditor.report().count))?;
            }
        }
        Ok(())
    })
}

/// Ends the audit, and answers with its report.
#[wasm_bindgen(js_name = auditReport)]
pub fn audit_report(now: f64) -> Reply {
    answer(|_, answer| {
        write_report(&AUDITOR.take().unwrap_or_else(|| Auditor::new(0)), plausible(now), answer);
        Ok(())
    })
}

/// A row of totals, and a row with the count of each fault. Under each are rows for its places:
/// the earliest and the latest ID, or the examples.
pub fn write_report(auditor: &Auditor, plausible: Plausible, answer: &mut Vec<u8>) {
    let report = auditor.report();
    let (mut implausible, mut earliest, mut latest) = (0_u32, None, None);
    for index in (0..report.count).rev() {
        let time = auditor.sighting(index).id().time();
        implausible += u32::from(!plausible.contains(time.millis() as i64));
        if let Some((first, last)) = report.span {
            earliest = if time == first { Some(index) } else { earliest };
            latest = if time == last { Some(index) } else { latest };
        }
    }
    row(answer, format_args!("count\t{}\t{implausible}", report.count));
    if let (Some(earliest), Some(latest)) = (earliest, latest) {
        write_places(auditor, &[earliest, latest], answer);
    }
    for finding in [
        &report.duplicates,
        &report.out_of_order,
        &report.out_of_order_same_ms,
        &report.guessable,
        &report.mixed_case,
    ] {
        row(answer, format_args!("count\t{}", finding.count));
        write_places(auditor, finding.examples.as_flattened(), answer);
    }
}

fn write_places(auditor: &Auditor, indexes: &[u32], answer: &mut Vec<u8>) {
    for &index in indexes {
        let sighting = auditor.sighting(index);
        row(answer, format_args!("place\t{}\t{index}\t{}", ascii(&sighting.text()), sighting.line));
    }
}
