//! Unpacking gzip for the command, four times as fast as JavaScript does it.

use core::cell::RefCell;

use wasm_bindgen::prelude::*;
use zlib_rs::{Inflate, InflateFlush, Status};

use super::buffers::respond;
use crate::exports::exchange::Reply;
use crate::exports::host::Global;

/// zlib's number for the largest window, with a gzip header.
const GZIP_WINDOW: u8 = 15 + 16;

static MEMBER: Global<RefCell<Option<Inflate>>> = Global(RefCell::new(None));

/// Unpacks the start of the request, into at most `room` bytes. The response ends with two `u32`:
/// how much of the request was used, and 0 to go on, 1 at the end of a member or 2 at damage.
#[wasm_bindgen]
pub fn inflate(is_new_member: bool, room: usize) -> Reply {
    respond(|packed, out| {
        let mut member = MEMBER.borrow_mut();
        member.take_if(|_| is_new_member);
        let member = member.get_or_insert_with(|| Inflate::new(true, GZIP_WINDOW));
        let (read, written) = (member.total_in(), member.total_out());
        out.resize(room, 0);
        let status = member
            .decompress(packed, out, InflateFlush::NoFlush)
            .map_or(2, |status| u32::from(status == Status::StreamEnd));
        out.truncate((member.total_out() - written) as usize);
        out.extend(
            [(member.total_in() - read) as u32, status].map(u32::to_le_bytes).as_flattened(),
        );
        Ok(())
    })
}
