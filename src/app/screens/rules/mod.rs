//! The pages that explain each game.

mod chess_gold;
pub(super) mod chess_gold_text;
mod wachesaw;

pub(in crate::app) use chess_gold::RulesPage;
pub(in crate::app) use wachesaw::HowToPlay;

use crate::app::kit::context::Screen;
use crate::app::variants::Playable;

/// A game that has a page of rules.
pub(in crate::app) trait Explained: Playable {
    fn rules_page(&self) -> Box<dyn Screen>;
}

impl Explained for crate::core::wachesaw::Rules {
    fn rules_page(&self) -> Box<dyn Screen> {
        Box::new(HowToPlay::new(self))
    }
}

impl Explained for crate::core::chess_gold::Rules {
    fn rules_page(&self) -> Box<dyn Screen> {
        Box::new(RulesPage::new(self))
    }
}
