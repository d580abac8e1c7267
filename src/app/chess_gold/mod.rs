//! Chess Gold on the screen.

mod art;
mod narration;
mod picker;
mod playable;
mod present;
mod rule_text;
mod rules_page;
mod setup;
mod shop;
#[cfg(test)]
mod tests;
mod tips;
mod words;

use std::sync::Arc;

use serde_json::Value;

use super::contest::Contest;
use super::context::Context;
use super::games::Details;
use super::screens::MenuEntry;
use super::store::Store;
use crate::core::chess_gold::File;
use crate::ui::widgets::Lead;
use picker::ModePicker;
use setup::Setup;
#[cfg(test)]
pub(super) use tests::tour;

pub(super) fn menu_entries(_cx: &mut Context) -> Vec<MenuEntry> {
    vec![MenuEntry::tile(
        Lead::Figure(art::coin()),
        text!("gold_play.chess_gold"),
        text!("gold_play.nine_modes"),
        |cx| cx.open(ModePicker::default()),
    )]
}

/// Opens a mode or a bare position to choose the players, and a game where it stands.
pub(super) fn open(cx: &mut Context, file: File) {
    let setup = match file {
        File::Mode(rules) => Setup::of_mode(rules, cx),
        File::Record(record) if record.timeline.plies().is_empty() && record.timeline.outcome().is_none() => {
            Setup::at_position(Arc::clone(record.timeline.rules()), record.timeline.position().clone(), cx)
        }
        File::Record(record) => {
            let game = Contest::new(*record, Details::default(), cx);
            return cx.open(game);
        }
    };
    cx.open(setup);
}

/// Merges one document of a backup, if `key` is Chess Gold's.
pub(super) fn import(_store: &mut Store, _key: &str, _value: &Value) -> Option<Result<(), String>> {
    None
}
