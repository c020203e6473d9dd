//! The scanner finds every plain ID, and the same hits however its input is cut. The first eight
//! bytes are the sizes of the chunks.

#![no_main]

use ulid_wasm::Ulid;
use ulid_wasm::tools::{Hit, Scanner};

fn scan(mut log: &[u8], sizes: impl Iterator<Item = usize>) -> Vec<Hit> {
    let (mut scanner, mut hits) = (Scanner::default(), Vec::new());
    for size in sizes.take(log.len()) {
        let chunk;
        (chunk, log) = log.split_at(size.min(log.len()));
        scanner.push(chunk, |hit| hits.push(hit));
    }
    scanner.push(&[log, b" "].concat(), |hit| hits.push(hit));
    hits
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((sizes, log)) = data.split_at_checked(8) else { return };
    let hits = scan(log, std::iter::empty());
    assert_eq!(hits, scan(log, sizes.iter().map(|&size| size.into()).cycle()));

    for (text, line) in log.split(|&byte| byte == b'\n').zip(1..) {
        for word in text.split(|byte| !byte.is_ascii_alphanumeric()) {
            if Ulid::parse(word).is_ok() && !word.iter().all(u8::is_ascii_digit) {
                assert!(hits.iter().any(|hit| hit.text == word && hit.line == line));
            }
        }
    }
});
