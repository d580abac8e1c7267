//! `perft`, `check` and `play`, run as scripts run them: from any folder, with no display.

#![cfg(feature = "game")]

use std::process::Command;

use serde_json::{Value, json};

struct Run {
    status: Option<i32>,
    out: String,
    error: String,
}

/// Runs the program in an empty folder that holds `files`.
fn run(files: &[(&str, &str)], arguments: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_wachesaw"));
    let output = command
        .args(arguments)
        .current_dir(&folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), error: text(output.stderr) }
}

const NO_SWAPS: (&str, &str) = ("map.json", r#"{ "rules": { "swap_enabled": false, "swap_rnage": 1 } }"#);
const BROKEN: (&str, &str) = ("broken.json", "{\n  \"board\": { \"height\": 40 } }");

#[test]
fn perft_ends_with_the_total_alone() {
    let calls: [(&[&str], &str); 5] = [
        (&["perft", "3"], "3660"),
        (&["perft", "0"], "1"),
        (&["perft", "3", "--rules", "classic-noswap"], "1562"),
        (&["perft", "3", "--rules", "map.json"], "1562"),
        (&["perft", "4", "--position", "5/2k2/2R2/5/5 w", "--data-dir", "unused"], "556"),
    ];
    for (arguments, total) in calls {
        let run = run(&[NO_SWAPS], arguments);
        assert_eq!((run.status, run.out.lines().last()), (Some(0), Some(total)));
    }
}

#[test]
fn refused_input_exits_with_1_and_names_the_file_the_place_and_the_cause() {
    let calls: [&[&str]; 3] =
        [&["check", "broken.json"], &["play", "broken.json"], &["perft", "1", "--rules", "broken.json"]];
    for arguments in calls {
        let run = run(&[BROKEN], arguments);
        let expected =
            "error: broken.json: line 2, column 24, board.height: expected a whole number from 3 to 9, found 40\n";
        assert_eq!((run.status, run.out.as_str(), run.error.as_str()), (Some(1), "", expected));
    }
    let calls: [(&[&str], &str); 4] = [
        (&["check", "absent.json"], "absent.json: cannot be read"),
        (&["check", "."], "cannot be read"),
        (&["perft", "1", "--rules", "clasic"], "classic-noswap"),
        (&["perft", "1", "--position", "5/5 w"], "has 2 rows"),
    ];
    for (arguments, cause) in calls {
        let run = run(&[], arguments);
        assert!(run.status == Some(1) && run.error.contains(cause), "{arguments:?}: {}", run.error);
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    let calls: [&[&str]; 5] = [&["perft"], &["perft", "deep"], &["check"], &["juggle"], &["--nonsense"]];
    for arguments in calls {
        assert_eq!(run(&[], arguments).status, Some(2), "{arguments:?}");
    }
}

#[test]
fn check_tells_files_apart_and_gives_a_json_line_for_each() {
    let files = [NO_SWAPS, BROKEN, ("game", include_str!("fixtures/record-v1.json"))];
    let run = run(&files, &["check", "map.json", "broken.json", "game", "--json"]);
    let lines: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((run.status, lines.len()), (Some(1), 3));
    assert!(lines[0]["ok"] == true && lines[0]["warnings"][0].as_str().unwrap().contains("swap_rnage"));
    assert!(lines[1]["ok"] == false && lines[1]["errors"][0].as_str().unwrap().contains("board.height"));
    assert_eq!(lines[2], json!({ "file": "game", "ok": true, "errors": [], "warnings": [], "puzzles": [] }));
}

#[test]
fn check_reads_a_share_code_and_says_when_one_is_cut_short() {
    let code = include_str!("fixtures/code-v1.txt");
    let checked = run(&[("whole", code), ("half", &code[..code.len() / 2])], &["check", "whole", "half"]);
    assert!(checked.out.contains("whole: ok"), "{}", checked.error);
    assert!(checked.error.contains("the code is cut short"), "{}", checked.error);
}

#[test]
fn check_prints_no_control_character_of_a_file() {
    let chapter = include_str!("fixtures/chapter-sample.json").replace("sample_cross", "a\\u009b2J\\u007f\\u001b");
    let files = [("c\u{9b}.json", chapter.as_str())];
    let (json, plain) = (run(&files, &["check", files[0].0, "--json"]), run(&files, &["check", files[0].0]));
    assert_eq!(serde_json::from_str::<Value>(&json.out).unwrap()["puzzles"][0]["id"], "a\u{9b}2J\u{7f}\u{1b}");
    for printed in [json.out, json.error, plain.out, plain.error] {
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
    }
}

#[test]
fn a_position_may_be_epd_or_have_stale_rights() {
    let perft = |position| run(&[], &["perft", "1", "--rules", "standard", "--position", position]);
    assert_eq!(perft(include_str!("fixtures/foreign/epd.fen")).out.lines().last(), Some("17"));
    let stale = perft(include_str!("fixtures/foreign/stale-castling.fen"));
    assert!(stale.status == Some(0) && stale.error.contains("castling right K"), "{}", stale.error);
    assert_eq!(perft("4k3/8/8/8/8/8/8/4K3 w - - 0 1 1").status, Some(1));
}
