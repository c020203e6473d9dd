//! The one way that the npm package runs a tool: a source, a selection and a sink. A job is opened
//! with a request, is fed bytes, and gives its problems and its summary. All but the bytes are JSON.

#[cfg(feature = "command")]
mod cells;
#[cfg(feature = "command")]
mod command;
#[cfg(feature = "command")]
mod new_ids;
mod records;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use ulid_wasm::Time;
use ulid_wasm::tools::kinds::{KINDS, Plausible, reading};

use self::records::Records;
use crate::audit::{Auditor, Report};
pub use crate::audit::{MAX_IDS, TOO_MANY};
use crate::problem::Problem;
use crate::scan::{Counts, Pipeline, Search, Selection, window};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Request<'a> {
    /// `hits`, `auditedHits`, `auditedUlids`, `list` or `command`.
    task: &'a str,
    #[cfg(feature = "command")]
    command: Option<command::CommandRequest>,
    /// The clock, in Unix milliseconds.
    now: i64,
    kinds: Vec<&'a str>,
    reading: Option<&'a str>,
    bare_object_ids: bool,
    plausible: bool,
    prefix: Option<String>,
    field: Option<String>,
    from: Option<i64>,
    to: Option<i64>,
}

/// What a job does with its input.
trait Task {
    /// Learns what to call the next input in its output.
    fn begin(&mut self, _name: &[u8]) {}

    /// As [`Job::feed`]. The problem that stops an input is returned.
    fn feed(
        &mut self,
        pipeline: &mut Pipeline,
        chunk: Option<&[u8]>,
        out: &mut Vec<u8>,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem>;

    fn summarise<'a>(&'a self, _summary: &mut Summary<'a>) {}

    /// As [`Job::supply_times`].
    #[cfg(feature = "command")]
    fn supply_times(
        &mut self,
        _: &[u8],
        _: &mut dyn ulid_wasm::Random,
        _: &mut Vec<u8>,
    ) -> Result<(), ulid_wasm::Error> {
        Ok(())
    }
}

/// A tool at work on one input after another.
pub struct Job {
    pipeline: Pipeline,
    task: Box<dyn Task>,
    problems: Vec<Problem>,
}

/// What a job has gathered. A field that its task has no use for is empty.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    counts: Counts,
    report: Option<&'a Report>,
    #[cfg(feature = "command")]
    survey: Option<&'a crate::scan::Survey>,
    /// How many lines or cells had no ID.
    #[cfg(feature = "command")]
    without_id: u64,
    /// The start and the count of each interval of a histogram.
    #[cfg(feature = "command")]
    intervals: Vec<(i64, u64)>,
}

/// The dates that are plausible by a clock. A broken clock makes none plausible.
pub fn plausible_at(now: i64) -> Plausible {
    Plausible::at(Time::from_millis(now as u64).unwrap_or(Time::MIN))
}

impl Job {
    /// The job that a request describes. `zone` gives the minutes that the device is ahead of UTC.
    pub fn open(json: &[u8], #[cfg(feature = "command")] zone: crate::sinks::Zone) -> Option<Self> {
        let (request, _): (Request, _) =
            serde_json_core::from_slice_escaped(json, &mut json.to_vec()).ok()?;
        let Request { prefix, field, from, to, .. } = request;
        let wanted = KINDS
            .iter()
            .rfold(0, |set, kind| set << 1 | u16::from(request.kinds.contains(&kind.name)));
        let plausible = plausible_at(request.now);
        let mut search = Search::new(wanted, request.reading.and_then(reading), plausible);
        search.takes_bare_object_ids =
            request.bare_object_ids || prefix.is_some() || field.is_some();
        let selection = Selection {
            prefix,
            field,
            dates: request.plausible.then(|| plausible.range()),
            window: window(from, to, plausible.range()),
            counts: Counts::default(),
        };
        let auditor = || Some(Box::new(Auditor::new(plausible)));
        let task: Box<dyn Task> = match request.task {
            "hits" => Box::new(Records::new(None, None)),
            "auditedHits" => Box::new(Records::new(auditor(), None)),
            "auditedUlids" => Box::new(Records::new(auditor(), auditor())),
            "list" => auditor()?,
            #[cfg(feature = "command")]
            "command" => Box::new(command::Command::new(request.command?, &mut search, zone)),
            _ => return None,
        };
        Some(Self { pipeline: Pipeline::new(search, selection), task, problems: Vec::new() })
    }

    /// Says what to call the next input in the output.
    pub fn begin(&mut self, name: &[u8]) {
        self.task.begin(name);
    }

    /// Reads a chunk, or with `None` ends an input. So does a problem that stops it.
    pub fn feed(&mut self, chunk: Option<&[u8]>, out: &mut Vec<u8>) {
        let result = self.task.feed(&mut self.pipeline, chunk, out, &mut self.problems);
        self.problems.extend(result.err());
    }

    /// Gives a backfill the times of the cells that its last output asked about: eight bytes each,
    /// NaN for a cell that has none. It fails if no ID can be made.
    #[cfg(feature = "command")]
    pub fn supply_times(
        &mut self,
        times: &[u8],
        random: &mut dyn ulid_wasm::Random,
        out: &mut Vec<u8>,
    ) -> Result<(), ulid_wasm::Error> {
        self.task.supply_times(times, random, out)
    }

    /// Writes the problems since the last call.
    pub fn take_problems(&mut self, out: &mut Vec<u8>) {
        write_json(&core::mem::take(&mut self.problems), out);
    }

    /// Writes what the job has gathered so far.
    pub fn summarise(&self, out: &mut Vec<u8>) {
        let summary = &mut Summary { counts: self.pipeline.selection.counts, ..Summary::default() };
        #[cfg(feature = "command")]
        summary.survey.replace(&self.pipeline.survey);
        self.task.summarise(summary);
        write_json(summary, out);
    }
}

/// Appends a value as JSON.
pub fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    // The serializer needs its room in advance, and can fail for no other reason.
    let (start, mut room) = (out.len(), 1024);
    loop {
        out.resize(start + room, 0);
        if let Ok(length) = serde_json_core::to_slice(value, &mut out[start..]) {
            return out.truncate(start + length);
        }
        room *= 4;
    }
}
