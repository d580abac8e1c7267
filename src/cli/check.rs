//! `wachesaw check`: validates files of every kind.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::inputs::read_file;
use super::output::{Refused, printable, say, say_json, styled_bar, warn_about};
use crate::core::content::Content;
use crate::core::problem::quoted;
use crate::core::story::verdict::{self, CHAPTER_NODES, Review};
use crate::core::{Problem, Refusal, chess_gold};

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
}

pub(super) fn run(options: &Options) -> Result<(), Refused> {
    let mut all_pass = true;
    for file in &options.files {
        let (summary, review) = examine(file);
        all_pass &= review.errors.is_empty();
        if options.json {
            say_json(&json_line(file, &review));
        } else {
            for (id, forced_in) in &review.puzzles {
                let verdict = match forced_in {
                    Some(length) => format!("forced in {length}"),
                    None if review.too_deep.contains(id) => "too deep, no forced win found".to_owned(),
                    None => "no forced win found".to_owned(),
                };
                say(printable(format_args!("{}: puzzle {}: {verdict}", file.display(), quoted(id))));
            }
        }
        let Review { errors, warnings, .. } = review;
        if !errors.is_empty() {
            Refused::file(file, &Refusal { errors, warnings }).report();
        } else if !options.json {
            warn_about(file, &warnings);
            say(printable(format_args!("{}: ok, {summary}", file.display())));
        }
    }
    if all_pass { Ok(()) } else { Err(Refused::ALREADY_REPORTED) }
}

/// What the file holds, in a few words, and all that is wrong with it.
fn examine(file: &Path) -> (String, Review) {
    let built_in_mode = file.to_str().filter(|_| !file.exists()).and_then(chess_gold::File::named);
    let read = match built_in_mode {
        Some(mode) => mode.map(Content::of_chess_gold),
        None => read_file(file).and_then(|bytes| Content::read(&bytes)),
    };
    let loaded = match read {
        Ok(loaded) => loaded,
        Err(Refusal { errors, warnings }) => return (String::new(), Review { errors, warnings, ..Review::default() }),
    };
    let mut review = Review::default();
    let summary = match &loaded.value {
        Content::Rules(rules) => format!("rules for a {}×{} board", rules.width(), rules.height()),
        Content::Record(record) => format!("a game of {} actions", record.timeline.plies().len()),
        Content::ChessGold(file) => file.to_string(),
        Content::Chapter(chapter) => {
            let bar = styled_bar(100, "{bar:32} {pos}% of the search's limit for {msg}");
            review = verdict::review(chapter, CHAPTER_NODES, |index, spent| {
                let (id, steps) = (quoted(&chapter.steps[index].id), chapter.steps.len());
                bar.set_message(printable(format_args!("puzzle {id}, step {} of {steps}", index + 1)));
                bar.set_position(spent);
            });
            bar.finish_and_clear();
            match chapter.steps.len() {
                1 => "a chapter of one step".to_owned(),
                steps => format!("a chapter of {steps} steps"),
            }
        }
    };
    review.warnings.splice(..0, loaded.warnings);
    (summary, review)
}

fn json_line(file: &Path, review: &Review) -> serde_json::Value {
    let texts = |problems: &[Problem]| problems.iter().map(Problem::to_string).collect::<Vec<_>>();
    let puzzles = review.puzzles.iter().map(|(id, forced_in)| json!({"id": id, "forced_in": forced_in}));
    json!({
        "file": file.display().to_string(),
        "ok": review.errors.is_empty(),
        "errors": texts(&review.errors),
        "warnings": texts(&review.warnings),
        "puzzles": puzzles.collect::<Vec<_>>(),
    })
}
