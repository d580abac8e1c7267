//! Takes up a stored game.

use super::Contest;
use crate::app::kit::context::Context;
use crate::app::saves::games::{Slot, StoredGame};
use crate::app::variants::Playable;
use crate::core::{chess_gold, wachesaw};

/// Opens the screen for it, or says why that cannot be done.
pub(in crate::app) fn open(game: &StoredGame, cx: &mut Context) {
    if game.is_chess_gold() { open_as::<chess_gold::Rules>(game, cx) } else { open_as::<wachesaw::Rules>(game, cx) }
}

fn open_as<G: Playable>(game: &StoredGame, cx: &mut Context) {
    match game.replay::<G>() {
        Ok(record) => {
            let slot = Slot::reopen(game, cx);
            cx.open(Contest::in_slot(record, slot));
        }
        Err(refusal) => cx.alert(text!("game.this_game_cannot"), refusal.to_string()),
    }
}
