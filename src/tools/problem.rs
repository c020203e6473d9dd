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
    pub fn new(outcome: Outcome, line: u64, message: impl Into<String>) -> Self {
        Self { outcome, line, message: message.into(), ..Self::default() }
    }
}

impl<Message: Into<String>> From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self::new(Outcome::GoesOn, 0, message)
    }
}
