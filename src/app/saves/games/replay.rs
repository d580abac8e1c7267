//! A stored record as the game that it belongs to.

use serde_json::Value;

use super::StoredGame;
use crate::core::{Game, Record, Recordable, Refusal, chess_gold, wachesaw};

impl StoredGame {
    pub fn is_chess_gold(&self) -> bool {
        is_chess_gold(&self.record)
    }

    pub fn replay<G: Game>(&self) -> Result<Record<G>, Refusal> {
        replay(&self.record)
    }
}

pub(super) fn replays(record: &Value) -> bool {
    match is_chess_gold(record) {
        true => replay::<chess_gold::Rules>(record).is_ok(),
        false => replay::<wachesaw::Rules>(record).is_ok(),
    }
}

fn is_chess_gold(record: &Value) -> bool {
    record["game"] == chess_gold::Rules::GAME_NAME
}

fn replay<G: Game>(record: &Value) -> Result<Record<G>, Refusal> {
    Record::from_json(record.to_string().as_bytes()).map(|loaded| loaded.value)
}
