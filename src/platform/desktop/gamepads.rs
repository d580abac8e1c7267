//! Reads gamepads on threads that sleep until something changes, and posts the keys that they stand for.

#[cfg(target_os = "linux")]
mod joydev;
#[cfg(not(target_os = "linux"))]
mod through_gilrs;

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use joydev::watch;
#[cfg(not(target_os = "linux"))]
use through_gilrs::watch;

use super::mailbox::Poster;
use crate::platform::gamepad::{Gamepads, Reading};

/// A pad's number and its new reading, which is `None` once it is unplugged.
type Change = (usize, Option<Reading>);

pub(super) fn start(poster: Poster) {
    let (report, changes) = mpsc::channel();
    thread::spawn(move || watch(&report));
    thread::spawn(move || translate(&changes, &poster));
}

fn translate(changes: &Receiver<Change>, poster: &Poster) {
    let start = Instant::now();
    let (mut gamepads, mut readings) = (Gamepads::default(), BTreeMap::new());
    loop {
        let until_repeat =
            gamepads.next_repeat().map(|due| Duration::from_secs_f64(due).saturating_sub(start.elapsed()));
        match changes.recv_timeout(until_repeat.unwrap_or(Duration::MAX)) {
            Ok((pad, Some(reading))) => _ = readings.insert(pad, reading),
            Ok((pad, None)) => _ = readings.remove(&pad),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        poster.set_has_gamepad(!readings.is_empty());
        let pads: Vec<Reading> = readings.values().copied().collect();
        gamepads.read(&pads, start.elapsed().as_secs_f64()).into_iter().for_each(|event| poster.post(event));
    }
}
