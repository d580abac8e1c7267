//! Advice for players: threats, hints, and the proofs that a review needs. The words belong to the screens.
//!
//! A hint is a task of bounded size, and gives the same answer on every device.

mod hint;
mod manners;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use hint::{Hint, Why, hint};
pub(crate) use threats::{Danger, threats};

use super::{Action, Event, Goal, Rules, prover};
use crate::core::search::{Reviewable, Spoil, Task};
use crate::core::{Game, Side, Timeline};

impl Reviewable for Rules {
    fn spoil(&self, _: Side, event: &Event) -> Option<Spoil> {
        let (Event::Captured { piece, .. } | Event::Burned { piece, .. } | Event::SweptAway { piece, .. }) = *event
        else {
            return None;
        };
        Some(Spoil { gainer: !piece.side, worth: self.piece_type(piece.kind).material_value.max(1) })
    }

    /// A win that repetition might spoil is not claimed.
    fn seek_win(game: &Timeline<Rules>, most_moves: u32) -> Option<Task<Option<(u32, Action)>>> {
        let most_moves = if is_near_repetition(game) { 1 } else { most_moves };
        let proving = prover::prove(game.rules(), game.position(), Goal::Any, most_moves);
        Some(proving.map(|proof| proof.win_in.zip(proof.actions.first().copied())))
    }

    fn seek_escape(game: &Timeline<Rules>, moves: u32) -> Option<Task<bool>> {
        Some(prover::defend(game.rules(), game.position(), Goal::Any, moves).map(|defence| defence.loses_in.is_none()))
    }
}

/// Whether a position that can still recur would end the game by doing so. A shortest win never
/// passes through a position twice, so only then can repetition cut it short.
fn is_near_repetition(game: &Timeline<Rules>) -> bool {
    let pieces = game.position().pieces().count();
    let earlier = (0..game.plies().len()).rev().map(|count| game.position_after(count));
    let mut within_reach = earlier.take_while(|position| position.pieces().count() == pieces);
    within_reach.any(|position| game.occurrences(position) + 1 >= game.rules().repetition_limit())
}
