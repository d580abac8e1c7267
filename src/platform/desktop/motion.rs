//! Whether the system asks for less motion.

use super::mailbox::Poster;
use crate::ui::input::Event;

/// Asks on another thread, since on Linux it takes a program to answer.
pub(super) fn report(poster: Poster) {
    std::thread::spawn(move || {
        if is_reduced() {
            poster.post(Event::ReducedMotion(true));
        }
    });
}

/// GNOME's setting, which some other desktops keep in step with their own.
#[cfg(not(any(windows, target_os = "macos")))]
fn is_reduced() -> bool {
    let question = ["get", "org.gnome.desktop.interface", "enable-animations"];
    let answer = std::process::Command::new("gsettings").args(question).output();
    answer.is_ok_and(|answer| answer.stdout.trim_ascii() == b"false")
}

#[cfg(windows)]
fn is_reduced() -> bool {
    use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW};
    let mut animates: i32 = 1;
    // SAFETY: this action writes one `BOOL`, or on failure nothing.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0) };
    animates == 0
}

#[cfg(target_os = "macos")]
fn is_reduced() -> bool {
    objc2_app_kit::NSWorkspace::sharedWorkspace().accessibilityDisplayShouldReduceMotion()
}
