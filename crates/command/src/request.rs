//! What the command can ask for, and which sink does each.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;
use ulid_scan::Query;
use ulid_scan::audit::Auditor;
use ulid_scan::lines::{GrepOptions, MatchingLines};

use crate::Host;
use crate::cells::{AuditCells, BackfillCells, ConvertCells, DateCells, InspectCells, ListCells};
use crate::csv::{CellSink, Edit, Table};
use crate::format::Format;
use crate::log::Log;
use crate::sinks::{Annotation, Histogram, HitList, LogSink, TextAudit};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    query: Query,
    task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Task {
    Scan {
        local: bool,
        json: bool,
        shows_kind: bool,
    },
    Grep(GrepOptions),
    Annotate {
        local: bool,
        coloured: bool,
        column: Option<String>,
    },
    Histogram {
        local: bool,
        interval: i64,
        distinct: bool,
    },
    Audit {
        column: Option<String>,
    },
    Convert {
        columns: Vec<String>,
        format: Format,
    },
    Backfill {
        column: String,
        new_column: String,
        format: Format,
        local: bool,
    },
    Inspect {
        local: bool,
        json: bool,
    },
    /// Gives the IDs of a list, one a line and with nothing around them.
    ReadList {},
}

#[allow(clippy::large_enum_variant, reason = "there is one job at a time")]
pub enum Job {
    Log(Log),
    Table(Table),
}

impl Request {
    pub fn into_job(self, host: Host) -> Job {
        let mut pipeline = self.query.into_pipeline();
        pipeline.search.takes_any_uuid = matches!(self.task, Task::Audit { .. });
        let plausible = pipeline.search.plausible;
        let sink: Box<dyn LogSink> = match self.task {
            Task::Scan { local, json, shows_kind } => {
                let shows_prefix = !pipeline.selection().prefixes.is_empty();
                Box::new(HitList::new(host.dates(local), json, shows_kind, shows_prefix))
            }
            Task::Grep(options) => Box::new(MatchingLines::new(options)),
            Task::Annotate { local, coloured, column: None } => {
                Box::new(Annotation::new(host.dates(local), coloured))
            }
            Task::Histogram { local, interval, distinct } => {
                let repeats = distinct.then(|| Auditor::new(plausible));
                Box::new(Histogram::new(host.dates(local), interval, repeats))
            }
            Task::Audit { column: None } => Box::new(TextAudit::new(pipeline.clone())),
            Task::Annotate { local, column: Some(name), .. } => {
                let cells = DateCells { pipeline, dates: host.dates(local) };
                return table([name], Edit::AppendBeside("_time"), cells);
            }
            Task::Audit { column: Some(name) } => {
                let cells = AuditCells { pipeline, auditor: Auditor::new(plausible) };
                return table([name], Edit::NoCopy, cells);
            }
            Task::Convert { columns, format } => {
                return table(columns, Edit::Replace, ConvertCells { format, plausible });
            }
            Task::Backfill { column, new_column, format, local } => {
                let cells = BackfillCells::new(format, local, plausible, host);
                return table([column], Edit::Append(new_column), cells);
            }
            Task::Inspect { local, json } => {
                let cells = InspectCells::new(pipeline.search, host.dates(local), json);
                return table([], Edit::NoCopy, cells);
            }
            Task::ReadList {} => return table([], Edit::NoCopy, ListCells { plausible }),
        };
        Job::Log(Log::new(pipeline, sink))
    }
}

fn table(columns: impl Into<Vec<String>>, edit: Edit, cells: impl CellSink + 'static) -> Job {
    Job::Table(Table::new(columns.into(), edit, Box::new(cells)))
}
