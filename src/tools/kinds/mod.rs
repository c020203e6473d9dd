//! The kinds of ID: a file for each, and the one table that everything else reads.

// What the kinds share.
mod bits128;
pub(crate) mod digits;
pub(crate) mod generator;
pub(crate) mod model;
mod notes;
pub(crate) mod table;

// The kinds.
mod bytes;
mod cuid;
mod firebase;
mod ksuid;
mod nanoid;
mod object_id;
mod snowflake;
mod tid;
mod tsid;
mod ulid;
mod ulid_time;
mod uuid;
mod xid;

use generator::{IdGenerator, Request};
use model::Scanned;
pub use model::{Id, IdKind, Plausible, Reading};
pub use notes::Note;
pub use table::{KINDS, reading};
