//! The job of this instance: it is opened with a request, is fed bytes, and gives a summary. One that
//! must last between calls has an instance to itself.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;

use serde::{Deserialize, Serialize};
use ulid_scan::audit::{Auditor, MAX_IDS, Report};
use ulid_scan::{Counts, Pipeline, Query, read_json, write_json};
use wasm_bindgen::prelude::*;

use super::list::audit_list;
use super::records::Records;
use crate::common::buffers::{Failure, Reply, respond};
use crate::protocol::{LOOK_BEHIND, MAX_AUDITED};
use crate::runtime::Global;

const _: () = assert!(LOOK_BEHIND == ulid_scan::LOOK_BEHIND && MAX_AUDITED == MAX_IDS as usize);

static JOB: Global<RefCell<Option<Job>>> = Global(RefCell::new(None));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    query: Query,
    task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Task {
    Hits,
    AuditedHits,
    /// An audit of IDs that are given one by one.
    List,
}

struct Job {
    pipeline: Pipeline,
    output: Output,
}

enum Output {
    Records(Records),
    List(Box<Auditor>),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    counts: Counts,
    stored_days: &'a [i32],
    report: Option<&'a Report>,
}

impl Job {
    fn new(Request { query, task }: Request) -> Self {
        let pipeline = query.into_pipeline();
        let auditor = || Box::new(Auditor::new(pipeline.search.plausible));
        let output = match task {
            Task::Hits => Output::Records(Records::new(None)),
            Task::AuditedHits => Output::Records(Records::new(Some(auditor()))),
            Task::List => Output::List(auditor()),
        };
        Self { pipeline, output }
    }

    fn feed(&mut self, chunk: Option<&[u8]>, out: &mut Vec<u8>) -> Result<(), String> {
        match &mut self.output {
            Output::Records(records) => self.pipeline.push(chunk, records, out),
            Output::List(auditor) => {
                audit_list(auditor, chunk.unwrap_or_default(), self.pipeline.search.plausible, out)
            }
        }
    }

    fn summary(&self) -> Summary<'_> {
        let auditor = match &self.output {
            Output::Records(records) => records.auditor.as_ref(),
            Output::List(auditor) => Some(auditor),
        };
        let report = auditor.map(|auditor| &auditor.report);
        Summary { counts: self.pipeline.counts(), stored_days: self.pipeline.stored_days(), report }
    }
}

/// Begins the job that the request describes, in place of the last.
#[wasm_bindgen(js_name = openJob)]
pub fn open_job() -> Reply {
    respond(|request, _| {
        let request =
            read_json(request).ok_or(Failure::new("ARG_INVALID", "There is no such job."))?;
        JOB.replace(Some(Job::new(request)));
        Ok(())
    })
}

/// Feeds the request to the job, or ends its input. The response is what its sink writes.
#[wasm_bindgen(js_name = feedJob)]
pub fn feed_job(is_end: bool) -> Reply {
    respond(|chunk, out| {
        let Some(job) = &mut *JOB.borrow_mut() else { return Ok(()) };
        job.feed((!is_end).then_some(chunk), out)
            .map_err(|limit| Failure::new("LIMIT_EXCEEDED", limit))
    })
}

/// What the job has gathered so far.
#[wasm_bindgen(js_name = jobSummary)]
pub fn job_summary() -> Reply {
    respond(|_, out| {
        write_json(&JOB.borrow().as_ref().map(Job::summary), out);
        Ok(())
    })
}
