//! The key that an ID is the value of, in JSON or in `key=value` text.

use ulid_wasm::internal::{Prefix, ends_with_escape, is_name_byte, without_terminal_code};

/// Whether an ID that follows `before` is the value of `key`. It may have a prefix.
pub fn is_value_of(key: &[u8], before: &[u8]) -> bool {
    let without_prefix = |prefix: Prefix| &before[..before.len() - prefix.length()];
    ends_with_key(before, key)
        || Prefix::ending(before).is_some_and(|prefix| ends_with_key(without_prefix(prefix), key))
}

/// Whether the text before 24 hex digits says that they are an ObjectId.
pub fn announces_object_id(before: &[u8]) -> bool {
    let ends_with_word = |text: &[u8], word: &[u8]| {
        let Some((rest, end)) = text.len().checked_sub(word.len()).map(|at| text.split_at(at))
        else {
            return false;
        };
        end.eq_ignore_ascii_case(word)
            && (!rest.last().is_some_and(|&byte| is_name_byte(byte)) || ends_with_escape(rest))
    };
    match without_padding(before) {
        [name @ .., b'('] => ends_with_word(name, b"ObjectId"),
        [key @ .., b':' | b'='] | [key @ .., b'=', b'>'] => {
            [&b"_id"[..], b"$oid"].iter().any(|name| ends_with_word(without_padding(key), name))
        }
        _ => false,
    }
}

fn ends_with_key(text: &[u8], key: &[u8]) -> bool {
    let [text @ .., b':' | b'='] = without_padding(text) else { return false };
    let Some(before) = without_padding(text).strip_suffix(key) else { return false };
    match before.last() {
        // The key may be only the last word of a quoted one.
        Some(b' ') => !text.trim_ascii_end().ends_with(b"\""),
        Some(&byte) if is_name_byte(byte) || byte == b'.' => ends_with_escape(before),
        _ => true,
    }
}

/// The text without the spaces, quotes and colours at its end. JSON within JSON escapes its quotes.
fn without_padding(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [rest @ .., b' ' | b'\t' | b'"' | b'\'' | b'\\'] => rest,
            [.., b'm' | b'B' | b'K'] => match without_terminal_code(text) {
                Some(rest) => rest,
                None => return text,
            },
            _ => return text,
        }
    }
}
