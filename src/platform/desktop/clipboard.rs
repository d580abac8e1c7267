//! Text on the clipboard. On macOS miniquad's own functions do nothing.

#[cfg(not(target_os = "macos"))]
pub(super) use miniquad::window::{clipboard_get as get, clipboard_set as set};
#[cfg(target_os = "macos")]
use objc2_app_kit::{NSPasteboard, NSPasteboardTypeString};

#[cfg(target_os = "macos")]
pub(super) fn get() -> Option<String> {
    // SAFETY: here and below, the name is a constant of AppKit's.
    NSPasteboard::generalPasteboard().stringForType(unsafe { NSPasteboardTypeString }).map(|text| text.to_string())
}

#[cfg(target_os = "macos")]
pub(super) fn set(text: &str) {
    let pasteboard = NSPasteboard::generalPasteboard();
    pasteboard.clearContents();
    pasteboard.setString_forType(&objc2_foundation::NSString::from_str(text), unsafe { NSPasteboardTypeString });
}
