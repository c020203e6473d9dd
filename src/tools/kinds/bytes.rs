//! Any 128 bits that are not a UUID: often a stored ULID.

use super::IdKind;
use super::bits128::{LENGTHS, read};
use super::ulid::{AS_DOTNET, AS_ULID};

pub static KIND: IdKind = IdKind {
    name: "bytes",
    label: "128 bits",
    lengths: LENGTHS,
    read: |text, plausible| read(text, plausible).filter(|id| id.version.is_none()),
    readings: &[AS_ULID, AS_DOTNET],
    is_128_bits: true,
    ignores_case: true,
    ..IdKind::PLAIN
};
