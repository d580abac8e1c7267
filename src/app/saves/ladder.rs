//! The climb among the rivals, as a document.

use crate::app::kit::store::Document;
use crate::core::rivals::Ladder;

impl Document for Ladder {
    const KEY: &str = "ladder";
    const NAME: &str = text!("rivals.rating_and_marks");
    const VERSION: u32 = 1;

    fn merge(&mut self, imported: Ladder) {
        Ladder::merge(self, imported);
    }
}
