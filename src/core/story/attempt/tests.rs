use std::sync::Arc;

use super::{Attempt, Hint};
use crate::core::story::campaign::Campaign;
use crate::core::story::pool;
use crate::core::story::puzzle::{Ending, Failure, Puzzle};
use crate::core::story::testing::{action, puzzle, scripted};
use crate::core::wachesaw::{Action, Goal, prover};
use crate::core::{Game, Reason};

fn settle(attempt: &mut Attempt, slice: u32) {
    while attempt.is_thinking() {
        attempt.think(slice);
    }
    attempt.play_reply();
}

fn take_turn(attempt: &mut Attempt, action: Action) {
    assert!(attempt.play(action), "{action:?} was refused");
    settle(attempt, 10_000);
}

fn after(puzzle: Puzzle, actions: &[&str]) -> Attempt {
    let mut attempt = Attempt::new(Arc::new(puzzle));
    actions.iter().for_each(|text| take_turn(&mut attempt, action(text)));
    attempt
}

fn last_action(attempt: &Attempt) -> Action {
    attempt.timeline().plies().last().unwrap().action
}

fn next_hint(attempt: &mut Attempt) -> Option<Hint<'_>> {
    attempt.ask_for_hint();
    settle(attempt, 10_000);
    attempt.hint()
}

fn failed(failure: Failure) -> Option<Ending> {
    Some(Ending::Failed(failure))
}

#[test]
fn player_check_13_every_winning_action_is_accepted_and_no_other() {
    fn explore(attempt: &mut Attempt) {
        let (rules, position) = (Arc::clone(attempt.timeline().rules()), *attempt.timeline().position());
        let left = attempt.actions_left() - 1;
        for action in rules.actions(&position) {
            let next = rules.play(&position, action);
            let wins = prover::defend(&rules, &next, Goal::Any, left).finish().loses_in.is_some();
            take_turn(attempt, action);
            assert_eq!(!matches!(attempt.ending(), Some(Ending::Failed(_))), wins, "{action:?} in {position:?}");
            if attempt.is_players_turn() {
                explore(attempt);
            }
            attempt.undo();
            assert_eq!(*attempt.timeline().position(), position);
        }
    }
    pool::entries().iter().step_by(40).for_each(|entry| explore(&mut after(entry.puzzle(), &[])));
    for line in [["a3a4", "a4a5"], ["b3b4", "b4c5"], ["b3a4", "a4b5"]] {
        assert_eq!(after(puzzle("4k/5/RQ3/5/K4 w", Goal::CrossPiece, 2), &line).ending(), Some(Ending::Solved));
    }
}

#[test]
fn player_check_14_a_failed_try_shows_the_reply_that_refutes_it() {
    let attempt = after(puzzle("1k3/5/R3B/5/2K2 w", Goal::CrossPiece, 2), &["a3a4"]);
    assert_eq!((attempt.ending(), last_action(&attempt)), (failed(Failure::Refuted), action("b5a4")));
    assert!(!attempt.is_unaided());
}

#[test]
fn the_opponent_wins_when_it_can_even_after_the_last_action() {
    let attempt = after(puzzle("k4/3q1/2QK1/5/5 w", Goal::Any, 1), &["c3b4"]);
    assert_eq!(attempt.ending(), failed(Failure::Lost(Reason::LeaderCaptured)));
}

#[test]
fn winning_the_other_way_or_too_soon_fails() {
    let both_ways = "5/1Rk2/5/5/K4 w";
    let captured = after(puzzle(both_ways, Goal::CrossPiece, 1), &["b4c4"]);
    assert_eq!(captured.ending(), failed(Failure::OtherWay(Reason::LeaderCaptured)));
    let crossed = after(puzzle(both_ways, Goal::CaptureChief, 1), &["b4b5"]);
    assert_eq!(crossed.ending(), failed(Failure::OtherWay(Reason::Crossed)));
    let exact = Puzzle { exact_moves: Some(2), ..puzzle(both_ways, Goal::Any, 2) };
    assert_eq!(after(exact, &["b4b5"]).ending(), failed(Failure::TooSoon));
}

#[test]
fn a_legal_script_is_played_even_if_it_loses_and_an_illegal_one_is_not() {
    let unsound = || puzzle("1k3/5/R4/5/2K2 w", Goal::CrossPiece, 2);
    assert_eq!(after(scripted(unsound(), &["Kc5"]), &["a3a4", "a4a5"]).ending(), Some(Ending::Solved));
    assert_eq!(last_action(&after(scripted(unsound(), &["Ke1"]), &["a3a4"])), action("b5a4"));
    let dawdled = after(scripted(unsound(), &["Kc5"]), &["c1d1", "d1e1"]);
    assert_eq!(dawdled.ending(), failed(Failure::OutOfActions));
}

#[test]
fn the_reply_holds_out_longest_whatever_the_slice() {
    for slice in [1, 77, 1_000_000] {
        let mut attempt = after(puzzle("1k3/3r1/n2B1/2Q2/2K2 w", Goal::Any, 4), &[]);
        attempt.play(action("d3e4"));
        settle(&mut attempt, slice);
        assert_eq!(last_action(&attempt), action("d4e4"));
    }
}

#[test]
fn an_opponent_without_pieces_passes() {
    let mut attempt = after(puzzle("5/5/5/1R3/5 w", Goal::CrossPiece, 3), &["b2b3", "b3c3"]);
    assert_eq!(next_hint(&mut attempt), Some(Hint::NoWay));
    attempt.undo();
    ["b3b4", "b4b5"].iter().for_each(|text| take_turn(&mut attempt, action(text)));
    assert_eq!(attempt.ending(), Some(Ending::Solved));
}

#[test]
fn hints_come_in_stages_and_follow_a_script() {
    let unsound = scripted(puzzle("1k3/5/R4/5/2K2 w", Goal::CrossPiece, 2), &["Kc5"]);
    let mut attempt = after(Puzzle { hint: Some("Walk.".into()), ..unsound }, &[]);
    assert!(attempt.is_unaided());
    assert_eq!(next_hint(&mut attempt), Some(Hint::Words("Walk.")));
    assert_eq!(next_hint(&mut attempt), Some(Hint::Piece(action("a3a4").from)));
    assert_eq!(next_hint(&mut attempt), Some(Hint::Action(action("a3a4"))));
    assert!(!attempt.has_further_hint() && !attempt.is_unaided());
    take_turn(&mut attempt, action("a3a4"));
    assert_eq!(next_hint(&mut attempt), Some(Hint::Piece(action("a4a5").from)));
}

#[test]
fn undo_while_the_opponent_thinks_drops_its_reply() {
    let mut attempt = after(puzzle("1k3/5/R3B/5/2K2 w", Goal::Any, 2), &[]);
    attempt.play(action("e3d4"));
    attempt.think(u32::MAX);
    attempt.undo();
    assert!(!attempt.play_reply());
    assert_eq!((attempt.timeline().plies().len(), attempt.actions_left()), (0, 2));
}

/// A later reply looks less far ahead than a first one, so the first ones bound the wait.
#[test]
fn every_first_reply_in_a_shipped_puzzle_takes_few_nodes() {
    const SLICE: u32 = 1000;
    let story = Campaign::story();
    let in_story = story.places().filter_map(|place| story.step(place).puzzle().cloned());
    let mut costliest = (0, String::new());
    for puzzle in in_story.chain(pool::entries().iter().map(|entry| Arc::new(entry.puzzle()))) {
        for action in puzzle.rules.actions(&puzzle.start) {
            let (mut attempt, mut nodes) = (Attempt::new(Arc::clone(&puzzle)), 0);
            attempt.play(action);
            while attempt.is_thinking() {
                attempt.think(SLICE);
                nodes += SLICE;
            }
            if nodes > costliest.0 {
                costliest = (nodes, format!("{action:?} in {}", puzzle.rules.write_position(&puzzle.start)));
            }
        }
    }
    println!("The costliest reply: {costliest:?}");
    assert!(costliest.0 <= 100_000, "{costliest:?}");
}

#[test]
fn a_reply_takes_as_few_slices_on_a_crowded_board_as_on_a_bare_one() {
    let crowded = include_bytes!("../../../../tests/fixtures/costly/crowded-puzzle.json");
    let endless = include_bytes!("../../../../tests/fixtures/costly/thousand-moves.json");
    for (file, first, least_effort) in [(&crowded[..], "e3e4", 5), (&endless[..], "a1a2", 1)] {
        let chapter = crate::core::story::chapter::Chapter::from_json(file).unwrap().value;
        let puzzle = Arc::clone(chapter.steps[0].puzzle().unwrap());
        assert!(crate::core::wachesaw::prover::effort(&puzzle.rules, &puzzle.start) >= least_effort);
        let mut attempt = Attempt::new(puzzle);
        assert!(attempt.play(action(first)));
        (0..51).for_each(|_| attempt.think(10_000));
        assert!(attempt.play_reply());
        assert_eq!(attempt.timeline().plies().len(), 2);
    }
}

#[test]
fn a_huge_move_limit_still_gets_a_reply() {
    let attempt = after(puzzle("nqkbr/5/5/5/RBKQN w", Goal::Any, u32::MAX), &["a1a2"]);
    assert!(attempt.is_players_turn());
    assert_eq!(attempt.timeline().plies().len(), 2);
}

fn reach(kind: u8, square: &str) -> Goal {
    Goal::Reach { kind: crate::core::wachesaw::Kind(kind), square: square.parse().unwrap() }
}

#[test]
fn surviving_is_settled_by_the_last_reply_or_by_a_win() {
    let hunted = || puzzle("5/5/1q1k1/5/K4 w", Goal::Survive, 1);
    assert_eq!(after(hunted(), &["a1b1"]).ending(), Some(Ending::Solved));
    assert_eq!(after(hunted(), &["a1a2"]).ending(), failed(Failure::Lost(Reason::LeaderCaptured)));
    let doomed = puzzle("5/5/1q1k1/5/K4 w", Goal::Survive, 2);
    assert_eq!(after(doomed, &["a1b1"]).ending(), failed(Failure::Refuted));
    assert_eq!(after(puzzle("4k/R4/5/5/K4 w", Goal::Survive, 3), &["a4a5"]).ending(), Some(Ending::Solved));
}

#[test]
fn a_piece_has_reached_its_square_only_if_it_outlasts_the_reply() {
    let mut attempt = Attempt::new(Arc::new(puzzle("4k/5/5/K4/5 w", reach(0, "a3"), 2)));
    attempt.play(action("a2a3"));
    assert_eq!(attempt.ending(), None);
    settle(&mut attempt, 100);
    assert_eq!(attempt.ending(), Some(Ending::Solved));
    assert_eq!(after(puzzle("5/1k3/5/R4/4K w", reach(2, "a3"), 1), &["a2a3"]).ending(), failed(Failure::OutOfActions));
    let outrun = after(puzzle("4k/5/5/K3r/5 w", reach(0, "a3"), 1), &["a2a3"]);
    assert_eq!(outrun.ending(), failed(Failure::Lost(Reason::Crossed)));
    let exact = Puzzle { exact_moves: Some(2), ..puzzle("4k/5/5/K4/5 w", reach(0, "a3"), 2) };
    assert_eq!(after(exact, &["a2a3"]).ending(), failed(Failure::TooSoon));
}

#[test]
fn hints_lead_to_the_new_goals_against_the_best_defence_a_script_or_nobody() {
    let flood = include_bytes!("../../../../tests/fixtures/rules-v1-flood.json");
    let flood = Arc::new(crate::core::wachesaw::Rules::from_json(flood).unwrap().value);
    let alone = |goal| Puzzle::plain(Arc::clone(&flood), flood.read_position("5/5/2K2/5/5 w").unwrap(), goal, 3);
    for puzzle in [
        puzzle("4k/5/5/5/K4 w", reach(0, "a4"), 3),
        scripted(puzzle("5/5/1q1k1/5/K4 w", Goal::Survive, 2), &["Qb4"]),
        alone(Goal::Survive),
        alone(reach(0, "e5")),
    ] {
        let mut attempt = after(puzzle, &[]);
        while attempt.ending().is_none() {
            next_hint(&mut attempt);
            let Some(Hint::Action(action)) = next_hint(&mut attempt) else { panic!("no hint") };
            take_turn(&mut attempt, action);
        }
        assert_eq!(attempt.ending(), Some(Ending::Solved), "{:?}", attempt.puzzle().goal);
    }
    assert_eq!(after(alone(Goal::Survive), &["c3c4"]).ending(), failed(Failure::Lost(Reason::LeaderSweptAway)));
}
