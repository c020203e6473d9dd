//! `generateAs`.

use wasm_bindgen::prelude::*;

use super::buffers::{answer, ascii};
use crate::Time;
use crate::tools::{Maker, OtherKind};
use crate::wasm::exchange::{Reply, input};
use crate::wasm::failure::{bad_argument, not_generated};
use crate::wasm::host::Crypto;

/// The input names the kind, and the question is the state of its sequence. The answer is the new
/// state, then `count` lines of IDs.
#[wasm_bindgen(js_name = generateAs)]
pub fn generate_as(name_length: i32, count: usize, now: f64) -> Reply {
    answer(|state, answer| {
        let name = input().get(..name_length as usize).unwrap_or_default();
        let kind = OtherKind::named(ascii(name)).ok_or_else(|| {
            bad_argument("kind must be uuid1, uuid4, uuid7, guid, nanoid, ksuid or objectid.")
        })?;
        let time = Time::new(now).map_err(not_generated)?;
        let mut maker = Maker::resume(bytemuck::pod_read_unaligned(state));
        answer.extend(state);
        for _ in 0..count {
            maker.write(kind, time, &mut Crypto(now), answer).map_err(not_generated)?;
            answer.push(b'\n');
        }
        answer[..state.len()].copy_from_slice(bytemuck::bytes_of(&maker.state()));
        Ok(())
    })
}
