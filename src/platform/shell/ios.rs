//! The functions declared in ios/Sources/Game.h.

use std::ffi::c_void;
use std::slice;

use super::protocol::Command;
use super::{INBOX, Shell, to_json};
use crate::platform::game_loop;

unsafe extern "C" {
    fn wachesaw_perform(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
}

/// Runs `UIApplicationMain`, and so never returns.
#[unsafe(no_mangle)]
extern "C" fn wachesaw_start() {
    game_loop::open(miniquad::conf::Conf::default(), None, || {
        let shell = Shell::new(INBOX.clone(), link);
        let host = shell.phone_host();
        (shell, host)
    });
}

/// The `GLKView` that miniquad made at launch.
#[unsafe(no_mangle)]
extern "C" fn wachesaw_miniquad_view() -> *mut c_void {
    miniquad::window::apple_view().cast()
}

/// # Safety
/// Each pointer is valid for its length, or the length is zero.
#[unsafe(no_mangle)]
unsafe extern "C" fn wachesaw_deliver(json: *const u8, json_length: usize, bytes: *const u8, length: usize) {
    let view = |start, length| if length == 0 { &[][..] } else { unsafe { slice::from_raw_parts(start, length) } };
    INBOX.lock().receive(view(json, json_length), view(bytes, length).to_vec());
}

fn link(command: &Command, bytes: &[u8]) {
    let json = to_json(command);
    // SAFETY: the shell copies both ranges during the call.
    unsafe { wachesaw_perform(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
}
