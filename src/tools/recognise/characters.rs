//! The characters of pasted text: those that make words, and those that came along.

use crate::tools::text::is_cell_separator;

/// Cyrillic and Greek letters and dashes, and below each the ASCII that it looks like.
const LOOK_ALIKES: [&str; 2] =
    ["АВЕКМНОРСТУХЗаеорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο‐‑‒–—−", "ABEKMHOPCTYX3aeopcyxABEZHIKMNOPTYXo------"];
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
/// What comes along when an ID is copied: punctuation, and invisible marks.
const WRAPPING: &str = "\"'`“”‘’{}\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}";

/// The ASCII that a character is or looks like.
#[inline(never)]
pub fn ascii_twin(c: char) -> Option<u8> {
    match c {
        '\0'..='\x7f' => Some(c as u8),
        '！'..='～' => Some((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        _ => LOOK_ALIKES[0]
            .chars()
            .zip(LOOK_ALIKES[1].bytes())
            .find(|pair| pair.0 == c)
            .map(|pair| pair.1),
    }
}

/// Whether a character is an ASCII letter or digit, or looks like one.
#[inline(never)]
pub fn is_word_character(c: char) -> bool {
    ascii_twin(c).is_some_and(|byte| byte.is_ascii_alphanumeric())
}

/// One byte for each character, so that positions agree.
#[inline(never)]
pub fn narrowed(text: &str) -> alloc::vec::Vec<u8> {
    text.chars().map(|c| u32::from(c).min(0xFF) as u8).collect()
}

/// The text without what came along when it was copied.
#[inline(never)]
pub fn unwrapped(pasted: &str) -> &str {
    pasted.trim_matches(|c: char| {
        let is_wrapping = || WRAPPING.chars().any(|wrapping| wrapping == c);
        !c.is_ascii_alphanumeric() && (c.is_whitespace() || is_wrapping() || is_cell_separator(c))
    })
}
