//! KSUIDs: seconds and 128 random bits, as 27 Base62 characters.

use alloc::vec::Vec;

use super::Note;
use super::{Id, IdGenerator, IdKind, Plausible, Request};
use crate::Error;
use crate::base32::is_symbol;

pub static KIND: IdKind = IdKind {
    name: "ksuid",
    label: "KSUID",
    lengths: &[LEN],
    read,
    generators: &[IdGenerator {
        name: "ksuid",
        label: "KSUID",
        times: Some(EPOCH * 1000..=(EPOCH + (1 << 32)) * 1000 - 1),
        make,
    }],
    ..IdKind::PLAIN
};

const LEN: usize = 27;
/// The Unix second that a KSUID counts from.
const EPOCH: u64 = 1_400_000_000;
const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn read(text: &[u8], _: Plausible) -> Option<Id> {
    // Most significant first, so the first limb is the seconds.
    let mut limbs = [0_u32; 5];
    for symbol in text {
        let mut carry = ALPHABET.iter().position(|known| known == symbol)? as u64;
        for limb in limbs.iter_mut().rev() {
            let product = u64::from(*limb) * 62 + carry;
            *limb = product as u32;
            carry = product >> 32;
        }
        if carry != 0 {
            return None;
        }
    }
    let value = limbs.iter().fold(0, |value, &limb| value << 32 | u128::from(limb));
    let time = (u64::from(limbs[0]) + EPOCH) as i64 * 1000;
    let id = Id {
        high: limbs[0],
        notes: [Some(Note::WholeSeconds), None],
        ..Id::new(value, 20, Some(time))
    };
    (!is_ulid_with_stray(text)).then_some(id)
}

/// Whether all but one character are Crockford symbols of one case. So are a few real KSUIDs in a million.
fn is_ulid_with_stray(text: &[u8]) -> bool {
    let strays = |is_wrong_case: fn(&u8) -> bool| {
        text.iter().filter(|byte| is_wrong_case(byte) || !is_symbol(**byte)).count()
    };
    strays(u8::is_ascii_lowercase).min(strays(u8::is_ascii_uppercase)) <= 1
}

fn make(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    let bits = request.draw_128()?;
    let [a, b, c, d] = [96, 64, 32, 0].map(|shift| (bits >> shift) as u32);
    out.extend(encode([(request.time.millis() / 1000 - EPOCH) as u32, a, b, c, d]));
    Ok(())
}

fn encode(mut limbs: [u32; 5]) -> [u8; LEN] {
    let mut text = [0; LEN];
    for symbol in text.iter_mut().rev() {
        let mut remainder = 0;
        for limb in &mut limbs {
            let dividend = remainder << 32 | u64::from(*limb);
            *limb = (dividend / 62) as u32;
            remainder = dividend % 62;
        }
        *symbol = ALPHABET[remainder as usize];
    }
    text
}
