//! From value to text.

use core::fmt;

use crate::base32::Alphabet;
use crate::simd::symbols;
use crate::{Case, Time, Ulid};

/// An ID and a line feed.
pub type Line = [u8; Ulid::LEN + 1];

/// Writes the IDs of one millisecond, whose ten time characters it works out once.
pub struct Encoder {
    padded_time: [u8; 16],
    alphabet: &'static Alphabet,
}

impl Encoder {
    /// An encoder for IDs of this time.
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn new(time: Time, case: Case) -> Self {
        let alphabet = case.alphabet();
        // Ten symbols hold 50 bits; the shift puts them first of the sixteen.
        let padded_time = symbols(u128::from(time.millis()) << 30, alphabet);
        Self { padded_time, alphabet }
    }

    /// Writes the ID whose random part is the low 80 bits of `random`.
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn write(&self, random: u128, line: &mut Line) {
        self.write_symbols(&symbols(random, self.alphabet), line);
    }

    /// Fills `lines` with the IDs whose random parts count up from `first`.
    #[inline(never)]
    pub fn write_run(&self, mut first: u128, mut lines: &mut [Line]) {
        // Until the last character wraps, it is the only one that changes.
        while !lines.is_empty() {
            let shared = symbols(first, self.alphabet);
            let endings = &self.alphabet[first as usize % 32..];
            let run;
            (run, lines) = lines.split_at_mut(endings.len().min(lines.len()));
            for (line, &ending) in run.iter_mut().zip(endings) {
                self.write_symbols(&shared, line);
                line[Ulid::LEN - 1] = ending;
            }
            first += run.len() as u128;
        }
    }

    #[inline(always)]
    fn write_symbols(&self, random: &[u8; 16], line: &mut Line) {
        // Two overlapping 16-byte stores: the second covers the padding of the first. Patterns,
        // because `copy_from_slice` stays a call in a build for size, and takes ten times as long.
        let [time @ .., _, _, _, _, _, _, _, _, _, _, _] = line;
        *time = self.padded_time;
        let [_, _, _, _, _, _, _, _, _, _, last_sixteen @ .., end] = line;
        *last_sixteen = *random;
        *end = b'\n';
    }
}

impl Ulid {
    /// The 26 characters.
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn encode(self, case: Case) -> [u8; Self::LEN] {
        let mut line = [0; size_of::<Line>()];
        Encoder::new(self.time(), case).write(self.random(), &mut line);
        let [text @ .., _] = line;
        text
    }
}

impl fmt::Display for Ulid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(str::from_utf8(&self.encode(Case::Upper)).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Ulid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
