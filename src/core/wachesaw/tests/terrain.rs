//! Each terrain effect, on a board whose c-file has it from c2 to c4.

use super::{actions_from, game, play, refusal};
use crate::core::wachesaw::{Event, Illegal, Rules};
use crate::core::{Game, Outcome, Reason, Side, Timeline};

fn on(effect: &str, position: &str) -> Timeline<Rules> {
    let rows = "[[0,0,0,0,0], [0,0,1,0,0], [0,0,1,0,0], [0,0,1,0,0], [0,0,0,0,0]]";
    game(
        &format!(r#"{{ "board": {{ "terrain": {rows} }}, "terrain_types": {{ "1": {{ "effect": "{effect}" }} }} }}"#),
        position,
    )
}

fn written(game: &Timeline<Rules>) -> String {
    game.rules().write_position(game.position())
}

#[test]
fn only_the_river_runner_stops_in_the_river_and_others_wade_through() {
    assert_eq!(actions_from(&on("river", "4k/5/1B3/5/5 w"), "b3"), "a2 c2 a4 c4");
    assert_eq!(actions_from(&on("river", "4k/5/1R1n1/5/5 w"), "b3"), "b2 a3 d3 b4");
    assert_eq!(actions_from(&on("river", "4k/5/1Rb2/5/5 w"), "b3"), "b2 a3 b4");
    assert_eq!(actions_from(&on("river", "4k/5/5/5/2R2 w"), "c1"), "b1 d1");
    assert_eq!(actions_from(&on("river", "4k/5/5/5/N4 w"), "a1"), "b3");
    assert!(matches!(refusal(&on("river", "4k/5/1RB2/5/5 w"), "c3b3"), Illegal::CannotStopInRiver(_)));
}

#[test]
fn only_a_jumper_captures_on_a_bluff() {
    let game = on("bluff", "4k/5/2q2/2R2/1N3 w");
    assert!(matches!(refusal(&game, "c2c3"), Illegal::ShelteredByBluff(_)));
    assert_eq!(written(&play(game, "b1c3")), "4k/5/2N2/2R2/5 b");
}

#[test]
fn a_marsh_holds_an_arrival_for_one_turn() {
    let stuck = play(on("marsh", "4k/5/1R3/1K3/5 w"), "b3c3 e5e4");
    assert_eq!(written(&stuck), "5/4k/2R2/1K3/5 w c3:1");
    assert!(["c3d3", "b2c3"].iter().all(|action| matches!(refusal(&stuck, action), Illegal::StuckInMarsh(_))));
    let by_swap = play(stuck, "b2b3 e4e5 b3c3");
    assert_eq!(written(&by_swap), "4k/5/1RK2/5/5 b c3:1");
}

#[test]
fn fire_destroys_a_piece_at_the_end_of_its_owners_second_turn_after_arriving() {
    let lingering = play(on("fire", "4k/5/1R3/5/K4 w"), "b3c3 e5e4 a1a2 e4e5");
    assert_eq!(written(&lingering), "4k/5/2R2/K4/5 w c3:1");
    assert_eq!(written(&play(lingering.clone(), "c3c4")), "4k/2R2/5/K4/5 b c4:2");
    let burned = play(lingering, "a2a1");
    assert_eq!(written(&burned), "4k/5/5/5/K4 b");
    assert!(matches!(burned.plies()[4].events[..], [Event::Moved { .. }, Event::Burned { .. }]));
}

#[test]
fn a_chief_that_burns_loses_unless_the_action_wins_first() {
    let doomed = on("fire", "4k/R4/2K2/5/5 w c3:1");
    assert_eq!(play(doomed.clone(), "a4a3").outcome(), Some(Outcome::win(Side::Black, Reason::LeaderBurned)));
    assert_eq!(play(doomed, "a4a5").outcome(), Some(Outcome::win(Side::White, Reason::Crossed)));
}

#[test]
fn timers_are_part_of_the_position_and_undo_restores_them() {
    let (fresh, mut late) = (on("fire", "4k/5/2R2/5/K4 w c3:2"), on("fire", "4k/5/2R2/5/K4 w c3:1"));
    assert_eq!(fresh.occurrences(late.position()), 0);
    late = play(late, "a1a2");
    late.undo();
    assert_eq!(written(&late), "4k/5/2R2/5/K4 w c3:1");
}
