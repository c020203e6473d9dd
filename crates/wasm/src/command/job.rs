//! The job of this instance. [`Command`] describes each export.

use alloc::vec::Vec;
use core::cell::RefCell;

use ulid_command::Command;
use wasm_bindgen::prelude::*;

use super::host::HOST;
use crate::common::buffers::{Failure, Reply, respond};
use crate::runtime::Global;

static COMMAND: Global<RefCell<Option<Command>>> = Global(RefCell::new(None));

fn with_command(work: impl FnOnce(&mut Command, &[u8], &mut Vec<u8>)) -> Reply {
    respond(|request, out| {
        if let Some(command) = &mut *COMMAND.borrow_mut() {
            work(command, request, out);
        }
        Ok(())
    })
}

#[wasm_bindgen(js_name = openCommand)]
pub fn open_command() -> Reply {
    respond(|request, _| {
        let command = Command::open(request, HOST);
        COMMAND.replace(Some(command.ok_or(Failure::new("ARG_INVALID", "There is no such job."))?));
        Ok(())
    })
}

#[wasm_bindgen(js_name = nameInput)]
pub fn name_input() -> Reply {
    with_command(|command, name, out| command.begin(name, out))
}

#[wasm_bindgen(js_name = feedCommand)]
pub fn feed_command(is_end: bool) -> Reply {
    with_command(|command, chunk, out| command.feed((!is_end).then_some(chunk), out))
}

#[wasm_bindgen(js_name = feedArgument)]
pub fn feed_argument() -> Reply {
    with_command(|command, text, out| {
        command.feed_argument(str::from_utf8(text).unwrap_or_default(), out)
    })
}

#[wasm_bindgen(js_name = cutInput)]
pub fn cut_input() -> Reply {
    with_command(|command, _, _| command.cut())
}

#[wasm_bindgen(js_name = takeProblems)]
pub fn take_problems() -> Reply {
    with_command(|command, _, out| command.take_problems(out))
}

#[wasm_bindgen(js_name = commandSummary)]
pub fn command_summary() -> Reply {
    with_command(|command, _, out| command.summarise(out))
}
