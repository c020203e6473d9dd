//! The command's jobs: which source feeds which sink.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;
use ulid_wasm::{Error, Random};

use super::cells::{self, Format};
use super::new_ids::NewIds;
use super::{Summary, Task};
use crate::audit::Auditor;
use crate::csv::{Cell, Edit, Table};
use crate::problem::Problem;
use crate::scan::{Pipeline, Search, Sink};
use crate::sinks::{Annotation, Dates, Histogram, HitList, MatchingLines, TextAudit, Zone};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CommandRequest {
    Scan { local: bool, json: bool, shows_kind: bool },
    Grep { coloured: bool, numbered: bool, inverted: bool },
    Annotate { local: bool, coloured: bool, column: Option<String> },
    Histogram { local: bool, interval: i64, distinct: bool },
    Audit { column: Option<String> },
    Convert { column: Option<String>, format: Format },
    Backfill { column: String, new_column: String, format: Format },
}

pub enum Command {
    /// A sink that only writes.
    Text(Box<dyn Sink>),
    Histogram(Histogram),
    TextAudit(TextAudit),
    ColumnAudit(Table, Auditor),
    DateColumn(Table, Dates),
    Convert(Table, Format),
    Backfill(Table, NewIds),
}

impl Command {
    pub fn new(request: CommandRequest, search: &mut Search, zone: Zone) -> Self {
        use CommandRequest::*;
        let dates = |local: bool| Dates::new(local.then_some(zone));
        search.takes_any_uuid = matches!(request, Audit { .. });
        let auditor = || Auditor::new(search.plausible);
        match request {
            Scan { local, json, shows_kind } => Self::Text(Box::new(HitList {
                dates: dates(local),
                is_json: json,
                shows_kind,
                file: Vec::new(),
            })),
            Grep { coloured, numbered, inverted } => {
                Self::Text(Box::new(MatchingLines::new(coloured, numbered, inverted)))
            }
            Annotate { local, coloured, column: None } => {
                Self::Text(Box::new(Annotation::new(dates(local), coloured)))
            }
            Annotate { local, column, .. } => {
                Self::DateColumn(Table::new(column, Edit::AppendBeside("_time")), dates(local))
            }
            Histogram { local, interval, distinct } => Self::Histogram(self::Histogram::new(
                dates(local),
                interval,
                distinct.then(auditor),
            )),
            Audit { column: None } => Self::TextAudit(TextAudit::new(search.clone())),
            Audit { column } => Self::ColumnAudit(Table::new(column, Edit::Nothing), auditor()),
            Convert { column, format } => Self::Convert(Table::new(column, Edit::Replace), format),
            Backfill { column, new_column, format } => Self::Backfill(
                Table::new(Some(column), Edit::Append(new_column)),
                NewIds::new(format),
            ),
        }
    }
}

impl Task for Command {
    fn begin(&mut self, name: &[u8]) {
        if let Self::Text(sink) = self {
            sink.begin(name);
        }
    }

    fn feed(
        &mut self,
        pipeline: &mut Pipeline,
        chunk: Option<&[u8]>,
        out: &mut Vec<u8>,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let plausible = pipeline.search.plausible;
        match self {
            Self::Text(sink) => pipeline.push(chunk, &mut **sink, out),
            Self::Histogram(histogram) => pipeline.push(chunk, histogram, out),
            Self::TextAudit(sink) => {
                let result = pipeline.push(chunk, sink, out);
                problems.append(&mut sink.problems);
                result
            }
            Self::ColumnAudit(table, auditor) => {
                let add = &mut |cell: Cell, _: &mut Vec<u8>| {
                    let found = cells::selected(&cell, pipeline)?;
                    if pipeline.selection.admit(found.time) {
                        auditor.add(&found);
                    }
                    Ok(())
                };
                table.push(chunk, add, &mut Vec::new(), problems)?;
                auditor.check_room()
            }
            Self::DateColumn(table, dates) => {
                let write = &mut |cell: Cell, out: &mut Vec<u8>| {
                    let time = cells::plausible_time(&cell, pipeline)?;
                    if pipeline.selection.admit(Some(time)) {
                        dates.write(time, out);
                    }
                    Ok(())
                };
                table.push(chunk, write, out, problems)
            }
            Self::Convert(table, format) => table.push(
                chunk,
                &mut |cell, out| format.convert(cell.text, plausible, out),
                out,
                problems,
            ),
            Self::Backfill(table, ids) => ids.ask_times(table, chunk, out, problems),
        }
    }

    fn summarise<'a>(&'a self, summary: &mut Summary<'a>) {
        match self {
            Self::Histogram(histogram) => {
                summary.intervals = histogram.counts.clone().into_iter().collect()
            }
            Self::TextAudit(sink) => {
                (summary.report, summary.without_id) =
                    (Some(&sink.auditor.report), sink.lines_without_id)
            }
            Self::ColumnAudit(table, auditor) => {
                (summary.report, summary.without_id) = (Some(&auditor.report), table.empty_cells)
            }
            _ => {}
        }
    }

    fn supply_times(
        &mut self,
        times: &[u8],
        random: &mut dyn Random,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let Self::Backfill(_, ids) = self else { return Ok(()) };
        ids.write_rows(times, random, out)
    }
}
