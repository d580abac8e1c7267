//! Impatient taps in the story and in puzzles.

use super::{at_step, go_to, solve};
use crate::app::tests::Driver;
use crate::app::tests::bursts::assert_counts_once;
use crate::core::story::endless::Endless;

#[test]
fn going_on_takes_no_hint_on_the_next_puzzle() {
    let endless = |driver: &mut Driver| {
        driver.tap("Puzzles");
        solve(driver, &Endless::default().next_puzzle().puzzle());
    };
    assert_counts_once(endless, "Next puzzle");
    let story = |driver: &mut Driver| {
        go_to("hunter", driver);
        driver.play("b4b5");
    };
    assert_counts_once(story, "Continue");
}

/// Taps where the next screen has its buttons, far more often than the dialog needs.
fn hurry(driver: &mut Driver) {
    let area = driver.find("Next line");
    driver.wait(1.0);
    for _ in 0..80 {
        driver.jab(crate::ui::geometry::point(area.right() - 60.0, area.bottom() - 36.0));
        driver.wait(0.1);
    }
}

#[test]
fn a_hurried_dialog_stops_at_the_next_puzzle() {
    let mut driver = Driver::new();
    driver.tap("Story");
    hurry(&mut driver);
    driver.play("b4b5");
    driver.expect("A star");
}

#[test]
fn the_ending_outlasts_a_hurried_dialog_and_can_be_seen_again() {
    let mut driver = at_step("the-name");
    hurry(&mut driver);
    driver.expect("Thank you for playing");
    driver.taps(&["Done", "Story", "Credits"]);
    driver.expect("Thank you for playing");

    let mut early = at_step("hunter");
    early.taps(&["Back", "Credits"]);
    assert!(early.sees("This story is fiction") && !early.sees("Thank you for playing"));
}

#[test]
fn a_rated_hint_says_what_it_costs_and_keeps_its_place() {
    let mut driver = Driver::new();
    driver.tap("Puzzles");
    driver.expect("A hint or an undo lowers your rating.");
    let (place, board, mut expected) = (driver.find("Hint"), driver.board(), Endless::default());
    driver.tap_in_haste("Hint", 3);
    driver.settle();
    expected.record(expected.next_puzzle(), false);
    assert_eq!((driver.find("Hint"), driver.board()), (place, board));
    assert!(!driver.control("Hint").unwrap().enabled, "each tap gave a further hint");
    driver.expect(&format!("Your rating went from 700 to {}.", expected.rating()));
}
