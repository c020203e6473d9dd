//! The escapes in logs whose last character is a letter or digit, and so touches the next word.

/// The escape character, and the ways that logs spell it out.
const ESC: [&[u8]; 9] =
    [b"\x1b", b"\\u001b", b"\\x1b", b"\\033", b"\\e", b"^[", b"#033", b"%1b", "␛".as_bytes()];

/// An introducer, then so many digits of a radix.
const NUMERIC: [(&[u8], usize, u32); 6] = [
    (b"%", 2, 16),
    (b"\\x", 2, 16),
    (b"\\u", 4, 16),
    (b"\\u", 8, 16),
    (b"\\", 3, 8),
    // How syslog writes control characters, such as #012 for a line feed.
    (b"#0", 2, 8),
];

/// Whether an escape can go on with a letter or digit after this byte. A quick test before the full one.
pub fn may_continue_escape(byte: u8) -> bool {
    matches!(byte, b'\\' | b'%' | b'#' | b'[' | b'(' | b':' | b';' | b'?')
}

/// Whether `text` ends with a whole escape.
pub fn ends_with_escape(text: &[u8]) -> bool {
    matches!(text, [.., b'\\', b'n' | b'r' | b't' | b'b' | b'f' | b'v'])
        || NUMERIC.iter().any(|&escape| ends_with_numeric(text, escape))
        || without_terminal_code(text).is_some()
}

fn ends_with_numeric(text: &[u8], (introducer, length, radix): (&[u8], usize, u32)) -> bool {
    let Some(start) = text.len().checked_sub(length) else { return false };
    let (mut before, digits) = text.split_at(start);
    if introducer == b"%" {
        // Each further round of URL encoding turns `%` into `%25`.
        while let Some(rest) = before.strip_suffix(b"25") {
            before = rest;
        }
    }
    ends_with(before, introducer) && digits.iter().all(|&digit| char::from(digit).is_digit(radix))
}

/// The text before a terminal code at its end: `ESC [ parameters letter`, as for colours, or
/// `ESC ( B`, with which `tput` resets them.
pub fn without_terminal_code(text: &[u8]) -> Option<&[u8]> {
    let (_, rest) = text.split_last().filter(|(last, _)| last.is_ascii_alphabetic())?;
    let opener = rest.iter().rposition(|byte| !matches!(byte, b'0'..=b';' | b'?'))?;
    let before = matches!(rest[opener], b'[' | b'(').then(|| &rest[..opener])?;
    ESC.iter().find(|esc| ends_with(before, esc)).map(|esc| &before[..opener - esc.len()])
}

fn ends_with(text: &[u8], end: &[u8]) -> bool {
    text.len().checked_sub(end.len()).is_some_and(|start| text[start..].eq_ignore_ascii_case(end))
}
