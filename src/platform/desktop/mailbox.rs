//! Brings events from other threads to the frame loop, and wakes it for them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use super::wait::Waker;
use crate::ui::input::Event;

pub(super) struct Mailbox {
    events: Receiver<Event>,
    poster: Poster,
}

#[derive(Clone)]
pub(super) struct Poster {
    events: Sender<Event>,
    waker: Waker,
    has_gamepad: Arc<AtomicBool>,
}

impl Mailbox {
    pub fn new(waker: Waker) -> Mailbox {
        let (sender, events) = mpsc::channel();
        Mailbox { events, poster: Poster { events: sender, waker, has_gamepad: Arc::default() } }
    }

    pub fn poster(&self) -> Poster {
        self.poster.clone()
    }

    pub fn take(&self) -> impl Iterator<Item = Event> {
        self.events.try_iter()
    }

    pub fn has_gamepad(&self) -> bool {
        self.poster.has_gamepad.load(Ordering::Relaxed)
    }
}

impl Poster {
    pub fn post(&self, event: Event) {
        if self.events.send(event).is_ok() {
            self.waker.wake();
        }
    }

    pub fn set_has_gamepad(&self, has_gamepad: bool) {
        self.has_gamepad.store(has_gamepad, Ordering::Relaxed);
    }
}
