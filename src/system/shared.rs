//! A generator that threads can share.

use super::sequence::Sequence;
use crate::{Error, Generator, Step, Ulid};

/// A monotonic generator on the system's clock and randomness, which threads can share.
///
/// Where it counts on from an ID that it did not make in this millisecond and this process, its
/// first step is a random one. So the two sides of a `fork` do not make the same IDs.
///
/// ```
/// # use ulid_wasm::SharedGenerator;
/// static IDS: SharedGenerator = SharedGenerator::new();
///
/// let first = std::thread::spawn(|| IDS.generate()).join().unwrap()?;
/// assert!(first < IDS.generate()?);
/// # Ok::<(), ulid_wasm::Error>(())
/// ```
#[derive(Debug)]
pub struct SharedGenerator {
    /// How it steps and overflows. The last ID is in `sequence`.
    rules: Generator,
    sequence: Sequence,
}

impl SharedGenerator {
    /// A generator that steps by one within a millisecond.
    pub const fn new() -> Self {
        Self::with(Generator::NEW)
    }

    /// A generator whose IDs do not give away their neighbours.
    pub const fn with_random_steps() -> Self {
        Self::with(Generator { step: Step::Random, ..Generator::NEW })
    }

    /// A generator with the rules and the last ID of this one.
    pub const fn with(generator: Generator) -> Self {
        let last = match generator.last {
            Some(last) => last,
            None => Ulid::MIN,
        };
        Self { rules: generator, sequence: Sequence::after(last) }
    }

    /// An ID greater than every one before, however far the clock steps back.
    ///
    /// # Errors
    ///
    /// As [`Ulid::try_generate`], or [`Error::Exhausted`].
    pub fn generate(&self) -> Result<Ulid, Error> {
        self.sequence.advance(self.rules, Generator::next)
    }
}

impl Default for SharedGenerator {
    fn default() -> Self {
        Self::new()
    }
}
