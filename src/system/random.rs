//! Random bits, from a stream that each thread seeds from the system.

use core::cell::RefCell;

use rand::rngs::StdRng;
use rand::{RngCore, SeedableRng};

use super::fork::{moment, watch_for_forks};
use crate::{Error, Time};

struct Stream {
    /// The [`moment`] that seeded it.
    seeded_at: u64,
    bits: StdRng,
}

std::thread_local! {
    static STREAM: RefCell<Option<Stream>> = const { RefCell::new(None) };
}

/// 80 random bits. Each millisecond, and each child of a `fork`, gets a new seed from the system.
#[inline(always)]
pub fn draw(now: Time) -> Result<u128, Error> {
    // Two words, because reading one `u128` back from the closure stalls the processor.
    let (high, low) = STREAM.with_borrow_mut(|current| {
        let stream = match current {
            Some(stream) if stream.seeded_at == moment(now) => stream,
            _ => reseed(current, now)?,
        };
        Ok((stream.bits.next_u32() as u16, stream.bits.next_u64()))
    })?;
    Ok(u128::from(high) << 64 | u128::from(low))
}

#[cold]
fn reseed(current: &mut Option<Stream>, now: Time) -> Result<&mut Stream, Error> {
    watch_for_forks()?;
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|_| Error::NoRandomness)?;
    Ok(current.insert(Stream { seeded_at: moment(now), bits: StdRng::from_seed(seed) }))
}
