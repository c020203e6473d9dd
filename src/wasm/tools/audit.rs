//! The streaming auditor.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::tools::{Auditor, Finding, Sighting};
use crate::wasm::exchange;
use crate::wasm::failure::Failure;
use crate::wasm::host::{self, Record};

/// About 700 MB, which browsers and Node still grant.
const MAX_IDS: u32 = 20_000_000;

/// Audits the IDs that JavaScript puts into the exchange buffer, one at a time.
#[wasm_bindgen]
pub struct RawAuditor(Auditor);

#[wasm_bindgen]
impl RawAuditor {
    /// An auditor that has seen nothing.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Auditor::new(MAX_IDS))
    }

    /// Throws if `count` more IDs would pass the limit.
    #[wasm_bindgen(js_name = checkRoom)]
    pub fn check_room(&self, count: f64) -> Result<(), Failure> {
        if f64::from(self.0.report().count) + count > f64::from(MAX_IDS) {
            let message = "An audit takes at most 20,000,000 IDs. Split the input.";
            return Err(Failure::new("LIMIT_EXCEEDED", message));
        }
        Ok(())
    }

    /// Takes the ID in the buffer, unless it is none or there is no room. Line 0 means unknown.
    pub fn push(&mut self, line: u32) -> bool {
        exchange::read_text()
            .first_chunk()
            .and_then(|text| Sighting::new(text, line))
            .is_some_and(|sighting| self.0.push(sighting).is_ok())
    }

    /// The findings so far.
    pub fn report(&self) -> Record {
        let report = self.0.report();
        let (result, examples) = (Record::new(), Record::new());
        result.set("count", &report.count.into());
        result.set("first", &report.span.map_or(JsValue::NULL, |span| f64::from(span.0).into()));
        result.set("last", &report.span.map_or(JsValue::NULL, |span| f64::from(span.1).into()));
        for (name, finding) in [
            ("duplicates", &report.duplicates),
            ("outOfOrder", &report.out_of_order),
            ("outOfOrderSameMs", &report.out_of_order_same_ms),
            ("guessable", &report.guessable),
        ] {
            result.set(name, &finding.count.into());
            examples.set(name, &self.examples(finding));
        }
        result.set("mixedCase", &(report.mixed_case.count > 0).into());
        examples.set("mixedCase", &self.examples(&report.mixed_case));
        result.set("examples", &examples);
        result
    }

    fn examples(&self, finding: &Finding) -> Array {
        let pair = |pair: &[u32; 2]| pair.iter().map(|&at| self.place(at)).collect::<Array>();
        finding.examples.iter().map(pair).collect()
    }

    fn place(&self, index: u32) -> Record {
        let sighting = self.0.sighting(index);
        let place = Record::new();
        place.set("id", &host::ascii(&sighting.text()));
        place.set("index", &index.into());
        if sighting.line != 0 {
            place.set("line", &sighting.line.into());
        }
        place
    }
}
