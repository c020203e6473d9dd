//! The job of this instance. One that must last between calls has an instance to itself.

use alloc::vec::Vec;
use core::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::buffers::respond;
use super::plausible;
use crate::tools::Search;
use crate::tools::job::{Job, MAX_AUDITED, Selection, why_full};
use crate::tools::kinds::reading_at;
use crate::wasm::exchange::Reply;
use crate::wasm::failure::{bad_argument, fail};
use crate::wasm::host::Global;

// The sinks. `js/tools/call.js` has the same list.
const HITS: u32 = 0;
const AUDITED_ULIDS: u32 = 1;
const AUDITED_HITS: u32 = 2;
const LIST_AUDIT: u32 = 3;
#[cfg(feature = "npm-command")]
const COMMAND: u32 = 4;

static JOB: Global<RefCell<Option<Job>>> = Global(RefCell::new(None));

fn with_job(work: impl FnOnce(&mut Job, &[u8], &mut Vec<u8>)) -> Reply {
    respond(|request, response| {
        if let Some(job) = &mut *JOB.borrow_mut() {
            work(job, request, response);
        }
        Ok(())
    })
}

/// Begins a job, in place of the last. The request is the prefix, the field, and for the command
/// its JSON, with a line feed between them. An open end of the window is NaN.
///
/// The selection comes as arguments because a JSON parser would add 16 KB to the page.
#[expect(clippy::too_many_arguments)]
#[wasm_bindgen(js_name = openJob)]
pub fn open_job(
    sink: u32,
    kinds: u32,
    reading: usize,
    epoch: f64,
    only_plausible: bool,
    from: f64,
    to: f64,
    now: f64,
) -> Reply {
    respond(|request, _| {
        let mut lines = request.split(|&byte| byte == b'\n');
        let mut name = || lines.next().filter(|name| !name.is_empty()).map(Vec::from);
        let end = |time: f64| (!time.is_nan()).then_some(time as i64);
        let search =
            Search::new(kinds, reading_at(reading, epoch as i64), plausible(now), only_plausible);
        let window = search.plausible.window(end(from), end(to));
        let selection =
            Selection { prefix: name(), field: name(), window, ..Selection::new(search) };
        let job = match sink {
            HITS => Some(Job::hits(selection)),
            AUDITED_ULIDS | AUDITED_HITS => {
                Some(Job::audited_hits(selection, sink == AUDITED_HITS))
            }
            LIST_AUDIT => Some(Job::list_audit(selection)),
            #[cfg(feature = "npm-command")]
            COMMAND => Job::command(selection, lines.next().unwrap_or_default(), device_zone),
            _ => None,
        };
        JOB.replace(Some(job.ok_or_else(|| bad_argument("There is no such job."))?));
        Ok(())
    })
}

#[cfg(feature = "npm-command")]
fn device_zone(time: i64) -> i64 {
    -js_sys::Date::new(&(time as f64).into()).get_timezone_offset() as i64
}

/// Feeds the request to the job, or ends its input. The response is what its sink writes.
#[wasm_bindgen(js_name = feedJob)]
pub fn feed_job(is_end: bool) -> Reply {
    with_job(|job, chunk, out| job.feed((!is_end).then_some(chunk), out))
}

/// See [`Job::supply_times`].
#[cfg(feature = "npm-command")]
#[wasm_bindgen(js_name = supplyTimes)]
pub fn supply_times(now: f64) -> Reply {
    use crate::wasm::{failure::not_generated, host::Crypto};
    let mut result = Ok(());
    let reply = with_job(|job, times, out| result = job.supply_times(times, &mut Crypto(now), out));
    result.map_or_else(not_generated, |()| reply)
}

/// The job's problems since the last call.
#[wasm_bindgen(js_name = jobProblems)]
pub fn job_problems() -> Reply {
    with_job(|job, _, out| job.take_problems(out))
}

/// What the job has gathered so far.
#[wasm_bindgen(js_name = jobSummary)]
pub fn job_summary() -> Reply {
    with_job(|job, _, out| job.summarise(out))
}

/// Fails if an audit cannot take this many IDs.
#[wasm_bindgen(js_name = checkAuditSize)]
pub fn check_audit_size(count: f64) -> Reply {
    if count > MAX_AUDITED.into() { fail("LIMIT_EXCEEDED", why_full(MAX_AUDITED)) } else { 0 }
}
