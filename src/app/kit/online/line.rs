//! The socket's life: opening it, noticing that it has died without a word, and opening it again.

use super::Address;
use crate::app::host::Outgoing;
use crate::core::online::{Ask, PING_EVERY, PONG_WITHIN, PROTOCOL, Request};

/// In seconds, as all times here are.
const CALM_PING_EVERY: f64 = 25.0;
const CALM_PONG_WITHIN: f64 = 10.0;
/// The first try gets this long, and later ones longer, for a network that is only slow.
const OPEN_WITHIN: f64 = 4.0;
/// The server waits ten seconds, at no cost, for a player whom its own outage cut off.
const LONGEST_WAIT: f64 = 2.0;
const LONGEST_CALM_WAIT: f64 = 120.0;
/// A socket that has lasted this long was a good one.
const STEADY_AFTER: f64 = 5.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Lost {
        at: f64,
    },
    Opening {
        since: f64,
    },
    Open {
        since: f64,
        heard_at: f64,
        pinged_at: Option<f64>,
    },
}

#[derive(Default)]
pub(super) struct Line {
    pub outbox: Vec<Outgoing>,
    socket: u32,
    state: State,
    /// Tries that have failed in a row.
    failures: u32,
    requests: u32,
    /// The requests up to this one went by earlier sockets.
    forgotten: u32,
}

impl Line {
    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open { .. })
    }

    pub fn has_failed(&self) -> bool {
        !self.is_open() && self.failures > 0
    }

    pub fn is_current(&self, socket: u32) -> bool {
        socket == self.socket && matches!(self.state, State::Opening { .. } | State::Open { .. })
    }

    /// Whether this request went by the socket that is open now.
    pub fn carries(&self, request: u32) -> bool {
        self.is_open() && request > self.forgotten
    }

    /// Gives the request's id, unless the line is down.
    pub fn ask(&mut self, ask: Ask) -> Option<u32> {
        self.is_open().then(|| {
            self.requests += 1;
            self.write(Some(self.requests), ask);
            self.requests
        })
    }

    fn write(&mut self, id: Option<u32>, ask: Ask) {
        self.outbox.extend(serde_json::to_string(&Request { id, ask }).map(Outgoing::Send));
    }

    pub fn welcome(&mut self, now: f64) {
        self.forgotten = self.requests;
        self.state = State::Open { since: now, heard_at: now, pinged_at: None };
    }

    pub fn hear(&mut self, now: f64) {
        if let State::Open { heard_at, pinged_at, .. } = &mut self.state {
            (*heard_at, *pinged_at) = (now, None);
        }
    }

    pub fn lose(&mut self, now: f64) {
        let was_steady = matches!(self.state, State::Open { since, .. } if now - since > STEADY_AFTER);
        self.failures = if was_steady { 1 } else { self.failures + 1 };
        self.state = State::Lost { at: now };
        self.outbox.push(Outgoing::Disconnect);
    }

    pub fn hang_up(&mut self) {
        if self.is_current(self.socket) {
            self.outbox.push(Outgoing::Disconnect);
        }
        (self.state, self.failures) = (State::Idle, 0);
    }

    /// Finds out at once whether the server can be reached.
    pub fn doubt(&mut self) {
        match &mut self.state {
            State::Open { heard_at, .. } => *heard_at = f64::MIN,
            State::Lost { .. } => self.state = State::Idle,
            _ => {}
        }
    }

    /// Does what is due, and says when to come back. While `is_urgent`, somebody is waiting on the line.
    pub fn keep(&mut self, server: &Address, token: &str, is_urgent: bool, now: f64) -> f64 {
        while self.due(is_urgent) <= now {
            match &mut self.state {
                State::Idle | State::Lost { .. } => {
                    self.socket += 1;
                    self.state = State::Opening { since: now };
                    self.outbox.push(Outgoing::Connect { socket: self.socket, url: server.socket() });
                    self.write(None, Ask::Hello { token: Some(token.to_owned()), protocol: Some(PROTOCOL) });
                }
                State::Open { pinged_at: pinged_at @ None, .. } => {
                    *pinged_at = Some(now);
                    self.write(None, Ask::Ping);
                }
                _ => self.lose(now),
            }
        }
        self.due(is_urgent)
    }

    fn due(&self, is_urgent: bool) -> f64 {
        let (ping_every, pong_within, longest_wait) = match is_urgent {
            true => (PING_EVERY.as_secs_f64(), PONG_WITHIN.as_secs_f64(), LONGEST_WAIT),
            false => (CALM_PING_EVERY, CALM_PONG_WITHIN, LONGEST_CALM_WAIT),
        };
        match self.state {
            State::Idle => f64::MIN,
            State::Lost { at } => at + (0.125 * f64::from(1 << self.failures.min(10))).min(longest_wait),
            State::Opening { since } => since + OPEN_WITHIN + f64::from(self.failures.min(4)),
            State::Open { pinged_at: Some(pinged_at), .. } => pinged_at + pong_within,
            State::Open { heard_at, .. } => heard_at + ping_every,
        }
    }
}
