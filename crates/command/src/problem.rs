//! What a job of the command has to say about its input.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use ulid_wasm::tools::Refusal;

/// In bytes. A longer cell or line is not searched for a damaged ID, as that is slow.
pub const MAX_TEXT: usize = 4096;
/// Bad rows after this many are only counted.
const MAX_LISTED: u64 = 100;

/// A message for the user. A field that does not apply is 0 or empty.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub message: String,
    pub line: u64,
    /// The cell or the word that the message is about.
    pub text: String,
    pub suggestion: String,
    /// How many characters that has, if they are too many.
    pub length: usize,
    /// Whether the options do not fit the input.
    pub is_misuse: bool,
}

impl Problem {
    pub fn at(line: u64, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), ..Self::default() }
    }

    pub fn misuse(message: String) -> Self {
        Self { is_misuse: true, ..message.into() }
    }

    /// A text gives no ID.
    pub fn refused(refusal: Refusal, text: &str) -> Self {
        let problem = Self::from(refusal.describe(text));
        let Refusal::Damaged(damage) = refusal else { return problem };
        Self { suggestion: damage.suggestion.unwrap_or_default(), ..problem }
    }
}

impl<Message: Into<String>> From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self::at(0, message)
    }
}

#[derive(Debug, Default, Serialize)]
pub struct Problems {
    /// The new ones among those that the input goes on after.
    pub listed: Vec<Problem>,
    /// How many of those there have been in all, and how many of them were not listed.
    count: u64,
    unlisted: u64,
    /// Why the rest of the input cannot be read.
    pub stop: Option<Problem>,
}

impl Problems {
    /// Whether the next problem would only be counted, so that nobody needs its message.
    pub fn is_full(&self) -> bool {
        self.count >= MAX_LISTED
    }

    pub fn add(&mut self, problem: impl FnOnce() -> Problem) {
        if self.is_full() {
            self.unlisted += 1;
        } else {
            self.listed.push(problem());
        }
        self.count += 1;
    }
}
