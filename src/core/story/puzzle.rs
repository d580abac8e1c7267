//! A position, a goal, and a number of actions in which to reach it.

use std::sync::Arc;

use super::script::ScriptedReply;
use crate::core::wachesaw::{Action, Goal, Position, Rules};
use crate::core::{Reason, Side, Timeline};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub description: String,
    pub hint: Option<String>,
    pub rules: Arc<Rules>,
    /// The player is to move.
    pub start: Position,
    pub goal: Goal,
    /// At least 1, and at least `exact_moves`.
    pub max_moves: u32,
    pub exact_moves: Option<u32>,
    /// The opponent's replies in order. `None` leaves that one to the best defence.
    pub script: Vec<Option<ScriptedReply>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Solved,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// The player won the game, but not as the goal asks.
    OtherWay(Reason),
    /// The goal came before `exact_moves`.
    TooSoon,
    /// The opponent won.
    Lost(Reason),
    OutOfActions,
    /// The last reply leaves no way to the goal in the actions that remain.
    Refuted,
}

impl Puzzle {
    /// A puzzle with no words and no script.
    pub fn plain(rules: Arc<Rules>, start: Position, goal: Goal, max_moves: u32) -> Puzzle {
        let (description, script) = (String::new(), Vec::new());
        Puzzle { description, hint: None, rules, start, goal, max_moves, exact_moves: None, script }
    }

    pub fn player(&self) -> Side {
        self.start.side_to_move()
    }

    /// The last action that can reach the goal.
    pub fn deadline(&self) -> u32 {
        self.exact_moves.unwrap_or(self.max_moves)
    }

    /// By the rules, any first action would beat an opponent with no pieces. The author means a
    /// drill, so that opponent passes instead.
    pub fn is_solo(&self) -> bool {
        self.start.occupied(!self.player()).is_empty()
    }

    pub(super) fn timeline_from(&self, position: Position) -> Timeline<Rules> {
        Timeline::from_position(Arc::clone(&self.rules), position)
    }

    /// Plays the opponent's reply. `None` is a pass, after which the timeline starts anew.
    pub(super) fn answer(&self, timeline: &mut Timeline<Rules>, reply: Option<Action>) {
        match reply {
            Some(action) => drop(timeline.play(action)),
            None => *timeline = self.timeline_from(self.rules.pass(timeline.position())),
        }
    }

    /// The scripted answer to the player's `used`-th action, if it is legal in `position`.
    pub(super) fn scripted_reply(&self, position: &Position, used: u32) -> Option<Action> {
        (*self.script.get(used.checked_sub(1)? as usize)?)?.action(&self.rules, position)
    }

    /// Whether every reply after the first `replies` is the best defence.
    pub(super) fn defends_well_after(&self, replies: u32) -> bool {
        !self.is_solo() && self.script.len() <= replies as usize
    }

    /// Whether the puzzle is over, after `used` actions of the player, other than by running out of them.
    pub(super) fn ending(&self, timeline: &Timeline<Rules>, used: u32) -> Option<Ending> {
        let position = timeline.position();
        let is_answered = used > 0 && position.side_to_move() == self.player();
        let failure = match timeline.outcome() {
            Some(outcome) if outcome.winner != Some(self.player()) => Failure::Lost(outcome.reason),
            Some(outcome) if self.is_solo() && outcome.reason == Reason::NoActions => return None,
            Some(outcome) if !self.goal.is_met(timeline, self.player()) => Failure::OtherWay(outcome.reason),
            None if self.goal == Goal::Survive => {
                return (is_answered && used >= self.deadline()).then_some(Ending::Solved);
            }
            None if !(is_answered && self.goal.has_arrived(position, self.player())) => return None,
            _ if self.exact_moves.is_some_and(|exact| used < exact) => Failure::TooSoon,
            _ => return Some(Ending::Solved),
        };
        Some(Ending::Failed(failure))
    }
}
