//! Sleeps until there is input or a frame is due. miniquad can only sleep with no time limit.

use std::time::Duration;

/// Where the window system offers no wait of its own, input is looked for this often.
pub(super) const NAP: Duration = Duration::from_millis(25);

pub(super) struct Waiter {
    #[cfg(target_os = "linux")]
    x11: Option<super::x11::Connection>,
}

/// Gives the frame loop a turn, from any thread.
#[derive(Clone)]
pub(super) struct Waker {
    #[cfg(target_os = "linux")]
    bell: Option<super::bell::Bell>,
    #[cfg(windows)]
    thread: u32,
}

impl Waiter {
    pub fn new() -> Waiter {
        Waiter {
            #[cfg(target_os = "linux")]
            x11: super::x11::Connection::current(),
        }
    }

    /// Call it on the frame loop's thread.
    pub fn waker(&self) -> Waker {
        Waker {
            #[cfg(target_os = "linux")]
            bell: self.x11.as_ref().map(super::x11::Connection::bell),
            // SAFETY: the call has no conditions.
            #[cfg(windows)]
            thread: unsafe { windows_sys::Win32::System::Threading::GetCurrentThreadId() },
        }
    }

    /// Nothing outside miniquad can end its sleep on Wayland.
    pub fn can_be_woken(&self) -> bool {
        cfg!(any(windows, target_os = "macos")) || self.also_when_idle()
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

    /// Call it just before taking what other threads have sent. A wake-up that outlived its cause would
    /// end a later wait, and repaint an idle game.
    pub fn forget_wake_ups(&self) {
        #[cfg(target_os = "linux")]
        if let Some(connection) = &self.x11 {
            connection.forget_rings();
        }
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

impl Waker {
    #[cfg(not(any(windows, target_os = "macos")))]
    pub fn wake(&self) {
        #[cfg(target_os = "linux")]
        if let Some(bell) = &self.bell {
            bell.ring();
        }
    }

    /// miniquad reads its requests only after a message, so an empty one follows.
    #[cfg(windows)]
    pub fn wake(&self) {
        use windows_sys::Win32::UI::WindowsAndMessaging::{PostThreadMessageW, WM_NULL};
        miniquad::window::schedule_update();
        // SAFETY: the message carries no pointers.
        unsafe { PostThreadMessageW(self.thread, WM_NULL, 0, 0) };
    }

    /// miniquad reads its requests only after an event, so an empty one follows.
    #[cfg(target_os = "macos")]
    pub fn wake(&self) {
        use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType};
        dispatch2::DispatchQueue::main().exec_async(|| {
            miniquad::window::schedule_update();
            let (kind, flags) = (NSEventType::ApplicationDefined, NSEventModifierFlags::empty());
            let event =
                NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
                    kind,
                    Default::default(),
                    flags,
                    0.0,
                    0,
                    None,
                    0,
                    0,
                    0,
                );
            if let Some((event, main_thread)) = event.zip(objc2::MainThreadMarker::new()) {
                NSApplication::sharedApplication(main_thread).postEvent_atStart(&event, false);
            }
        });
    }
}
