//! What a job has to say about its input.

use alloc::string::String;

use serde::Serialize;

/// What follows from a problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// The rest of the input is still read.
    #[default]
    GoesOn,
    /// The rest of this input cannot be read.
    Stops,
    /// The options do not fit the input.
    #[cfg(feature = "command")]
    Misuse,
}

/// A message for the user. A field that does not apply is 0 or empty.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Problem {
    pub outcome: Outcome,
    pub message: String,
    pub line: u64,
    /// The cell or the word that the message is about.
    pub text: String,
    pub suggestion: String,
    /// Whether that is the first cell with any text, which may be a title.
    #[serde(rename = "isFirst")]
    pub is_first: bool,
}

impl Problem {
    /// The rest of the input cannot be read.
    pub fn stop(message: impl Into<String>) -> Self {
        Self::new(Outcome::Stops, 0, message)
    }

    /// A text gives no ID.
    #[cfg(feature = "command")]
    pub fn refused(refusal: ulid_wasm::tools::Refusal, text: &str) -> Self {
        let problem = Self::from(refusal.describe(text));
        let ulid_wasm::tools::Refusal::Damaged(damage) = refusal else { return problem };
        Self { suggestion: damage.suggestion.unwrap_or_default(), ..problem }
    }

    pub fn new(outcome: Outcome, line: u64, message: impl Into<String>) -> Self {
        Self { outcome, line, message: message.into(), ..Self::default() }
    }
}

#[cfg(feature = "command")]
impl<Message: Into<String>> From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self::new(Outcome::GoesOn, 0, message)
    }
}

/// In bytes. A longer cell or line is not searched for a damaged ID, as that is slow.
#[cfg(feature = "command")]
pub const MAX_TEXT: usize = 4096;
