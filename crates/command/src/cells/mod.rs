//! What the commands that read a column or a list do with each cell.

mod audit;
mod backfill;
mod convert;
mod date;
mod inspect;
mod list;
mod read;

pub use audit::AuditCells;
pub use backfill::BackfillCells;
pub use convert::ConvertCells;
pub use date::DateCells;
pub use inspect::InspectCells;
pub use list::ListCells;
pub use read::as_searched;
