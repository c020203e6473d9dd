//! Columns of a CSV file, or the lines of a list, as a source of cells. Every other byte is copied as
//! it was written, in whatever encoding it has.

mod cell;
mod checks;
mod edit;
mod header;
mod row;
mod split;
mod table;

pub use cell::{Cell, CellSink};
pub use edit::Edit;
pub use table::Table;
