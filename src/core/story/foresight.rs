//! Looks ahead in a puzzle as it is really played: with its script, its passes and its exact length.

use std::collections::HashSet;
use std::sync::Arc;

use super::puzzle::{Ending, Puzzle};
use crate::core::Game;
use crate::core::search::{Meter, Task};
use crate::core::wachesaw::prover::{self, LONGEST_WIN, Proof};
use crate::core::wachesaw::{Action, Goal, Position};

/// The most that one reply may search before it settles for a shorter look: about a second of frames.
const REPLY_NODES: u64 = 500_000;
/// Even when few actions are left, a reply looks this far, so that it is no blunder.
const SHORTEST_HORIZON: u32 = 3;
/// No longer line is looked for against a script.
const LONGEST_LINE: u32 = 32;
/// One action through the plain rules costs about this many of the prover's nodes.
const ACTION_NODES: u64 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reply {
    /// `None` is a pass.
    pub action: Option<Action>,
    /// Proved: the player can no longer reach the goal.
    pub refutes: bool,
}

/// The search reached its limit without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TooDeep;

/// One way to the goal against the replies that will really come: each action, with the position that it is
/// played in. It stops short where `most_nodes` run out.
pub(crate) fn line_as_played(puzzle: Arc<Puzzle>, most_nodes: u64) -> Task<Vec<(Position, Action)>> {
    Task::new(move |meter| async move {
        let (mut foresight, mut line) = (Foresight::new(&puzzle, meter, most_nodes), Vec::new());
        let mut timeline = puzzle.timeline_from(puzzle.start);
        for used in 1..=puzzle.deadline() {
            let Ok(Some(action)) = foresight.way_to_goal(timeline.position(), used - 1).await else { break };
            line.push((*timeline.position(), action));
            let _ = timeline.play(action);
            if puzzle.ending(&timeline, used).is_none() {
                let reply = foresight.reply(timeline.position(), used).await.action;
                line.extend(reply.map(|reply| (*timeline.position(), reply)));
                puzzle.answer(&mut timeline, reply);
            }
            if puzzle.ending(&timeline, used).is_some() {
                break;
            }
        }
        line
    })
}

pub(super) struct Foresight<'a, T> {
    puzzle: &'a Puzzle,
    meter: Meter<T>,
    most_nodes: u64,
    action_nodes: u64,
    /// Positions, with the actions used and allowed, from which no way leads to the goal.
    dead_ends: HashSet<(u64, u32, u32)>,
}

impl<'a, T> Foresight<'a, T> {
    pub fn new(puzzle: &'a Puzzle, meter: Meter<T>, most_nodes: u64) -> Foresight<'a, T> {
        let action_nodes = ACTION_NODES * prover::effort(&puzzle.rules, &puzzle.start);
        Foresight { puzzle, meter, most_nodes, action_nodes, dead_ends: HashSet::new() }
    }

    fn nodes_left(&self) -> u64 {
        self.most_nodes.saturating_sub(self.meter.nodes())
    }

    /// The shortest win against every defence. An unfinished proof comes back as the error.
    pub async fn prove(&mut self, position: &Position, actions: u32) -> Result<Proof, Proof> {
        let mut task = prover::prove(&self.puzzle.rules, position, self.puzzle.goal, actions);
        // Half is kept back, since a script may still give an easy win.
        let allowance = self.nodes_left() / if self.puzzle.script.is_empty() { 1 } else { 2 };
        match self.meter.run(&mut task, allowance).await {
            Some(proof) if proof.win_in.is_some() || actions <= LONGEST_WIN => Ok(proof),
            _ => Err(task.latest().unwrap_or_default()),
        }
    }

    /// The answer to the player's `used`-th action, in a game that is not over.
    pub async fn reply(&mut self, position: &Position, used: u32) -> Reply {
        let puzzle = self.puzzle;
        let scripted = puzzle.scripted_reply(position, used);
        if scripted.is_some() || puzzle.is_solo() {
            return Reply { action: scripted, refutes: false };
        }
        let left = puzzle.deadline().saturating_sub(used);
        let horizon = left.clamp(if puzzle.goal.is_a_win() { SHORTEST_HORIZON } else { 0 }, LONGEST_WIN);
        let mut task = prover::defend(&puzzle.rules, position, puzzle.goal, horizon);
        match self.meter.run(&mut task, REPLY_NODES.min(self.nodes_left())).await {
            Some(defence) => {
                let holds = horizon >= left && defence.loses_in.is_none_or(|needed| needed > left);
                Reply { action: defence.action, refutes: holds && puzzle.defends_well_after(used) }
            }
            None => Reply { action: self.meter.best_of(task, 0).await.action, refutes: false },
        }
    }

    /// An action that leads to the goal from here, after `used` actions of the player.
    pub async fn way_to_goal(&mut self, position: &Position, used: u32) -> Result<Option<Action>, TooDeep> {
        let deadline = self.puzzle.deadline();
        if !self.puzzle.is_solo() {
            match self.prove(position, deadline.saturating_sub(used)).await {
                Ok(proof) if self.settles(&proof, used, deadline) => return Ok(proof.actions.first().copied()),
                Err(_) if self.puzzle.defends_well_after(used) => return Err(TooDeep),
                _ => {}
            }
        }
        self.way_as_played(position, used).await
    }

    /// As `way_to_goal`, for a position that a proof against every defence has not settled.
    pub async fn way_as_played(&mut self, position: &Position, used: u32) -> Result<Option<Action>, TooDeep> {
        let deadline = self.puzzle.deadline();
        let farthest = deadline.min(used.saturating_add(LONGEST_LINE));
        let soonest = if self.puzzle.goal == Goal::Survive { deadline } else { used + 1 };
        for limit in self.puzzle.exact_moves.unwrap_or(soonest)..=farthest {
            if let Some(action) = self.way_within(position, used, limit).await? {
                return Ok(Some(action));
            }
        }
        if farthest < deadline { Err(TooDeep) } else { Ok(None) }
    }

    /// Whether a proof against every defence also holds for the replies that will really come.
    fn settles(&self, proof: &Proof, used: u32, limit: u32) -> bool {
        match proof.win_in {
            Some(_) if self.puzzle.exact_moves.is_none() => true,
            length => self.puzzle.defends_well_after(used) && length.is_none_or(|length| used + length == limit),
        }
    }

    async fn way_within(&mut self, position: &Position, used: u32, limit: u32) -> Result<Option<Action>, TooDeep> {
        let key = (position.key(), used, limit);
        if used >= limit || self.dead_ends.contains(&key) {
            return Ok(None);
        }
        if self.puzzle.defends_well_after(used) {
            let proof = self.prove(position, limit - used).await.or(Err(TooDeep))?;
            if self.settles(&proof, used, limit) {
                return Ok(proof.actions.first().copied());
            }
        }
        for action in self.puzzle.rules.actions(position) {
            if self.leads_to_goal(position, action, used + 1, limit).await? {
                return Ok(Some(action));
            }
        }
        self.dead_ends.insert(key);
        Ok(None)
    }

    async fn leads_to_goal(&mut self, from: &Position, action: Action, used: u32, limit: u32) -> Result<bool, TooDeep> {
        self.meter.breathe().await;
        self.meter.count(self.action_nodes);
        if self.nodes_left() == 0 {
            return Err(TooDeep);
        }
        let mut timeline = self.puzzle.timeline_from(*from);
        let _ = timeline.play(action);
        if self.puzzle.ending(&timeline, used).is_none() && (used < limit || !self.puzzle.goal.is_a_win()) {
            let reply = self.reply(timeline.position(), used).await.action;
            self.puzzle.answer(&mut timeline, reply);
        }
        match self.puzzle.ending(&timeline, used) {
            Some(ending) => Ok(ending == Ending::Solved),
            None => Ok(Box::pin(self.way_within(timeline.position(), used, limit)).await?.is_some()),
        }
    }
}
