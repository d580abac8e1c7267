//! Playing one puzzle, and what is kept of it.

use super::{at_step, lone_puzzle};
use crate::app::host::Sound;
use crate::app::tests::{Device, Driver, PHONE};

const SAVE_VERSION_1: &str = include_str!("../../../../../tests/fixtures/saves/story-v1.json");

#[test]
fn player_check_13_every_winning_action_is_accepted() {
    for line in ["a3a4 a4a5", "b3b4 b4c5", "b3a4 a4b5"] {
        let mut driver = lone_puzzle("4k/5/RQ3/5/K4 w", "cross_piece", 2);
        driver.play(line);
        driver.expect("Solved!");
        assert_eq!(driver.sounds().last(), Some(&Sound::Win));
    }
}

#[test]
fn player_check_14_a_failed_try_shows_the_reply_that_refutes_it() {
    let mut driver = at_step("out-of-reach");
    driver.expect("Reach the far row. 2 actions left");
    driver.drag("a3", "a4");
    driver.wait(0.3);
    assert!(driver.on("a4").starts_with("White Hunter"), "the reply came too soon to follow");
    driver.settle();
    assert!(driver.on("a4").starts_with("Black Chief"));
    driver.expect("Black Chief from b5 to a4, capturing the Hunter. Now you cannot force the goal in 1 action.");
}

#[test]
fn a_failure_says_why() {
    let mut driver = lone_puzzle("5/1Rk2/5/5/K4 w", "cross_piece", 1);
    driver.play("b4c4");
    driver.expect("White's Hunter captured the Chief. This puzzle asks you to reach the far row.");
    let mut driver = at_step("only-one");
    driver.play("b4b5");
    driver.expect("A Chief does not win by crossing.");
}

#[test]
fn undo_takes_back_one_turn_and_drops_a_reply_on_its_way() {
    let mut driver = at_step("small-hours");
    driver.play("d3e4");
    let after_one_turn = driver.board();
    driver.drag("c2", "d3");
    driver.tap("Undo");
    driver.settle();
    assert_eq!(driver.board(), after_one_turn);
    driver.expect("3 actions left");
    driver.tap("Retry");
    driver.expect("4 actions left");
}

#[test]
fn hints_come_in_stages_and_cost_the_star_until_a_replay() {
    let mut driver = at_step("out-of-reach");
    for hint in ["Their Chief guards a4.", "Look at your River Runner on e3.", "White River Runner from e3 to d4."] {
        driver.tap("Hint");
        driver.settle();
        driver.expect(hint);
    }
    driver.play("e3d4 d4e5");
    driver.tap("Back");
    assert!(driver.control("Step 11").unwrap().label.ends_with(", solved"));
    driver.tap("Step 11");
    driver.play("e3d4 d4e5");
    driver.tap("Back");
    driver.expect("Out of Reach, Win in 2, solved unaided");
}

#[test]
fn failures_are_remembered_and_the_third_offers_a_skip() {
    let mut driver = at_step("out-of-reach");
    for _ in 0..3 {
        assert!(driver.control("Skip").is_none());
        driver.play("a3a4");
        driver.restart();
        driver.taps(&["Story", "Continue"]);
    }
    driver.tap("Skip");
    driver.expect("In Time for Supper");
    driver.tap("Back");
    driver.expect("Out of Reach, Win in 2, skipped");
}

#[test]
fn a_solution_is_saved_at_once_and_two_windows_keep_each_others() {
    let mut first = at_step("hunter");
    let mut second = Driver::start(&first.device, PHONE, None);
    second.tap("Puzzles");
    first.play("b4b5");
    second.tap("Hint");
    first.restart();
    assert!(!first.sees("Rating 700"));
    first.taps(&["Story", "Continue"]);
    first.expect("Slantwise");
}

#[test]
fn version_1_progress_opens_and_merges_from_a_backup() {
    let device = Device::default();
    device.put("story.json", SAVE_VERSION_1.as_bytes());
    let mut driver = Driver::start(&device, PHONE, None);
    driver.expect("Daily puzzle, Solved today");
    assert!(!driver.sees("Rating 700"));
    driver.tap("Story");
    driver.expect("Straight Ahead, Win in 1, solved unaided");
    driver.expect("Slantwise, Win in 1, skipped");

    let mut ahead = at_step("the-weir");
    ahead
        .open(&format!(r#"{{"format": "wachesaw-backup", "version": 1, "documents": {{"story": {SAVE_VERSION_1}}}}}"#));
    ahead.expect("Story, Chapter 2");
    ahead.expect("Daily puzzle, Solved today");
}
