//! Writing JSON.

use alloc::vec::Vec;

use serde::Serialize;

/// Appends a value as JSON.
pub fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    // The serializer needs its room in advance, and can fail for no other reason.
    let (start, mut room) = (out.len(), 1024);
    loop {
        out.resize(start + room, 0);
        if let Ok(length) = serde_json_core::to_slice(value, &mut out[start..]) {
            return out.truncate(start + length);
        }
        room *= 4;
    }
}
