//! What an inspection has to add, and its wording.

use alloc::format;
use alloc::string::String;

/// A remark on an inspected ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A UUID whose bits, as a ULID, give this plausible time.
    AlsoUlid(i64),
    /// The time is that of the bits read as a ULID.
    ReadAsUlid,
    /// Bits that pass for a UUID of this version, but not with a plausible date.
    SeemsUuid(usize),
    /// Bits that give no plausible date as a ULID.
    NoPlausibleTime,
    /// A UUID of a version that holds no time.
    Timeless(usize),
    /// The ID's own time is not plausible.
    Implausible,
    /// A ULID in mixed case, which may be a Base62 ID that only looks like one.
    MixedCase,
    /// The kind counts whole seconds.
    WholeSeconds,
    /// The nil UUID.
    Nil,
    /// The max UUID.
    Max,
}

impl Note {
    /// The remark as a sentence. `iso` writes Unix milliseconds as a date.
    pub fn describe(self, iso: impl Fn(i64) -> String) -> String {
        match self {
            Self::AlsoUlid(time) => {
                format!("If these bits are a ULID stored as a UUID, it was made at {}.", iso(time))
            }
            Self::ReadAsUlid => {
                "These 128 bits may be a stored ULID, so the time is read as in one.".into()
            }
            Self::SeemsUuid(version) => {
                format!("They also pass for a version {version} UUID, but with an unlikely date.")
            }
            Self::NoPlausibleTime => {
                "These 128 bits hold no likely date: perhaps they are a hash or random bytes."
                    .into()
            }
            Self::Timeless(version) => {
                format!("A version {version} UUID has no standard time field.")
            }
            Self::Implausible => "The date is before 2000 or more than a year from now.".into(),
            Self::MixedCase => {
                "Mixed case is rare in a ULID. If this is another sort of ID, the date means nothing."
                    .into()
            }
            Self::WholeSeconds => "This kind of ID counts whole seconds.".into(),
            Self::Nil => "The nil UUID: every bit is 0.".into(),
            Self::Max => "The max UUID: every bit is 1.".into(),
        }
    }
}
