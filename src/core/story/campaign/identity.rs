//! What progress in a chapter from a file is kept under.
//!
//! Titles and step ids are whatever an author typed, and are often alike, so a key also rests on what the step asks.

use crate::core::Game;
use crate::core::random::scramble;
use crate::core::story::chapter::{Activity, Chapter, Step};

/// One for each step. A puzzle keeps its key until its own board or goal changes.
pub(super) fn keys(chapter: &Chapter) -> Vec<String> {
    // Without an id, only the rest of the chapter tells two ordinary matches apart.
    let whole = chapter.steps.iter().fold(0, |sum, step| scramble(sum ^ digest(&substance(step))));
    let key = |step: &Step| {
        let what = match (&step.activity, &chapter.id) {
            (Activity::Puzzle(_) | Activity::Match(_), Some(_)) | (Activity::Puzzle(_), None) => {
                digest(&substance(step))
            }
            (_, Some(_)) => 0,
            (_, None) => whole,
        };
        let owner = chapter.id.as_ref().unwrap_or(&chapter.title);
        format!("{:016x}/{}", scramble(digest(owner) ^ scramble(what)), step.id)
    };
    chapter.steps.iter().map(key).collect()
}

/// What the first release kept the step under.
pub(super) fn former_key(chapter: &Chapter, step: &Step) -> String {
    format!("{}/{}", chapter.title.chars().take(80).collect::<String>(), step.id)
}

/// Stored keys depend on this text, so it must never be written differently.
fn substance(step: &Step) -> String {
    match &step.activity {
        Activity::Dialog(lines) => lines.iter().filter_map(|line| line.text.as_deref()).collect(),
        Activity::Puzzle(puzzle) => {
            let (rules, start) = (puzzle.rules.name(), puzzle.rules.write_position(&puzzle.start));
            format!("{rules} {start} {} {}", puzzle.goal.written(&puzzle.rules), puzzle.deadline())
        }
        Activity::Match(game) => {
            let (rules, opponent) = (game.rules.name(), game.opponent.as_deref().unwrap_or_default());
            format!("{rules} {opponent} {} {}", game.level.number(), game.player.index())
        }
        Activity::Unplayable(_) => String::new(),
    }
}

fn digest(text: &str) -> u64 {
    text.bytes().fold(1, |sum, byte| scramble(sum ^ u64::from(byte)))
}
