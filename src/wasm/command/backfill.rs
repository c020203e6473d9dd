//! `ulid backfill`.

use core::cell::RefCell;

use uuid::Uuid;
use wasm_bindgen::prelude::*;

use crate::tools::Backfill;
use crate::wasm::exchange::{Reply, reply_with};
use crate::wasm::failure::not_generated;
use crate::wasm::host::{Crypto, Global};
use crate::{Case, Time};

static BACKFILL: Global<RefCell<Option<Backfill>>> = Global(RefCell::new(None));

/// The ID for the next row.
#[wasm_bindgen(js_name = backfillNext)]
pub fn backfill_next(time: f64, is_uuid7: bool, now: f64) -> Reply {
    let mut backfill = BACKFILL.borrow_mut();
    let (backfill, random) = (backfill.get_or_insert_default(), &mut Crypto(now));
    let made = Time::new(time).and_then(|time| {
        Ok(if is_uuid7 {
            let uuid = backfill.uuid7(time, random)?.hyphenated();
            reply_with(uuid.encode_lower(&mut Uuid::encode_buffer()).as_bytes())
        } else {
            reply_with(&backfill.ulid(time, random)?.encode(Case::Upper))
        })
    });
    made.unwrap_or_else(not_generated)
}
