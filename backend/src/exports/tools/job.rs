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

pub fn with_job(work: impl FnOnce(&mut Job, &[u8], &mut Vec<u8>) -> Result<(), Reply>) -> Reply {
    respond(|request, response| {
        JOB.borrow_mut().as_mut().map_or(Ok(()), |job| work(job, request, response))
    })
}

/// Begins the job that the request describes, in place of the last.
#[wasm_bindgen(js_name = openJob)]
pub fn open_job() -> Reply {
    respond(|request, _| {
        let job = Job::open(
            request,
            #[cfg(feature = "command")]
            super::command::HOST,
        );
        JOB.replace(Some(job.ok_or_else(|| bad_argument("There is no such job."))?));
        Ok(())
    })
}

/// Feeds the request to the job, or ends its input. The response is what its sink writes.
#[wasm_bindgen(js_name = feedJob)]
pub fn feed_job(is_end: bool) -> Reply {
    with_job(|job, chunk, out| {
        job.feed((!is_end).then_some(chunk), out).map_err(|limit| fail("LIMIT_EXCEEDED", &limit))
    })
}

/// What the job has gathered so far.
#[wasm_bindgen(js_name = jobSummary)]
pub fn job_summary() -> Reply {
    with_job(|job, _, out| {
        job.summarise(out);
        Ok(())
    })
}

/// Fails if an audit cannot take this many IDs.
#[wasm_bindgen(js_name = checkAuditSize)]
pub fn check_audit_size(count: f64) -> Reply {
    if count > MAX_IDS.into() { fail("LIMIT_EXCEEDED", TOO_MANY) } else { 0 }
}
