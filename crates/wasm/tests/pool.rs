use std::collections::HashSet;

use ulid_exports::pool::Pool;
use ulid_wasm::Error;

fn filled_with(byte: u8) -> impl FnOnce(&mut [u8]) -> Result<(), Error> {
    move |bytes| {
        bytes.fill(byte);
        Ok(())
    }
}

#[test]
fn no_byte_is_handed_out_twice() {
    // Every pair of bytes from the source is a new number.
    let mut pairs = 0..=u16::MAX;
    let mut pool = Pool::EMPTY;
    let mut seen = HashSet::new();
    for _ in 0..10_000 {
        let draw = pool.draw(1.0, |bytes| {
            bytes.as_chunks_mut().0.fill_with(|| pairs.next().unwrap().to_le_bytes());
            Ok(())
        });
        assert!((0..5).all(|pair| seen.insert((draw.unwrap() >> (16 * pair)) as u16)));
    }
}

#[test]
fn bytes_are_dropped_when_the_clock_moves_either_way() {
    let mut pool = Pool::EMPTY;
    for (clock, offered, used) in [(5, 1, 1), (5, 2, 1), (6, 3, 3), (5, 4, 4)] {
        assert_eq!(pool.draw(f64::from(clock), filled_with(offered)).unwrap() as u8, used);
    }
}

#[test]
fn nothing_from_a_failed_refill_is_used() {
    let mut pool = Pool::EMPTY;
    let failing = |bytes: &mut [u8]| filled_with(1)(bytes).and(Err(Error::NoRandomness));
    assert_eq!(pool.draw(1.0, failing), Err(Error::NoRandomness));
    assert_eq!(pool.draw(1.0, filled_with(2)).unwrap() as u8, 2);
}
