//! The one way that the npm package runs a tool: a source, a selection and a sink. A job is opened
//! with a request, is fed bytes, and gives a summary. The request and the summary are JSON.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use ulid_wasm::Time;
use ulid_wasm::tools::kinds::{KINDS, Plausible, reading};

use crate::audit::{Auditor, Report};
pub use crate::audit::{MAX_IDS, TOO_MANY};
#[cfg(feature = "command")]
use crate::command::{Command, CommandRequest, Host};
use crate::json::write_json;
use crate::records::{Records, audit_list};
use crate::scan::{Counts, Pipeline, Search, Selection};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Request<'a> {
    /// `hits`, `auditedHits`, `auditedUlids` or `list`, unless there is a `command`.
    task: &'a str,
    /// The clock, in Unix milliseconds.
    now: i64,
    kinds: Vec<&'a str>,
    reading: Option<&'a str>,
    bare_object_ids: bool,
    plausible: bool,
    prefix: Option<String>,
    field: Option<String>,
    #[cfg(feature = "command")]
    command: Option<CommandRequest>,
}

/// What a job does with its input.
enum Task {
    Records(Records),
    List(Box<Auditor>),
    #[cfg(feature = "command")]
    Command(Box<Command>),
}

/// A tool at work on one input after another.
pub struct Job {
    pipeline: Pipeline,
    task: Task,
}

/// What a job of the library has gathered.
#[derive(Serialize)]
struct Summary<'a> {
    counts: Counts,
    report: Option<&'a Report>,
}

/// The dates that are plausible by a clock. A broken clock makes none plausible.
pub fn plausible_at(now: i64) -> Plausible {
    Plausible::at(Time::from_millis(now as u64).unwrap_or(Time::MIN))
}

impl Job {
    /// The job that a request describes.
    pub fn open(json: &[u8], #[cfg(feature = "command")] host: Host) -> Option<Self> {
        let (request, _): (Request, _) =
            serde_json_core::from_slice_escaped(json, &mut json.to_vec()).ok()?;
        let Request { prefix, field, .. } = request;
        let wanted = KINDS
            .iter()
            .rfold(0, |set, kind| set << 1 | u16::from(request.kinds.contains(&kind.name)));
        let plausible = plausible_at(request.now);
        let mut search = Search::new(wanted, request.reading.and_then(reading), plausible);
        search.takes_bare_object_ids =
            request.bare_object_ids || prefix.is_some() || field.is_some();
        let dates = request.plausible.then(|| plausible.range());
        let pipeline =
            Pipeline::new(search, Selection { prefix, field, dates, ..Selection::default() });
        #[cfg(feature = "command")]
        if let Some(request) = request.command {
            let (command, pipeline) = Command::open(request, pipeline, host);
            return Some(Self { pipeline, task: Task::Command(Box::new(command)) });
        }
        let auditor = || Some(Box::new(Auditor::new(plausible)));
        let records =
            |reported, others| Task::Records(Records { texts: Vec::new(), reported, others });
        let task = match request.task {
            "hits" => records(None, None),
            "auditedHits" => records(auditor(), None),
            "auditedUlids" => records(auditor(), auditor()),
            "list" => Task::List(auditor()?),
            _ => return None,
        };
        Some(Self { pipeline, task })
    }

    /// Reads a chunk, or with `None` ends an input. A job of the library fails at a limit.
    pub fn feed(&mut self, chunk: Option<&[u8]>, out: &mut Vec<u8>) -> Result<(), String> {
        let pipeline = &mut self.pipeline;
        match &mut self.task {
            Task::Records(records) => pipeline.push(chunk, records, out)?,
            Task::List(auditor) => {
                audit_list(auditor, chunk.unwrap_or_default(), pipeline.search.plausible)?
            }
            #[cfg(feature = "command")]
            Task::Command(command) => command.feed(pipeline, chunk, out),
        }
        Ok(())
    }

    #[cfg(feature = "command")]
    pub fn command(&mut self) -> Option<&mut Command> {
        if let Task::Command(command) = &mut self.task { Some(command) } else { None }
    }

    /// Writes what the job has gathered so far.
    pub fn summarise(&self, out: &mut Vec<u8>) {
        let auditor = match &self.task {
            Task::Records(records) => records.reported.as_ref(),
            Task::List(auditor) => Some(auditor),
            #[cfg(feature = "command")]
            Task::Command(command) => return command.summarise(&self.pipeline, out),
        };
        let report = auditor.map(|auditor| &auditor.report);
        write_json(&Summary { counts: self.pipeline.selection.counts, report }, out);
    }
}
