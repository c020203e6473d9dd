//! The exports that only the command has. Each run has an instance to itself, which keeps its state.

mod backfill;
mod job;
