//! The key that an ID is the value of, in JSON or in `key=value` text.
//!
//! There is one rule. The key stands as a whole name, then comes `:`, `=` or `=>`, and the value
//! that starts there has not ended before the ID. Escapes, colours and quotes make no difference.
//!
//! ```text
//! "order_id": "gid://shop/Order/01…      order_id%3D01…      order_id: Some(OrderId(value=01…
//! ```

use alloc::borrow::Cow;
use alloc::vec::Vec;

use ulid_wasm::internal::{ends_with_escape, is_id_name, is_name_byte, without_terminal_code};

/// What a wrapper calls the one thing that it holds. Any other key belongs to a larger object.
const INNER_KEYS: [&[u8]; 7] = [b"value", b"val", b"id", b"ulid", b"uuid", b"raw", b"inner"];

/// Whether an ID that follows `before` is the value of `key`.
pub fn is_value_of(key: &[u8], before: &[u8]) -> bool {
    has_key(key, before, |byte| is_name_byte(byte) || byte == b'.')
}

/// Whether the text before 24 hex digits says that they are an ObjectId.
pub fn announces_object_id(before: &[u8]) -> bool {
    let unquoted = before.iter().rposition(|byte| !b"\"'\\".contains(byte)).map_or(0, |at| at + 1);
    let call = before[..unquoted].last_chunk::<9>();
    // These two keys count at the end of a path too, as in `order._id`.
    call.is_some_and(|call| call.eq_ignore_ascii_case(b"ObjectId("))
        || has_key(b"_id", before, is_name_byte)
        || has_key(b"$oid", before, is_name_byte)
}

fn has_key(key: &[u8], before: &[u8], is_part_of_name: fn(u8) -> bool) -> bool {
    let Some(&last) = key.last() else { return false };
    let line = &before[memchr::memrchr(b'\n', before).unwrap_or(0)..];
    memchr::memrchr_iter(last, line).any(|at| {
        let (up_to_key, after_key) = line.split_at(at + 1);
        let Some(before_key) = up_to_key.strip_suffix(key) else { return false };
        // The hyphens of a command's option, as in `--order_id`, join it to nothing.
        let hyphens = before_key.iter().rev().take_while(|&&byte| byte == b'-').count();
        let before_key = &before_key[..before_key.len() - hyphens];
        let is_part_of_other = match before_key {
            // The last word of a key in quotes.
            [.., b' '] => after_key.starts_with(b"\""),
            [.., byte] => is_part_of_name(*byte) && !ends_with_escape(before_key),
            [] => false,
        };
        !is_part_of_other && is_assignment(&plain(after_key))
    })
}

/// The text with its escapes decoded, without colours, and without quotes. Rounds of escaping and
/// of quoting, as JSON inside a CSV cell has them, all come off.
fn plain(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.iter().any(|byte| matches!(byte, b'%' | b'\\' | b'"' | b'\'' | b'[' | b'(')) {
        return Cow::Borrowed(text);
    }
    let mut plain = Vec::with_capacity(text.len());
    for &byte in text {
        plain.push(byte);
        if let Some((length, decoded)) = escape_ending(&plain) {
            plain.truncate(plain.len() - length);
            plain.push(decoded);
        }
        let kept = match &plain[..] {
            [rest @ .., b'"' | b'\''] => {
                rest.iter().rposition(|&byte| byte != b'\\').map_or(0, |at| at + 1)
            }
            [.., b'm' | b'B' | b'K'] => {
                without_terminal_code(&plain).map_or(plain.len(), <[u8]>::len)
            }
            _ => continue,
        };
        plain.truncate(kept);
    }
    Cow::Owned(plain)
}

/// The length of the escape at the end of a text, and the byte that it stands for.
fn escape_ending(text: &[u8]) -> Option<(usize, u8)> {
    let length = match text {
        [.., b'\\', b'/'] => return Some((2, b'/')),
        [.., b'%', _, _] => 3,
        [.., b'\\', b'x', _, _] => 4,
        [.., b'\\', b'u', b'0', b'0', _, _] => 6,
        _ => return None,
    };
    let mut byte = [0];
    hex::decode_to_slice(&text[text.len() - 2..], &mut byte).ok()?;
    Some((length, byte[0]))
}

/// Whether the text between a key and an ID is a sign and the start of one value.
fn is_assignment(text: &[u8]) -> bool {
    let is_spaced = text.starts_with(b" ");
    let value = match without_padding(text) {
        [b'=', b'>', value @ ..] => without_padding(value),
        [b'=', value @ ..] if is_spaced => without_padding(value),
        // In `a= b`, the value is empty.
        [b'=', value @ ..] => value,
        [b':', rest @ ..] if starts_next_key(rest) => return false,
        [b':', value @ ..] => without_padding(value),
        _ => return false,
    };
    is_open_value(value)
}

/// Whether the value after a colon is empty, and what looks like a prefix is the next key.
fn starts_next_key(after_colon: &[u8]) -> bool {
    let rest = without_padding(after_colon);
    let Some(length) = memchr::memchr(b':', rest) else { return false };
    let names_ids = str::from_utf8(&rest[..length]).is_ok_and(is_id_name);
    after_colon.starts_with(b"\t") || (after_colon.starts_with(b" ") && names_ids)
}

/// Whether a value is still going on: it has only names, paths and wrappers that open.
fn is_open_value(mut value: &[u8]) -> bool {
    loop {
        let (name, rest) = split_while(value, |byte| is_name_byte(byte) || b":#/.".contains(&byte));
        // A GUID may be in braces.
        if matches!(rest, [] | [b'{']) {
            return true;
        }
        let Some(inside) = inside_wrapper(name, rest) else { return false };
        value = without_padding(inside);
    }
}

/// The text inside the wrapper that opens after a name, which may be empty.
fn inside_wrapper<'a>(name: &[u8], rest: &'a [u8]) -> Option<&'a [u8]> {
    let is_named = !name.is_empty();
    match rest {
        [b' ', inside @ ..] if name == b"new" => Some(inside),
        [b'(', inside @ ..] => after_inner_key(inside).or(Some(inside)),
        // Without a name, these are an array and an object.
        [b'[' | b'{', inside @ ..] if is_named => after_inner_key(inside).or(Some(inside)),
        [b' ', b'{', inside @ ..] if is_named => after_inner_key(inside),
        [b'{', inside @ ..] => after_type_tag(without_padding(inside)),
        // Python and Ruby write `<ULID(01…)>`, `<ULID: 01…>` and `#<ULID 01…>`.
        [b'<', inside @ ..] => match split_while(inside, |byte| is_name_byte(byte) || byte == b':')
        {
            (_, [b' ', inside @ ..]) => after_inner_key(inside).or(Some(inside)),
            _ => Some(inside),
        },
        _ => None,
    }
}

/// The text after a wrapper's `value=` or `value:`.
fn after_inner_key(inside: &[u8]) -> Option<&[u8]> {
    let (key, rest) = split_while(without_padding(inside), is_name_byte);
    let [b'=' | b':', value @ ..] = without_padding(rest) else { return None };
    INNER_KEYS.iter().any(|inner| key.eq_ignore_ascii_case(inner)).then_some(value)
}

/// The text after a key that only names a type: MongoDB's `$oid` or DynamoDB's `S`.
fn after_type_tag(object: &[u8]) -> Option<&[u8]> {
    let colon = memchr::memchr(b':', object)?;
    let is_tag = matches!(object[..colon].trim_ascii_end(), [b'$', ..] | [b'A'..=b'Z']);
    is_tag.then(|| &object[colon + 1..])
}

fn without_padding(text: &[u8]) -> &[u8] {
    split_while(text, |byte| byte == b' ' || byte == b'\t').1
}

fn split_while(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|&&byte| is_wanted(byte)).count())
}
