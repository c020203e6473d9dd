//! The job of this instance. One that must last between calls has an instance to itself.

use alloc::vec::Vec;
use core::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::buffers::respond;
use crate::exports::exchange::Reply;
use crate::exports::failure::{bad_argument, fail};
use crate::exports::host::Global;
use crate::job::{Job, MAX_IDS, TOO_MANY};

static JOB: Global<RefCell<Option<Job>>> = Global(RefCell::new(None));

fn with_job(work: impl FnOnce(&mut Job, &[u8], &mut Vec<u8>)) -> Reply {
    respond(|request, response| {
        if let Some(job) = &mut *JOB.borrow_mut() {
            work(job, request, response);
        }
        Ok(())
    })
}

/// Begins the job that the request describes, in place of the last.
#[wasm_bindgen(js_name = openJob)]
pub fn open_job() -> Reply {
    respond(|request, _| {
        let job = Job::open(
            request,
            #[cfg(feature = "command")]
            device_zone,
        );
        JOB.replace(Some(job.ok_or_else(|| bad_argument("There is no such job."))?));
        Ok(())
    })
}

/// The request is what the job is to call its next input.
#[wasm_bindgen(js_name = nameInput)]
pub fn name_input() -> Reply {
    with_job(|job, name, _| job.begin(name))
}

#[cfg(feature = "command")]
fn device_zone(time: i64) -> i64 {
    -js_sys::Date::new(&(time as f64).into()).get_timezone_offset() as i64
}

/// Feeds the request to the job, or ends its input. The response is what its sink writes.
#[wasm_bindgen(js_name = feedJob)]
pub fn feed_job(is_end: bool) -> Reply {
    with_job(|job, chunk, out| job.feed((!is_end).then_some(chunk), out))
}

/// See [`Job::supply_times`].
#[cfg(feature = "command")]
#[wasm_bindgen(js_name = supplyTimes)]
pub fn supply_times(now: f64) -> Reply {
    use crate::exports::{failure::not_generated, host::Crypto};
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
    if count > MAX_IDS.into() { fail("LIMIT_EXCEEDED", TOO_MANY) } else { 0 }
}
