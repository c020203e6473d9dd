//! The system's clock, and conversions to and from its type.

use core::time::Duration;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::{Error, Time, Ulid};

#[inline(always)]
pub fn now() -> Result<Time, Error> {
    #[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
    return Time::new(js_sys::Date::now());
    #[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
    SystemTime::now().try_into()
}

impl Ulid {
    /// When the ID was made.
    pub fn system_time(self) -> SystemTime {
        self.time().into()
    }
}

impl TryFrom<SystemTime> for Time {
    type Error = Error;

    /// Drops any fraction of a millisecond.
    #[inline]
    fn try_from(time: SystemTime) -> Result<Self, Error> {
        let elapsed = time.duration_since(UNIX_EPOCH).map_err(|_| Error::TimeNegative)?;
        Self::from_millis(
            elapsed.as_secs().saturating_mul(1000).saturating_add(elapsed.subsec_millis().into()),
        )
    }
}

impl From<Time> for SystemTime {
    fn from(time: Time) -> Self {
        UNIX_EPOCH + Duration::from_millis(time.millis())
    }
}

impl From<Ulid> for SystemTime {
    fn from(id: Ulid) -> Self {
        id.system_time()
    }
}
