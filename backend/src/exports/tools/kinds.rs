//! The table of kinds, and `generateAs`.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::buffers::respond;
use super::iso;
use crate::exports::exchange::Reply;
use crate::exports::failure::{bad_argument, fail, not_generated};
use crate::exports::host::Crypto;
use crate::json::write_json;
use ulid_wasm::internal::{IdGenerator, Memory, Request, Scanned, code};
use ulid_wasm::tools::kinds::{IdKind, KINDS, Reading};
use ulid_wasm::{Error, Time};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    name: String,
    label: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    has_time: Option<bool>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct KindInfo {
    name: &'static str,
    label: &'static str,
    inspected: bool,
    scanned: bool,
    is_128_bits: bool,
    is_number: bool,
    is_common: bool,
    readings: Vec<Entry>,
    generators: Vec<Entry>,
}

/// The table, as JSON.
#[wasm_bindgen(js_name = listKinds)]
pub fn list_kinds() -> Reply {
    let reading = |one: &Reading| {
        let name = [one.name, if one.epoch.is_some() { "" } else { ":EPOCH" }].concat();
        Entry { name, label: one.label, has_time: None }
    };
    let generator = |one: &IdGenerator| Entry {
        name: one.name.into(),
        label: one.label,
        has_time: Some(one.times.is_some()),
    };
    let info = |kind: &&IdKind| KindInfo {
        name: kind.name,
        label: kind.label,
        inspected: !kind.lengths.is_empty(),
        scanned: kind.scanned != Scanned::No,
        is_128_bits: kind.is_128_bits,
        is_number: kind.is_number,
        is_common: kind.is_common,
        readings: kind.readings.iter().map(reading).collect(),
        generators: kind.generators.iter().map(generator).collect(),
    };
    respond(|_, response| {
        write_json(&KINDS.iter().map(info).collect::<Vec<_>>(), response);
        Ok(())
    })
}

/// The request is the [`Memory`] of the generator with this index. The response is its new memory,
/// then `count` lines of IDs.
#[wasm_bindgen(js_name = generateAs)]
pub fn generate_as(index: usize, count: usize, time: f64, is_dated: bool, now: f64) -> Reply {
    respond(|memory, response| {
        let Some(generator) = KINDS.iter().flat_map(|kind| kind.generators).nth(index) else {
            return Ok(());
        };
        if is_dated && generator.times.is_none() {
            return Err(bad_argument(&["A ", generator.label, " holds no time."].concat()));
        }
        let time = Time::new(time).map_err(|error| refusal(generator, error))?;
        generator.check(time).map_err(|error| refusal(generator, error))?;

        response.extend_from_slice(memory);
        let [process, batch] = bytemuck::pod_read_unaligned(memory);
        let mut memory = Memory { process, batch };
        let request =
            &mut Request { time, is_dated, memory: &mut memory, random: &mut Crypto(now) };
        for _ in 0..count {
            generator.write(request, response).map_err(|error| refusal(generator, error))?;
            response.push(b'\n');
        }
        response[..size_of::<Memory>()]
            .copy_from_slice(bytemuck::bytes_of(&[memory.process, memory.batch]));
        Ok(())
    })
}

fn refusal(generator: &IdGenerator, error: Error) -> Reply {
    let (label, times) = (generator.label, generator.times.clone().unwrap_or(0..=0));
    let message = match error {
        Error::TimeNegative => {
            [label, "s cannot hold a time before ", &iso(*times.start() as i64), "."].concat()
        }
        Error::TimeTooLarge => {
            [label, "s cannot hold a time after ", &iso(*times.end() as i64), "."].concat()
        }
        Error::Exhausted => {
            ["One millisecond cannot hold that many ", label, "s. Ask for fewer."].concat()
        }
        _ => return not_generated(error),
    };
    fail(code(error), &message)
}
