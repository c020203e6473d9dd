//! A scan of inputs into one sink. JavaScript chooses a sink, and then opens and feeds each input.

use alloc::boxed::Box;
use alloc::format;
use core::cell::RefCell;

use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::tools::Auditor;
use crate::tools::sinks::{
    Annotation, Dates, Histogram, HitList, Limit, LineAudit, MatchingLines, Pipeline, Sink,
};
use crate::wasm::exchange::Reply;
use crate::wasm::failure::fail;
use crate::wasm::host::Global;
use crate::wasm::tools::audit::{MAX_IDS, audit_is_full, write_report};
use crate::wasm::tools::buffers::{answer, row};
use crate::wasm::tools::options::{Options, plausible};

enum Chosen {
    Hits(HitList),
    Lines(MatchingLines),
    Annotation(Annotation),
    Histogram(Histogram),
    Audit(Box<LineAudit>),
}

static SINK: Global<RefCell<Option<Chosen>>> = Global(RefCell::new(None));
static PIPELINE: Global<RefCell<Option<Pipeline>>> = Global(RefCell::new(None));

fn dates(is_local: bool) -> Dates {
    let device_zone = |time: i64| -Date::new(&(time as f64).into()).get_timezone_offset() as i64;
    Dates::new(is_local.then_some(device_zone))
}

fn choose(sink: impl FnOnce(&[u8]) -> Chosen) -> Reply {
    answer(|question, _| {
        SINK.replace(Some(sink(question)));
        Ok(())
    })
}

/// The question is the name of the input, if it is to be shown.
#[wasm_bindgen(js_name = intoHitList)]
pub fn into_hit_list(is_local: bool, is_json: bool, shows_kind: bool) -> Reply {
    choose(|file| {
        Chosen::Hits(HitList { dates: dates(is_local), is_json, shows_kind, file: file.into() })
    })
}

/// The question is what stands before the number of a line.
#[wasm_bindgen(js_name = intoMatchingLines)]
pub fn into_matching_lines(from: f64, to: f64, is_coloured: bool, is_numbered: bool) -> Reply {
    let window = from as i64..to as i64;
    choose(|before| {
        Chosen::Lines(MatchingLines::new(window, is_coloured, is_numbered.then(|| before.into())))
    })
}

#[wasm_bindgen(js_name = intoAnnotation)]
pub fn into_annotation(is_local: bool, is_coloured: bool) -> Reply {
    choose(|_| Chosen::Annotation(Annotation::new(dates(is_local), is_coloured)))
}

#[wasm_bindgen(js_name = intoHistogram)]
pub fn into_histogram(is_local: bool, interval: f64) -> Reply {
    choose(|_| Chosen::Histogram(Histogram::new(dates(is_local), interval as i64)))
}

#[wasm_bindgen(js_name = intoAudit)]
pub fn into_audit(now: f64) -> Reply {
    choose(|_| Chosen::Audit(LineAudit::new(Auditor::new(MAX_IDS), plausible(now)).into()))
}

/// Begins an input. The question is the options.
#[wasm_bindgen(js_name = openInput)]
pub fn open_input() -> Reply {
    answer(|question, _| {
        PIPELINE.replace(Some(Pipeline::new(Options::split(question).0.search())));
        Ok(())
    })
}

/// Scans the question, or ends the input. The answer is what the sink writes.
#[wasm_bindgen]
pub fn feed(is_end: bool) -> Reply {
    answer(|chunk, out| {
        let (Some(pipeline), Some(chosen)) = (&mut *PIPELINE.borrow_mut(), &mut *SINK.borrow_mut())
        else {
            return Ok(());
        };
        let sink: &mut dyn Sink = match chosen {
            Chosen::Hits(sink) => sink,
            Chosen::Lines(sink) => sink,
            Chosen::Annotation(sink) => sink,
            Chosen::Histogram(sink) => sink,
            Chosen::Audit(sink) => &mut **sink,
        };
        let pushed = pipeline.push((!is_end).then_some(chunk), sink, out);
        pushed.map_err(|limit| refusal(limit, pipeline.line()))
    })
}

fn refusal(limit: Limit, line: u64) -> Reply {
    let message = match limit {
        Limit::LineTooLong => format!(
            "Line {line} is longer than {} MB, so the rest was not read. Use scan or annotate.",
            MatchingLines::MAX_LINE / 1_000_000
        ),
        Limit::TooManyIntervals => {
            format!("Over {} intervals have IDs. Choose a longer one.", Histogram::MAX_INTERVALS)
        }
        Limit::AuditFull(count) => return audit_is_full(count),
    };
    fail("LIMIT_EXCEEDED", &message)
}

/// How many IDs an audit has taken.
#[wasm_bindgen(js_name = auditedCount)]
pub fn audited_count() -> u32 {
    match &*SINK.borrow() {
        Some(Chosen::Audit(audit)) => audit.auditor.report().count,
        _ => 0,
    }
}

/// What the sink has gathered. A histogram has a row for each interval. An audit has its report,
/// and a last count for the lines without an ID.
#[wasm_bindgen]
pub fn summary(now: f64) -> Reply {
    answer(|_, answer| {
        match &*SINK.borrow() {
            Some(Chosen::Histogram(histogram)) => {
                histogram
                    .counts()
                    .iter()
                    .for_each(|(from, count)| row(answer, format_args!("{from}\t{count}")));
            }
            Some(Chosen::Audit(audit)) => {
                write_report(&audit.auditor, plausible(now), answer);
                row(answer, format_args!("count\t{}", audit.lines_without_id));
            }
            _ => {}
        }
        Ok(())
    })
}
