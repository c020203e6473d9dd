//! IDs that are written into a program.

use crate::Ulid;
use crate::base32::DIGITS;

/// A [`Ulid`] whose text is checked when the program is compiled.
///
/// ```
/// use ulid_wasm::{Ulid, ulid};
///
/// const ADMIN: Ulid = ulid!("01ARZ3NDEKTSV4RRFFQ69G5FAV");
/// assert_eq!(ADMIN.timestamp_ms(), 1_469_922_850_259);
/// ```
///
/// ```compile_fail,E0080
/// ulid_wasm::ulid!("01ARZ3NDEKTSV4RRFFQ69G5FAU");
/// ```
#[macro_export]
macro_rules! ulid {
    ($text:expr $(,)?) => {{
        // An item, because `cargo check` does not evaluate a `const` block.
        const __ULID: $crate::Ulid = $crate::internal::parse_constant($text);
        __ULID
    }};
}

/// As [`Ulid::parse`], whose vector code cannot run in the compiler.
///
/// # Panics
///
/// If the text is not a ULID.
pub const fn parse_constant(text: &str) -> Ulid {
    assert!(text.len() == Ulid::LEN, "A ULID has 26 characters.");
    let mut bits = 0;
    let mut at = 0;
    while at < Ulid::LEN {
        let digit = DIGITS[text.as_bytes()[at] as usize];
        assert!(digit < 32, "A ULID has only 0–9 and A–Z without I, L, O and U.");
        assert!(at > 0 || digit < 8, "The first character of a ULID is 0–7.");
        bits = bits << 5 | digit as u128;
        at += 1;
    }
    Ulid(bits)
}
