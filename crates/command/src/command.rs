//! One run of the command, as JavaScript drives it.

use alloc::vec::Vec;

use ulid_scan::{read_json, write_json};

use crate::Host;
use crate::problem::{Problem, Problems};
use crate::request::{Job, Request};

/// A job at work on one input after another.
pub struct Command {
    job: Job,
    /// Why the rest of this input cannot be read.
    stop: Option<Problem>,
}

impl Command {
    /// The command that a request describes.
    pub fn open(request: &[u8], host: Host) -> Option<Self> {
        let request: Request = read_json(request)?;
        Some(Self { job: request.into_job(host), stop: None })
    }

    /// Says what to call the next input in the output.
    pub fn begin(&mut self, name: &[u8], out: &mut Vec<u8>) {
        if let Job::Log(log) = &mut self.job {
            log.begin(name, out);
        }
    }

    /// Says that the input ends early, so that its last row may not be whole.
    pub fn cut(&mut self) {
        if let Job::Table(table) = &mut self.job {
            table.cut();
        }
    }

    /// Reads a chunk, or with `None` ends an input.
    pub fn feed(&mut self, chunk: Option<&[u8]>, out: &mut Vec<u8>) {
        let result = match &mut self.job {
            Job::Log(log) => log.push(chunk, out),
            Job::Table(table) => table.push(chunk, out),
        };
        self.stop = result.err();
    }

    /// Reads an argument of the command line as if it were a cell.
    pub fn feed_argument(&mut self, text: &str, out: &mut Vec<u8>) {
        if let Job::Table(table) = &mut self.job {
            table.push_argument(text, out);
        }
    }

    /// Writes the problems since the last call.
    pub fn take_problems(&mut self, out: &mut Vec<u8>) {
        let none = &mut Problems::default();
        let problems = match &mut self.job {
            Job::Log(log) => log.problems().unwrap_or(none),
            Job::Table(table) => table.problems(),
        };
        problems.stop = self.stop.take();
        write_json(problems, out);
        problems.listed.clear();
    }

    /// Writes what the job has gathered so far.
    pub fn summarise(&self, out: &mut Vec<u8>) {
        let summary = match &self.job {
            Job::Log(log) => log.summary(),
            Job::Table(table) => table.summary(),
        };
        write_json(&summary, out);
    }
}
