//! Snowflakes: 64-bit numbers whose top bits count from an epoch that only their maker knows.

use super::digits::{DECIMAL, number};
use super::{Id, IdKind, Plausible, Reading, Scanned};

pub static KIND: IdKind = IdKind {
    name: "snowflake",
    label: "Snowflake",
    lengths: &[15, 16, 17, 18, 19, 20],
    read,
    scanned: Scanned::WithReading,
    readings: &[
        counting("twitter", "a Twitter ID", Some(1_288_834_974_657)),
        counting("discord", "a Discord ID", Some(1_420_070_400_000)),
        AS_TSID,
        SONYFLAKE,
        Reading {
            name: "sonyflake2",
            label: "a Sonyflake v2",
            ..SONYFLAKE.with_epoch(1_735_689_600_000)
        },
        Reading {
            name: "mastodon",
            label: "a Mastodon ID",
            epoch: Some(0),
            read: |bits| Some((bits, (bits >> 16) as i64)),
        },
        counting("snowflake", "a Snowflake", None),
    ],
    remark: "The date of a Snowflake depends on who made it: the epoch is not in the ID.",
    is_number: true,
    ..IdKind::PLAIN
};

pub const AS_TSID: Reading = counting("tsid", "a TSID", Some(1_577_836_800_000));

const SONYFLAKE: Reading = Reading {
    name: "sonyflake",
    label: "a Sonyflake",
    epoch: Some(1_409_529_600_000),
    read: |bits| Some((bits, (bits >> 24) as i64 * 10)),
};

const fn counting(name: &'static str, label: &'static str, epoch: Option<i64>) -> Reading {
    Reading { name, label, epoch, read: |bits| Some((bits, (bits >> 22) as i64)) }
}

fn read(text: &[u8], _: Plausible) -> Option<Id> {
    let value = u64::try_from(number(text, DECIMAL)?).ok()?;
    Some(Id::new(value.into(), 8, None))
}
