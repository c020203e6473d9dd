//! ULIDs, and the readings of any 128 bits as one.

use uuid::Uuid;

use super::{Id, IdKind, Plausible, Reading, object_id};
use crate::Ulid;

pub static KIND: IdKind = IdKind {
    name: "ulid",
    label: "ULID",
    lengths: &[Ulid::LEN],
    read,
    readings: &[AS_ULID, AS_DOTNET, AS_SECONDS],
    is_128_bits: true,
    ignores_case: true,
    is_common: true,
    ..IdKind::PLAIN
};

pub const AS_ULID: Reading = Reading {
    name: "ulid",
    label: "a ULID",
    epoch: Some(0),
    read: |bits| Some((bits, millis(bits))),
};

/// `Guid.ToByteArray()` reverses the bytes of each of the first three fields.
pub const AS_DOTNET: Reading = Reading {
    name: "ulid-dotnet",
    label: "a ULID in .NET's byte order",
    epoch: Some(0),
    read: |bits| {
        let restored = Uuid::from_bytes_le(bits.to_be_bytes()).as_u128();
        Some((restored, millis(restored)))
    },
};

const AS_SECONDS: Reading = Reading {
    name: "ulid-seconds",
    label: "a ULID that counts seconds",
    epoch: Some(0),
    read: |bits| Some((bits, millis(bits) * 1000)),
};

pub fn millis(bits: u128) -> i64 {
    Ulid(bits).time().millis() as i64
}

fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    let Ulid(bits) = Ulid::try_parse(text.try_into().ok()?)?;
    // `0x` and an ObjectId also spell a ULID, of the year 2980.
    let is_object_id =
        text[1].eq_ignore_ascii_case(&b'x') && object_id::read(text, plausible).is_some();
    (!is_object_id).then_some(Id::new(bits, 16, Some(millis(bits))))
}
