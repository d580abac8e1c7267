//! Whole games through the screens, with player checks 7 to 11.

use super::{Driver, viewport};
use crate::app::host::{Request, Sound};
use crate::ui::input::{Event, Key};
use crate::ui::scene::Shape;

/// White's Keeper takes two pieces and crosses.
pub(super) const WHITE_CROSSES: &str = "d1d2 b5b4 d2c3 a5b3 c1b1 b3c1 b1c1 e5e4 c3b4 e4e3 b4b5";
/// White's Keeper takes the Chief.
pub(super) const WHITE_CAPTURES: &str = "d1d2 c5c4 d2c3 e5e4 c3c4";
/// The start stands for the second time, and one more action by Black makes it the third.
const ALMOST_THREEFOLD: &str = "a1a2 e5e4 a2a1 e4e5 a1a2 e5e4 a2a1";

fn with_turn_timer() -> Driver {
    let mut driver = Driver::new();
    driver.open(r#"{ "rules": { "turn_timer_seconds": 10 } }"#);
    driver.taps(&["Two players", "Start"]);
    driver
}

#[test]
fn two_taps_begin_a_game_and_the_computer_can_win_it() {
    let mut driver = Driver::new();
    driver.taps(&["Play the computer", "Start"]);
    driver.expect("Black: Computer · Medium");
    while driver.control("Rematch").is_none() {
        driver.play_any_action();
    }
    driver.settle();
    driver.expect("Black wins");
    assert_eq!(driver.sounds().last(), Some(&Sound::Loss));
}

#[test]
fn undo_rematch_or_leaving_drops_the_search() {
    let exits: [&[&str]; 3] = [&["Undo"], &["Resign", "Resign"], &["Back"]];
    for exit in exits {
        let mut driver = Driver::against("Master", "White");
        driver.taps(&["a1", "a2"]);
        driver.wait(0.1);
        driver.expect("Thinking");
        driver.taps(exit);
        driver.wait(0.4);
        let (labels, files) = (driver.labels().join("\n"), driver.device.files.borrow().clone());
        driver.wait(5.0);
        assert_eq!(driver.wake_in, None);
        assert_eq!((driver.labels().join("\n"), driver.device.files.borrow().clone()), (labels, files));
        assert!(!driver.sees("Action 2"));
    }
}

#[test]
fn undo_takes_back_the_reply_too() {
    let mut driver = Driver::against("Easy", "Black");
    driver.settle();
    let before = driver.board();
    assert!(!driver.control("Undo").unwrap().enabled);
    driver.play("e5e4");
    driver.expect("Action 3");
    driver.tap("Undo");
    assert_eq!(driver.board(), before);
}

#[test]
fn undo_restores_the_captured_list_the_repetition_count_and_the_clock() {
    let mut driver = Driver::two_players();
    driver.play("d1d2 b5b4 d2c3 b4c3");
    driver.expect("Captured: Keeper");
    driver.tap("Undo");
    assert!(!driver.sees("Captured"));
    assert_eq!(driver.on("c3"), "White Keeper");

    let mut driver = Driver::two_players();
    driver.play(ALMOST_THREEFOLD);
    (0..4).for_each(|_| driver.tap("Undo"));
    driver.play("e4e5");
    assert!(driver.sees("Action 4") && !driver.sees("would lose"));

    let mut driver = with_turn_timer();
    driver.play("a1a2");
    driver.wait(5.0);
    driver.expect("0:04");
    driver.tap("Undo");
    driver.expect("White: White. Your turn · 0:10");
}

#[test]
fn running_out_of_time_loses_but_a_pause_stops_the_clock() {
    let mut driver = with_turn_timer();
    driver.send(vec![Event::Paused]);
    driver.wait(60.0);
    driver.send(vec![Event::Resumed]);
    driver.wait(9.0);
    driver.expect("0:01");
    driver.wait(1.1);
    driver.expect("Black wins. White ran out of time.");
}

#[test]
fn the_reply_is_slow_enough_to_follow_and_is_animated() {
    for pace in ["Fast", "Normal"] {
        let mut driver = Driver::new();
        driver.taps(&["Settings", pace, "Back", "Play the computer", "Beginner", "Start", "a1", "a2"]);
        let played = driver.device.seconds.get();
        driver.wait_until("the reply", |driver| driver.sees("Action 2"));
        assert!(driver.device.seconds.get() - played >= 0.35);
        let pieces = |driver: &Driver| -> Vec<Shape> {
            driver.scene.shapes.iter().filter(|shape| matches!(shape, Shape::Picture(_))).cloned().collect()
        };
        let at_first = pieces(&driver);
        driver.wait(0.06);
        let on_the_way = pieces(&driver);
        driver.settle();
        assert!(at_first != on_the_way && on_the_way != pieces(&driver));
    }
}

#[test]
fn the_result_names_the_winner_and_the_reason_beside_the_final_position() {
    let mut driver = Driver::two_players();
    driver.play(WHITE_CROSSES);
    assert_eq!(driver.on("b5"), "White Keeper");
    let result =
        driver.scene.regions.iter().find(|region| region.label == "White wins. White's Keeper crossed to the far row.");
    let result = result.expect("the result is shown").rect;
    assert!(result.y >= driver.find("a1").bottom());
    assert!([Sound::Move, Sound::Capture, Sound::Swap, Sound::Win].iter().all(|sound| driver.sounds().contains(sound)));
}

#[test]
fn the_player_is_warned_before_losing_by_repetition() {
    let mut driver = Driver::two_players();
    driver.play(ALMOST_THREEFOLD);
    driver.play("e4e5");
    driver.expect("This would lose the game");
    driver.tap("Cancel");
    assert_eq!(driver.on("e4"), "Black Hunter");
    driver.play("e4e5");
    driver.tap("Play anyway");
    driver.expect("White wins. The position stood 3 times, and Black was the one to repeat it.");
}

#[test]
fn the_move_list_can_be_stepped_through_without_changing_the_game() {
    let mut driver = Driver::two_players();
    let start = driver.board();
    driver.play("a1a2 e5e4 a2a3");
    let latest = driver.board();
    driver.tap("Action 1");
    assert_eq!((driver.on("a2"), driver.on("e5")), ("White Hunter", "Black Hunter"));
    driver.tap("Previous");
    assert_eq!(driver.board(), start);
    driver.send(vec![Event::Key(Key::Right), Event::Key(Key::Right)]);
    assert_eq!(driver.on("e4"), "Black Hunter");
    driver.tap("c3");
    assert_eq!(driver.board(), latest);
}

#[test]
fn flip_turns_the_board_and_a_rematch_changes_colours() {
    let mut driver = Driver::against("Beginner", "White");
    let corner = driver.find("a1");
    driver.tap("Flip");
    assert_eq!(driver.find("e5"), corner);
    driver.taps(&["Resign", "Resign"]);
    driver.expect("Black wins. White resigned.");
    driver.tap("Rematch");
    driver.expect("Black: You");
    driver.wait_until("the computer's opening", |driver| driver.sees("Action 1, White"));
}

#[test]
fn the_second_player_may_take_over_white() {
    let mut driver = Driver::new();
    driver.taps(&["Play the computer", "Black", "Pie rule", "Start"]);
    driver.settle();
    driver.tap("Take White");
    driver.expect("White: You");
    driver.wait_until("the computer to move as Black", |driver| driver.sees("Action 2, Black"));
    driver.restart();
    driver.tap("Continue");
    driver.expect("White: You. Your turn");
}

#[test]
fn the_computer_takes_over_a_strong_opening_and_leaves_a_weak_one() {
    let keeps_white = |opening: &str| {
        let mut driver = Driver::new();
        driver.taps(&["Play the computer", "Master", "Start"]);
        driver.play(opening);
        driver.settle();
        driver.sees("White: You")
    };
    let kept = ["a1a2", "b1a2", "b1c2", "c1c2", "d1c2", "d1d2", "e1d3", "d1e1", "a1b1"].map(keeps_white);
    assert!(kept.contains(&true) && kept.contains(&false), "{kept:?}");
}

#[test]
fn nothing_is_redrawn_while_nothing_moves() {
    let mut driver = Driver::against("Medium", "White");
    driver.taps(&["a1", "a2"]);
    driver.wait(2.0);
    assert_eq!(driver.wake_in, None);
    for screen in ["Settings", "How to play", "History", "Play the computer"] {
        driver.tap("Back");
        driver.tap(screen);
        driver.wait(1.0);
        assert_eq!(driver.wake_in, None, "{screen}");
    }
}

#[test]
fn back_steps_through_the_screens_and_then_leaves() {
    let mut driver = Driver::two_players();
    driver.taps(&["Options", "How to play"]);
    for expected in ["a1, White Hunter", "Play the computer"] {
        driver.send(vec![Event::Back]);
        driver.expect(expected);
        assert!(!driver.requests.contains(&Request::Leave));
    }
    driver.send(vec![Event::Back]);
    assert!(driver.requests.contains(&Request::Leave));
}

#[test]
fn settings_take_effect_and_last() {
    let mut driver = Driver::new();
    driver.taps(&["Settings", "Hard", "Vibration"]);
    let slider = driver.find("Volume");
    driver.tap_at(crate::ui::geometry::point(slider.x + 1.0, slider.center().y));
    driver.expect("Volume, 0%");
    driver.restart();
    driver.taps(&["Play the computer", "Start"]);
    driver.expect("Computer · Hard");
    driver.play("a1a2");
    assert_eq!(driver.requests, []);
}

#[test]
fn the_move_strip_never_shows_part_of_a_number() {
    let mut driver = Driver::two_players();
    driver.play(&WHITE_CROSSES[..44]);
    for width in (320..440).step_by(6) {
        driver.resize(viewport(width as f32, 844.0, 1.0));
        driver.settle();
        let strip = driver.scene.regions.iter().find(|region| region.label == "Move list").unwrap().rect;
        let numbers = driver.scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(run) if run.text.strip_suffix('.').is_some_and(|text| text.parse::<u32>().is_ok()) => Some(run),
            _ => None,
        });
        let leftmost = numbers.map(|run| run.origin.x).reduce(f32::min).unwrap();
        assert!(leftmost >= strip.x, "at {width} points a number starts at {leftmost}, outside {strip:?}");
    }
}
