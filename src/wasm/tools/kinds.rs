//! The table of kinds, and `generateAs`.

use alloc::format;

use wasm_bindgen::prelude::*;

use super::buffers::{answer, row};
use crate::tools::kinds::{IdGenerator, KINDS, Memory, Request, Scanned, generators};
use crate::wasm::exchange::Reply;
use crate::wasm::failure::{bad_argument, code, fail, not_generated};
use crate::wasm::host::Crypto;
use crate::{Error, Time};

/// A row for each kind, each followed by rows for its readings and its generators.
#[wasm_bindgen(js_name = listKinds)]
pub fn list_kinds() -> Reply {
    answer(|_, answer| {
        for kind in KINDS {
            let (is_read, is_scanned) = (!kind.lengths.is_empty(), kind.scanned != Scanned::No);
            row(
                answer,
                format_args!("kind\t{}\t{}\t{is_read}\t{is_scanned}", kind.name, kind.label),
            );
            for reading in kind.readings {
                let (name, label, has_epoch) =
                    (reading.name, reading.label, reading.epoch.is_some());
                row(answer, format_args!("reading\t{name}\t{label}\t{has_epoch}"));
            }
            for IdGenerator { name, label, times, .. } in kind.generators {
                row(answer, format_args!("generator\t{name}\t{label}\t{}", times.is_some()));
            }
        }
        Ok(())
    })
}

/// The question is the [`Memory`] of the generator with this index. The answer is its new memory,
/// then `count` lines of IDs.
#[wasm_bindgen(js_name = generateAs)]
pub fn generate_as(index: usize, count: usize, time: f64, is_dated: bool, now: f64) -> Reply {
    answer(|memory, answer| {
        let Some(generator) = generators().nth(index) else { return Ok(()) };
        if is_dated && generator.times.is_none() {
            return Err(bad_argument(&format!("A {} holds no time.", generator.label)));
        }
        let time = Time::new(time).map_err(not_generated)?;
        generator.check(time).map_err(|error| refusal(generator, error))?;

        answer.extend_from_slice(memory);
        let [process, batch] = bytemuck::pod_read_unaligned(memory);
        let mut memory = Memory { process, batch };
        let request =
            &mut Request { time, is_dated, memory: &mut memory, random: &mut Crypto(now) };
        for _ in 0..count {
            generator.write(request, answer).map_err(|error| refusal(generator, error))?;
            answer.push(b'\n');
        }
        answer[..size_of::<Memory>()]
            .copy_from_slice(bytemuck::bytes_of(&[memory.process, memory.batch]));
        Ok(())
    })
}

fn refusal(generator: &IdGenerator, error: Error) -> Reply {
    let (label, times) = (generator.label, generator.times.clone().unwrap_or(0..=0));
    let message = match error {
        Error::TimeNegative => format!("{label}s cannot hold a time before @{}@.", times.start()),
        Error::TimeTooLarge => format!("{label}s cannot hold a time after @{}@.", times.end()),
        Error::Exhausted => {
            format!("One millisecond cannot hold that many {label}s. Ask for fewer.")
        }
        _ => return not_generated(error),
    };
    fail(code(error), &message)
}
