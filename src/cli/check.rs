//! `wachesaw check`: validates files of every kind.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::inputs::read_file;
use super::output::{Refused, say, warn_about};
use crate::core::content::Content;
use crate::core::{Loaded, Problem, Refusal};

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
        let result = read_file(file).and_then(|bytes| Content::read(&bytes));
        match &result {
            Err(refusal) => drop(Refused::file(file, refusal).report()),
            Ok(_) if options.json => {}
            Ok(loaded) => {
                warn_about(file, &loaded.warnings);
                say(format_args!("{}: ok, {}", file.display(), summary(&loaded.value)));
            }
        }
        if options.json {
            say(json_line(file, &result));
        }
        all_pass &= result.is_ok();
    }
    if all_pass { Ok(()) } else { Err(Refused::ALREADY_REPORTED) }
}

fn summary(content: &Content) -> String {
    match content {
        Content::Rules(rules) => format!("rules for a {}×{} board", rules.width(), rules.height()),
        Content::Record(record) => format!("a game of {} actions", record.timeline.plies().len()),
    }
}

fn json_line(file: &Path, result: &Result<Loaded<Content>, Refusal>) -> serde_json::Value {
    let (errors, warnings) = match result {
        Ok(loaded) => (&[][..], &loaded.warnings),
        Err(refusal) => (&refusal.errors[..], &refusal.warnings),
    };
    let texts = |problems: &[Problem]| problems.iter().map(Problem::to_string).collect::<Vec<_>>();
    json!({
        "file": file.display().to_string(),
        "ok": errors.is_empty(),
        "errors": texts(errors),
        "warnings": texts(warnings),
        "puzzles": [],
    })
}
