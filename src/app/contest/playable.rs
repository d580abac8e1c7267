//! What a game must offer to be played from start to finish.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::play::{Card, Present};
use crate::core::search::Searchable;
use crate::core::{Record, Timeline};

pub(in crate::app) trait Playable: Present + Searchable {
    /// The map or mode.
    fn title(&self) -> String;

    /// What to tell a player whose turn it is, when nothing else needs saying.
    fn tip(timeline: &Timeline<Self>) -> Card;

    /// The game as text that can be pasted back in.
    fn as_text(record: &Record<Self>) -> String;

    fn open_rules(rules: &Arc<Self>, cx: &mut Context);
}
