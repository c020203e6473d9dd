//! The key that an ID is the value of, in JSON or in `key=value` text.

use ulid_wasm::internal::{ends_with_escape, is_name_byte, without_terminal_code};

/// Whether an ID that follows `before` is the value of `key`. It may have prefixes, as in
/// `urn:uuid:…`, and be wrapped, as in `ObjectId("…")` or `{"$oid": "…"}`.
pub fn is_value_of(key: &[u8], before: &[u8]) -> bool {
    let prefixes =
        before.iter().rev().take_while(|&&byte| is_name_byte(byte) || byte == b':' || byte == b'#');
    (0..=prefixes.count()).any(|length| {
        let (text, prefix) = before.split_at(before.len() - length);
        if without_colours(text).last().is_some_and(|&byte| is_name_byte(byte)) {
            return false;
        }
        let Some(own) = up_to_key(text).filter(|_| !is_next_key(text, prefix)) else {
            return false;
        };
        ends_with_key(own, key)
            || around_wrapper(own)
                .and_then(up_to_key)
                .is_some_and(|outer| ends_with_key(outer, key))
    })
}

/// Whether what looks like a prefix is the next key after an empty value, as in `a= user:…`.
fn is_next_key(before: &[u8], prefix: &[u8]) -> bool {
    let names_id = prefix.ends_with(b"_id:") || prefix.ends_with(b"Id:");
    match before {
        [.., b'\t'] => prefix.ends_with(b":"),
        [.., b' '] => {
            let is_logfmt = matches!(before.trim_ascii_end(), [.., last, b'='] if *last != b' ');
            names_id || (is_logfmt && prefix.ends_with(b":"))
        }
        _ => false,
    }
}

/// Whether the text before 24 hex digits says that they are an ObjectId.
pub fn announces_object_id(before: &[u8]) -> bool {
    let call = without_quote(before)
        .last_chunk()
        .is_some_and(|call: &[u8; 9]| call.eq_ignore_ascii_case(b"ObjectId("));
    let is_key = |text: &[u8]| {
        let rest =
            without_quote(text).strip_suffix(b"_id").or(without_quote(text).strip_suffix(b"$oid"));
        rest.is_some_and(|rest| {
            rest.last().is_none_or(|&byte| !is_name_byte(byte)) || ends_with_escape(rest)
        })
    };
    call || up_to_key(before).is_some_and(is_key)
}

/// The text up to the end of the key whose value starts after it.
fn up_to_key(text: &[u8]) -> Option<&[u8]> {
    let mut text = without_quote(text.strip_suffix(b"{").unwrap_or(text));
    if let [call @ .., b'('] = text {
        let name = &call[..call.len()
            - call.iter().rev().take_while(|byte| byte.is_ascii_alphabetic()).count()];
        text = name.strip_suffix(b"new ").unwrap_or(name);
    }
    match without_padding(text) {
        [key @ .., b'=', b'>'] | [key @ .., b':' | b'='] => Some(without_padding(key)),
        _ => None,
    }
}

/// The text before MongoDB's `{"$oid"` or `{"$uuid"`.
fn around_wrapper(text: &[u8]) -> Option<&[u8]> {
    let rest =
        [&b"$oid"[..], b"$uuid"].iter().find_map(|name| without_quote(text).strip_suffix(*name))?;
    without_padding(without_quote(rest)).strip_suffix(b"{")
}

fn ends_with_key(text: &[u8], key: &[u8]) -> bool {
    let Some(before) = without_quote(text).strip_suffix(key) else { return false };
    match before.last() {
        // The key may be only the last word of a quoted one.
        Some(b' ') => !text.ends_with(b"\""),
        Some(&byte) if is_name_byte(byte) || byte == b'.' => ends_with_escape(before),
        _ => true,
    }
}

/// The text without one quote at its end. JSON within JSON escapes its quotes.
fn without_quote(text: &[u8]) -> &[u8] {
    let [rest @ .., b'"' | b'\''] = without_colours(text) else { return without_colours(text) };
    without_colours(
        &rest[..rest.len() - rest.iter().rev().take_while(|&&byte| byte == b'\\').count()],
    )
}

/// The text without the spaces and colours at its end.
fn without_padding(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b' ' | b'\t'] = without_colours(text) {
        text = rest;
    }
    without_colours(text)
}

fn without_colours(mut text: &[u8]) -> &[u8] {
    while let [.., b'm' | b'B' | b'K'] = text
        && let Some(rest) = without_terminal_code(text)
    {
        text = rest;
    }
    text
}
