//! One turn of the computer: it thinks a little in each frame, and answers slowly enough to follow.

use super::Playable;
use crate::app::context::Context;
use crate::core::Record;
use crate::core::random::scramble;
use crate::core::search::{Level, Thinker};

/// The pause between the end of the player's animation and the reply.
const BEAT: f64 = 0.2;
const SOONEST_REPLY: f64 = 0.4;
/// A longer gap between frames is a stall or a pause, in which nothing was thought.
const LONGEST_FRAME: f64 = 0.1;

pub(super) struct Opponent<G: Playable> {
    thinker: Thinker<G>,
    chosen: Option<G::Action>,
    due: f64,
    seconds_thought: f64,
    last_frame: f64,
}

impl<G: Playable> Opponent<G> {
    pub fn new(record: &Record<G>, level: Level, cx: &Context) -> Opponent<G> {
        let seed = scramble(record.seed) ^ record.timeline.plies().len() as u64;
        Opponent {
            thinker: Thinker::new(&record.timeline, level, seed),
            chosen: None,
            due: cx.now + SOONEST_REPLY.max(cx.settings().animation.seconds() + BEAT),
            seconds_thought: 0.0,
            last_frame: cx.now,
        }
    }

    /// Gives the action once it is chosen and due.
    pub fn think(&mut self, cx: &mut Context) -> Option<G::Action> {
        if self.chosen.is_none() {
            self.seconds_thought += (cx.now - self.last_frame).min(LONGEST_FRAME);
            self.last_frame = cx.now;
            self.chosen = match self.seconds_thought < Level::TIME_LIMIT.as_secs_f64() {
                true => cx.search(|nodes| self.thinker.step(nodes)),
                false => Some(self.thinker.hurry()),
            };
        }
        if cx.now < self.due {
            cx.wake_by(self.due);
            return None;
        }
        self.chosen
    }
}
