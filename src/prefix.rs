//! What a prefix is: the `order_` of `order_01…`, or the `ORD-` of `ORD-01…`.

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
