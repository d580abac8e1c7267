//! Forced wins and other goals, proved against every defence. Repetition is left aside.
//!
//! Lengths count the winner's actions only. Each question is a [`Task`]: step it inside a frame,
//! step it once to cap its nodes, or finish it.

mod errand;
#[cfg(test)]
mod errand_tests;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::action::Action;
use super::engine::with_board;
use super::goal::Goal;
use super::position::Position;
use super::rules::Rules;
use crate::core::search::{Task, Tree};
use errand::Errand;
use search::Prover;

/// No longer win is looked for, whatever is asked.
pub(crate) const LONGEST_WIN: u32 = 200;
/// The most that the table of one proof takes, unless told otherwise.
const TABLE_BYTES: usize = 8 << 20;

/// Whether the side to move can force its goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Proof {
    /// The length of the shortest forced win. For surviving, it is the whole length asked for.
    pub win_in: Option<u32>,
    /// Every first action that wins in that number, in the order of their squares.
    pub actions: Vec<Action>,
    /// There is no forced win of this length or less.
    pub ruled_out: u32,
}

/// The best reply to a side that is after a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Defence {
    /// `None` if the game is over.
    pub action: Option<Action>,
    /// The actions that the attacker then needs; `None` if it can no longer force its goal in time.
    pub loses_in: Option<u32>,
}

/// How many nodes of an ordinary board one position with these pieces counts as.
pub(crate) fn effort(rules: &Rules, position: &Position) -> u64 {
    with_board!(rules, |board| board.effort(&board.node(position)).into())
}

/// Looks for the mover's shortest forced win in at most `most_moves`. Interim results raise `ruled_out`.
pub(crate) fn prove(rules: &Rules, position: &Position, goal: Goal, most_moves: u32) -> Task<Proof> {
    prove_with_table(rules, position, goal, most_moves, TABLE_BYTES)
}

/// As [`prove`], with a table of at most `table_bytes`.
pub(crate) fn prove_with_table(
    rules: &Rules,
    position: &Position,
    goal: Goal,
    most_moves: u32,
    table_bytes: usize,
) -> Task<Proof> {
    with_board!(rules, |board| {
        let (board, root) = (Arc::clone(board), board.node(position));
        let weight = board.effort(&root);
        Task::new(move |meter| async move {
            let most_moves = most_moves.min(LONGEST_WIN) as u8;
            match goal.is_a_win() {
                true => Prover::new(&board, goal, table_bytes, meter).shortest_win(&root, most_moves).await,
                false => Errand::new(&board, goal, root.to_move, table_bytes, meter).prove(&root, most_moves).await,
            }
        })
        .weighing(weight)
    })
}

/// Finds the mover's reply to an attacker who has `moves_left` actions in which to reach `goal`:
/// a win on the spot, else one that refutes the attack, else the one that holds out longest.
/// An interim result is the best against the shorter attacks that have been looked at.
pub(crate) fn defend(rules: &Rules, position: &Position, goal: Goal, moves_left: u32) -> Task<Defence> {
    with_board!(rules, |board| {
        let (board, root) = (Arc::clone(board), board.node(position));
        let weight = board.effort(&root);
        Task::new(move |meter| async move {
            let moves_left = moves_left.min(LONGEST_WIN) as u8;
            match goal.is_a_win() {
                true => Prover::new(&board, goal, TABLE_BYTES, meter).best_defence(&root, moves_left).await,
                false => Errand::new(&board, goal, !root.to_move, TABLE_BYTES, meter).defend(&root, moves_left).await,
            }
        })
        .weighing(weight)
    })
}
