//! The functions declared in ios/Sources/Game.h. All that they decide is in `uikit`.

use std::ffi::c_void;
use std::slice;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use super::uikit::Stage;
use super::{INBOX, Shell};
use crate::platform::game_loop;

static STAGE: LazyLock<Mutex<Stage>> = LazyLock::new(|| Mutex::new(Stage::new(INBOX.clone())));

unsafe extern "C" {
    fn wachesaw_perform(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
}

/// Runs `UIApplicationMain`, and so never returns.
#[unsafe(no_mangle)]
extern "C" fn wachesaw_start() {
    game_loop::open(miniquad::conf::Conf::default(), None, || {
        let shell = Shell::new(INBOX.clone(), |command, bytes| stage().relay(command, bytes));
        let host = shell.phone_host();
        (shell, host)
    });
}

/// The `GLKView` that miniquad made at launch.
#[unsafe(no_mangle)]
extern "C" fn wachesaw_miniquad_view() -> *mut c_void {
    miniquad::window::apple_view().cast()
}

/// Takes a report, has the shell carry out all that follows from it, and says whether it was of use.
///
/// # Safety
/// Each pointer is valid for its length, or the length is zero.
#[unsafe(no_mangle)]
unsafe extern "C" fn wachesaw_deliver(json: *const u8, json_length: usize, bytes: *const u8, length: usize) -> bool {
    let view = |start, length| if length == 0 { &[][..] } else { unsafe { slice::from_raw_parts(start, length) } };
    let is_used = stage().receive(view(json, json_length), view(bytes, length).to_vec());
    // The stage is unlocked during each order, which may draw a frame or bring another report.
    for (json, bytes) in std::iter::from_fn(|| stage().next_order()) {
        // SAFETY: the shell copies both ranges during the call.
        unsafe { wachesaw_perform(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
    }
    is_used
}

fn stage() -> MutexGuard<'static, Stage> {
    STAGE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Asks for a frame, from any thread.
pub(super) fn wake() {
    const TICK: &[u8] = br#"{"type": "tick"}"#;
    dispatch2::DispatchQueue::main().exec_async(|| {
        // SAFETY: the first range is the constant's, and the second is empty.
        unsafe { wachesaw_deliver(TICK.as_ptr(), TICK.len(), std::ptr::null(), 0) };
    });
}
