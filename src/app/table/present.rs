//! What the play screen needs to know about a game in order to show it.

use std::borrow::Cow;

use super::{Badge, Card, Standing, Ware};
use crate::app::host::Sound;
use crate::core::{Game, Outcome, Ply, Side, Square, Timeline};
use crate::ui::board::{BoardModel, Figure, Flourish, Motion, Offer};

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

    /// The board as `viewer` sees it, in a game that hides some of it. `None` sees everything.
    fn board_for(&self, position: &Self::Position, _viewer: Option<Side>) -> BoardModel {
        self.board(position)
    }

    /// As much of a ply as `viewer` witnessed. Marks, motions, sounds and the move list are made from it.
    fn ply_for<'a>(&self, _before: &Self::Position, ply: &'a Ply<Self>, _viewer: Option<Side>) -> Cow<'a, Ply<Self>> {
        Cow::Borrowed(ply)
    }

    fn flourishes(&self, _ply: &Ply<Self>) -> Vec<Flourish> {
        Vec::new()
    }

    /// What `side` can bring onto the board, now or later.
    fn wares(&self, _position: &Self::Position, _side: Side) -> Vec<Ware> {
        Vec::new()
    }

    fn standing(&self, _position: &Self::Position, _side: Side, _viewer: Option<Side>) -> Standing {
        Standing::default()
    }

    /// A countdown for the header.
    fn countdown(&self, _position: &Self::Position) -> Option<Badge> {
        None
    }

    /// The piece that tells `action` apart from others with the same offer.
    fn variant(&self, _position: &Self::Position, _action: Self::Action) -> Option<Figure> {
        None
    }
}

/// The ply at `index`, as far as `viewer` witnessed it.
pub(in crate::app) fn witnessed<G: Present>(
    timeline: &Timeline<G>,
    index: usize,
    viewer: Option<Side>,
) -> Cow<'_, Ply<G>> {
    timeline.rules().ply_for(timeline.position_after(index), &timeline.plies()[index], viewer)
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
