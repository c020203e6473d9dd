//! What stands around an ID in a text: escapes, a prefix, a field's name.

mod escapes;
mod field;
mod prefix;

pub(crate) use escapes::{ends_with_escape, may_continue_escape};
pub(crate) use field::is_value_of;
pub(crate) use prefix::{Prefix, is_name_byte};
