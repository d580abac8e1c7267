//! `solve`, `review`, `arena`, `bench` and `tune`, run as a script would.
#![cfg(feature = "game")]

use std::process::Command;

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_wachesaw");

/// The exit status, the output and the errors. The words of `call` come before `more`.
fn run(call: &str, more: &[&str]) -> (i32, String, String) {
    let output = Command::new(PROGRAM).args(call.split(' ')).args(more).output().unwrap();
    let [said, complained] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), said, complained)
}

fn json_of(call: &str, more: &[&str]) -> Value {
    let (status, said, complained) = run(call, more);
    assert_eq!(status, 0, "{complained}");
    serde_json::from_str(&said).unwrap()
}

#[test]
fn solve_gives_every_first_action_sorted() {
    let answer = json_of("solve --json --moves 4 --position", &["3b1/N4/5/QBk2/R3K w"]);
    assert_eq!(answer, json!({ "win_in": 3, "actions": ["a2a3", "a4c5", "b2a3", "b2c3", "e1e2"] }));
    let none = json!({ "win_in": null, "actions": [] });
    assert_eq!(json_of("solve --json --moves 3", &[]), none);
    assert_eq!(json_of("solve --json --moves 1 --goal capture_chief --position", &["k4/4R/5/5/K4 w"]), none);
    assert!(
        run("solve --moves 2 --position", &["k4/4R/5/5/K4 w"]).1.starts_with("White wins in 1, starting with e4e5\n")
    );
}

#[test]
fn solve_knows_how_to_survive_and_to_reach_a_square() {
    let survive =
        |moves| json_of(&format!("solve --json --goal survive --moves {moves} --position"), &["5/5/1q1k1/5/K4 w"]);
    assert_eq!(survive(1), json!({ "win_in": 1, "actions": ["a1b1"] }));
    assert_eq!(survive(2), json!({ "win_in": null, "actions": [] }));
    let reach = |more| run(&format!("solve --moves 4 --goal reach {more} --position"), &["4k/5/5/5/K4 w"]);
    assert!(reach("--piece chief --square a4").1.starts_with("White reaches a4 in 3, starting with a1a2 or a1b2"));
    assert_eq!(
        ["--piece chief", "--piece elk --square a4", "--piece chief --square a9"].map(|more| reach(more).0),
        [2, 1, 1]
    );
}

#[test]
fn solve_tells_a_bad_position_from_a_wrong_call() {
    let (status, _, complained) = run("solve --moves 1 --position", &["k4/5/K4 w"]);
    assert!(status == 1 && complained.contains("3 rows"), "{complained}");
    for call in ["solve", "solve --moves 0", "solve --moves 2 --goal draw"] {
        assert_eq!(run(call, &[]).0, 2, "{call}");
    }
}

#[test]
fn review_gives_each_fault_with_its_reason_and_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let game = saved("game.txt", r#"[Wachesaw "1"] [Start "nqkb1/5/5/4r/RBKQN w"] 1. a1a2 e2e1"#);
    let reason = "This loses at once: the Hunter crosses on e1.";
    assert_eq!(
        json_of("review --json", &[&game])["faults"],
        json!([{
            "ply": 0, "kind": "blunder", "played": "a1a2", "better": "d1e2", "reason": reason, "line": ["e2e1"],
            "side": "white",
        }])
    );
    let (status, said, _) = run("review", &[&saved("fools.pgn", "1. f3 e5 2. g4 Qh4#")]);
    assert!(status == 0 && said.contains("the queen mates on h4.\n  Line: d8h4\n"), "{said}");
    let (status, _, complained) = run("review", &[&saved("map.json", r#"{"name": "A map", "rules": {}}"#)]);
    assert!(status == 1 && complained.contains("map.json") && complained.contains("no game"), "{complained}");
}

#[test]
fn arena_takes_a_rivals_name_and_tells_its_style() {
    let report = json_of("arena tupelo burr --games 10 --json", &[]);
    let [tupelo, burr] = [&report["players"][0], &report["players"][1]];
    let share = |player: &Value, manner: &str| player["style"][manner].as_f64().unwrap();
    assert!(tupelo["name"] == "Tupelo" && tupelo["wins"].as_u64() > burr["wins"].as_u64(), "{report}");
    assert!(share(tupelo, "swap") > share(burr, "swap") && share(burr, "charge") > share(tupelo, "charge"));
}

#[test]
fn arena_reports_a_seeded_match() {
    let report = json_of("arena hard 1 --games 21 --json", &[]);
    assert_eq!((&report["games"], &report["players"][1]["name"]), (&json!(21), &json!("Beginner")));
    let [low, share, high] = ["low", "share", "high"].map(|part| report["score"][part].as_f64().unwrap());
    assert!(0.6 < low && low < share && share <= high && high <= 1.0, "{report}");
    let ended: f64 =
        report["endings"].as_object().unwrap().values().map(|ending| ending["share"].as_f64().unwrap()).sum();
    assert!((ended - 1.0).abs() < 1e-9);
    assert_eq!(json_of("arena hard 1 --games 21 --json", &[])["mean_plies"], report["mean_plies"]);
    assert_ne!(json_of("arena hard 1 --games 21 --json --seed 2", &[])["mean_plies"], report["mean_plies"]);
}

#[test]
fn arena_counts_an_unfinished_game_as_half_and_gives_its_wilson_interval() {
    let (_, said, _) = run("arena 1 1 --games 100 --max-plies 2", &[]);
    assert!(said.contains("100 drawn or unfinished") && said.contains("50.0%  (40.4 to 59.6)"), "{said}");
}

#[test]
fn arena_plays_the_pie_rule() {
    let taken = json_of("arena 2 2 --games 40 --pie --json", &[])["pie"]["taken"]["share"].as_f64().unwrap();
    assert!(0.0 < taken && taken < 1.0);
}

#[test]
fn arena_plays_an_outside_engine_with_its_options() {
    let call = "arena --json --games 4 --nodes 2000 --second-arg uci --second-option Level=1 --second-option Seed=1 6";
    let report = json_of(call, &[PROGRAM]);
    assert_eq!(report["players"][0]["wins"], 4);
    assert!(report["players"][1]["name"].as_str().unwrap().starts_with("Wachesaw"));

    let (status, _, complained) = run("arena --second-arg uci --second-option Hash=1 6", &[PROGRAM]);
    assert!(status == 1 && complained.contains("no option") && complained.contains("Level"), "{complained}");
    let (status, _, complained) = run("arena 6 ./no-such-engine", &[]);
    assert!(status == 1 && complained.contains("./no-such-engine"), "{complained}");
}

#[cfg(unix)]
#[test]
fn arena_stops_with_the_cause_when_an_engine_misbehaves() {
    for (on_go, cause) in [
        ("echo bestmove c3c4", "no piece on c3"),
        ("echo bestmove", "not an action"),
        ("exit", "stopped"),
        (":", "in time"),
    ] {
        let script = format!(
            "while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        let call = "arena sh 1 --opening-plies 0 --patience 2 --first-arg -c --first-arg";
        let (status, _, complained) = run(call, &[&script]);
        assert!(status == 1 && complained.contains("game 1") && complained.contains(cause), "{complained}");
    }
}

#[test]
fn bench_reports_each_level_and_the_slices() {
    let (status, said, _) = run("bench --positions 1", &[]);
    assert_eq!(status, 0);
    for part in ["nodes per second", "\nBeginner ", "\nExpert ", "\nMaster ", "a slice", "a frame", "search memory"] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn tune_fits_the_samples_that_it_played() {
    let folder = tempfile::tempdir().unwrap();
    let [samples, out] = ["samples.tsv", "terms.json"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&samples, run("tune play --games 60 --nodes 100", &[]).1).unwrap();
    assert_eq!(run("tune terms --out", &[&out, &samples]).0, 0);
    let weights: Value = serde_json::from_slice(&std::fs::read(&out).unwrap()).unwrap();
    assert!(weights["Piece"].as_i64().unwrap() > 0);

    std::fs::write(&samples, "{}\nnonsense").unwrap();
    let (status, _, complained) = run("tune terms --out", &[&out, &samples]);
    assert!(status == 1 && complained.contains("line 2"), "{complained}");
}
