//! The scanner finds every plain ULID, only what `identify` reads the same way, and the same hits
//! however its input is cut. The first eight bytes are the sizes of the chunks.

#![no_main]

use ulid_wasm::tools::kinds::{Plausible, reading};
use ulid_wasm::tools::{Finder, Found, Search, identify};
use ulid_wasm::{Time, Ulid};

type Hit = (String, &'static str, i64, u64);

fn scan(search: &Search, mut log: &[u8], sizes: impl Iterator<Item = usize>) -> Vec<Hit> {
    let (mut finder, mut hits) = (Finder::default(), Vec::new());
    let report = &mut |found: &Found| {
        let text = String::from_utf8(found.text.into()).unwrap();
        hits.push((text, found.kind().name, found.time, found.line));
    };
    for size in sizes.take(log.len()) {
        let chunk;
        (chunk, log) = log.split_at(size.min(log.len()));
        finder.push(search, chunk, report);
    }
    finder.push(search, &[log, b" "].concat(), report);
    hits
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((sizes, log)) = data.split_at_checked(8) else { return };
    let (plausible, discord) = (Plausible::at(Time::new(1.8e12).unwrap()), reading("discord"));
    let search = Search::new(u32::MAX, discord, plausible, false);
    let hits = scan(&search, log, std::iter::empty());
    assert_eq!(hits, scan(&search, log, sizes.iter().map(|&size| size.into()).cycle()));

    for (text, kind, time, _) in &hits {
        let found = identify(text, discord.filter(|_| *kind == "snowflake"), plausible).unwrap();
        assert_eq!((found.kind.name, found.id.time), (*kind, Some(*time)));
    }
    // After a space, no escape can take the start of a word.
    let log = String::from_utf8_lossy(log).replace("\r\n", "\n");
    for (text, line) in log.split(['\r', '\n']).zip(1..) {
        for word in text.split(' ').filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit())) {
            if Ulid::parse(word.as_bytes())
                .is_ok_and(|id| plausible.contains(id.time().millis() as i64))
            {
                assert!(hits.iter().any(|hit| hit.0 == word && hit.3 == line));
            }
        }
    }
});
