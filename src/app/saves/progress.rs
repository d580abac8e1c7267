//! Progress in the story and the puzzles, as a document.

use crate::app::kit::store::Document;
use crate::core::story::progress::Progress;

impl Document for Progress {
    const KEY: &str = "story";
    const NAME: &str = text!("story.story_and_puzzle_progress");
    const VERSION: u32 = 1;

    fn merge(&mut self, imported: Progress) {
        Progress::merge(self, imported);
    }
}
