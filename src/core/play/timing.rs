//! Time in a match: the clocks, and the turn timer of rules that have one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Match, Viewable};
use crate::core::game::{Outcome, Reason, Side};
use crate::core::record::{Clock, Player};

/// The time left, as of the last moment that the match was told of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Times {
    /// White's and Black's, in a match with clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks_ms: Option<[u64; 2]>,
    /// Whether the clock of the side to move is running.
    #[serde(default)]
    pub is_running: bool,
    /// What the turn timer has left, while it binds the side to move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_ms: Option<u64>,
}

impl<G: Viewable> Match<G> {
    /// Lets time count from `now`. Time before that, since any pause, is charged to nobody.
    pub fn resume(&mut self, now: Duration) {
        self.timed_until.get_or_insert(now);
    }

    pub fn pause(&mut self, now: Duration) {
        self.advance(now);
        self.timed_until = None;
    }

    /// Charges the side to move for the time up to `now`, and ends the match if that was all it had.
    /// A moment that has passed already charges nothing.
    pub fn advance(&mut self, now: Duration) {
        let Some(since) = self.timed_until.filter(|&since| since < now) else { return };
        let passed = self.time_to_flag().map_or(now - since, |left| left.min(now - since));
        self.timed_until = Some(now);
        let (clock_left, turn_left) = (self.running_clock(), self.turn_left());
        if let Some((clock, _)) = self.record.clock.as_mut().zip(clock_left) {
            clock.run(passed);
        }
        if turn_left.is_some() {
            self.record.timeline.pass_time(passed);
        }
        if clock_left == Some(passed) {
            let timeline = &mut self.record.timeline;
            let other = !timeline.side_to_move();
            let winner = timeline.rules().could_still_win(timeline.position(), other).then_some(other);
            timeline.end(Outcome { winner, reason: Reason::TimedOut });
        }
    }

    /// When the side to move runs out of time, unless something happens first.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.timed_until? + self.time_to_flag()?)
    }

    pub fn times(&self) -> Times {
        let milliseconds = |time: Duration| time.as_micros().div_ceil(1000) as u64;
        let clocks = |clock: &Clock| Side::BOTH.map(|side| milliseconds(clock.left(self.timeline(), side)));
        Times {
            clocks_ms: self.record.clock.as_ref().map(clocks),
            is_running: self.timed_until.is_some() && self.running_clock().is_some(),
            turn_ms: self.turn_left().map(milliseconds),
        }
    }

    fn time_to_flag(&self) -> Option<Duration> {
        self.running_clock().into_iter().chain(self.turn_left()).min()
    }

    fn running_clock(&self) -> Option<Duration> {
        let timeline = self.timeline();
        let clock = self.record.clock.as_ref().filter(|_| self.outcome().is_none() && Clock::has_started(timeline))?;
        Some(clock.left(timeline, timeline.side_to_move()))
    }

    /// The computer's pause is there for the player's sake, so the turn timer does not bind it.
    fn turn_left(&self) -> Option<Duration> {
        let is_bound = self.outcome().is_none() && self.record.player(self.timeline().side_to_move()) == Player::Human;
        self.timeline().time_left().filter(|_| is_bound)
    }
}
