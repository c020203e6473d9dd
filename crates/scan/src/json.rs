//! Reading and writing JSON.

use alloc::format;
use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn read_json<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    let (value, _) = serde_json_core::from_slice_escaped(json, &mut json.to_vec()).ok()?;
    Some(value)
}

/// Appends a value as JSON, with no character that a terminal would obey.
pub fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    let start = out.len();
    // The serializer needs its room in advance, and can fail for no other reason.
    let mut room = 1024;
    let length = loop {
        out.resize(start + room, 0);
        match serde_json_core::to_slice(value, &mut out[start..]) {
            Ok(length) => break length,
            Err(_) => room *= 4,
        }
    };
    out.truncate(start + length);
    escape_controls(start, out);
}

/// JSON lets DEL and the C1 controls stand as they are. In UTF-8, each of the latter starts with 0xC2.
fn escape_controls(start: usize, out: &mut Vec<u8>) {
    if memchr::memchr2(0x7F, 0xC2, &out[start..]).is_none() {
        return;
    }
    let json = out.split_off(start);
    for c in str::from_utf8(&json).unwrap_or_default().chars() {
        if c.is_control() {
            out.extend_from_slice(format!("\\u{:04x}", u32::from(c)).as_bytes());
        } else {
            out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }
}
