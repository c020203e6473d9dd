//! Making IDs that are not ULIDs.

use alloc::vec::Vec;

use uuid::{Builder, Uuid, Version};

use super::ksuid;
use crate::{Error, Generator, Random, Step, Time, Ulid};

/// A UUID of version 1 or 6 counts steps of 100 ns from October 1582.
pub(super) const TICKS_PER_MS: u64 = 10_000;
pub(super) const GREGORIAN_MS: u64 = 12_219_292_800_000;

const NANOID_ALPHABET: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

/// The kinds that [`Maker`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherKind {
    /// A version 1 UUID with a random node.
    Uuid1,
    /// A version 4 UUID.
    Uuid4,
    /// A version 7 UUID, greater than the one before.
    Uuid7,
    /// A version 4 UUID in upper case.
    Guid,
    /// 21 URL-safe characters.
    NanoId,
    /// Seconds and 128 random bits, in Base62.
    Ksuid,
    /// Seconds, five random bytes and a counter, in hex.
    ObjectId,
}

impl OtherKind {
    /// The kind of this lower-case name.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "uuid1" => Self::Uuid1,
            "uuid4" => Self::Uuid4,
            "uuid7" => Self::Uuid7,
            "guid" => Self::Guid,
            "nanoid" => Self::NanoId,
            "ksuid" => Self::Ksuid,
            "objectid" => Self::ObjectId,
            _ => return None,
        })
    }
}

/// What the kinds with a sequence remember from one ID to the next.
#[derive(Clone, Copy, Debug)]
pub struct Maker {
    uuid7: Generator,
    object_ids: Generator,
    uuid1_ticks: u64,
}

impl Maker {
    /// A maker that has made nothing.
    pub const NEW: Self = Self {
        uuid7: Generator { step: Step::Random, ..Generator::NEW },
        object_ids: Generator::NEW,
        uuid1_ticks: 0,
    };

    /// What it remembers, as plain numbers.
    pub fn state(&self) -> [u128; 3] {
        let last = |generator: Generator| generator.last.map_or(0, |id| id.0);
        [last(self.uuid7), last(self.object_ids), self.uuid1_ticks.into()]
    }

    /// A maker that goes on from that state.
    pub fn resume([uuid7, object_id, ticks]: [u128; 3]) -> Self {
        let mut maker = Self { uuid1_ticks: ticks as u64, ..Self::NEW };
        (maker.uuid7.last, maker.object_ids.last) = (Some(Ulid(uuid7)), Some(Ulid(object_id)));
        maker
    }

    /// Appends the text of one ID to `out`.
    ///
    /// # Errors
    ///
    /// What `random` fails with, or [`Error::Exhausted`] when a millisecond has no greater version
    /// 7 UUID left, which takes over 30 million of them.
    pub fn write(
        &mut self,
        kind: OtherKind,
        now: Time,
        random: &mut dyn Random,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let buffer = &mut Uuid::encode_buffer();
        let seconds = now.millis() / 1000;
        let mut lower = |uuid: Uuid| out.extend(uuid.hyphenated().encode_lower(buffer).bytes());
        match kind {
            OtherKind::Uuid1 => lower(self.uuid1(now, random.draw()?)),
            OtherKind::Uuid4 => lower(uuid4(random)?),
            OtherKind::Uuid7 => lower(self.uuid7(now, random)?),
            OtherKind::Guid => out.extend(uuid4(random)?.hyphenated().encode_upper(buffer).bytes()),
            OtherKind::NanoId => {
                let bits = draw_128(random)?;
                out.extend((0..21).map(|at| NANOID_ALPHABET[(bits >> (6 * at)) as usize & 63]));
            }
            OtherKind::Ksuid => {
                let bits = draw_128(random)?;
                let [a, b, c, d] = [96, 64, 32, 0].map(|shift| (bits >> shift) as u32);
                out.extend(ksuid::encode([seconds.wrapping_sub(ksuid::EPOCH) as u32, a, b, c, d]));
            }
            OtherKind::ObjectId => {
                // The random bytes and counter start anew each millisecond, like all our randomness.
                let tail = self.object_ids.next(now, random)?.random() as u64;
                let id = Uuid::from_u64_pair(seconds, tail);
                out.extend(id.simple().encode_lower(buffer)[8..].bytes());
            }
        }
        Ok(())
    }

    fn uuid1(&mut self, now: Time, bits: u128) -> Uuid {
        self.uuid1_ticks = (self.uuid1_ticks + 1) % TICKS_PER_MS;
        let ticks = (now.millis() + GREGORIAN_MS) * TICKS_PER_MS + self.uuid1_ticks;
        // The multicast bit says that the node is no network card's address.
        let [a, b, c, d, e, f, ..] = bits.to_le_bytes();
        Builder::from_gregorian_timestamp(ticks, (bits >> 48) as u16, &[a | 1, b, c, d, e, f])
            .into_uuid()
    }

    /// Counts in 74 bits by the rules of a ULID. A fresh count has 73, to leave room to grow.
    fn uuid7(&mut self, now: Time, random: &mut dyn Random) -> Result<Uuid, Error> {
        let id = self.uuid7.next(now, &mut || Ok(random.draw()? % (1 << 73)))?;
        let count = id.random();
        if count >= 1 << 74 {
            return Err(Error::Exhausted);
        }
        let around_variant = (count >> 62 << 64) | (count % (1 << 62));
        Ok(Ulid::new(id.time(), around_variant).to_lossy_uuid(Version::SortRand))
    }
}

fn uuid4(random: &mut dyn Random) -> Result<Uuid, Error> {
    Ok(Ulid(draw_128(random)?).to_lossy_uuid(Version::Random))
}

fn draw_128(random: &mut dyn Random) -> Result<u128, Error> {
    Ok(random.draw()? << 80 | random.draw()?)
}
