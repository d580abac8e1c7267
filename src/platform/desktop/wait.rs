//! Sleeps until there is input or a frame is due. miniquad can only sleep with no time limit.

use std::time::Duration;

/// Where the window system offers no wait of its own, input is looked for this often.
#[cfg(not(windows))]
const NAP: Duration = Duration::from_millis(25);

pub(super) struct Waiter {
    #[cfg(target_os = "linux")]
    x11: Option<super::x11::Connection>,
}

impl Waiter {
    pub fn new() -> Waiter {
        Waiter {
            #[cfg(target_os = "linux")]
            x11: super::x11::Connection::current(),
        }
    }

    /// Whether an idle game must wait here too. miniquad's X11 loop, entered with input pending,
    /// sleeps on until one more event comes, so a click could go unanswered; nor does it repaint
    /// an uncovered window.
    pub fn also_when_idle(&self) -> bool {
        #[cfg(target_os = "linux")]
        return self.x11.is_some();
        #[cfg(not(target_os = "linux"))]
        false
    }

    /// Returns after `limit` at the latest.
    #[cfg(not(windows))]
    pub fn wait(&self, limit: Duration) {
        #[cfg(target_os = "linux")]
        if let Some(connection) = &self.x11 {
            return connection.wait(limit);
        }
        std::thread::sleep(limit.min(NAP));
    }

    #[cfg(windows)]
    pub fn wait(&self, limit: Duration) {
        use windows_sys::Win32::UI::WindowsAndMessaging::{
            MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT,
        };
        let milliseconds = u32::try_from(limit.as_millis() + 1).unwrap_or(u32::MAX);
        // SAFETY: no handles are passed.
        unsafe { MsgWaitForMultipleObjectsEx(0, std::ptr::null(), milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
    }
}
