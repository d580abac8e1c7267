//! Plays sounds through quad-snd, away from the frame loop so that a slow or missing device never delays it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{mem, panic, thread};

use super::wait::Waker;
use crate::app::host::{Sound, Track};
use crate::platform::sound::{self, Take, Variety, track};

/// A sound that has waited this long for the device no longer belongs to what is on the screen.
const STALE: Duration = Duration::from_millis(500);
const WATCH_INTERVAL: Duration = Duration::from_secs(1);

enum Order {
    Play { take: Take, volume: f32, given: Instant },
    Loop(Track, f32),
}

pub(super) struct Speaker {
    orders: Sender<Order>,
    variety: Variety,
    ambience: (Track, f32),
}

impl Speaker {
    /// `watcher` is woken now and then while a track plays.
    pub fn start(watcher: Option<Waker>) -> Speaker {
        silence_device_failures();
        let (orders, waiting) = mpsc::channel();
        thread::spawn(move || carry_out(&waiting, watcher));
        Speaker { orders, variety: Variety::default(), ambience: Default::default() }
    }

    pub fn play(&mut self, sound: Sound, volume: f32) {
        self.orders.send(Order::Play { take: self.variety.next(sound), volume, given: Instant::now() }).ok();
    }

    pub fn set_ambience(&mut self, track: Track, volume: f32) {
        if mem::replace(&mut self.ambience, (track, volume)) != (track, volume) {
            self.orders.send(Order::Loop(track, volume)).ok();
        }
    }

    pub fn is_looping(&self) -> bool {
        self.ambience.1 > 0.0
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

/// quad-snd drops part of a buffer at the end of a loop, so a track is overlapping stretches instead.
fn carry_out(orders: &Receiver<Order>, watcher: Option<Waker>) {
    let device = Device::open();
    let clips: Vec<_> = sound::takes().map(|take| (take, device.load(&take.samples()))).collect();
    let mut stretch = None;
    let mut loop_volume = 0.0;
    let mut next_stretch: Option<Instant> = None;
    loop {
        let patience = next_stretch.map(|due| due.saturating_duration_since(Instant::now()).min(WATCH_INTERVAL));
        match orders.recv_timeout(patience.unwrap_or(Duration::MAX)) {
            Ok(Order::Play { take, volume, given }) if given.elapsed() < STALE => {
                clips.iter().filter(|(known, _)| *known == take).for_each(|(_, clip)| device.play(clip, volume));
            }
            Ok(Order::Play { .. }) => {}
            Ok(Order::Loop(track, volume)) => {
                if let Some((_, clip)) = stretch.take_if(|(known, _)| *known != track) {
                    device.discard(clip);
                    next_stretch = None;
                }
                let (_, clip) = stretch.get_or_insert_with(|| (track, device.load(&track::stretch(track))));
                device.set_volume(clip, volume);
                loop_volume = volume;
                next_stretch = (volume > 0.0).then(|| next_stretch.unwrap_or_else(Instant::now));
            }
            Err(RecvTimeoutError::Timeout) => watcher.iter().for_each(Waker::wake),
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if let Some((track, clip)) = stretch.as_ref().filter(|_| next_stretch.is_some_and(|due| due <= Instant::now()))
        {
            device.play(clip, loop_volume);
            next_stretch = Some(Instant::now() + Duration::from_secs_f32(track::period(*track)));
        }
    }
}

#[cfg(not(without_alsa))]
struct Device(quad_snd::AudioContext);

#[cfg(not(without_alsa))]
impl Device {
    fn open() -> Device {
        #[cfg(target_os = "linux")]
        silence_alsa();
        Device(quad_snd::AudioContext::new())
    }

    fn load(&self, samples: &[f32]) -> quad_snd::Sound {
        quad_snd::Sound::load(&self.0, &sound::wav(samples))
    }

    fn play(&self, clip: &quad_snd::Sound, volume: f32) {
        clip.play(&self.0, quad_snd::PlaySoundParams { looped: false, volume });
    }

    fn discard(&self, clip: quad_snd::Sound) {
        clip.delete(&self.0);
    }

    /// Of all that is playing of this clip. Zero ends it.
    fn set_volume(&self, clip: &quad_snd::Sound, volume: f32) {
        if volume > 0.0 { clip.set_volume(&self.0, volume) } else { clip.stop(&self.0) }
    }
}

#[cfg(without_alsa)]
struct Device;

#[cfg(without_alsa)]
impl Device {
    fn open() -> Device {
        Device
    }

    fn load(&self, samples: &[f32]) -> Vec<u8> {
        sound::wav(samples)
    }

    fn play(&self, _clip: &[u8], _volume: f32) {}

    fn discard(&self, _clip: Vec<u8>) {}

    fn set_volume(&self, _clip: &[u8], _volume: f32) {}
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
