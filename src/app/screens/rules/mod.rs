//! The pages that explain each game.

mod chess_gold;
pub(super) mod chess_gold_text;
mod wachesaw;

pub(in crate::app) use chess_gold::RulesPage;
pub(in crate::app) use wachesaw::HowToPlay;
