//! The exports and the imports that only the command has.

use alloc::vec::Vec;

use js_sys::Date;
use ulid_wasm::Random;
use wasm_bindgen::prelude::*;

use super::job::with_job;
use crate::command::{Command, Host};
use crate::exports::exchange::Reply;
use crate::exports::host::Crypto;

#[wasm_bindgen]
extern "C" {
    /// A number or a message, from `js/cli/host.js`.
    #[wasm_bindgen(js_namespace = host, js_name = readTime)]
    fn read_time(text: &str, line: f64) -> JsValue;
}

pub const HOST: Host = Host {
    zone: |time| -Date::new(&(time as f64).into()).get_timezone_offset() as i64,
    read_time: |text, line| {
        let answer = read_time(text, line as f64);
        answer.as_f64().ok_or_else(|| answer.as_string().unwrap_or_default())
    },
    // A backfill has one key for its whole run, so it gains nothing by dropping bytes each millisecond.
    random: || Crypto(0.0).draw(),
};

fn with_command(work: impl FnOnce(&mut Command, &[u8], &mut Vec<u8>)) -> Reply {
    with_job(|job, request, out| job.command().map(|command| work(command, request, out)).ok_or(0))
}

/// The request is what the job is to call its next input.
#[wasm_bindgen(js_name = nameInput)]
pub fn name_input() -> Reply {
    with_command(|command, name, out| command.begin(name, out))
}

/// See [`Command::cut`].
#[wasm_bindgen(js_name = cutInput)]
pub fn cut_input() -> Reply {
    with_command(|command, _, _| command.cut())
}

/// The job's problems since the last call.
#[wasm_bindgen(js_name = jobProblems)]
pub fn job_problems() -> Reply {
    with_command(|command, _, out| command.take_problems(out))
}
