//! Hints, threats, the review and the history, through the screens.

use super::Driver;
use super::play::WHITE_CROSSES;
use crate::app::host::Request;
use crate::ui::input::Event;

fn from_position(position: &str) -> Driver {
    let mut driver = Driver::new();
    driver.send(vec![Event::Pasted(format!("[Wachesaw \"1\"] [Start \"{position}\"]"))]);
    driver
}

#[test]
fn a_hint_gives_the_piece_first_and_then_the_action_with_its_reason() {
    let mut driver = from_position("4k/5/5/r4/1B2K w");
    driver.tap("Hint");
    driver.settle();
    driver.expect("Look at your River Runner on b1");
    assert!(!driver.sees("takes on a2"));
    driver.tap("Hint");
    driver.expect("River Runner takes on a2. It");
    driver.play("b1a2");
    assert!(!driver.sees("takes on a2"));
}

#[test]
fn threats_are_shown_only_when_asked_for() {
    let mut driver = from_position("4k/5/5/r4/1B2K w");
    assert!(!driver.sees("threatened"));
    driver.taps(&["Options", "Show threats", "Done"]);
    driver.expect("A crossing is threatened. The Hunter could win on a1 next turn.");
}

#[test]
fn the_review_fills_in_marks_a_missed_win_and_plays_on_from_it() {
    let mut driver = from_position("4k/R4/5/5/K3b w");
    driver.play("a4a3 e1d2 a3a2 d2c1");
    driver.tap("Review");
    driver.wait_until("the review", |driver| driver.sees("Mistakes: White"));
    while !driver.sees("Hunter to a5") {
        driver.tap("Mistakes");
    }
    driver.expect("White could have won at once");
    driver.expect("Better: Hunter to a5.");
    driver.tap("Try again");
    driver.play("a4a5");
    driver.expect("White wins");
}

#[test]
fn the_review_takes_input_while_it_fills_in() {
    let mut driver = Driver::two_players();
    driver.play(WHITE_CROSSES);
    driver.tap("Review");
    driver.expect("Reviewing the game");
    driver.tap("Next");
    assert_eq!((driver.on("d2"), driver.wake_in), ("White Keeper", Some(0.0)));
    driver.settle();
    driver.tap("Graph");
    driver.expect("Graph, White's chance is");
    assert_eq!(driver.on("c3"), "White Keeper");
}

#[test]
fn the_history_counts_results_by_level_and_reopens_games() {
    let mut driver = Driver::against("Easy", "White");
    driver.play("a1a2");
    driver.taps(&["Resign", "Resign"]);
    let ending = driver.board();
    driver.restart();
    assert!(driver.control("Continue").is_none());
    driver.tap("History");
    driver.expect("Easy: 0 won · 1 lost");
    driver.tap("Game 1");
    assert_eq!(driver.board(), ending);
    driver.expect("White resigned");

    // Playing on from a finished game leaves it in the history.
    driver.taps(&["Undo", "Back"]);
    driver.expect("Game in progress 1");
    driver.taps(&["Delete game 1", "Keep"]);
    driver.expect("Easy: 0 won · 1 lost");
    driver.taps(&["Delete game 1", "Delete"]);
    assert!(!driver.sees("1 lost"));
}

#[test]
fn a_copied_game_can_be_pasted_and_replayed() {
    let mut driver = Driver::two_players();
    driver.play(WHITE_CROSSES);
    driver.taps(&["Options", "Copy game"]);
    let Some(Request::Copy(text)) = driver.requests.last() else { panic!("nothing was copied") };

    let mut friend = Driver::new();
    friend.taps(&["History", "Paste a game"]);
    assert_eq!(friend.requests.last(), Some(&Request::Paste));
    friend.send(vec![Event::Pasted(text.replace('\n', " "))]);
    assert_eq!(friend.board(), driver.board());
    friend.tap("Previous");
    assert_eq!(friend.on("b4"), "White Keeper");
}

#[test]
fn pasted_text_that_is_no_game_gets_its_reason() {
    let mut driver = Driver::new();
    driver.send(vec![Event::Pasted("1. a1a2 e5e3".to_owned())]);
    driver.expect("action 2: \"e5e3\" cannot be played: the piece on e5 cannot reach e3");
}
