//! The native methods of android/java/app/wachesaw/Game.java, and the calls back to Commands.java.
//!
//! Messages arrive on Android's main thread, while miniquad runs the frames on a thread of its own.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use miniquad::native::android::ndk_sys::{JNIEnv, jbyteArray, jclass};
use miniquad::native::android::{ACTIVITY, attach_jni_env};

use super::pacer::Pacer;
use super::protocol::Command;
use super::{INBOX, Shell, to_json};
use crate::platform::game_loop;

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
    // Even one sample would ask EGL for multisampling, and miniquad aborts where there is none.
    let window = miniquad::conf::Conf { fullscreen: false, sample_count: 0, ..Default::default() };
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

/// Returns once no frame is owed, so that miniquad goes to sleep when the surface goes.
#[unsafe(no_mangle)]
extern "C" fn Java_app_wachesaw_Game_surfaceLost(_: *mut JNIEnv, _: jclass) {
    let mut pacer = pacer();
    pacer.lose_surface();
    drop(FRAME_ENDED.wait_while(pacer, |pacer| pacer.owes_frame()));
}

/// Has miniquad call `Commands.showKeyboard` once it has dealt with all that it was told before.
#[unsafe(no_mangle)]
extern "C" fn Java_app_wachesaw_Game_askForEcho(_: *mut JNIEnv, _: jclass) {
    miniquad::window::show_keyboard(false);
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
    // SAFETY: miniquad set `ACTIVITY`, which is the `Commands`, before it called `quad_main`.
    unsafe {
        let env = attach_jni_env();
        // miniquad does not look after its own calls, and no other may be made while an exception is pending.
        abort_on_exception(env);
        // This thread never returns to Java, so its local references must be freed by hand.
        jni!(env.PushLocalFrame(3));
        let class = jni!(env.GetObjectClass(ACTIVITY));
        let method = jni!(env.GetMethodID(class, c"perform".as_ptr().cast(), c"([B[B)V".as_ptr().cast()));
        jni!(env.CallVoidMethod(ACTIVITY, method, to_java(env, &to_json(command)), to_java(env, bytes)));
        abort_on_exception(env);
        jni!(env.PopLocalFrame(std::ptr::null_mut()));
    }
}

/// Asks for a frame, from any thread.
pub(super) fn wake() {
    pace(Pacer::want_frame);
}

fn pacer() -> MutexGuard<'static, Pacer> {
    PACER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn pace(change: impl FnOnce(&mut Pacer) -> bool) {
    if change(&mut pacer()) {
        miniquad::window::schedule_update();
    }
}

unsafe fn abort_on_exception(env: *mut JNIEnv) {
    unsafe {
        if jni!(env.ExceptionCheck()) != 0 {
            jni!(env.ExceptionDescribe());
            panic!("Java threw an exception on the frame thread");
        }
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
