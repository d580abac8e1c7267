//! The story's commands, run as a script would run them.

#![cfg(feature = "game")]

use std::process::{Command, Output};

use serde_json::{Value, json};

const SAMPLE: &str = "tests/fixtures/chapter-sample.json";

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_wachesaw")).args(arguments).output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// Checks the sample with its first puzzle's win condition replaced.
fn check_with(win_condition: Value) -> (Option<i32>, Value, String) {
    let mut chapter: Value = serde_json::from_slice(&std::fs::read(SAMPLE).unwrap()).unwrap();
    chapter["steps"][1]["win_condition"] = win_condition;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("edited.json");
    std::fs::write(&file, chapter.to_string()).unwrap();
    let output = run(&["check", "--json", file.to_str().unwrap()]);
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap(), text(&output.stderr).to_owned())
}

#[test]
fn check_gives_each_puzzles_verdict() {
    let output = run(&["check", SAMPLE, "--json"]);
    let puzzles = json!([{"id": "sample_cross", "forced_in": 2}, {"id": "sample_no_chief", "forced_in": 1}]);
    let expected = json!({"file": SAMPLE, "ok": true, "errors": [], "warnings": [], "puzzles": puzzles});
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), expected);
    assert!(output.status.success());
    assert!(text(&run(&["check", SAMPLE]).stdout).contains("puzzle \"sample_cross\": forced in 2"));
}

#[test]
fn a_short_puzzle_is_a_warning_and_an_impossible_one_an_error() {
    let (status, report, _) = check_with(json!({"type": "cross_piece", "max_moves": 3}));
    assert_eq!((status, &report["ok"]), (Some(0), &json!(true)));
    assert!(report["warnings"][0].as_str().unwrap().contains("shorter than it claims"));

    let (status, report, complaint) = check_with(json!({"type": "cross_piece"}));
    assert_eq!((status, &report["ok"], &report["puzzles"][0]["forced_in"]), (Some(1), &json!(false), &Value::Null));
    assert!(complaint.contains("edited.json: step 2, puzzle \"sample_cross\": its goal cannot be reached in 1"));
}

#[test]
fn play_refuses_an_unknown_step_and_lists_the_known_ones() {
    let output = run(&["play", SAMPLE, "--step", "nope"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).contains("the ids are step-1, sample_cross, sample_no_chief"));
}

#[test]
fn puzzles_depend_only_on_the_seed() {
    let mine = |seed| run(&["puzzles", "--moves", "3", "--count", "4", "--seed", seed]).stdout;
    assert_eq!(text(&mine("5")).lines().count(), 4);
    assert_eq!(mine("5"), mine("5"));
    assert_ne!(mine("5"), mine("6"));
    assert_eq!(run(&["puzzles", "--moves", "3", "--pieces", "2-40"]).status.code(), Some(2));
}
