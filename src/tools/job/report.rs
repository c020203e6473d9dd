//! An audit, and its report as the npm package gives it.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use crate::tools::audit::{Auditor, Finding, MAX_IDS, Marks, Place};
use crate::tools::kinds::Plausible;
use crate::tools::problem::{Outcome, Problem};
use crate::tools::scan::Found;

pub struct Audit {
    auditor: Auditor,
    pub plausible: Plausible,
    implausible: u32,
    is_full: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReportJson {
    count: u32,
    distinct: u32,
    implausible: u32,
    first: Option<i64>,
    last: Option<i64>,
    earliest: Option<PlaceJson>,
    latest: Option<PlaceJson>,
    duplicates: u32,
    out_of_order: u32,
    out_of_order_same_ms: u32,
    guessable: u32,
    mixed_case: bool,
    examples: Examples,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Examples {
    duplicates: Vec<[PlaceJson; 2]>,
    out_of_order: Vec<[PlaceJson; 2]>,
    out_of_order_same_ms: Vec<[PlaceJson; 2]>,
    guessable: Vec<[PlaceJson; 2]>,
    mixed_case: Vec<[PlaceJson; 2]>,
}

#[derive(Serialize)]
struct PlaceJson {
    id: String,
    index: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
}

/// Why an audit that holds this many IDs takes no more.
pub fn why_full(count: u32) -> &'static str {
    match count {
        MAX_IDS => "An audit takes at most 20,000,000 IDs. Split the input.",
        _ => "There is not enough memory to audit more IDs. Split the input.",
    }
}

impl Audit {
    pub fn new(plausible: Plausible) -> Self {
        Self { auditor: Auditor::new(MAX_IDS), plausible, implausible: 0, is_full: false }
    }

    /// Takes an ID into account, unless there is no room. [`Audit::check_room`] then says so.
    pub fn add(&mut self, found: &Found) -> Option<Marks> {
        let marks = if self.is_full { None } else { self.auditor.add(found).ok() };
        self.is_full = marks.is_none();
        self.implausible += u32::from(!self.is_full && !self.plausible.contains(found.time));
        marks
    }

    pub fn check_room(&self) -> Result<(), Problem> {
        if self.is_full {
            Err(Problem::new(Outcome::Stops, 0, why_full(self.auditor.report().count)))
        } else {
            Ok(())
        }
    }

    pub fn report(&self) -> ReportJson {
        let (report, [earliest, latest]) = (self.auditor.report(), &self.auditor.extremes);
        let time = |place: &Option<Place>| Some(place.as_ref()?.time);
        let place = |place: &Option<Place>| Some(self.place(place.as_ref()?.position));
        ReportJson {
            count: report.count,
            distinct: report.count - report.duplicates.count,
            implausible: self.implausible,
            first: time(earliest),
            last: time(latest),
            earliest: place(earliest),
            latest: place(latest),
            duplicates: report.duplicates.count,
            out_of_order: report.out_of_order.count,
            out_of_order_same_ms: report.out_of_order_same_ms.count,
            guessable: report.guessable.count,
            mixed_case: report.mixed_case.count > 0,
            examples: Examples {
                duplicates: self.examples(&report.duplicates),
                out_of_order: self.examples(&report.out_of_order),
                out_of_order_same_ms: self.examples(&report.out_of_order_same_ms),
                guessable: self.examples(&report.guessable),
                mixed_case: self.examples(&report.mixed_case),
            },
        }
    }

    #[inline(never)]
    fn examples(&self, finding: &Finding) -> Vec<[PlaceJson; 2]> {
        finding
            .examples
            .iter()
            .map(|&[earlier, later]| [self.place(earlier), self.place(later)])
            .collect()
    }

    #[inline(never)]
    fn place(&self, index: u32) -> PlaceJson {
        let id = String::from_utf8(self.auditor.text_at(index)).unwrap_or_default();
        PlaceJson {
            id,
            index,
            line: Some(self.auditor.sighting(index).line).filter(|&line| line > 0),
        }
    }
}
