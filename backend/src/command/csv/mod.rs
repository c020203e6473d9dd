//! Columns of a CSV file as a source of cells. Every other byte is copied as it was written, in
//! whatever encoding it has.

mod edit;
mod header;
mod row;
mod split;
mod table;

pub use edit::{Cell, Edit};
pub use table::Table;
