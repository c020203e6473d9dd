//! One column of a CSV file as a source of cells. Every other byte is copied as it was written, in
//! whatever encoding it has.

mod header;
mod row;
mod split;
mod table;

pub use table::{Cell, Edit, Table};
