//! Rising water, on a board whose c-file floods from c2 to c4 in round 2, and whose e3 floods in round 3.

use super::{actions_from, game, play, refusal, rules};
use crate::core::game::Recordable;
use crate::core::wachesaw::{Event, Illegal, Rules};
use crate::core::{Game, Outcome, Reason, Side, Timeline};

const MAP: &str = include_str!("../../../../tests/fixtures/rules-v1-flood.json");

fn written(game: &Timeline<Rules>) -> String {
    game.rules().write_position(game.position())
}

#[test]
fn a_flood_is_dry_until_its_round_and_river_from_then_on() {
    let dry = game(MAP, "4k/5/1R3/5/K4 w");
    assert_eq!(actions_from(&dry, "b3"), "b2 a3 c3 b4");
    let risen = play(dry, "a1b1 e5d5");
    assert_eq!(actions_from(&risen, "b3"), "b2 a3 d3 b4");
    assert!(matches!(refusal(&risen, "b3c3"), Illegal::CannotStopInRiver(_)));
    assert!(matches!(risen.plies()[1].events[..], [Event::Moved { .. }, Event::WaterRose]));
}

#[test]
fn it_sweeps_away_what_cannot_stop_in_it_and_that_is_no_capture() {
    let risen = play(game(MAP, "4k/2q2/2B2/2R2/K4 w"), "a1a2 e5d5");
    assert_eq!(written(&risen), "3k1/5/2B2/K4/5 w played:2");
    assert!(matches!(risen.plies()[1].events[2..], [Event::SweptAway { .. }, Event::SweptAway { .. }]));
    assert_eq!((risen.position().last_capturer, risen.outcome()), (None, None));
}

#[test]
fn a_chief_swept_away_loses_unless_the_action_wins_first() {
    let winner = |position, actions| play(game(MAP, position), actions).outcome();
    let swept = |side| Some(Outcome::win(side, Reason::LeaderSweptAway));
    assert_eq!(winner("4k/5/5/2K2/R4 w", "a1a2 e5d5"), swept(Side::Black));
    assert_eq!(winner("4r/2k2/5/5/K4 w", "a1a2 e5d5"), swept(Side::White));
    assert_eq!(winner("4r/2k2/5/2K2/R4 w", "a1a2 e5d5"), swept(Side::White), "both: whoever acted last loses");
    assert_eq!(winner("5/2k2/5/4r/K4 w", "a1a2 e2e1"), Some(Outcome::win(Side::Black, Reason::Crossed)));
}

#[test]
fn the_count_is_part_of_the_position_until_the_water_is_at_its_height() {
    let mut game = game(MAP, "4k/5/5/5/K4 w");
    let mut counts = Vec::new();
    for action in "a1a2 e5e4 a2a1 e4e5".split(' ').cycle().take(11) {
        counts.push(game.rules().rounds_dry(game.position(), "e3".parse().unwrap()));
        game = play(game, action);
        assert_eq!(game.rules().read_position(&written(&game)).as_ref(), Ok(game.position()));
    }
    assert_eq!(counts[..5], [Some(2), Some(2), Some(1), Some(1), None]);
    assert!(game.outcome().is_none() && play(game, "e4e5").outcome().is_some_and(|end| end.reason.is_repetition()));
    assert!(rules(MAP).read_position("4k/5/2R2/5/K4 w played:2").unwrap_err().to_string().contains("c3"));
}

#[test]
fn a_flood_is_written_back_and_needs_its_round() {
    assert_eq!(rules(&rules(MAP).embed().to_string()), rules(MAP));
    for (change, cause) in [("", "\"round\" is missing"), (", \"round\": 1", "round"), (", \"round\": 101", "round")] {
        let refusal = Rules::from_json(MAP.replace(", \"round\": 2", change).as_bytes()).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    let types: serde_json::Map<_, _> =
        (0..9).map(|id| (id.to_string(), serde_json::json!({ "effect": "flood", "round": id + 2 }))).collect();
    let rows = [[0, 1, 2, 3, 4], [5, 6, 7, 8, 8], [8; 5], [8; 5], [8; 5]];
    let restless = serde_json::json!({ "board": { "terrain": rows }, "terrain_types": types });
    assert!(Rules::from_json(restless.to_string().as_bytes()).unwrap_err().to_string().contains("at most 8"));
}
