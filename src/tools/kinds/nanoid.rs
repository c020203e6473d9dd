//! Nano IDs: 21 random URL-safe characters. Any such word could be one, so none is recognised.

use alloc::vec::Vec;

use super::{IdGenerator, IdKind, Request, Scanned};
use crate::Error;

pub static KIND: IdKind = IdKind {
    name: "nanoid",
    label: "Nano ID",
    scanned: Scanned::No,
    generators: &[IdGenerator { name: "nanoid", label: "Nano ID", times: None, make }],
    ..IdKind::PLAIN
};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

fn make(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    let bits = request.draw_128()?;
    out.extend((0..21).map(|at| ALPHABET[(bits >> (6 * at)) as usize & 63]));
    Ok(())
}
