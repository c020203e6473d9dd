//! What a prefix is: the `order_` of `order_01…`, or the `ORD-` of `ORD-01…`.

use crate::Ulid;

/// The longest name of a prefix.
pub const MAX_NAME: usize = 63;

/// Whether a byte can be part of a prefix's name.
pub const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-'
}

/// The name of a prefix as a user writes it, and its separator if it has one.
pub const fn split_prefix(prefix: &[u8]) -> (&[u8], Option<u8>) {
    match prefix {
        [name @ .., last @ (b'_' | b'-' | b':' | b'#')] => (name, Some(*last)),
        name => (name, None),
    }
}

/// Whether IDs can be made with this prefix.
pub const fn is_prefix(prefix: &str) -> bool {
    let (name, _) = split_prefix(prefix.as_bytes());
    let mut valid = 0;
    while valid < name.len() && is_name_byte(name[valid]) {
        valid += 1;
    }
    valid == name.len() && matches!(valid, 1..=MAX_NAME) && name[0].is_ascii_alphanumeric()
}

/// What is written after a prefix: `_`, unless it has its separator.
pub const fn missing_separator(prefix: &str) -> &'static str {
    if split_prefix(prefix.as_bytes()).1.is_some() { "" } else { "_" }
}

/// How much of a text is a prefix: all before its last 26 bytes, if that ends with a separator and
/// they are one word. Otherwise 0.
pub fn prefix_length(text: &[u8]) -> usize {
    let Some((before, id)) = text.split_last_chunk::<{ Ulid::LEN }>() else { return 0 };
    let is_prefixed = split_prefix(before).1.is_some() && id.iter().all(u8::is_ascii_alphanumeric);
    if is_prefixed { before.len() } else { 0 }
}
