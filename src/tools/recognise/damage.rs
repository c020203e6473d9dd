//! What is wrong with a damaged ID. This also recognises those that are too far gone for a repair.

use alloc::format;
use alloc::string::{String, ToString};

use super::characters::narrowed;
use crate::base32::is_symbol;
use crate::error::diagnosis;
use crate::tools::kinds::Plausible;
use crate::tools::kinds::digits::{
    is_all_digits, is_all_hex, is_crockford_in_one_case, mixes_cases,
};
use crate::tools::kinds::table::read_any_kind;
use crate::{ParseError, Ulid};

/// A ULID or a UUID that has a typo or is cut off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage<'a> {
    /// The damaged ID as it was written.
    pub text: &'a str,
    /// Why it is not a valid ULID, or nothing if it is a UUID.
    pub ulid_error: Option<ParseError>,
    /// The position of the wrong character, in characters from 0, if no other could be the fault.
    pub index: Option<usize>,
    /// The repaired ID, where one repair is clear.
    pub suggestion: Option<String>,
    /// Whether it is unlikely to be an ordinary word or a token.
    pub is_convincing: bool,
}

impl<'a> Damage<'a> {
    /// What is wrong with a word, if a person would take it for an attempt at a ULID.
    pub(super) fn of_ulid(text: &'a str, is_alone: bool, plausible: Plausible) -> Option<Self> {
        if text.len() < Ulid::TIME_LEN {
            return None;
        }
        let bytes = &narrowed(text);
        let error = Ulid::parse(bytes).err()?;
        let suggestion = Ulid::suggest(bytes);
        let starts_as_ulid = read_any_kind(bytes.get(..Ulid::TIME_LEN)?, plausible).is_some();
        let is_word = bytes.iter().all(|&byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let foreign = bytes.iter().filter(|&&byte| !is_symbol(byte)).count();
        let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();

        let has_shape =
            is_word && !mixes_cases(bytes) && !is_all_hex(bytes) && bytes.len() <= Ulid::LEN + 3;
        let is_convincing = has_shape
            && ((starts_as_ulid && foreign <= 2 && bytes.len() > Ulid::TIME_LEN)
                || (error == ParseError::Overflow && digits >= 2));
        let is_near = has_shape
            && bytes.len() >= Ulid::LEN - 3
            && ((foreign <= 2 && bytes[0].is_ascii_digit())
                || (is_crockford_in_one_case(bytes) && digits >= 2));
        let has_length = bytes.len().abs_diff(Ulid::LEN) <= 1 && (is_word || starts_as_ulid);
        (is_convincing || is_near || (is_alone && (has_length || suggestion.is_some()))).then(
            || Self {
                text,
                ulid_error: Some(error),
                index: diagnosis(error).1,
                suggestion: suggestion.map(String::from),
                is_convincing,
            },
        )
    }

    /// A run of hex digits and hyphens, if it is a UUID that is cut off or has a group of the wrong length.
    pub(super) fn of_uuid(text: &'a str) -> Option<Self> {
        // Two groups and a third, at the least.
        if text.len() < 14 {
            return None;
        }
        let groups = || text.as_bytes().split(|&byte| byte == b'-');
        let starts_as_uuid = groups().map(<[u8]>::len).take(2).eq([8, 4]) && groups().count() > 2;
        let has_length = (32..=40).contains(&text.len()) && (4..=6).contains(&groups().count());
        let is_uuid = (starts_as_uuid || has_length) && !groups().all(is_all_digits);
        is_uuid.then_some(Self {
            text,
            ulid_error: None,
            index: None,
            suggestion: None,
            is_convincing: true,
        })
    }

    /// What is wrong, in one or two plain sentences.
    pub fn describe(&self) -> String {
        let stray = |kind: &str, index: usize| {
            format!("This looks like a {kind}, but character {} does not belong in it.", index + 1)
        };
        match (self.ulid_error, self.index) {
            (Some(ParseError::Length(_)), Some(index)) => stray("ULID", index),
            (None, Some(index)) => stray("UUID", index),
            (Some(error), _) => error.to_string(),
            (None, None) => format!(
                "This is close to a UUID, which has groups of 8, 4, 4, 4 and 12 hex digits. It has {} characters.",
                self.text.len(),
            ),
        }
    }
}
