//! The text around an ID: escapes, its prefix, and the cells of a list.

mod cells;
mod escapes;
mod prefix;

pub use cells::{CELL_SEPARATORS, is_cell_separator, is_empty_cell, is_header, is_id_name};
pub use escapes::{ends_with_escape, may_continue_escape, without_terminal_code};
pub use prefix::Prefix;
