//! The command's jobs: which source feeds which sink.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use super::Summary;
use super::cells::{self, Format};
use super::new_ids::NewIds;
use super::report::{Audit, why_full};
use crate::tools::csv::{Cell, Edit, Table};
use crate::tools::kinds::Plausible;
use crate::tools::problem::{Outcome, Problem};
use crate::tools::scan::{Found, Limit, Pipeline, Sink};
use crate::tools::sinks::{
    Annotation, Dates, Histogram, HitList, LinesWithoutId, MatchingLines, Zone,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CommandRequest {
    /// `file` is shown with each hit, unless it is empty.
    Scan {
        local: bool,
        json: bool,
        shows_kind: bool,
        file: String,
    },
    /// Lines are numbered if there is a `numbering` to put before the number.
    Grep {
        coloured: bool,
        inverted: bool,
        numbering: Option<String>,
    },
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
        column: Option<String>,
        format: Format,
    },
    Backfill {
        column: String,
        new_column: String,
        format: Format,
    },
}

#[expect(clippy::large_enum_variant, reason = "there is one job at a time")]
pub enum Command {
    /// A sink that only writes.
    Text(Box<dyn Sink>),
    Histogram(Histogram),
    TextAudit(TextAudit),
    ColumnAudit(Table, Audit),
    DateColumn(Table, Dates),
    Convert(Table, Format),
    Backfill(Table, NewIds),
}

impl Command {
    pub fn new(request: CommandRequest, plausible: Plausible, zone: Zone) -> Self {
        let dates = |local: bool| Dates::new(local.then_some(zone));
        match request {
            CommandRequest::Scan { local, json, shows_kind, file } => {
                Self::Text(Box::new(HitList {
                    dates: dates(local),
                    is_json: json,
                    shows_kind,
                    file: file.into(),
                }))
            }
            CommandRequest::Grep { coloured, inverted, numbering } => {
                let lines =
                    MatchingLines::new(i64::MIN..i64::MAX, coloured, numbering.map(Into::into));
                Self::Text(Box::new(if inverted { lines.inverted() } else { lines }))
            }
            CommandRequest::Annotate { local, coloured, column: None } => {
                Self::Text(Box::new(Annotation::new(dates(local), coloured)))
            }
            CommandRequest::Annotate { local, column, .. } => {
                Self::DateColumn(Table::new(column, Edit::AppendBeside("_time")), dates(local))
            }
            CommandRequest::Histogram { local, interval, distinct } => {
                let histogram = Histogram::new(dates(local), interval);
                Self::Histogram(if distinct { histogram.distinct() } else { histogram })
            }
            CommandRequest::Audit { column: None } => Self::TextAudit(TextAudit {
                audit: Audit::new(plausible),
                lines: LinesWithoutId::new(plausible),
                problems: Vec::new(),
            }),
            CommandRequest::Audit { column } => {
                Self::ColumnAudit(Table::new(column, Edit::Nothing), Audit::new(plausible))
            }
            CommandRequest::Convert { column, format } => {
                Self::Convert(Table::new(column, Edit::Replace), format)
            }
            CommandRequest::Backfill { column, new_column, format } => Self::Backfill(
                Table::new(Some(column), Edit::Append(new_column)),
                NewIds::new(format),
            ),
        }
    }

    /// As [`Job::feed`](super::Job::feed). The problem that stops an input is returned.
    pub fn feed(
        &mut self,
        pipeline: &mut Pipeline,
        chunk: Option<&[u8]>,
        out: &mut Vec<u8>,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let (plausible, only_plausible) =
            (pipeline.selection.search.plausible, pipeline.selection.search.only_plausible);
        let mut scan = |sink: &mut dyn Sink| {
            pipeline.push(chunk, sink, out).map_err(|limit| past(limit, pipeline.line()))
        };
        match self {
            Self::Text(sink) => scan(&mut **sink),
            Self::Histogram(histogram) => scan(histogram),
            Self::TextAudit(sink) => {
                scan(sink)?;
                problems.append(&mut sink.problems);
                sink.audit.check_room()
            }
            Self::ColumnAudit(table, audit) => {
                let add = &mut |cell: Cell, _: &mut Vec<u8>| {
                    let found = cells::dated(&cell, &pipeline.selection, true)?;
                    if (!only_plausible || plausible.contains(found.time))
                        && pipeline.selection.admit(found.time)
                    {
                        audit.add(&found);
                    }
                    Ok(())
                };
                table.push(chunk, add, &mut Vec::new(), problems)?;
                audit.check_room()
            }
            Self::DateColumn(table, dates) => {
                let write = &mut |cell: Cell, out: &mut Vec<u8>| {
                    let time = cells::dated(&cell, &pipeline.selection, false)?.time;
                    if !plausible.contains(time) {
                        return Err(
                            "Its date is before 2000 or over a year from now, so it is left out."
                                .into(),
                        );
                    }
                    if pipeline.selection.admit(time) {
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

    pub(super) fn summarise(&self, summary: &mut Summary) {
        match self {
            Self::Histogram(histogram) => {
                summary.counts = histogram.counts().clone().into_iter().collect()
            }
            Self::TextAudit(sink) => {
                (summary.report, summary.left_out) = (Some(sink.audit.report()), sink.lines.count)
            }
            Self::ColumnAudit(table, audit) => {
                (summary.report, summary.left_out) = (Some(audit.report()), table.empty_cells)
            }
            _ => {}
        }
    }
}

/// The problem of an input that has passed a limit on this line.
fn past(limit: Limit, line: u64) -> Problem {
    let message = match limit {
        Limit::LineTooLong => format!(
            "Line {line} is longer than {} MB, so the rest was not read. Use scan or annotate.",
            MatchingLines::MAX_LINE / 1_000_000
        ),
        Limit::TooManyIntervals => {
            format!("Over {} intervals have IDs. Choose a longer one.", Histogram::MAX_INTERVALS)
        }
        Limit::AuditFull(count) => why_full(count).into(),
    };
    Problem::new(Outcome::Stops, 0, message)
}

/// Audits the hits in a text, and reports the broken IDs on the lines that have none.
pub struct TextAudit {
    audit: Audit,
    lines: LinesWithoutId,
    problems: Vec<Problem>,
}

fn report_to(problems: &mut Vec<Problem>, plausible: Plausible) -> impl FnMut(u64, &str) {
    move |line, text| {
        let problem = cells::read(text, plausible).err();
        problems.extend(problem.map(|problem| Problem { line, text: text.into(), ..problem }));
    }
}

impl Sink for TextAudit {
    fn hit(&mut self, text: &[u8], found: &Found, _: &mut Vec<u8>) {
        self.audit.add(found);
        self.skip(text, found);
    }

    fn skip(&mut self, text: &[u8], found: &Found) {
        self.lines.reach(text, found, &mut report_to(&mut self.problems, self.audit.plausible));
    }

    fn flush(&mut self, text: &[u8], is_end: bool, _: &mut Vec<u8>) -> Result<usize, Limit> {
        Ok(self.lines.flush(text, is_end, &mut report_to(&mut self.problems, self.audit.plausible)))
    }
}
