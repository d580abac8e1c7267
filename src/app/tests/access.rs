//! The keyboard, screen readers, and the settings for sight and motion.

use std::collections::BTreeSet;

use super::play::WHITE_CROSSES;
use super::{Driver, tour};
use crate::app::host::{Request, Track};
use crate::ui::input::{Event, Key};
use crate::ui::scene::{Role, name_in};

impl Driver {
    fn key(&mut self, key: Key) {
        self.send(vec![Event::Key(key)]);
    }

    fn focus(&self) -> &str {
        self.scene.focus.as_ref().map_or("", |focus| name_in(&focus.label))
    }

    #[track_caller]
    fn tab_to(&mut self, is_wanted: impl Fn(&Driver) -> bool) {
        assert!(
            (0..100).any(|_| is_wanted(self) || {
                self.key(Key::Tab);
                false
            }),
            "Tab does not get there: {:#?}",
            self.labels()
        );
    }

    #[track_caller]
    fn press_by_key(&mut self, id: &str) {
        self.tab_to(|driver| driver.focus() == id);
        self.key(Key::Enter);
    }

    /// Walks to a square with the arrows, White being at the bottom.
    fn press_square(&mut self, square: &str) {
        self.tab_to(|driver| driver.control(driver.focus()).is_some_and(|region| region.role == Role::Square));
        for (axis, less, more) in [(0, Key::Left, Key::Right), (1, Key::Down, Key::Up)] {
            let (here, there) = (self.focus().as_bytes()[axis], square.as_bytes()[axis]);
            (0..here.abs_diff(there)).for_each(|_| self.key(if there < here { less } else { more }));
        }
        assert_eq!(self.focus(), square);
        self.key(Key::Space);
    }
}

#[test]
fn the_keyboard_alone_plays_a_whole_game() {
    play_by_keys(Driver::new(), "");
    play_by_keys(Driver::carved(), "");
}

#[test]
fn the_keyboard_brings_each_square_of_a_zoomed_board_into_view() {
    play_by_keys(Driver::carved(), "++++");
}

fn play_by_keys(mut driver: Driver, zoom_keys: &str) {
    driver.press_by_key("Two players");
    assert_eq!(driver.focus(), "Start");
    driver.key(Key::Enter);
    driver.send(zoom_keys.chars().map(Event::Typed).collect());
    for action in WHITE_CROSSES.split(' ') {
        driver.press_square(&action[..2]);
        match action {
            "c1b1" => driver.press_by_key("Swap with b1"),
            _ => driver.press_square(&action[2..]),
        }
    }
    driver.expect("White wins");
    driver.send(zoom_keys.chars().map(|_| Event::Typed('-')).chain([Event::Typed('u')]).collect());
    assert_eq!(driver.on("b4"), "White Keeper");
    driver.key(Key::PageUp);
    assert_eq!(driver.on("e4"), "Black Hunter");
}

#[test]
fn tab_reaches_every_control_of_every_screen_and_scrolls_it_into_view() {
    let (mut stops, mut missed) = (0, Vec::new());
    tour::walk(&[("phone", super::PHONE)], |_, stop, driver| {
        // While typing, Tab belongs to the field, and the only buttons stand in for keys.
        if ["All", "Paste", "Done"].iter().all(|key| driver.control(key).is_some()) {
            return;
        }
        let is_control = |role| matches!(role, Role::Button | Role::Choice(_) | Role::Slider | Role::TextField);
        let controls = driver.scene.regions.iter().filter(|region| region.enabled && is_control(region.role));
        let mut unreached: BTreeSet<String> = controls.map(|region| region.name().to_owned()).collect();
        driver.key(Key::Tab);
        let first = driver.focus().to_owned();
        for _ in 0..400 {
            let focus = driver.focus().to_owned();
            assert!(focus.is_empty() || driver.control(&focus).is_some(), "{stop}: \"{focus}\" is out of sight");
            unreached.remove(&focus);
            driver.key(Key::Tab);
            if driver.focus() == first {
                break;
            }
        }
        missed.extend(unreached.iter().map(|name| format!("{stop}: {name}")));
        stops += 1;
    });
    assert_eq!(missed, [""; 0]);
    assert!(stops > 20);
}

#[test]
fn arrows_walk_down_a_long_page_and_move_sliders() {
    let mut driver = Driver::new();
    driver.press_by_key("Settings");
    assert_eq!(driver.focus(), "Volume");
    driver.key(Key::Right);
    driver.expect("Volume, 75%");
    (0..30).for_each(|_| driver.key(Key::Down));
    assert!(["Privacy", "Licences"].contains(&driver.focus()) && driver.sees("Export"));
    driver.key(Key::Escape);
    assert_eq!(driver.focus(), "Settings");

    driver.press_by_key("How to play");
    (0..40).for_each(|_| driver.key(Key::Down));
    driver.expect("Or swap");
}

#[test]
fn a_touch_hides_the_focus_and_a_question_mark_lists_the_keys() {
    let mut driver = Driver::two_players();
    driver.key(Key::Up);
    assert_eq!(driver.focus(), "c3");
    driver.tap("c3");
    assert_eq!(driver.scene.focus, None);
    driver.send(vec![Event::Typed('?'), Event::Typed('?')]);
    driver.expect("Move between squares and buttons");
    driver.key(Key::Escape);
    assert_eq!(driver.on("c1"), "White Chief");
}

#[test]
fn a_screen_reader_plays_by_name_and_hears_each_action_once() {
    let mut driver = Driver::against("Easy", "White");
    driver.activate("e1");
    assert!(
        driver.announced.last().is_some_and(|words| words.contains("Trader. Jumps") && words.contains("c2, d3")),
        "{:?}",
        driver.announced
    );
    driver.activate("d3");
    driver.settle();
    let heard = |words| driver.announced.iter().filter(|said| said.contains(words)).count();
    assert_eq!((heard("White Trader from e1 to d3"), heard("Black ")), (1, 1), "{:?}", driver.announced);
}

/// The most shapes in a frame, and the seconds until rest, after the winning action of a game.
fn commotion(mut driver: Driver) -> (usize, f64) {
    driver.taps(&["Two players", "Start"]);
    driver.play(&WHITE_CROSSES[..WHITE_CROSSES.len() - 5]);
    driver.settle();
    driver.taps(&["b4", "b5"]);
    let (start, mut most) = (driver.device.seconds.get(), 0);
    while driver.wake_in.is_some() {
        most = most.max(driver.scene.shapes.len());
        driver.wait(0.05);
    }
    (most - driver.scene.shapes.len(), driver.device.seconds.get() - start)
}

#[test]
fn effects_settle_and_reduced_motion_turns_them_off() {
    let (sparks, seconds) = commotion(Driver::new());
    assert!(sparks > 50 && seconds < 3.0, "{sparks} shapes for {seconds} s");

    let mut river = Driver::new();
    river.taps(&["Settings", "River", "Back"]);
    assert!((3.0..6.0).contains(&commotion(river).1), "the water flows on for a while, and stops");

    let (mut by_system, mut by_choice) = (Driver::new(), Driver::new());
    by_system.send(vec![Event::ReducedMotion(true)]);
    by_choice.taps(&["Settings", "River", "Reduce motion", "Back"]);
    for driver in [by_system, by_choice] {
        let (sparks, seconds) = commotion(driver);
        assert!(sparks == 0 && seconds < 0.6, "{sparks} shapes for {seconds} s");
    }
}

#[test]
fn larger_text_magnifies_and_the_water_has_its_own_volume() {
    let mut driver = Driver::new();
    let before = driver.scene.scale;
    driver.taps(&["Settings", "Larger text"]);
    assert!(driver.scene.scale > before * 1.2);
    driver.tap("Water");
    driver.restart();
    driver.tap("Two players");
    let is_water = matches!(driver.requests[..], [_, Request::Ambience(Track::Water, 0.3..0.7)]);
    assert!(is_water, "{:?}", driver.requests);
}
