//! Unpacking gzip for the command, four times as fast as JavaScript does it.

use core::cell::RefCell;

use wasm_bindgen::prelude::*;
use zlib_rs::{Inflate, InflateFlush, Status};

use crate::common::buffers::{Reply, respond};
use crate::protocol::{MEMBER_DAMAGED, MEMBER_ENDED, MEMBER_GOES_ON};
use crate::runtime::Global;

/// zlib's number for the largest window, with a gzip header.
const GZIP_WINDOW: u8 = 15 + 16;

static MEMBER: Global<RefCell<Option<Inflate>>> = Global(RefCell::new(None));

/// Unpacks the start of the request, into at most `room` bytes. The response ends with two `u32`:
/// how much of the request was used, and how the member has gone.
#[wasm_bindgen]
pub fn inflate(is_new_member: bool, room: usize) -> Reply {
    respond(|packed, out| {
        let mut member = MEMBER.borrow_mut();
        member.take_if(|_| is_new_member);
        let member = member.get_or_insert_with(|| Inflate::new(true, GZIP_WINDOW));
        let read = member.total_in();
        let written = member.total_out();
        out.resize(room, 0);
        let status = match member.decompress(packed, out, InflateFlush::NoFlush) {
            Ok(Status::StreamEnd) => MEMBER_ENDED,
            Ok(_) => MEMBER_GOES_ON,
            Err(_) => MEMBER_DAMAGED,
        };
        out.truncate((member.total_out() - written) as usize);
        out.extend(
            [(member.total_in() - read) as u32, status as u32].map(u32::to_le_bytes).as_flattened(),
        );
        Ok(())
    })
}
