//! One turn of the computer: it thinks a little in each frame, and answers slowly enough to follow.

use crate::app::kit::context::Context;
use crate::app::variants::Playable;
use crate::core::play::Command;
use crate::core::search::{Level, Task, Thinker, pie};
use crate::core::{Pie, Record};

/// The pause between the end of the player's animation and the reply.
const BEAT: f64 = 0.2;
const SOONEST_REPLY: f64 = 0.4;
/// A longer gap between frames is a stall or a pause, in which nothing was thought.
const LONGEST_FRAME: f64 = 0.1;

enum Thought<G: Playable> {
    Action(Thinker<G>),
    FairOpening(Task<G::Action>),
    Takeover(Task<bool>),
}

impl<G: Playable> Thought<G> {
    fn step(&mut self, nodes: u32) -> Option<Command<G::Action>> {
        match self {
            Thought::Action(thinker) => thinker.step(nodes).map(Command::Act),
            Thought::FairOpening(task) => task.step(nodes).map(Command::Act),
            Thought::Takeover(task) => task.step(nodes).map(|take_over| Command::AnswerPie { take_over }),
        }
    }

    fn hurry(&mut self) -> Command<G::Action> {
        match self {
            Thought::Action(thinker) => Command::Act(thinker.hurry()),
            Thought::FairOpening(task) => Command::Act(task.hurry()),
            Thought::Takeover(task) => Command::AnswerPie { take_over: task.hurry() },
        }
    }
}

pub(super) struct Turn<G: Playable> {
    thought: Thought<G>,
    decision: Option<Command<G::Action>>,
    due: f64,
    seconds_thought: f64,
    last_frame: f64,
}

impl<G: Playable> Turn<G> {
    pub fn new(record: &Record<G>, level: Level, cx: &Context) -> Turn<G> {
        let timeline = &record.timeline;
        let seed = record.turn_seed();
        let thought = if record.pie_is_on_offer() {
            Thought::Takeover(pie::takes_white(timeline, level, seed, pie::MOST_NODES))
        } else if record.pie == Pie::Open && timeline.plies().is_empty() {
            Thought::FairOpening(pie::fair_first_action(timeline, level, seed, pie::MOST_NODES))
        } else if let Some(rival) = record.rival {
            Thought::Action(rival.think(timeline, seed))
        } else {
            Thought::Action(Thinker::new(timeline, level, seed))
        };
        let due = cx.now + SOONEST_REPLY.max(cx.settings().animation.seconds() + BEAT);
        Turn { thought, decision: None, due, seconds_thought: 0.0, last_frame: cx.now }
    }

    /// Gives the decision once it is made and due.
    pub fn think(&mut self, cx: &mut Context) -> Option<Command<G::Action>> {
        if self.decision.is_none() {
            let frame = (cx.now - self.last_frame).min(LONGEST_FRAME);
            self.seconds_thought += frame;
            self.last_frame = cx.now;
            // To search now is to answer a frame later, which must still be within the limit.
            let has_time = self.seconds_thought + frame < Level::TIME_LIMIT.as_secs_f64();
            self.decision =
                if has_time { cx.search(|nodes| self.thought.step(nodes)) } else { Some(self.thought.hurry()) };
        }
        if cx.now < self.due {
            cx.wake_by(self.due);
            return None;
        }
        self.decision
    }
}
