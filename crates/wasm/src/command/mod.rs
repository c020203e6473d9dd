//! The module of the `ulid` command.

mod host;
mod inflate;
mod job;
