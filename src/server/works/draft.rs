//! A submission that can be read and is fit to show. Its puzzles are not proved yet.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::Semaphore;

use crate::core::json::document::Lenient;
use crate::core::online::{
    ApiError, ErrorCode, Submission, WORK_DESCRIPTION_LENGTH, WORK_STAMP, WORK_TITLE_LENGTH, WorkKind, WorkPreview,
};
use crate::core::problem::quoted;
use crate::core::story::chapter::{Activity, Chapter};
use crate::core::wachesaw::{Position, Rules};
use crate::core::workshop::{self, Genre, chapter};
use crate::core::{Game, Problem, Recordable, Refusal};
use crate::server::{Result, ids, safety, to_json};

/// A list holds many previews, so a map with larger rules than this gets none.
const LARGEST_PREVIEW: usize = 6 * 1024;
const MOST_PROBLEMS: usize = 8;
/// Two files that differ only in these are the same work.
const LABELS: [&str; 4] = ["id", "name", "title", "description"];

static READER: Semaphore = Semaphore::const_new(1);
static BUILT_IN: LazyLock<Vec<(&str, Arc<Rules>)>> =
    LazyLock::new(|| Rules::built_in_names().filter_map(|name| Some((name, Rules::built_in(name)?))).collect());

#[derive(Serialize, Deserialize)]
pub(super) struct Draft {
    pub kind: WorkKind,
    pub title: String,
    pub digest: String,
    pub look: Look,
    pub file: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Look {
    pub description: String,
    pub puzzles: u32,
    pub matches: u32,
    pub preview: Option<WorkPreview>,
}

impl Draft {
    pub async fn of(submission: Submission) -> Result<Draft> {
        let _turn = READER.acquire().await;
        let read = tokio::task::spawn_blocking(|| Draft::read(submission)).await;
        read.unwrap_or_else(|_| Err(invalid("this work cannot be read")))
    }

    fn read(Submission { mut file, title, description }: Submission) -> Result<Draft> {
        let genre = Genre::of(&file).filter(|_| file.is_object());
        let genre = genre.ok_or_else(|| invalid("this is neither a map nor a chapter"))?;
        file.remove_field(WORK_STAMP);
        let title = title.unwrap_or_else(|| workshop::title(&file));
        let title = safety::public_text("a title", &title, WORK_TITLE_LENGTH)?;
        let description = safety::public_text("a description", &description, WORK_DESCRIPTION_LENGTH)?;
        let mut look = Look { description, puzzles: 0, matches: 0, preview: None };
        let kind = match genre {
            Genre::Map => {
                let rules = Rules::from_json(to_json(&file).as_bytes()).map_err(unplayable)?.value;
                look.preview = preview(&rules, &rules.start());
                WorkKind::Map
            }
            Genre::Chapter => {
                // A lone puzzle becomes a chapter, which can be given an id.
                if file.field("steps").is_null() {
                    chapter::steps_mut(&mut file);
                }
                // Readers get the work's own id in its place. The editor's is random, and may look like a word.
                file.remove_field("id");
                look.describe(&Chapter::from_json(to_json(&file).as_bytes()).map_err(unplayable)?.value);
                WorkKind::Chapter
            }
        };
        for text in texts(&file) {
            safety::check_prose(&format!("the text {}", quoted(text)), text)?;
        }
        Ok(Draft { kind, title, digest: digest(&file), look, file: to_json(&file) })
    }
}

impl Look {
    fn describe(&mut self, chapter: &Chapter) {
        let mut first: Option<(&Arc<Rules>, Position)> = None;
        for step in &chapter.steps {
            match &step.activity {
                Activity::Dialog(_) => {}
                Activity::Unplayable(_) => self.puzzles += 1,
                Activity::Puzzle(puzzle) => {
                    self.puzzles += 1;
                    first.get_or_insert((&puzzle.rules, puzzle.start));
                }
                Activity::Match(game) => {
                    self.matches += 1;
                    first.get_or_insert((&game.rules, game.rules.start()));
                }
            }
        }
        self.preview = first.and_then(|(rules, position)| preview(rules, &position));
    }
}

fn preview(rules: &Rules, position: &Position) -> Option<WorkPreview> {
    let known = BUILT_IN.iter().find(|(_, known)| **known == *rules);
    let written = known.map_or_else(|| unlabelled(rules.embed()), |&(name, _)| name.into());
    (to_json(&written).len() <= LARGEST_PREVIEW)
        .then(|| WorkPreview { rules: written, position: rules.write_position(position) })
}

fn unlabelled(mut file: Value) -> Value {
    LABELS.iter().for_each(|label| file.remove_field(label));
    file
}

fn digest(file: &Value) -> String {
    ids::digest(&to_json(&unlabelled(file.clone())))
}

/// Keys too, since a piece without a name goes by its key.
fn texts(value: &Value) -> BTreeSet<&str> {
    match value {
        Value::String(text) => BTreeSet::from([text.as_str()]),
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => fields.keys().map(String::as_str).chain(fields.values().flat_map(texts)).collect(),
        _ => BTreeSet::new(),
    }
}

pub(super) fn first_few(problems: &[Problem]) -> Vec<String> {
    problems.iter().take(MOST_PROBLEMS).map(ToString::to_string).collect()
}

fn unplayable(refusal: Refusal) -> ApiError {
    invalid(format!("this work cannot be played: {}", first_few(&refusal.errors).join("; ")))
}

fn invalid(cause: impl Into<String>) -> ApiError {
    ErrorCode::Invalid.because(cause)
}
