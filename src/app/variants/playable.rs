//! What a game must offer to be played from start to finish.

use crate::app::table::{Card, Present};
use crate::core::challenges::deeds::Deeds;
use crate::core::lessons::Taught;
use crate::core::play::SeatView;
use crate::core::rivals::Mannered;
use crate::core::search::Task;
use crate::core::{Record, Side, Timeline};
use crate::strings::reasons::Told;
use crate::ui::board::{Mark, Offer};

/// A good action, in words for each stage.
#[derive(Clone)]
pub(in crate::app) struct Advice {
    pub offer: Offer,
    pub piece: Card,
    pub action: Card,
}

pub(in crate::app) trait Playable: Present + Mannered + Told + Deeds + Taught {
    /// The map or mode.
    fn title(&self) -> String;

    /// What the viewer should not miss, such as a check.
    fn news(view: &SeatView<Self>) -> Option<Card>;

    /// What to tell a player when nothing else needs saying.
    fn tip(view: &SeatView<Self>) -> Card;

    /// What the other side could win or capture next turn: marks for all of it, and words for the worst.
    fn threats(&self, seen: &Self::Seen) -> Option<(Vec<Mark>, Card)>;

    /// An action in a few words: "Hunter to a2".
    fn phrase(&self, seen: &Self::Seen, action: Self::Action) -> String;

    /// A hint for the side to move, who sees no more of it than their own view holds.
    fn hint(timeline: &Timeline<Self>) -> Option<Task<Advice>>;

    /// The game as text that can be pasted back in.
    fn as_text(record: &Record<Self>) -> String;

    /// Whether the computer, playing `side`, takes a draw that is offered.
    fn takes_draw(_timeline: &Timeline<Self>, _side: Side) -> bool {
        false
    }

    /// Whether other programs read this game's positions as FEN, and its text as PGN.
    fn is_ordinary_chess(&self) -> bool {
        false
    }
}
