//! The native methods of android/java/app/wachesaw/Game.java, and the calls back to the activity.
//!
//! Messages arrive on Android's main thread, while miniquad runs the frames on a thread of its own.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use miniquad::native::android::ndk_sys::{JNIEnv, jbyteArray, jclass};
use miniquad::native::android::{ACTIVITY, attach_jni_env};

use super::pacer::Pacer;
use super::protocol::Command;
use super::{INBOX, Shell, to_json};
use crate::platform::game_loop;

/// Well under the five seconds after which Android calls an app unresponsive.
const LONGEST_SETTLE: Duration = Duration::from_secs(1);

static PACER: Mutex<Pacer> = Mutex::new(Pacer::new());
static FRAME_ENDED: Condvar = Condvar::new();

/// Calls a function from JNI's table.
macro_rules! jni {
    ($env:ident . $function:ident ( $($argument:expr),* )) => {
        ((**$env).$function.expect("JNI's function table is complete"))($env, $($argument),*)
    };
}

/// miniquad calls this from `QuadNative.activityOnCreate`.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    // The activity lays itself out behind the system bars, rather than hide them.
    let window = miniquad::conf::Conf { fullscreen: false, ..Default::default() };
    game_loop::open(window, None, || {
        let shell = Shell::new(INBOX.clone(), link);
        let host = shell.phone_host();
        (shell, host)
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_app_wachesaw_Game_deliver(env: *mut JNIEnv, _: jclass, json: jbyteArray, bytes: jbyteArray) {
    // SAFETY: Java passes its thread's environment and two arrays that are not null.
    let (json, bytes) = unsafe { (from_java(env, json), from_java(env, bytes)) };
    INBOX.lock().receive(&json, bytes);
    pace(Pacer::want_frame);
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_wachesaw_Game_surfaceGained(_: *mut JNIEnv, _: jclass) {
    pace(Pacer::gain_surface);
}

/// Returns once no frame is owed, so that miniquad is asleep when the surface goes.
#[unsafe(no_mangle)]
extern "C" fn Java_app_wachesaw_Game_surfaceLost(_: *mut JNIEnv, _: jclass) {
    let mut pacer = pacer();
    pacer.lose_surface();
    drop(FRAME_ENDED.wait_timeout_while(pacer, LONGEST_SETTLE, |pacer| pacer.owes_frame()));
}

fn link(command: &Command, bytes: &[u8]) {
    if let Command::Wake { seconds } = *command {
        let is_running = !INBOX.lock().paused;
        let at_once = seconds.is_some_and(|seconds| seconds <= 0.0);
        pace(|pacer| pacer.end_frame(at_once && is_running));
        FRAME_ENDED.notify_all();
        if at_once {
            return;
        }
    }
    // SAFETY: miniquad set `ACTIVITY` before it called `quad_main`, and the activity has this method.
    unsafe {
        let env = attach_jni_env();
        // This thread never returns to Java, so its local references must be freed by hand.
        jni!(env.PushLocalFrame(3));
        let class = jni!(env.GetObjectClass(ACTIVITY));
        let method = jni!(env.GetMethodID(class, c"perform".as_ptr().cast(), c"([B[B)V".as_ptr().cast()));
        jni!(env.CallVoidMethod(ACTIVITY, method, to_java(env, &to_json(command)), to_java(env, bytes)));
        jni!(env.PopLocalFrame(std::ptr::null_mut()));
    }
}

fn pacer() -> MutexGuard<'static, Pacer> {
    PACER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn pace(change: impl FnOnce(&mut Pacer) -> bool) {
    if change(&mut pacer()) {
        miniquad::window::schedule_update();
    }
}

unsafe fn from_java(env: *mut JNIEnv, array: jbyteArray) -> Vec<u8> {
    unsafe {
        let length = jni!(env.GetArrayLength(array));
        let mut bytes = vec![0u8; length as usize];
        jni!(env.GetByteArrayRegion(array, 0, length, bytes.as_mut_ptr().cast()));
        bytes
    }
}

unsafe fn to_java(env: *mut JNIEnv, bytes: &[u8]) -> jbyteArray {
    unsafe {
        let array = jni!(env.NewByteArray(bytes.len() as i32));
        jni!(env.SetByteArrayRegion(array, 0, bytes.len() as i32, bytes.as_ptr().cast()));
        array
    }
}
