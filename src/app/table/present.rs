//! What the table needs to know about a game in order to show it. All of it is worked out from what a seat sees.

use super::{Badge, Card, Standing, Ware};
use crate::app::host::Sound;
use crate::core::play::{SeatView, Viewable, Witnessed};
use crate::core::{Outcome, Side, Square};
use crate::ui::board::{BoardModel, Figure, Flourish, Motion, Offer};

pub(in crate::app) trait Present: Viewable {
    /// The ground and the pieces.
    fn board(&self, seen: &Self::Seen) -> BoardModel;

    /// These actions as the board offers them.
    fn offers(&self, seen: &Self::Seen, actions: &[Self::Action]) -> Vec<(Offer, Self::Action)>;

    /// The name and movement of the piece on a square, or what its ground does.
    fn describe(&self, seen: &Self::Seen, square: Square) -> Option<Card>;

    /// The squares to mark after an action.
    fn touched(&self, ply: &Witnessed<Self>) -> Vec<Square>;

    fn motions(&self, ply: &Witnessed<Self>) -> Vec<Motion>;

    fn flourishes(&self, ply: &Witnessed<Self>) -> Vec<Flourish>;

    fn sound(&self, ply: &Witnessed<Self>) -> Sound;

    fn captures(&self, ply: &Witnessed<Self>) -> Vec<Figure>;

    /// The action at `index`, for the move list.
    fn entry(view: &SeatView<Self>, index: usize) -> Entry;

    /// Why the game ended, as a sentence.
    fn explain(view: &SeatView<Self>, outcome: Outcome) -> String;

    /// The number that the move list gives a position's turn, if it is the first.
    fn round_of(&self, _seen: &Self::Seen) -> usize {
        1
    }

    /// What `side` can bring onto the board, now or later.
    fn wares(&self, _seen: &Self::Seen, _side: Side) -> Vec<Ware> {
        Vec::new()
    }

    fn standing(&self, _seen: &Self::Seen, _side: Side) -> Standing {
        Standing::default()
    }

    /// A countdown for the header.
    fn countdown(&self, _seen: &Self::Seen) -> Option<Badge> {
        None
    }

    /// The piece that tells an action of `side` apart from others with the same offer.
    fn choice_of(&self, _side: Side, _action: Self::Action) -> Option<Figure> {
        None
    }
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
