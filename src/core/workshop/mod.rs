//! What the editor does to maps and chapters, apart from showing them.
//!
//! A work is edited as the JSON tree of its file, so that fields the game does not know are kept.

pub(crate) mod balance;
pub(crate) mod board;
pub(crate) mod chapter;
pub(crate) mod code;
pub(crate) mod draft;
pub(crate) mod lines;
pub(crate) mod map;
#[cfg(test)]
mod tests;

use serde_json::Value;

use super::json::document::{self, Lenient};
use super::problem::{Problem, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Genre {
    Map,
    Chapter,
}

impl Genre {
    pub fn of(work: &Value) -> Option<Genre> {
        let has_any = |keys: &[&str]| keys.iter().any(|key| !work.field(key).is_null());
        if has_any(&["format", "actions"]) {
            None
        } else if has_any(&["steps", "win_condition"]) || work.field("board").is_array() {
            Some(Genre::Chapter)
        } else {
            has_any(&["board", "terrain_types", "pieces", "layout", "rules"]).then_some(Genre::Map)
        }
    }
}

/// Reads a file for editing. It need not be playable yet, but the editor must be able to show all of it.
pub(crate) fn read(bytes: &[u8]) -> Result<Value, Refusal> {
    let work = document::read(bytes)?;
    let steps = work.field("steps");
    match Genre::of(&work) {
        None => Err(Problem::new("", "this is neither a map nor a chapter").into()),
        Some(Genre::Chapter) if steps.is_null() || steps.is_array() => Ok(work),
        Some(Genre::Chapter) => Err(Problem::new("steps", "expected a list in [ ]").into()),
        Some(Genre::Map) => map::read_setup(bytes).map(|_| work),
    }
}

pub(crate) fn title(work: &Value) -> String {
    let title = work.field(if Genre::of(work) == Some(Genre::Map) { "name" } else { "title" }).words();
    let words: Vec<&str> =
        title.split(|c: char| c.is_whitespace() || c.is_control()).filter(|w| !w.is_empty()).collect();
    if words.is_empty() { "Untitled".to_owned() } else { words.join(" ").chars().take(80).collect() }
}

/// A name that every file system accepts, such as `the-long-ford.json`.
pub(crate) fn file_name(work: &Value) -> String {
    let title = title(work).to_lowercase();
    let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.json", if words.is_empty() { "untitled".to_owned() } else { words.join("-") })
}
