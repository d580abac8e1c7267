//! A player's go at a puzzle: their actions, the replies, hints, undo and retry.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::foresight::{Foresight, Reply, TooDeep};
use super::puzzle::{Ending, Failure, Puzzle};
use crate::core::search::Task;
use crate::core::wachesaw::{Action, Position, Rules};
use crate::core::{Square, Timeline};

const HINT_NODES: u64 = 20_000_000;

pub(crate) struct Attempt {
    puzzle: Arc<Puzzle>,
    timeline: Timeline<Rules>,
    /// The position before each of the player's actions.
    turns: Vec<Position>,
    phase: Phase,
    /// How often a hint was asked for in this turn.
    hints_asked: u8,
    solution: Option<Task<Result<Option<Action>, TooDeep>>>,
    is_unaided: bool,
}

enum Phase {
    PlayerToAct,
    Replying(Task<Reply>),
    Over(Ending),
}

/// Each request shows a little more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint<'a> {
    /// The author's words, at the first turn.
    Words(&'a str),
    /// The piece to act with.
    Piece(Square),
    Action(Action),
    /// Still being worked out.
    Pending,
    /// Nothing reaches the goal from here.
    NoWay,
    TooDeep,
}

impl Attempt {
    pub fn new(puzzle: Arc<Puzzle>) -> Attempt {
        let timeline = puzzle.timeline_from(puzzle.start);
        let phase = puzzle.ending(&timeline, 0).map_or(Phase::PlayerToAct, Phase::Over);
        Attempt { puzzle, timeline, turns: Vec::new(), phase, hints_asked: 0, solution: None, is_unaided: true }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn timeline(&self) -> &Timeline<Rules> {
        &self.timeline
    }

    pub fn actions_used(&self) -> u32 {
        self.turns.len() as u32
    }

    pub fn actions_left(&self) -> u32 {
        self.puzzle.deadline().saturating_sub(self.actions_used())
    }

    pub fn is_players_turn(&self) -> bool {
        matches!(self.phase, Phase::PlayerToAct)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// True until the player fails, takes a hint or takes an action back.
    pub fn is_unaided(&self) -> bool {
        self.is_unaided
    }

    /// The player was aided on an earlier visit, or in another window.
    pub fn count_as_aided(&mut self) {
        self.is_unaided = false;
    }

    /// Plays the player's action. Gives false, and changes nothing, if it cannot be played now.
    pub fn play(&mut self, action: Action) -> bool {
        let before = *self.timeline.position();
        if !self.is_players_turn() || self.timeline.play(action).is_err() {
            return false;
        }
        self.turns.push(before);
        let (puzzle, position, used) = (Arc::clone(&self.puzzle), *self.timeline.position(), self.actions_used());
        self.enter(match self.puzzle.ending(&self.timeline, used) {
            Some(ending) => Phase::Over(ending),
            None => Phase::Replying(Task::new(move |meter| async move {
                Foresight::new(&puzzle, meter, u64::MAX).reply(&position, used).await
            })),
        });
        true
    }

    /// Whether a reply or a hint is still being worked out.
    pub fn is_thinking(&self) -> bool {
        matches!(&self.phase, Phase::Replying(task) if task.latest().is_none()) || self.hint() == Some(Hint::Pending)
    }

    /// Works on the reply or the hint for about `nodes` nodes.
    pub fn think(&mut self, nodes: u32) {
        match (&mut self.phase, &mut self.solution) {
            (Phase::Replying(task), _) => drop(task.step(nodes)),
            (_, Some(task)) => drop(task.step(nodes)),
            _ => {}
        }
    }

    /// Plays the opponent's reply, if one is ready. The caller chooses the moment, so that it can be followed.
    pub fn play_reply(&mut self) -> bool {
        let Phase::Replying(task) = &self.phase else { return false };
        let Some(reply) = task.latest() else { return false };
        self.puzzle.answer(&mut self.timeline, reply.action);
        let ending = self.puzzle.ending(&self.timeline, self.actions_used());
        let failure = match self.actions_left() {
            0 => Some(Failure::OutOfActions),
            _ => reply.refutes.then_some(Failure::Refuted),
        };
        self.enter(ending.or(failure.map(Ending::Failed)).map_or(Phase::PlayerToAct, Phase::Over));
        true
    }

    fn enter(&mut self, phase: Phase) {
        self.is_unaided &= !matches!(phase, Phase::Over(Ending::Failed(_)));
        (self.phase, self.hints_asked, self.solution) = (phase, 0, None);
    }

    /// Takes back the player's last action, and the reply to it.
    pub fn undo(&mut self) {
        self.rewind_to(self.turns.len().saturating_sub(1));
    }

    pub fn retry(&mut self) {
        self.rewind_to(0);
    }

    fn rewind_to(&mut self, turn: usize) {
        let Some(&position) = self.turns.get(turn) else { return };
        self.turns.truncate(turn);
        match self.puzzle.is_solo() {
            true => self.timeline = self.puzzle.timeline_from(position),
            false => self.timeline.rewind_to(2 * turn),
        }
        self.is_unaided = false;
        self.enter(Phase::PlayerToAct);
    }

    fn words(&self) -> Option<&str> {
        self.puzzle.hint.as_deref().filter(|_| self.turns.is_empty())
    }

    pub fn has_further_hint(&self) -> bool {
        self.is_players_turn() && matches!(self.hint(), None | Some(Hint::Words(_) | Hint::Piece(_)))
    }

    pub fn ask_for_hint(&mut self) {
        if !self.has_further_hint() {
            return;
        }
        self.is_unaided = false;
        self.hints_asked += 1;
        let (puzzle, position, used) = (Arc::clone(&self.puzzle), *self.timeline.position(), self.actions_used());
        self.solution.get_or_insert_with(|| {
            Task::new(move |meter| async move {
                Foresight::new(&puzzle, meter, HINT_NODES).way_to_goal(&position, used).await
            })
        });
    }

    pub fn hint(&self) -> Option<Hint<'_>> {
        let solution = self.solution.as_ref()?.latest();
        let stage = self.hints_asked - u8::from(self.words().is_some());
        Some(match (stage, solution) {
            (0, _) => Hint::Words(self.words()?),
            (_, None) => Hint::Pending,
            (_, Some(Err(TooDeep))) => Hint::TooDeep,
            (_, Some(Ok(None))) => Hint::NoWay,
            (1, Some(Ok(Some(action)))) => Hint::Piece(action.from),
            (_, Some(Ok(Some(action)))) => Hint::Action(action),
        })
    }
}
