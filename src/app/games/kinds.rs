//! Which game a stored record belongs to.

use serde_json::Value;

use super::{Opened, Slot, StoredGame};
use crate::app::contest::{Contest, Playable};
use crate::app::context::Context;
use crate::core::wachesaw::Rules;
use crate::core::{Game, Record, Recordable, Refusal, chess_gold};

pub(super) fn replays(record: &Value) -> bool {
    if is_chess_gold(record) { replay::<chess_gold::Rules>(record).is_ok() } else { replay::<Rules>(record).is_ok() }
}

pub(super) fn screen(game: &StoredGame, cx: &mut Context) -> Opened {
    if is_chess_gold(&game.record) { screen_of::<chess_gold::Rules>(game, cx) } else { screen_of::<Rules>(game, cx) }
}

fn is_chess_gold(record: &Value) -> bool {
    record["game"] == chess_gold::Rules::GAME_NAME
}

fn screen_of<G: Playable>(game: &StoredGame, cx: &mut Context) -> Opened {
    let record = replay::<G>(&game.record)?;
    let slot = Slot::reopen(game, cx);
    Ok(Box::new(Contest::in_slot(record, slot)))
}

fn replay<G: Game>(record: &Value) -> Result<Record<G>, Refusal> {
    Record::from_json(record.to_string().as_bytes()).map(|loaded| loaded.value)
}
