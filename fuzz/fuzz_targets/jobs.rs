//! Runs the command's jobs as the npm package does.

use ulid_wasm::Time;
use ulid_wasm::tools::Search;
use ulid_wasm::tools::job::{Job, Selection};
use ulid_wasm::tools::kinds::{Plausible, reading};

pub fn plausible() -> Plausible {
    Plausible::at(Time::new(1.8e12).unwrap())
}

pub fn everything() -> Selection {
    Selection::new(Search::new(u32::MAX, reading("discord"), plausible(), false))
}

/// A job's output, and its problems as JSON. Both must be the same in chunks of these sizes.
pub fn run(selection: &Selection, request: &str, input: &[u8], sizes: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let in_chunks = |sizes: &mut dyn Iterator<Item = usize>| {
        let mut job = Job::command(selection.clone(), request.as_bytes(), |_| 0).unwrap();
        let (mut out, mut problems, mut summary) = (Vec::new(), Vec::new(), Vec::new());
        let mut rest = input;
        for size in sizes.take(input.len()) {
            let Some(chunk) = rest.split_off(..size) else { break };
            job.feed(Some(chunk), &mut out);
        }
        job.feed(Some(rest), &mut out);
        job.feed(None, &mut out);
        job.take_problems(&mut problems);
        job.summarise(&mut summary);
        (out, problems, summary)
    };
    let whole = in_chunks(&mut std::iter::empty());
    assert_eq!(whole, in_chunks(&mut sizes.iter().map(|&size| size.into()).cycle()), "{request}");
    (whole.0, whole.1)
}
