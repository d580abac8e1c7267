//! Plays sounds through quad-snd, away from the frame loop so that a slow or missing device never delays it.

use std::panic;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use crate::app::host::Sound;
use crate::platform::sound;

const MOST_WAITING: usize = 4;

pub(super) struct Speaker {
    queue: SyncSender<(Sound, f32)>,
}

impl Speaker {
    pub fn start() -> Speaker {
        silence_device_failures();
        let (queue, waiting) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(move || play_all(waiting));
        Speaker { queue }
    }

    pub fn play(&self, sound: Sound, volume: f32) {
        // The queue fills only when there is no device, and then silence is the right answer.
        self.queue.try_send((sound, volume)).ok();
    }
}

/// quad-snd panics when it finds no device or loses it, then prints a line for every later sound.
/// Putting its thread to sleep before it unwinds avoids both.
fn silence_device_failures() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        while panic.location().is_some_and(|place| place.file().contains("quad-snd")) {
            thread::park();
        }
        report(panic);
    }));
}

fn play_all(waiting: Receiver<(Sound, f32)>) {
    let files = sound::ALL.map(sound::wav);
    let play = open_device(&files);
    for (sound, volume) in waiting {
        if let Some(index) = sound::ALL.iter().position(|&known| known == sound) {
            play(index, volume);
        }
    }
}

#[cfg(not(without_alsa))]
fn open_device(files: &[Vec<u8>]) -> impl Fn(usize, f32) {
    #[cfg(target_os = "linux")]
    silence_alsa();
    let context = quad_snd::AudioContext::new();
    let sounds: Vec<_> = files.iter().map(|file| quad_snd::Sound::load(&context, file)).collect();
    move |index, volume| {
        sounds[index].play(&context, quad_snd::PlaySoundParams { looped: false, volume });
    }
}

#[cfg(without_alsa)]
fn open_device(_files: &[Vec<u8>]) -> impl Fn(usize, f32) {
    |_, _| ()
}

/// ALSA prints a dozen lines of its own when there is no sound card.
#[cfg(all(target_os = "linux", not(without_alsa)))]
fn silence_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: in the C calling convention the caller cleans up, so the handler may ignore its arguments.
    unsafe { snd_lib_error_set_handler(ignore) };
}
