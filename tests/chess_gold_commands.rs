//! The commands take the modes of Chess Gold by name.

#![cfg(feature = "game")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use wachesaw::core::chess_gold::Rules;

fn wachesaw(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wachesaw"));
    command.args(arguments);
    command
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = wachesaw(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn perft_counts_a_mode_from_its_start_or_a_fen() {
    assert!(run(&["perft", "2", "--rules", "chess-gold"]).1.ends_with("\n4484\n"));
    let position = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";
    assert!(run(&["perft", "3", "--rules", "standard", "--position", position]).1.ends_with("\n2812\n"));
}

#[test]
fn a_senseless_combination_a_wrong_name_and_a_wrong_command_are_refused() {
    for (arguments, cause) in [
        (["perft", "1", "--rules", "standard+fog"], "give away hidden pieces"),
        (["perft", "1", "--rules", "seige"], "loot-boxes, gold-mine"),
        (["solve", "--moves=1", "--rules", "siege"], "does not take the modes"),
    ] {
        let (status, _, errors) = run(&arguments);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn arena_plays_every_mode() {
    for name in Rules::built_in_names() {
        let (status, report, errors) =
            run(&["arena", "1", "1", "--rules", name, "--games", "2", "--opening-plies", "0"]);
        assert!(status == 0 && report.contains("Beginner"), "{name}: {errors}");
    }
}

#[test]
fn uci_finds_a_mating_placement() {
    let mut engine =
        wachesaw(&["uci", "--rules", "chess-gold"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, "position fen 8/8/8/8/8/1K6/8/1k6 b - - 0 1 gold=4/0 moves b1a1\ngo depth 2").unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let answer = lines.find(|line| line.starts_with("bestmove")).unwrap();
    writeln!(input, "quit").unwrap();
    assert!(answer.starts_with("bestmove R@") && answer.ends_with('1'), "{answer}");
    assert!(engine.wait().unwrap().success());
}
