//! Advice for players: threats, hints and the review of a game. The words belong to the screens.
//!
//! Hints and reviews are tasks of bounded size, and give the same answer on every device.

mod hint;
mod review;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use hint::{Hint, Why, hint};
pub(crate) use review::{Judgement, Note, Review, review};
pub(crate) use threats::{Danger, Threat, threats};

use super::prover::{self, Proof};
use super::{Goal, Rules};
use crate::core::search::Meter;
use crate::core::{Game, Timeline};

/// The mover's forced win, if one is proved within the limits and repetition cannot spoil it.
async fn forced_win<T>(
    meter: &mut Meter<T>,
    game: &Timeline<Rules>,
    most_moves: u32,
    most_nodes: u64,
) -> Option<Proof> {
    let mut proving = prover::prove(game.rules(), game.position(), Goal::Any, most_moves);
    let proof = meter.run(&mut proving, most_nodes).await?;
    (proof.win_in? == 1 || !is_near_repetition(game)).then_some(proof)
}

/// Whether a position that can still recur would end the game by doing so. A shortest win never
/// passes through a position twice, so only then can repetition cut it short.
fn is_near_repetition(game: &Timeline<Rules>) -> bool {
    let pieces = game.position().pieces().count();
    let earlier = (0..game.plies().len()).rev().map(|count| game.position_after(count));
    let mut within_reach = earlier.take_while(|position| position.pieces().count() == pieces);
    within_reach.any(|position| game.occurrences(position) + 1 >= game.rules().repetition_limit())
}
