//! Choosing a mode of Chess Gold, and its players.

mod picker;
mod setup;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::app::kit::context::Context;
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::saves::games::Details;
use crate::app::screens::game;
use crate::app::screens::seating::Opponent;
use crate::app::variants::chess_gold::art;
use crate::core::chess_gold::File;
use crate::ui::widgets::Lead;
pub(super) use picker::ModePicker;
use setup::Setup;
#[cfg(test)]
pub(in crate::app) use tests::tour;

pub(in crate::app) fn menu_entries(_cx: &mut Context) -> Vec<MenuEntry> {
    vec![MenuEntry::tile(
        Lead::Figure(art::coin()),
        label!("gold_play.chess_gold"),
        text!("gold_play.nine_modes"),
        |cx| cx.open(ModePicker::default()),
    )]
}

/// Opens a mode or a bare position to choose the players, and a game where it stands.
pub(in crate::app) fn open(cx: &mut Context, file: File) {
    let setup = match file {
        File::Mode(rules) => Setup::of_mode(rules, Opponent::Computer, cx),
        File::Record(record) if record.timeline.plies().is_empty() && record.timeline.outcome().is_none() => {
            Setup::at_position(Arc::clone(record.timeline.rules()), record.timeline.position().clone(), cx)
        }
        File::Record(record) => return game::play(*record, Details::pasted(), cx),
    };
    cx.open(setup);
}
