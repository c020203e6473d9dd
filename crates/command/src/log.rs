//! A job on logs: a pipeline, its sink, and hints for as long as it has found nothing.

use alloc::boxed::Box;
use alloc::vec::Vec;

use ulid_scan::Pipeline;

use crate::hints::HintFinder;
use crate::problem::{Problem, Problems};
use crate::sinks::LogSink;
use crate::summary::Summary;

pub struct Log {
    pipeline: Pipeline,
    sink: Box<dyn LogSink>,
    hint_finder: HintFinder,
}

impl Log {
    pub fn new(pipeline: Pipeline, sink: Box<dyn LogSink>) -> Self {
        Self { hint_finder: HintFinder::new(&pipeline), pipeline, sink }
    }

    pub fn begin(&mut self, name: &[u8], out: &mut Vec<u8>) {
        self.sink.begin(name, out);
    }

    pub fn push(&mut self, chunk: Option<&[u8]>, out: &mut Vec<u8>) -> Result<(), Problem> {
        let line = self.pipeline.line();
        let result = self.pipeline.push(chunk, &mut *self.sink, out);
        let counts = self.pipeline.counts();
        if counts.selected == 0 && counts.outside.is_none() {
            self.hint_finder.push(chunk, line);
        }
        Ok(result?)
    }

    pub fn problems(&mut self) -> Option<&mut Problems> {
        self.sink.problems()
    }

    pub fn summary(&self) -> Summary<'_> {
        let hints = self.hint_finder.hints().clone();
        let counts = self.sink.with_own_counts(self.pipeline.counts());
        Summary { counts, hints, ..self.sink.summary() }
    }
}
