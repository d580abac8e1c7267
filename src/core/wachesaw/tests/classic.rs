//! Each rule of Classic.

use super::{actions_from, game, play, refusal};
use crate::core::wachesaw::{Event, Illegal, Rules};
use crate::core::{Game, Outcome, PlayError, Reason, Side, Square};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn outcome_of(position: &str, actions: &str) -> Option<Outcome> {
    play(game("{}", position), actions).outcome()
}

#[test]
fn the_start_is_as_specified() {
    let rules = Rules::classic();
    assert_eq!(rules.write_position(&rules.start()), "nqkbr/5/5/5/RBKQN w");
}

#[test]
fn each_piece_moves_its_own_way() {
    let targets = |letter: char| actions_from(&game("{}", &format!("5/5/2{letter}2/5/5 w")), "c3");
    assert_eq!(targets('K'), "b2 c2 d2 b3 d3 b4 c4 d4");
    assert_eq!(targets('Q'), "b2 c2 d2 b3 d3 b4 c4 d4");
    assert_eq!(targets('R'), "c2 b3 d3 c4");
    assert_eq!(targets('B'), "b2 d2 b4 d4");
    assert_eq!(targets('N'), "b1 d1 a2 e2 a4 e4 b5 d5");
}

#[test]
fn a_capture_reports_the_move_and_its_victim() {
    let before = game("{}", "4k/5/2q2/2R2/K4 w");
    let [hunter, keeper] = ["c2", "c3"].map(|name| before.position().piece_at(square(name)).unwrap());
    let after = play(before, "c2c3");
    let moved = Event::Moved { piece: hunter, from: square("c2"), to: square("c3") };
    assert_eq!(after.plies()[0].events, [moved, Event::Captured { piece: keeper, at: square("c3") }]);
    assert_eq!(after.rules().write_position(after.position()), "4k/5/2R2/5/K4 b");
}

#[test]
fn any_two_friends_that_touch_swap_as_one_action_in_either_order() {
    let before = game("{}", "4k/5/5/1R3/N4 w");
    let swaps = before.actions().into_iter().filter(|&action| before.position().is_swap(action));
    assert_eq!(swaps.count(), 1);
    for order in ["a1b2", "b2a1"] {
        let after = play(before.clone(), order);
        assert_eq!(after.rules().write_position(after.position()), "4k/5/5/1N3/R4 b");
        assert_eq!(after.rules().write_action(before.position(), after.plies()[0].action), "a1b2");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let start = game("{}", "nqkbr/5/5/5/RBKQN w");
    assert_eq!(refusal(&start, "a1f1"), Illegal::OffTheBoard(square("f1")));
    assert_eq!(refusal(&start, "c3c4"), Illegal::NoPiece(square("c3")));
    assert_eq!(refusal(&start, "e5e4"), Illegal::NotYourPiece(square("e5")));
    assert_eq!(refusal(&start, "a1b2"), Illegal::OutOfReach(square("a1"), square("b2")));
    assert_eq!(refusal(&start, "a1a1"), Illegal::OutOfReach(square("a1"), square("a1")));
    assert_eq!(refusal(&start, "a1c1"), Illegal::NotSwapPartners(square("a1"), square("c1")));
}

#[test]
fn a_chief_may_step_into_danger_and_capturing_it_wins() {
    assert_eq!(outcome_of("5/2k2/5/2K2/5 w", "c2c3"), None);
    assert_eq!(outcome_of("5/2k2/5/2K2/5 w", "c2c3 c4c3"), Some(Outcome::win(Side::Black, Reason::LeaderCaptured)));
}

#[test]
fn only_crossing_pieces_win_on_the_far_row() {
    let crossed = Some(Outcome::win(Side::White, Reason::Crossed));
    assert_eq!(outcome_of("4k/Q4/5/5/5 w", "a4b5"), crossed);
    assert_eq!(outcome_of("n3k/R4/5/5/5 w", "a4a5"), crossed);
    assert_eq!(outcome_of("4k/B4/5/5/5 w", "a4b5"), crossed);
    assert_eq!(outcome_of("4k/K4/5/5/5 w", "a4a5"), None);
    assert_eq!(outcome_of("4k/5/N4/5/5 w", "a3b5"), None);
    assert_eq!(outcome_of("5/5/5/r4/4K b", "a2a1"), Some(Outcome::win(Side::Black, Reason::Crossed)));
}

#[test]
fn a_swap_onto_the_far_row_does_not_win_but_a_move_along_it_does() {
    assert_eq!(outcome_of("N4/R4/5/5/4k w", "a4a5"), None);
    assert_eq!(outcome_of("N4/R4/5/5/4k w", "a4a5 e1e2 a5b5"), Some(Outcome::win(Side::White, Reason::Crossed)));
}

#[test]
fn a_side_with_no_action_loses_and_one_without_a_chief_plays_on() {
    assert_eq!(outcome_of("5/5/2r2/2Q2/n4 w", "c2c3"), None);
    assert_eq!(outcome_of("5/5/2r2/2Q2/5 w", "c2c3"), Some(Outcome::win(Side::White, Reason::NoActions)));
}

#[test]
fn nothing_can_be_played_once_the_game_is_over() {
    let mut won = play(game("{}", "4k/Q4/5/5/5 w"), "a4b5");
    assert_eq!(won.rules().actions(won.position()), []);
    assert_eq!(won.play(won.rules().read_action("e5e4").unwrap()).err(), Some(PlayError::GameIsOver));
}

#[test]
fn the_third_occurrence_goes_to_material_then_the_last_capture_then_against_whoever_caused_it() {
    let shuffle = "a1a2 e5e4 a2a1 e4e5 a1a2 e5e4 a2a1 e4e5";
    assert_eq!(outcome_of("4k/5/5/5/K4 w", &shuffle[..34]), None);
    assert_eq!(outcome_of("4k/5/5/5/K4 w", shuffle), Some(Outcome::win(Side::White, Reason::RepetitionCaused)));
    assert_eq!(outcome_of("b3k/5/5/5/K4 w", shuffle), Some(Outcome::win(Side::Black, Reason::RepetitionMaterial)));
    assert_eq!(
        outcome_of("3kN/5/5/5/K4 b", &format!("d5e5 {shuffle}")),
        Some(Outcome::win(Side::Black, Reason::RepetitionLastCapture))
    );
}

#[test]
fn the_same_pieces_with_the_other_side_to_move_are_another_position() {
    let triangle = "a1a2 e5e4 a2b1 e4e5 b1a1";
    let game = play(game("{}", "4k/5/5/5/K4 w"), triangle);
    assert_eq!(game.occurrences(game.position()), 1);
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    let cause = |text| Rules::classic().read_position(text).unwrap_err().to_string();
    assert_eq!(cause("5/5/5/5 w"), "the position has 4 rows, but the board has 5");
    assert_eq!(cause("k5/5/5/5/K4 w"), "rank 5 (\"k5\") has 6 squares, but the board is 5 wide");
    assert_eq!(cause("k4/5/2X2/5/K4 w"), "rank 3 (\"2X2\") has \"X\", which is no piece's letter");
    assert_eq!(cause("k4/5/5/5/K4"), "the side to move, w or b, is missing after the rows");
    assert_eq!(cause("k4/5/5/5/KK3 w"), "White has 2 Chiefs, but these rules allow 1");
    assert_eq!(cause("k4/5/5/5/K4 w a1:1"), "the terrain on a1 cannot have a timer of 1");
    assert_eq!(Rules::classic().read_position(" nqkbr/5/5/5/RBKQN  w - - 0 1 "), Ok(Rules::classic().start()));
}
