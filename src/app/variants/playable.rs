//! What a game must offer to be played from start to finish.

use std::sync::Arc;

use crate::app::kit::context::Context;
use crate::app::table::{Card, Present};
use crate::core::search::{Review, Searchable, Task};
use crate::core::{Record, Side, Timeline};
use crate::ui::board::{Mark, Offer};

/// A good action, in words for each stage.
#[derive(Clone)]
pub(in crate::app) struct Advice {
    pub offer: Offer,
    pub piece: Card,
    pub action: Card,
}

pub(in crate::app) trait Playable: Present + Searchable {
    /// The map or mode.
    fn title(&self) -> String;

    /// What to tell a player whose turn it is, when nothing else needs saying.
    fn tip(timeline: &Timeline<Self>) -> Card;

    /// A hint for the side to move, if this game has a coach.
    fn hint(timeline: &Timeline<Self>) -> Option<Task<Advice>>;

    /// What the other side could win or capture next turn: marks for all of it, and words for the worst.
    fn threats(&self, position: &Self::Position) -> Option<(Vec<Mark>, Card)>;

    fn review(timeline: &Timeline<Self>) -> Task<Review<Self::Action>>;

    /// An action in a few words: "Hunter to a2".
    fn phrase(&self, position: &Self::Position, action: Self::Action) -> String;

    /// The game as text that can be pasted back in.
    fn as_text(record: &Record<Self>) -> String;

    fn open_rules(rules: &Arc<Self>, cx: &mut Context);

    /// Whether each player sees only part of the position.
    fn hides_pieces(&self) -> bool {
        false
    }

    /// What has just happened that `viewer` should not miss, such as a check.
    fn news(_timeline: &Timeline<Self>, _viewer: Option<Side>) -> Option<Card> {
        None
    }

    /// Whether the computer, playing `side`, takes a draw that is offered.
    fn takes_draw(_timeline: &Timeline<Self>, _side: Side) -> bool {
        false
    }

    /// Whether other programs read this game's positions as FEN, and its text as PGN.
    fn is_ordinary_chess(&self) -> bool {
        false
    }
}
