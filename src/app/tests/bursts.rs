//! Impatient taps: a burst does what its first tap meant, and nothing more.

use super::{Device, Driver, PHONE, viewport};
use crate::ui::geometry::point;
use crate::ui::input::Phase;

/// Checks that two, three or eight taps on a control leave the screen as one does, upright and sideways.
#[track_caller]
pub(in crate::app) fn assert_counts_once(reach: impl Fn(&mut Driver), name: &str) {
    for size in [PHONE, viewport(844.0, 390.0, 3.0)] {
        let after = |count| {
            let mut driver = Driver::start(&Device::default(), size, None);
            reach(&mut driver);
            driver.tap_in_haste(name, count);
            driver.settle();
            driver.scene.regions
        };
        let once = after(1);
        [2, 3, 8].into_iter().for_each(|count| assert_eq!(after(count), once, "{count} taps on {name}"));
    }
}

fn two_players(driver: &mut Driver) {
    driver.taps(&["Two players", "Start"]);
}

#[test]
fn start_reaches_neither_the_tools_nor_the_board() {
    assert_counts_once(|driver| driver.tap("Two players"), "Start");
}

#[test]
fn a_row_that_opens_a_board_paints_nothing_on_it() {
    assert_counts_once(|driver| driver.taps(&["Workshop", "New chapter", "Puzzle", "Erase", "Back"]), "Step 1");
    assert_counts_once(|driver| driver.tap("Workshop"), "New map");
}

#[test]
fn keep_black_does_not_undo() {
    let offered = |driver: &mut Driver| {
        driver.taps(&["Two players", "Pie rule", "Start"]);
        driver.play("a1a2");
    };
    assert_counts_once(offered, "Keep Black");
}

#[test]
fn confirm_does_not_step_back_and_cancel_does_not_hint() {
    for answer in ["Confirm", "Cancel"] {
        let asked = |driver: &mut Driver| {
            two_players(driver);
            driver.taps(&["Options", "Confirm each move", "Done", "e1", "d3"]);
        };
        assert_counts_once(asked, answer);
    }
}

#[test]
fn hand_over_does_not_show_the_board() {
    let moved = |driver: &mut Driver| {
        driver.taps(&["Chess Gold", "Flashlight", "Two players", "Start"]);
        if driver.control("Show White's board").is_some() {
            driver.tap("Show White's board");
        }
        driver.play("e2e4");
    };
    assert_counts_once(moved, "Hand over");
}

#[test]
fn a_dialog_is_neither_answered_nor_dismissed_by_the_taps_that_opened_it() {
    assert_counts_once(two_players, "Resign");
    assert_counts_once(two_players, "Options");
}

#[test]
fn back_does_not_press_its_twin_on_the_next_screen() {
    assert_counts_once(|driver| driver.taps(&["Workshop", "New map"]), "Back");
}

#[test]
fn keep_does_not_duplicate() {
    let received = |driver: &mut Driver| {
        driver.tap("Workshop");
        driver.open(include_str!("../../../data/rules/great-hunt.json"));
    };
    assert_counts_once(received, "Keep in my library");
}

#[test]
fn one_button_takes_every_tap() {
    let mut driver = Driver::two_players();
    let start = driver.board();
    driver.play("a1a2 e5e4 b1c2");
    let end = driver.board();
    for (button, board) in [("Previous", &start), ("Next", &end), ("Undo", &start)] {
        driver.tap_in_haste(button, 3);
        assert_eq!(driver.board(), *board, "{button}");
    }
}

#[test]
fn the_board_takes_taps_at_any_speed() {
    let mut driver = Driver::two_players();
    for name in ["c1", "Swap with d1", "e5", "e4", "a1", "a2"] {
        let at = driver.find(name).center();
        driver.jab(at);
    }
    assert_eq!(["d1", "e4", "a2"].map(|square| driver.on(square)), ["White Chief", "Black Hunter", "White Hunter"]);
}

#[test]
fn a_slow_frame_is_no_pause() {
    let mut driver = Driver::new();
    driver.tap("Two players");
    let start = driver.find("Start").center();
    driver.jab(start);
    driver.device.seconds.set(driver.device.seconds.get() + 2.0);
    driver.jab(start);
    assert!(driver.control("Undo").is_some() && !driver.sees("Dismiss"));
}

#[test]
fn a_page_that_has_just_opened_can_be_scrolled() {
    let mut driver = Driver::start(&Device::default(), viewport(320.0, 568.0, 2.0), None);
    let from = driver.find("Settings").center();
    driver.jab(from);
    let (before, to) = (driver.scene.regions.clone(), from - point(0.0, 100.0));
    for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        driver.send(vec![driver.event(super::driver::THUMB, phase, at)]);
    }
    assert_ne!(driver.scene.regions, before);
}
