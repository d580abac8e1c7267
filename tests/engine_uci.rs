//! `wachesaw uci`, through its standard input and output.
#![cfg(feature = "game")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use wachesaw::core::{Game, Timeline, chess_gold};

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wachesaw"));
    command.arg("uci").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn answers(arguments: &[&str], script: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine = start(arguments);
    engine.stdin.take().unwrap().write_all(script.as_ref()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn number_after(line: &str, name: &str) -> i64 {
    line.split(' ').skip_while(|&word| word != name).nth(1).unwrap().parse().unwrap()
}

#[test]
fn it_introduces_itself_and_finds_a_win() {
    let lines =
        answers(&[], "\u{feff}uci\r\nisready\nucinewgame\nposition fen n1qk1/4r/R4/2BK1/4N w - - 0 1\ngo depth 6\n");
    assert!(lines[0].starts_with("id name Wachesaw"));
    for expected in ["option name Level type spin default 6 min 1 max 6", "uciok", "readyok"] {
        assert!(lines.iter().any(|line| line == expected), "{lines:?}");
    }
    let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
    assert!(
        info.starts_with("info depth ") && info.contains(" score mate 2 nodes ") && info.contains(" pv a3a4"),
        "{info}"
    );
    assert_eq!(best, "bestmove a3a4");
}

#[test]
fn every_kind_of_limit_ends_in_an_action() {
    let limits =
        ["depth 0", "nodes 0", "movetime 5", "mate 1", "wtime 100 btime 100 winc 0 binc 0", "wtime -5 btime 1"];
    let lines = answers(&["--rules", "classic-noswap"], limits.map(|limit| format!("go {limit}\n")).concat());
    assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove ") && line.len() == 13).count(), limits.len());
    assert!(!lines.iter().any(|line| line.contains("error")), "{lines:?}");

    let last_info = |script| answers(&[], script).into_iter().rev().nth(1).unwrap();
    assert!((5000..6000).contains(&number_after(&last_info("go nodes 5000\n"), "nodes")));
    assert_eq!(number_after(&last_info("go depth 7\n"), "depth"), 7);
    assert_eq!(number_after(&last_info("setoption name level value 5\ngo depth 9\n"), "depth"), 5);
}

#[test]
fn a_bad_line_gets_one_error() {
    let long_line = "x".repeat(3 << 20);
    let bad: [(&[u8], &str); 11] = [
        (b"dance", "not a command"),
        (b"\xff\xfe\0", "not a command"),
        (long_line.as_bytes(), "longer than"),
        (b"position", "startpos or fen"),
        (b"position fen", "empty"),
        (b"position fen 9/9 w", "2 rows"),
        (b"position fen kk3/5/5/5/K4 w", "2 Chiefs"),
        (b"position startpos moves a1a2 a1a5", "move 2"),
        (b"position startpos moves zz", "not an action"),
        (b"setoption name Level value 7", "1 to 6"),
        (b"setoption name Hash value 1", "no option"),
    ];
    let script = [&bad.map(|(line, _)| line).join(&b'\n')[..], b"position fen 3Nr/1qkK1/3n1/R4/1B3 w", b"go depth 2\n"];
    let lines = answers(&[], script.join(&b'\n'));
    for (line, (_, cause)) in lines.iter().zip(bad) {
        assert!(line.starts_with("info string error: ") && line.contains(cause), "{line} should say {cause}");
    }
    assert_eq!(lines.last().unwrap(), "bestmove d4c4");
}

#[test]
fn every_go_gets_a_bestmove_and_never_for_an_older_position() {
    for (words, cause) in [("depth", "needs a number"), ("nodes -1", "cannot be"), ("sideways", "does not take")] {
        let lines = answers(&[], format!("position fen 3Nr/1qkK1/3n1/R4/1B3 w\ngo {words} movetime 50\n"));
        assert!(lines[0].starts_with("info string error: ") && lines[0].contains(cause), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "bestmove d4c4");
    }
    let lines = answers(&[], "position startpos\nposition startpos moves a1a2 a1a5\ngo depth 1\n");
    assert_eq!(lines.last().unwrap(), "bestmove (none)");
}

#[test]
fn the_client_decides_draws_and_may_name_the_moves_to_search() {
    let best = |script: &str| answers(&["--rules", "standard"], script).pop().unwrap();
    assert_eq!(best(include_str!("fixtures/foreign/uci-go-words.uci")), "bestmove h2h3");
    assert_eq!(best("joho position startpos\ngo searchmoves a2a3 e2e5 depth 1\n"), "bestmove a2a3");
    let answer = best(include_str!("fixtures/foreign/uci-unclaimed-draw.uci"));
    let mut game = Timeline::new(chess_gold::Rules::built_in("standard").unwrap());
    for action in ["d2d4", answer.strip_prefix("bestmove ").unwrap()] {
        game.play(game.rules().read_action(action).unwrap()).unwrap();
    }
    assert_eq!(best("position fen 6k1/5ppp/8/8/8/8/8/R5K1 w KQkq e6 120 90\ngo depth 2\n"), "bestmove a1a8");
    assert_eq!(answers(&[], "go searchmoves b1a1 depth 2\n").pop().unwrap(), "bestmove a1b1");
}

#[test]
fn pondering_waits_for_ponderhit() {
    let mut engine = start(&[]);
    let (mut input, output) = (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()));
    let mut lines = output.lines().map(Result::unwrap);
    writeln!(input, "go ponder depth 1 movetime 1").unwrap();
    assert!(lines.next().unwrap().starts_with("info depth"));
    let mut ask = |command| {
        writeln!(input, "{command}").unwrap();
        lines.find(|line| !line.starts_with("info")).unwrap()
    };
    assert_eq!(ask("isready"), "readyok");
    assert!(ask("ponderhit").starts_with("bestmove "));
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_finished_game_has_no_best_move() {
    let lines = answers(&[], "position fen k4/4R/5/5/K4 w moves e4e5\ngo\nisready\n");
    assert_eq!(lines, ["info string error: the game is over", "bestmove (none)", "readyok"]);
}

#[test]
fn isready_and_stop_work_during_a_search() {
    // The second search is over at once, and must still wait.
    for position in ["startpos", "fen k4/4R/5/5/K4 w"] {
        let mut engine = start(&[]);
        let (mut input, mut output) =
            (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
        let mut ask = |command: &str, skips_info: bool| {
            writeln!(input, "{command}").unwrap();
            output.by_ref().map(Result::unwrap).find(|line| !skips_info || !line.starts_with("info")).unwrap()
        };
        assert!(ask(&format!("position {position}\ngo infinite"), false).starts_with("info depth"));
        assert_eq!(ask("isready", true), "readyok");
        assert!(ask("stop", true).starts_with("bestmove "));
        assert!(ask("go movetime 9999999\nquit", true).starts_with("bestmove "));
        assert!(engine.wait().unwrap().success());
    }
}

#[test]
fn the_end_of_the_input_stops_an_infinite_search() {
    assert!(answers(&[], "go infinite\n").last().unwrap().starts_with("bestmove "));
}

#[test]
fn every_line_shown_is_legal_although_the_search_cannot_see_all() {
    for name in ["flashlight", "flashlight-gold", "loot-boxes"] {
        let script: String =
            (1..=6).map(|seed| format!("setoption name Seed value {seed}\ngo nodes 60000\n")).collect();
        let lines = answers(&["--rules", name], script);
        assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove")).count(), 6, "{name}");
        for (_, actions) in lines.iter().filter_map(|line| line.split_once(" pv ")) {
            let mut game = Timeline::new(chess_gold::Rules::built_in(name).unwrap());
            for action in actions.split(' ') {
                assert!(game.play(game.rules().read_action(action).unwrap()).is_ok(), "{name}: {actions}");
            }
        }
    }
}
