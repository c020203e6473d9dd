//! The table of kinds, and `generateAs`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use ulid_scan::{Dates, write_json};
use ulid_wasm::internal::{GeneratorState, IdGenerator, Request, Scanned, error_code};
use ulid_wasm::tools::kinds::{IdKind, KINDS, Reading};
use ulid_wasm::{Error, Time};
use wasm_bindgen::prelude::*;

use super::buffers::{Failure, Reply, respond};
use crate::random::draw;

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

/// The request is the [`GeneratorState`] of the generator with this index. The response is its new
/// state, then `count` lines of IDs.
#[wasm_bindgen(js_name = generateAs)]
pub fn generate_as(index: usize, count: usize, time: f64, is_dated: bool, now: f64) -> Reply {
    respond(|saved, response| {
        let Some(generator) = KINDS.iter().flat_map(|kind| kind.generators).nth(index) else {
            return Ok(());
        };
        if is_dated && generator.times.is_none() {
            return Err(Failure::new(
                "ARG_INVALID",
                format!("A {} holds no time.", generator.label),
            ));
        }
        let time = Time::new(time).map_err(|error| refusal(generator, error))?;
        generator.check(time).map_err(|error| refusal(generator, error))?;

        response.extend_from_slice(saved);
        let [process, batch] = bytemuck::pod_read_unaligned(saved);
        let mut state = GeneratorState { process, batch };
        let request = &mut Request { time, is_dated, state: &mut state, random: &mut || draw(now) };
        for _ in 0..count {
            generator.write(request, response).map_err(|error| refusal(generator, error))?;
            response.push(b'\n');
        }
        response[..saved.len()].copy_from_slice(bytemuck::bytes_of(&[state.process, state.batch]));
        Ok(())
    })
}

fn refusal(generator: &IdGenerator, error: Error) -> Failure {
    let label = generator.label;
    let times = generator.times.clone().unwrap_or(0..=0);
    let iso = |time: &u64| Dates::default().text(*time as i64);
    let message = match error {
        Error::TimeNegative => {
            format!("{label}s cannot hold a time before {}.", iso(times.start()))
        }
        Error::TimeTooLarge => format!("{label}s cannot hold a time after {}.", iso(times.end())),
        Error::Exhausted => {
            format!("One millisecond cannot hold that many {label}s. Ask for fewer.")
        }
        // JavaScript has messages for these already.
        Error::TimeMalformed | Error::NoRandomness => String::new(),
    };
    Failure::new(error_code(error), message)
}
