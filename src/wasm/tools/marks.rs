//! The scanner that also audits. It has an instance to itself, which keeps its state.

use core::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::audit::{MAX_IDS, audit_is_full, write_report};
use super::buffers::answer;
use super::options::{Options, plausible};
use super::scan::Hits;
use crate::tools::{Marker, find};
use crate::wasm::exchange::Reply;
use crate::wasm::host::Global;

// The bits of a hit's marks. `js/tools/auditing-scanner.js` has the same list.
const REPEAT: u8 = 1;
const OUT_OF_ORDER: u8 = 2;
const IMPLAUSIBLE: u8 = 4;

static MARKER: Global<RefCell<Option<Marker>>> = Global(RefCell::new(None));

fn with_marker(work: impl FnOnce(&mut Marker) -> Reply) -> Reply {
    work(MARKER.borrow_mut().get_or_insert_with(|| Marker::new(MAX_IDS)))
}

/// As `scanChunk`, with marks. A hit with an implausible date is audited only if `audits_all`.
#[wasm_bindgen(js_name = scanAndAudit)]
pub fn scan_and_audit(line: f64, audits_all: bool) -> Reply {
    with_marker(|marker| {
        answer(|question, answer| {
            let (options, window) = Options::split(question);
            let (mut hits, mut outcome) = (Hits::new(), Ok(()));
            let line = find(&options.search(), window, line as u64, &mut |found| {
                let mut bits = if options.plausible.contains(found.time) { 0 } else { IMPLAUSIBLE };
                if bits == 0 || audits_all {
                    match marker.mark(found) {
                        Ok(marks) => {
                            bits |= u8::from(marks.is_repeat) * REPEAT
                                + u8::from(marks.is_out_of_order) * OUT_OF_ORDER
                        }
                        Err((_, count)) => outcome = Err(count),
                    }
                }
                hits.push(found, bits);
            });
            hits.finish(line, answer);
            outcome.map_err(audit_is_full)
        })
    })
}

/// The report on the ULIDs so far.
#[wasm_bindgen(js_name = scanReport)]
pub fn scan_report(now: f64) -> Reply {
    with_marker(|marker| {
        answer(|_, answer| {
            write_report(marker.auditor(), plausible(now), answer);
            Ok(())
        })
    })
}
