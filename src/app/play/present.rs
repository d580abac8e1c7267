//! What the play screen needs to know about a game in order to show it.

use super::Card;
use crate::app::host::Sound;
use crate::core::{Game, Outcome, Ply, Square, Timeline};
use crate::ui::board::{BoardModel, Figure, Motion, Offer};

pub(in crate::app) trait Present: Game + 'static {
    /// The ground and the pieces.
    fn board(&self, position: &Self::Position) -> BoardModel;

    /// Every legal action as the board offers it.
    fn offers(&self, position: &Self::Position) -> Vec<(Offer, Self::Action)>;

    /// The same position with the other side to move, if an action may be queued out of turn.
    fn out_of_turn(&self, position: &Self::Position) -> Option<Self::Position>;

    /// The name and movement of the piece on a square, or what its ground does.
    fn describe(&self, position: &Self::Position, square: Square) -> Option<Card>;

    /// The squares to mark after an action.
    fn touched(&self, ply: &Ply<Self>) -> Vec<Square>;

    fn motions(&self, ply: &Ply<Self>) -> Vec<Motion>;

    fn sound(&self, ply: &Ply<Self>) -> Sound;

    fn captures(&self, ply: &Ply<Self>) -> Vec<Figure>;

    fn entry(&self, ply: &Ply<Self>) -> Entry;

    /// Why the game ended, as a sentence.
    fn explain(&self, timeline: &Timeline<Self>, outcome: Outcome) -> String;
}

/// One action in the move list.
pub(in crate::app) struct Entry {
    pub figure: Option<Figure>,
    /// Draws ⇄ before the text.
    pub is_swap: bool,
    /// Such as `c3` or `×c3`.
    pub text: String,
    /// In words: "White Hunter to a2".
    pub spoken: String,
}
