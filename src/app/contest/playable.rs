//! What a game must offer to be played from start to finish.

use std::sync::Arc;

use super::Advice;
use crate::app::context::Context;
use crate::app::play::{Card, Present};
use crate::core::search::Review;
use crate::core::search::{Searchable, Task};
use crate::core::{Record, Timeline};
use crate::ui::board::Mark;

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
}
