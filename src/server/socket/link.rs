//! The way to one socket. Sending never waits, so no client can slow another.

use std::collections::VecDeque;
use std::task::Waker;

pub(in crate::server) use axum::extract::ws::Utf8Bytes as Text;
use futures_util::task::AtomicWaker;
use parking_lot::Mutex;

use crate::core::online::{ApiError, News};
use crate::server::ids::{Id, new_id};
use crate::server::players::Caller;

/// A client that is this far behind has stopped reading.
const LONGEST_BACKLOG: usize = 256 * 1024;

pub(in crate::server) fn encode(news: &News) -> Text {
    // Room for most updates.
    let mut bytes = Vec::with_capacity(640);
    serde_json::to_writer(&mut bytes, news).expect("our own types have only text for keys");
    bytes.try_into().expect("JSON is UTF-8")
}

pub(in crate::server) struct Link {
    pub id: Id,
    pub player: Option<Id>,
    /// Empty if there is no player.
    pub(super) token_hash: String,
    outbox: Mutex<Outbox>,
    waker: AtomicWaker,
}

#[derive(Default)]
struct Outbox {
    texts: VecDeque<Text>,
    bytes: usize,
    state: LinkState,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum LinkState {
    #[default]
    Open,
    /// Its last message is queued.
    Closing,
    Overflowed,
}

impl Link {
    pub(super) fn new(caller: Option<Caller>) -> Link {
        let (player, token_hash) = caller.map(|caller| (caller.id, caller.token_hash)).unzip();
        let token_hash = token_hash.unwrap_or_default();
        Link { id: new_id(), player, token_hash, outbox: Mutex::default(), waker: AtomicWaker::new() }
    }

    pub fn send(&self, news: &News) {
        self.send_text(encode(news));
    }

    pub fn send_text(&self, text: Text) {
        self.queue(text, LinkState::Open);
    }

    pub(super) fn close(&self, error: ApiError) {
        self.queue(encode(&News::Bye { error }), LinkState::Closing);
    }

    /// Goes ahead of all that is waiting.
    pub(super) fn send_first(&self, news: &News) {
        let (text, mut outbox) = (encode(news), self.outbox.lock());
        outbox.bytes += text.len();
        outbox.texts.push_front(text);
    }

    fn queue(&self, text: Text, then: LinkState) {
        let mut outbox = self.outbox.lock();
        if outbox.state != LinkState::Open {
            return;
        }
        if outbox.bytes > LONGEST_BACKLOG {
            *outbox = Outbox { state: LinkState::Overflowed, ..Outbox::default() };
        } else {
            outbox.bytes += text.len();
            outbox.texts.push_back(text);
            outbox.state = then;
        }
        drop(outbox);
        self.waker.wake();
    }

    pub(super) fn wake_on_news(&self, waker: &Waker) {
        self.waker.register(waker);
    }

    pub(super) fn state(&self) -> LinkState {
        self.outbox.lock().state
    }

    pub(super) fn take(&self) -> Option<Text> {
        let mut outbox = self.outbox.lock();
        let text = outbox.texts.pop_front()?;
        outbox.bytes -= text.len();
        Some(text)
    }
}
