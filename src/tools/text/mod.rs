//! Text: the escapes and the prefix that stand before an ID, and messages.

mod escapes;
mod prefix;

use alloc::string::String;

pub use escapes::{ends_with_escape, may_continue_escape, without_terminal_code};
pub use prefix::Prefix;

/// A sentence around a number. The tools' messages do without `format!`, which would add 4 KB to the page.
#[inline(never)]
pub fn around(start: &str, number: usize, end: &str) -> String {
    [start, itoa::Buffer::new().format(number), end].concat()
}
