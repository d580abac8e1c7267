//! The clock of every platform but the web.

use std::time::{Instant, SystemTime, UNIX_EPOCH};

use crate::app::host::Clock;

pub(super) struct SystemClock {
    start: Instant,
}

impl SystemClock {
    pub fn new() -> SystemClock {
        SystemClock { start: Instant::now() }
    }
}

/// Differs from run to run, since the standard library keys its hashers from the system's entropy.
pub(super) fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(SystemTime::now())
}

impl Clock for SystemClock {
    fn seconds(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    fn unix_time(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
    }

    #[cfg(unix)]
    fn utc_offset(&self) -> i32 {
        // SAFETY: `tm` is plain data, and `localtime_r` writes only to it.
        unsafe {
            let mut local: libc::tm = std::mem::zeroed();
            libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut local);
            local.tm_gmtoff as i32
        }
    }

    #[cfg(windows)]
    fn utc_offset(&self) -> i32 {
        use windows_sys::Win32::System::Time::{GetTimeZoneInformation, TIME_ZONE_INFORMATION};
        const IN_STANDARD_TIME: u32 = 1;
        const IN_DAYLIGHT_TIME: u32 = 2;
        let mut zone = TIME_ZONE_INFORMATION::default();
        // SAFETY: the call writes only to `zone`.
        let season_bias = match unsafe { GetTimeZoneInformation(&mut zone) } {
            IN_STANDARD_TIME => zone.StandardBias,
            IN_DAYLIGHT_TIME => zone.DaylightBias,
            _ => 0,
        };
        -60 * (zone.Bias + season_bias)
    }
}
