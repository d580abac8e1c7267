//! Every field of a rule file changes the game.

use std::time::Duration;

use super::{actions_from, game, play, refusal, rules};
use crate::core::wachesaw::{Illegal, Rules};
use crate::core::{Game, Outcome, Reason, Side, Timeline};

fn start_of(file: &str) -> String {
    let rules = rules(file);
    rules.write_position(&rules.start())
}

#[test]
fn a_file_without_our_optional_fields_is_classic() {
    let loaded = Rules::from_json(include_bytes!("../../../../tests/fixtures/rules-v1-plain.json")).unwrap();
    assert_eq!((&loaded.value, loaded.warnings), (&*Rules::classic(), Vec::new()));
}

#[test]
fn swap_options() {
    let partners = |options: &str| {
        let file = format!(r#"{{ "pieces": {{ "CHIEF": {{ "moves": [] }} }}, "rules": {{ {options} }} }}"#);
        actions_from(&game(&file, "4k/5/RRR2/RR3/K1R2 w"), "a1")
    };
    assert_eq!(partners(""), "a2 b2");
    assert_eq!(partners(r#""swap_enabled": false"#), "");
    assert_eq!(partners(r#""swap_directions": "orthogonal""#), "a2");
    assert_eq!(partners(r#""swap_directions": "diagonal""#), "b2");
    assert_eq!(partners(r#""swap_range": 2"#), "c1 a2 b2 a3 c3");
    assert_eq!(refusal(&Timeline::new(Rules::built_in("classic-noswap").unwrap()), "a1b1"), Illegal::SwapsAreOff);
}

#[test]
fn win_conditions_can_be_switched_off() {
    let outcome = |condition: &str, actions| {
        let file = format!(r#"{{ "rules": {{ "win_conditions": ["{condition}"] }} }}"#);
        play(game(&file, "4n/Rk3/5/5/K4 w"), actions).outcome().map(|outcome| outcome.reason)
    };
    assert_eq!(
        (outcome("capture_leader", "a4b4"), outcome("capture_leader", "a4a5")),
        (Some(Reason::LeaderCaptured), None)
    );
    assert_eq!((outcome("cross_back_row", "a4b4"), outcome("cross_back_row", "a4a5")), (None, Some(Reason::Crossed)));
}

#[test]
fn piece_fields() {
    let file = r#"{ "pieces": { "TRADER": { "can_cross_win": true, "is_leader": true }, "CHIEF": { "is_leader": false, "material_value": 9 } },
                    "rules": { "repetition_limit": 2 } }"#;
    let reason = |position, actions| play(game(file, position), actions).outcome().map(|outcome| outcome.reason);
    assert_eq!(reason("4k/5/N4/5/5 w", "a3b5"), Some(Reason::Crossed));
    assert_eq!(reason("4k/5/n4/K4/5 w", "a2a3"), Some(Reason::LeaderCaptured));
    assert_eq!(reason("4n/5/k4/K4/5 w", "a2a3"), None);
    assert_eq!(reason("4r/5/5/5/R3K w", "a1a2 e5e4 a2a1 e4e5"), Some(Reason::RepetitionMaterial));
}

#[test]
fn moves_are_turned_round_for_black_and_long_steps_need_an_empty_path() {
    let file = |can_jump| {
        format!(r#"{{ "pieces": {{ "HUNTER": {{ "moves": [[1, 0], [0, 2]], "can_jump": {can_jump} }} }} }}"#)
    };
    assert_eq!(actions_from(&game(&file(false), "5/5/2R2/5/k4 w"), "c3"), "d3 c5");
    assert_eq!(actions_from(&game(&file(false), "5/5/2r2/5/K4 b"), "c3"), "c1 b3");
    assert_eq!(actions_from(&game(&file(true), "5/2k2/2R2/5/5 w"), "c3"), "d3 c5");
    assert!(matches!(refusal(&game(&file(false), "5/2k2/2R2/5/5 w"), "c3c5"), Illegal::PathIsBlocked(..)));
}

#[test]
fn the_turn_timer_restarts_each_turn_and_running_out_loses() {
    let mut timed = Timeline::new(rules(r#"{ "rules": { "turn_timer_seconds": 5 } }"#).into());
    timed.pass_time(Duration::from_secs(4));
    let mut timed = play(timed, "a1a2");
    timed.pass_time(Duration::from_millis(4999));
    assert_eq!((timed.outcome(), timed.time_left()), (None, Some(Duration::from_millis(1))));
    timed.pass_time(Duration::MAX);
    assert_eq!(timed.outcome(), Some(Outcome::win(Side::White, Reason::TimedOut)));

    let mut untimed = Timeline::<Rules>::new(Rules::classic());
    untimed.pass_time(Duration::MAX);
    assert_eq!((untimed.outcome(), untimed.time_left()), (None, None));
}

#[test]
fn boards_run_from_3_by_3_to_9_by_9() {
    let small = r#"{ "board": { "width": 3, "height": 3 },
        "layout": { "white": { "pieces": ["HUNTER", null, "CHIEF"] }, "black": { "pieces": ["CHIEF"] } } }"#;
    assert_eq!(start_of(small), "k2/3/R1K w");
    let large = r#"{ "board": { "width": 9, "height": 9 } }"#;
    assert_eq!(start_of(large), "nqkbr4/9/9/9/9/9/9/9/RBKQN4 w");
    let crossing = play(game(large, "k8/8Q/9/9/9/9/9/9/K8 w"), "i8i9");
    assert_eq!(crossing.outcome(), Some(Outcome::win(Side::White, Reason::Crossed)));
    for side in [2, 10] {
        let refusal = Rules::from_json(format!(r#"{{ "board": {{ "width": {side} }} }}"#).as_bytes()).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            format!("line 1, column 23, board.width: expected a whole number from 3 to 9, found {side}")
        );
    }
}

#[test]
fn rows_may_be_counted_from_either_end() {
    let file = |terrain: &str, white, black| {
        format!(
            r#"{{ "board": {{ "height": 3, "terrain": {terrain} }}, "layout": {{ "white": {{ "row": {white} }}, "black": {{ "row": {black} }} }} }}"#
        )
    };
    let from_white = rules(&file("[[1,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0]]", 0, 2));
    assert_eq!(rules(&file("[[0,0,0,0,0], [0,0,0,0,0], [1,0,0,0,0]]", 2, 0)), from_white);
}

#[test]
fn new_pieces_get_a_letter_and_may_start_off_the_home_row() {
    let file = r#"{ "pieces": { "SCOUT": { "moves": [[0, 1]] }, "KITE": { "moves": [[0, 1]] } },
        "layout": { "white": { "pieces": ["KITE"], "extra": [{ "type": "scout", "square": "c2" }] } } }"#;
    assert_eq!(start_of(file), "nqkbr/5/5/2S2/I4 w");
}
