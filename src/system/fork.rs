//! Noticing a `fork`. Nothing here takes a lock, not even once: a child would wait for ever for a
//! lock that another thread of its parent held.

use core::sync::atomic::{AtomicU16, Ordering};

use crate::{Error, Time};

/// Changes in the child of each `fork`, once [`watch_for_forks`] has run.
static FORKS: AtomicU16 = AtomicU16::new(0);

/// A number for one millisecond in one process. What was drawn or counted at another moment may
/// have a copy in another process.
#[inline(always)]
pub fn moment(now: Time) -> u64 {
    now.millis() << 16 | u64::from(FORKS.load(Ordering::Relaxed))
}

#[cfg(unix)]
pub fn watch_for_forks() -> Result<(), Error> {
    use core::sync::atomic::AtomicBool;

    static IS_WATCHING: AtomicBool = AtomicBool::new(false);

    extern "C" fn count_fork() {
        FORKS.fetch_add(1, Ordering::Relaxed);
    }

    // Two threads may both get past this. A fork is then counted twice, which does no harm.
    if IS_WATCHING.load(Ordering::Acquire) {
        return Ok(());
    }
    // SAFETY: the handler only adds to an atomic, which is allowed in the child of a fork.
    if unsafe { libc::pthread_atfork(None, None, Some(count_fork)) } != 0 {
        return Err(Error::NoRandomness);
    }
    IS_WATCHING.store(true, Ordering::Release);
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_for_forks() -> Result<(), Error> {
    Ok(())
}
