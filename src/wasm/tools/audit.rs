//! The auditor. A long audit has an instance to itself, which returns its memory when it ends.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::buffers::{answer, ascii, row};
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
pub fn audit_report() -> Reply {
    answer(|_, answer| {
        write_report(&AUDITOR.take().unwrap_or_else(|| Auditor::new(0)), answer);
        Ok(())
    })
}

/// A row of totals, then a row for each fault: its count, and the places of its examples.
pub fn write_report(auditor: &Auditor, answer: &mut Vec<u8>) {
    let report = auditor.report();
    let (first, last) = report.span.map_or((0, 0), |span| (span.0.millis(), span.1.millis()));
    row(answer, format_args!("{}\t{first}\t{last}", report.count));
    for finding in [
        &report.duplicates,
        &report.out_of_order,
        &report.out_of_order_same_ms,
        &report.guessable,
        &report.mixed_case,
    ] {
        let places = finding.examples.as_flattened().iter().map(|&index| place(auditor, index));
        row(answer, format_args!("{}{}", finding.count, places.collect::<String>()));
    }
}

fn place(auditor: &Auditor, index: u32) -> String {
    let sighting = auditor.sighting(index);
    format!("\t{} {index} {}", ascii(&sighting.text()), sighting.line)
}
