//! The one way that the npm package runs a tool: a source, a selection and a sink. A job is
//! opened, is fed bytes, and gives its problems and its summary as JSON.

#[cfg(feature = "npm-command")]
mod cells;
#[cfg(feature = "npm-command")]
mod command;
#[cfg(feature = "npm-command")]
mod new_ids;
mod records;
mod report;

use alloc::vec::Vec;
use core::mem::take;

use serde::Serialize;

#[cfg(feature = "npm-command")]
use self::command::Command;
use self::records::{Records, audit_list};
pub use self::report::why_full;
use self::report::{Audit, ReportJson};
pub use super::audit::MAX_IDS as MAX_AUDITED;
use super::problem::Problem;
use super::scan::Pipeline;
pub use super::scan::Selection;
#[cfg(feature = "npm-command")]
use crate::{Error, Random};

#[expect(clippy::large_enum_variant, reason = "there is one job at a time")]
enum Chosen {
    Records(Records),
    List(Audit),
    #[cfg(feature = "npm-command")]
    Command(Command),
}

/// A tool at work on one input after another.
pub struct Job {
    pipeline: Pipeline,
    chosen: Chosen,
    problems: Vec<Problem>,
}

/// What a job has gathered. A field that its sink has no use for is 0 or `null`.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    selected: u64,
    /// The least and the greatest time of the IDs that only the window left out.
    outside: Option<(i64, i64)>,
    report: Option<ReportJson>,
    /// Implausible ULIDs for an auditing scanner; lines or cells without an ID for the command.
    left_out: u64,
    /// The start and the count of each interval of a histogram.
    #[cfg(feature = "npm-command")]
    counts: Vec<(i64, u64)>,
}

impl Job {
    /// A record for each hit.
    pub fn hits(selection: Selection) -> Self {
        Self::new(selection, Chosen::Records(Records::default()))
    }

    /// The same with marks and prefixes, and a report: on all the hits, or on the ULIDs among them.
    pub fn audited_hits(mut selection: Selection, reports_all: bool) -> Self {
        let records = Records::auditing(&mut selection.search, reports_all);
        Self::new(selection, Chosen::Records(records))
    }

    /// A report on IDs that come as records, not in a text.
    pub fn list_audit(selection: Selection) -> Self {
        let audit = Audit::new(selection.search.plausible);
        Self::new(selection, Chosen::List(audit))
    }

    /// The subcommand that some JSON describes. `zone` gives the minutes that the device is ahead of UTC.
    #[cfg(feature = "npm-command")]
    pub fn command(selection: Selection, json: &[u8], zone: super::sinks::Zone) -> Option<Self> {
        let (request, _) = serde_json_core::from_slice_escaped(json, &mut json.to_vec()).ok()?;
        let command = Command::new(request, selection.search.plausible, zone);
        Some(Self::new(selection, Chosen::Command(command)))
    }

    #[inline(never)]
    fn new(selection: Selection, chosen: Chosen) -> Self {
        Self { pipeline: Pipeline::with(selection), chosen, problems: Vec::new() }
    }

    /// Reads a chunk, or with `None` ends an input. So does a problem that stops it.
    pub fn feed(&mut self, chunk: Option<&[u8]>, out: &mut Vec<u8>) {
        let pipeline = &mut self.pipeline;
        let result = match &mut self.chosen {
            Chosen::Records(records) => records.feed(pipeline, chunk, out),
            Chosen::List(audit) => audit_list(audit, chunk.unwrap_or_default()),
            #[cfg(feature = "npm-command")]
            Chosen::Command(command) => command.feed(pipeline, chunk, out, &mut self.problems),
        };
        if result.is_err() || chunk.is_none() {
            pipeline.restart();
        }
        self.problems.extend(result.err());
    }

    /// Gives a backfill the times of the cells that its last output asked about: eight bytes each,
    /// NaN for a cell that has none.
    ///
    /// # Errors
    ///
    /// Why no ID could be made.
    #[cfg(feature = "npm-command")]
    pub fn supply_times(
        &mut self,
        times: &[u8],
        random: &mut dyn Random,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        match &mut self.chosen {
            Chosen::Command(Command::Backfill(_, ids)) => ids.write_rows(times, random, out),
            _ => Ok(()),
        }
    }

    /// Writes the problems since the last call.
    pub fn take_problems(&mut self, out: &mut Vec<u8>) {
        write_json(&take(&mut self.problems), out);
    }

    /// Writes what the job has gathered so far.
    pub fn summarise(&self, out: &mut Vec<u8>) {
        let selection = &self.pipeline.selection;
        let summary = &mut Summary {
            selected: selection.count,
            outside: selection.outside,
            ..Summary::default()
        };
        match &self.chosen {
            Chosen::Records(records) => (summary.report, summary.left_out) = records.report(),
            Chosen::List(audit) => summary.report = Some(audit.report()),
            #[cfg(feature = "npm-command")]
            Chosen::Command(command) => command.summarise(summary),
        }
        write_json(summary, out);
    }
}

/// Replaces `out` with a value as JSON.
pub fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    write_json_within(1024, value, out);
}

/// As [`write_json`], which is faster if the JSON fits the `room` that is guessed.
fn write_json_within(mut room: usize, value: &impl Serialize, out: &mut Vec<u8>) {
    // The serializer needs its room in advance, and can fail for no other reason.
    loop {
        out.resize(room, 0);
        if let Ok(length) = serde_json_core::to_slice(value, out) {
            return out.truncate(length);
        }
        room *= 4;
    }
}
