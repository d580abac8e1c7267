//! Gets the attention of a player who is in another window.

#[cfg(not(windows))]
use std::process::{Command, Stdio};

/// A program, and the arguments before the words.
#[cfg(target_os = "macos")]
const NOTIFIER: (&str, &[&str]) = (
    "osascript",
    &[
        "-e",
        "on run argv",
        "-e",
        r#"display notification (item 1 of argv) with title "Wachesaw""#,
        "-e",
        "end run",
        "--",
    ],
);
/// The words are the summary, which unlike the body is never read as markup.
#[cfg(not(any(windows, target_os = "macos")))]
const NOTIFIER: (&str, &[&str]) = ("notify-send", &["--app-name=Wachesaw", "--"]);

#[cfg(not(windows))]
pub(super) fn is_possible() -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(NOTIFIER.0).is_file())
}

#[cfg(not(windows))]
pub(super) fn nudge(words: String) {
    std::thread::spawn(move || Command::new(NOTIFIER.0).args(NOTIFIER.1).arg(words).stdout(Stdio::null()).status());
}

#[cfg(windows)]
pub(super) fn is_possible() -> bool {
    true
}

/// A toast needs an installed app's identity, so the game's button in the taskbar lights up instead.
#[cfg(windows)]
pub(super) fn nudge(_words: String) {
    use windows_sys::Win32::Foundation::{HWND, LPARAM};
    use windows_sys::Win32::System::Threading::GetCurrentThreadId;
    use windows_sys::Win32::UI::WindowsAndMessaging::{EnumThreadWindows, FlashWindow};

    unsafe extern "system" fn flash(window: HWND, _: LPARAM) -> i32 {
        // SAFETY: the system has just named this window.
        unsafe { FlashWindow(window, 1) };
        1
    }
    // SAFETY: the callback keeps nothing.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(flash), 0) };
}
