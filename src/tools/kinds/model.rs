//! The types that describe a kind of ID, and what one ID holds.

use alloc::vec::Vec;
use core::ops::Range;

use super::{IdGenerator, Note};
use crate::Time;

/// A shape of text that stands for an ID.
#[derive(Debug)]
pub struct IdKind {
    /// What programs call it.
    pub name: &'static str,
    /// What people call it.
    pub label: &'static str,
    /// The lengths of its spellings, all below 64.
    pub lengths: &'static [usize],
    /// What a whole text of one of those lengths holds, if it is of this kind.
    pub read: fn(&[u8], Plausible) -> Option<Id>,
    /// Whether a scan can find it.
    pub scanned: Scanned,
    /// Other ways to get a time out of it.
    pub readings: &'static [Reading],
    /// Ways to make one.
    pub generators: &'static [IdGenerator],
    /// What the reader of any such ID should know, or nothing.
    pub remark: &'static str,
    /// Whether it can be written as a ULID and as a UUID.
    pub is_128_bits: bool,
    /// Whether it is written as a decimal number.
    pub is_number: bool,
    /// Whether upper and lower case spell the same ID.
    pub ignores_case: bool,
    /// Whether a search of a log looks for it by default.
    pub is_common: bool,
    /// Whether a word that reads as this kind is, in a log, more likely something else.
    pub is_lookalike: fn(before: &[u8], word: &[u8], id: &Id) -> bool,
}

impl IdKind {
    /// The defaults of a kind.
    pub(super) const PLAIN: Self = Self {
        name: "",
        label: "",
        lengths: &[],
        read: |_, _| None,
        scanned: Scanned::Yes,
        readings: &[],
        generators: &[],
        remark: "",
        is_128_bits: false,
        is_number: false,
        ignores_case: false,
        is_common: false,
        is_lookalike: |_, _, _| false,
    };

    /// Whether `reading` applies to this kind.
    pub fn has(&self, reading: &Reading) -> bool {
        self.readings.iter().any(|own| own.name == reading.name)
    }
}

/// Whether a scan can find a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scanned {
    /// It is one word or UUID text, and has a time.
    Yes,
    /// It has a time only under a reading.
    WithReading,
    /// It is not one word.
    No,
}

/// What an ID holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id {
    /// Its low 128 bits.
    pub value: u128,
    /// The bits above those.
    pub high: u32,
    /// How many bytes it has.
    pub size: usize,
    /// Unix milliseconds, where it holds a time.
    pub time: Option<i64>,
    /// For a UUID.
    pub version: Option<usize>,
    /// Remarks on this very ID.
    pub notes: [Option<Note>; 2],
}

impl Id {
    pub(super) const fn new(value: u128, size: usize, time: Option<i64>) -> Self {
        Self { value, high: 0, size, time, version: None, notes: [None; 2] }
    }

    /// Its value, big-endian.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = [0; 20];
        bytes[..4].copy_from_slice(&self.high.to_be_bytes());
        bytes[4..].copy_from_slice(&self.value.to_be_bytes());
        bytes[20 - self.size..].into()
    }
}

/// The dates that a real ID is likely to have: from 2000 to a year from now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plausible {
    until: i64,
}

impl Plausible {
    const YEAR_2000: i64 = 946_684_800_000;
    const YEAR: i64 = 365 * 24 * 60 * 60 * 1000;

    /// The dates that are plausible at this time.
    pub const fn at(now: Time) -> Self {
        Self { until: now.millis() as i64 + Self::YEAR }
    }

    /// Whether these Unix milliseconds are plausible.
    pub const fn contains(self, time: i64) -> bool {
        Self::YEAR_2000 <= time && time <= self.until
    }

    /// All of them, as Unix milliseconds.
    pub const fn range(self) -> Range<i64> {
        Self::YEAR_2000..self.until + 1
    }

    /// The ID, if it has a plausible time.
    pub(super) fn keep(self, id: Id) -> Option<Id> {
        self.contains(id.time?).then_some(id)
    }
}

/// One way to get a time out of an ID.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// What programs call it.
    pub name: &'static str,
    /// What people call it.
    pub label: &'static str,
    /// The Unix millisecond that it counts from. Without one, the name is followed by `:EPOCH`.
    pub epoch: Option<i64>,
    /// The value that the bits stand for, and its milliseconds after the epoch.
    pub(super) read: fn(u128) -> Option<(u128, i64)>,
}

impl Reading {
    /// The last millisecond that JavaScript can write as a date.
    const LAST_DATE: i64 = 8_640_000_000_000_000;

    /// The same reading, counting from this Unix millisecond.
    pub const fn with_epoch(self, epoch: i64) -> Self {
        Self { epoch: Some(epoch), ..self }
    }

    /// The ID as this reads it, unless that gives no date at all.
    pub fn apply(&self, id: &Id) -> Option<Id> {
        let (value, elapsed) = (self.read)(id.value)?;
        let time = self.epoch? + elapsed;
        (time <= Self::LAST_DATE).then_some(Id { value, time: Some(time), notes: [None; 2], ..*id })
    }
}
