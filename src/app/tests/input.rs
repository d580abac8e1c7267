//! Taps, drags and the swap gesture, with player checks 1 to 6.

use super::Driver;
use super::driver::THUMB;
use crate::ui::geometry::point;
use crate::ui::input::{Event, Key, Phase, Pointer};

const OTHER_FINGER: Pointer = Pointer::Finger(2);

fn is_anything_selected(driver: &Driver) -> bool {
    driver.sees("Steps one square") || driver.sees("Jumps in an L")
}

#[test]
fn a_tap_within_one_frame_counts_once() {
    for pointer in [THUMB, Pointer::Mouse] {
        let mut driver = Driver::two_players();
        let (from, to) = (driver.find("a1").center(), driver.find("a2").center());
        let tap = |at| [Phase::Down, Phase::Up].map(|phase| driver.event(pointer, phase, at));
        driver.send([tap(from), tap(to)].concat());
        assert_eq!(driver.on("a2"), "White Hunter");
        assert!(driver.sees("Action 1") && !driver.sees("Action 2"));
        assert!(!is_anything_selected(&driver));
    }
}

#[test]
fn taps_in_one_frame_can_cross_screens() {
    let mut scout = Driver::new();
    let first = scout.find("Two players").center();
    scout.tap("Two players");
    let second = scout.find("Start").center();
    let mut driver = Driver::new();
    let events = [first, second].map(|at| [Phase::Down, Phase::Up].map(|phase| driver.event(THUMB, phase, at)));
    driver.send(events.concat());
    assert_eq!(driver.on("c1"), "White Chief");
}

#[test]
fn an_interrupted_touch_plays_nothing_and_the_next_tap_works() {
    let interruptions: [fn(&mut Driver); 4] = [
        |driver| driver.touch(Phase::Cancel, point(0.0, 0.0)),
        |driver| driver.send(vec![Event::Paused, Event::Resumed]),
        |driver| driver.touch(Phase::Up, point(-30.0, 400.0)),
        |driver| driver.resize(super::viewport(400.0, 844.0, 3.0)),
    ];
    for (interrupt, is_drag) in interruptions.into_iter().flat_map(|interrupt| [(interrupt, true), (interrupt, false)])
    {
        let mut driver = Driver::two_players();
        let (start, from, to) = (driver.board(), driver.find("a1").center(), driver.find("a2").center());
        if is_drag {
            driver.carry(&[from, to]);
        } else {
            driver.tap("a1");
            driver.touch(Phase::Down, to);
        }
        interrupt(&mut driver);
        // Some platforms follow a cancellation with a release.
        driver.touch(Phase::Up, to);
        assert_eq!(driver.board(), start);
        driver.taps(&["e1", "d3"]);
        assert_eq!(driver.on("d3"), "White Trader");
    }
}

#[test]
fn a_swipe_from_the_edge_plays_nothing() {
    let mut driver = Driver::two_players();
    let (start, corner, friend) = (driver.board(), driver.find("a1"), driver.find("b1").center());
    driver.carry(&[point(corner.x + 1.0, friend.y), friend]);
    driver.touch(Phase::Up, friend);
    assert_eq!(driver.board(), start);
    driver.taps(&["a1", "a2"]);
    assert_eq!(driver.on("a2"), "White Hunter");
}

#[test]
fn a_second_finger_at_any_moment_neither_moves_a_piece_nor_locks_the_board() {
    let first = [(Phase::Down, "a1"), (Phase::Move, "a3"), (Phase::Up, "a3")];
    for (lands, lifts) in [(1, 1), (1, 2), (1, 3), (2, 2), (2, 3)] {
        let mut driver = Driver::two_players();
        let (start, target) = (driver.board(), driver.find("a2").center());
        for (moment, (phase, square)) in (1..).zip(first) {
            let at = driver.find(square).center();
            driver.touch(phase, at);
            let second = [(lands, Phase::Down), (lifts, Phase::Up)].into_iter().filter(|&(when, _)| when == moment);
            driver.send(second.map(|(_, phase)| driver.event(OTHER_FINGER, phase, target)).collect());
        }
        assert_eq!(driver.board(), start);
        driver.taps(&["e1", "d3"]);
        assert_eq!(driver.on("d3"), "White Trader");
    }
}

#[test]
fn a_resting_palm_does_not_lock_the_board() {
    let mut driver = Driver::two_players();
    let palm = driver.find("e3").center();
    driver.send(vec![driver.event(OTHER_FINGER, Phase::Down, palm)]);
    driver.taps(&["c3", "a1", "a2"]);
    assert_eq!(driver.on("a2"), "White Hunter");
}

#[test]
fn dragging_away_and_back_leaves_nothing_selected() {
    let mut driver = Driver::two_players();
    let (start, home, away) = (driver.board(), driver.find("d1").center(), driver.find("d3").center());
    driver.carry(&[home, away, home]);
    assert!(is_anything_selected(&driver));
    driver.touch(Phase::Up, home);
    assert!(!is_anything_selected(&driver));
    driver.tap("d2");
    assert_eq!(driver.board(), start);
}

#[test]
fn every_dialog_can_be_cancelled_and_play_goes_on() {
    let dialogs: [fn(&mut Driver); 4] = [
        |driver| driver.tap("Resign"),
        |driver| driver.tap("Options"),
        |driver| driver.open("not a file of ours"),
        |driver| driver.taps(&["Options", "Confirm each move", "Done", "e1", "d3"]),
    ];
    let cancellations: [fn(&mut Driver); 3] = [
        |driver| driver.send(vec![Event::Key(Key::Escape)]),
        |driver| driver.send(vec![Event::Back]),
        |driver| if driver.sees("Dismiss") { driver.tap_outside() } else { driver.tap("c3") },
    ];
    for (open, cancel) in dialogs.into_iter().flat_map(|open| cancellations.map(|cancel| (open, cancel))) {
        let mut driver = Driver::two_players();
        let start = driver.board();
        open(&mut driver);
        assert!(driver.control("Undo").is_none());
        cancel(&mut driver);
        assert_eq!(driver.board(), start);
        assert!(driver.control("Undo").is_some());
        driver.taps(&["a1", "a2"]);
        if driver.control("Confirm").is_some() {
            driver.tap("Confirm");
        }
        assert_eq!(driver.on("a2"), "White Hunter");
    }
}

#[test]
fn input_during_an_animation_is_not_lost() {
    let mut driver = Driver::two_players();
    driver.taps(&["a1", "a2"]);
    assert_eq!(driver.wake_in, Some(0.0), "the Hunter is still sliding");
    driver.taps(&["e5", "e4"]);
    assert_eq!(driver.on("e4"), "Black Hunter");
}

#[test]
fn an_action_chosen_while_the_computer_thinks_is_played_after_its_reply() {
    let mut driver = Driver::against("Easy", "White");
    driver.taps(&["a1", "a2", "b1", "a2"]);
    driver.taps(&["d1", "e2"]);
    assert_eq!(driver.on("e2"), "empty");
    driver.wait_until("the queued action", |driver| driver.sees("Action 3, White Keeper from d1 to e2"));
}

#[test]
fn a_swap_is_made_by_a_drag_or_by_its_button() {
    let ways: [fn(&mut Driver); 3] = [
        |driver| driver.drag("c1", "d1"),
        |driver| driver.drag("d1", "c1"),
        |driver| driver.taps(&["c1", "Swap with d1"]),
    ];
    for swap in ways {
        let mut driver = Driver::two_players();
        swap(&mut driver);
        assert_eq!((driver.on("c1"), driver.on("d1")), ("White Keeper", "White Chief"));
    }
}

#[test]
fn tapping_a_friend_selects_it() {
    let mut driver = Driver::two_players();
    driver.taps(&["c1", "d1"]);
    assert_eq!(driver.on("c1"), "White Chief");
    driver.expect("Keeper. Steps one square in any direction.");
}

#[test]
fn neither_a_double_tap_nor_a_rolling_thumb_swaps() {
    let mut driver = Driver::two_players();
    let (start, chief) = (driver.board(), driver.find("c1"));
    let near_edge = point(chief.right() - 6.0, chief.center().y);
    driver.tap_at(near_edge);
    driver.tap_at(near_edge);
    assert_eq!(driver.board(), start);
    for roll in [14.0, 30.0] {
        let mut driver = Driver::two_players();
        driver.carry(&[near_edge, near_edge + point(roll, 0.0)]);
        driver.touch(Phase::Up, near_edge + point(roll, 0.0));
        assert_eq!(driver.board(), start);
        driver.expect("Chief. Steps");
    }
}

#[test]
fn an_enemy_piece_explains_itself_but_cannot_be_moved() {
    let mut driver = Driver::two_players();
    driver.tap("a5");
    driver.expect("Trader. Jumps in an L");
    driver.tap("b3");
    driver.drag("a5", "b3");
    assert_eq!(driver.on("a5"), "Black Trader");
}

#[test]
fn dragging_a_page_scrolls_it_and_presses_nothing() {
    let mut driver = Driver::start(&super::Device::default(), super::viewport(320.0, 568.0, 2.0), None);
    driver.tap("Settings");
    let before = driver.find("Expert");
    driver.carry(&[before.center(), before.center() - point(0.0, 100.0)]);
    driver.touch(Phase::Up, before.center() - point(0.0, 100.0));
    assert!(driver.find("Expert").y <= before.y - 99.0);
    driver.settle();
    assert!(driver.device.files_like("settings").is_empty());
}
