//! The command's jobs: which source feeds which sink.

mod backfill;
mod cells;
mod csv;
mod format;
mod problem;
mod sinks;
mod times;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::{Deserialize, Serialize};
use ulid_wasm::Error;
use ulid_wasm::internal::locate;

use self::cells::Column;
use self::csv::{Edit, Table};
use self::format::Format;
use self::problem::{Problem, Problems};
use self::sinks::{
    Annotation, Dates, GrepOptions, Histogram, HitList, MatchingLines, TextAudit, Zone,
};
use crate::audit::{Auditor, Report};
use crate::json::write_json;
use crate::scan::{Counts, Pipeline, Sink, Survey};

/// What the command's jobs need of JavaScript.
#[derive(Clone, Copy)]
pub struct Host {
    pub zone: Zone,
    /// The Unix milliseconds of a cell, or why it has none. With line 0, it only tries the text.
    pub read_time: fn(text: &str, line: u64) -> Result<f64, String>,
    pub random: fn() -> Result<u128, Error>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CommandRequest {
    ask: Ask,
    // Only the command narrows its selection by these.
    from: Option<i64>,
    to: Option<i64>,
    #[serde(default)]
    ids: Vec<String>,
    #[serde(default)]
    uuid_versions: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Ask {
    Scan { local: bool, json: bool, shows_kind: bool },
    Grep(GrepOptions),
    Annotate { local: bool, coloured: bool, column: Option<String> },
    Histogram { local: bool, interval: i64, distinct: bool },
    Audit { column: Option<String> },
    Convert { columns: Vec<String>, format: Format },
    Backfill { column: String, new_column: String, format: Format, local: bool },
}

#[allow(clippy::large_enum_variant, reason = "there is one job at a time")]
enum Work {
    /// A sink that only writes.
    Text(Box<dyn Sink>),
    Histogram(Histogram),
    TextAudit(TextAudit),
    Table(Table, Column),
}

pub struct Command {
    work: Work,
    stop: Option<Problem>,
}

/// A field that a command has no use for is empty.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    counts: Counts,
    survey: &'a Survey,
    report: Option<&'a Report>,
    /// How many lines or cells had no ID.
    without_id: u64,
    /// The start and the count of each interval of a histogram.
    intervals: Vec<(&'a i64, &'a u64)>,
}

impl Command {
    /// A command, and the pipeline as it has narrowed it.
    pub(crate) fn open(
        request: CommandRequest,
        mut pipeline: Pipeline,
        host: Host,
    ) -> (Self, Pipeline) {
        let Pipeline { search, selection, .. } = &mut pipeline;
        let ids = request.ids.iter().flat_map(|text| locate(text, search.plausible));
        selection.ids = ids.map(|located| (located.row, located.id)).collect();
        selection.uuid_versions = request.uuid_versions;
        selection.window = window(request.from, request.to, search.plausible.range());
        search.takes_any = !selection.ids.is_empty();
        search.takes_any_uuid = matches!(request.ask, Ask::Audit { .. });

        let dates = |local: bool| Dates::new(local.then_some(host.zone));
        let auditor = || Auditor::new(search.plausible);
        let table =
            |name: String, edit, column| Work::Table(Table::new([name].into(), edit), column);
        let work = match request.ask {
            Ask::Scan { local, json, shows_kind } => Work::Text(Box::new(HitList::new(
                dates(local),
                json,
                shows_kind,
                selection.prefix.is_some(),
            ))),
            Ask::Grep(options) => Work::Text(Box::new(MatchingLines::new(options))),
            Ask::Annotate { local, coloured, column: None } => {
                Work::Text(Box::new(Annotation::new(dates(local), coloured)))
            }
            Ask::Annotate { local, column: Some(name), .. } => {
                table(name, Edit::AppendBeside("_time"), Column::Date(dates(local)))
            }
            Ask::Histogram { local, interval, distinct } => {
                Work::Histogram(Histogram::new(dates(local), interval, distinct.then(auditor)))
            }
            Ask::Audit { column: None } => Work::TextAudit(TextAudit::new(search.clone())),
            Ask::Audit { column: Some(name) } => {
                table(name, Edit::Replace, Column::Audit(Box::new(auditor())))
            }
            Ask::Convert { columns, format } => {
                Work::Table(Table::new(columns, Edit::Replace), Column::Convert(format))
            }
            Ask::Backfill { column, new_column, format, local } => table(
                column,
                Edit::Append(new_column),
                Column::Backfill { format, ids: Default::default(), local, host },
            ),
        };
        (Self { work, stop: None }, pipeline)
    }

    /// Says what to call the next input in the output.
    pub fn begin(&mut self, name: &[u8], out: &mut Vec<u8>) {
        if let Work::Text(sink) = &mut self.work {
            sink.begin(name, out);
        }
    }

    /// Says that the input ends early, so that its last row may not be whole.
    pub fn cut(&mut self) {
        if let Work::Table(table, _) = &mut self.work {
            table.cut();
        }
    }

    pub(crate) fn feed(
        &mut self,
        pipeline: &mut Pipeline,
        chunk: Option<&[u8]>,
        out: &mut Vec<u8>,
    ) {
        let mut scan =
            |sink: &mut dyn Sink| pipeline.push(chunk, sink, out).err().map(Problem::from);
        self.stop = match &mut self.work {
            Work::Text(sink) => scan(&mut **sink),
            Work::Histogram(histogram) => scan(histogram),
            Work::TextAudit(audit) => scan(audit),
            Work::Table(table, column) => column.feed(table, pipeline, chunk, out).err(),
        };
    }

    /// Writes the problems since the last call.
    pub fn take_problems(&mut self, out: &mut Vec<u8>) {
        let problems = match &mut self.work {
            Work::TextAudit(audit) => &mut audit.problems,
            Work::Table(table, _) => &mut table.problems,
            _ => &mut Problems::default(),
        };
        problems.stop = self.stop.take();
        write_json(problems, out);
        problems.listed.clear();
    }

    pub(crate) fn summarise(
        &self,
        Pipeline { selection, survey, .. }: &Pipeline,
        out: &mut Vec<u8>,
    ) {
        let (report, without_id, intervals) = match &self.work {
            Work::Text(_) => Default::default(),
            Work::Histogram(histogram) => (None, 0, histogram.counts.iter().collect()),
            Work::TextAudit(audit) => {
                (Some(&audit.auditor.report), audit.lines_without_id, Vec::new())
            }
            Work::Table(table, Column::Audit(auditor)) => {
                (Some(&auditor.report), table.empty_cells, Vec::new())
            }
            Work::Table(table, _) => (None, table.empty_cells, Vec::new()),
        };
        write_json(
            &Summary { counts: selection.counts, survey, report, without_id, intervals },
            out,
        );
    }
}

/// An open end stops where plausible dates do, unless the given end is already past that.
fn window(from: Option<i64>, to: Option<i64>, plausible: Range<i64>) -> Option<Range<i64>> {
    from.or(to).map(|_| match (from, to) {
        (Some(from), None) if from < plausible.end => from..plausible.end,
        (None, Some(to)) if to > plausible.start => plausible.start..to,
        _ => from.unwrap_or(i64::MIN)..to.unwrap_or(i64::MAX),
    })
}
