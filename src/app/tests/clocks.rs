//! Clocks on one device.

use super::Driver;
use super::tour::Visitor;
use crate::app::host::Sound;
use crate::ui::input::Event;

impl Driver {
    /// The whole seconds on a side's clock.
    fn seconds_left(&self, side: &str) -> u32 {
        let plate =
            self.labels().into_iter().find(|label| label.starts_with(&format!("{side}: "))).expect("a nameplate");
        let time = plate.split(". ").find_map(|part| part.strip_suffix(" left")).expect("a clock");
        time.split(':').fold(0, |seconds, part| 60 * seconds + part.parse::<u32>().unwrap())
    }

    /// Both have acted once, so White's clock runs.
    fn start_with_clock(&mut self, clock: &str) {
        self.taps(&["Two players", clock, "Start"]);
        self.play("a1a2");
        self.drag("e5", "e4");
    }
}

fn running(clock: &str) -> Driver {
    let mut driver = Driver::new();
    driver.start_with_clock(clock);
    driver
}

#[test]
fn only_the_side_to_move_spends_time_and_an_action_earns_the_increment() {
    for (clock, seconds, increment) in [("1+1", 60, 1), ("3+2", 180, 2), ("5+5", 300, 5), ("10+5", 600, 5)] {
        let mut driver = running(clock);
        driver.wait(10.2);
        assert_eq!([driver.seconds_left("White"), driver.seconds_left("Black")], [seconds - 10, seconds]);
        driver.drag("a2", "a3");
        assert_eq!(driver.seconds_left("White"), seconds - 10 + increment);
    }
}

#[test]
fn a_clock_stops_in_the_background_and_on_the_menu_and_survives_a_restart() {
    let mut driver = running("3+2");
    driver.wait(20.2);
    driver.send(vec![Event::Paused]);
    driver.wait(1000.0);
    driver.restart();
    driver.tap("Continue");
    assert_eq!(driver.seconds_left("White"), 160);
    driver.tap("Back");
    driver.wait(1000.0);
    driver.tap("Continue");
    assert!(driver.seconds_left("White") >= 159);
    driver.wait(60.0);
    driver.restart();
    driver.tap("Continue");
    assert!((99..=105).contains(&driver.seconds_left("White")), "a crash gives back five seconds at most");
}

#[test]
fn low_time_is_heard_once_and_the_flag_ends_the_game() {
    let mut driver = running("1+1");
    let warnings = |driver: &Driver| driver.sounds().iter().filter(|&&sound| sound == Sound::LowTime).count();
    driver.wait(44.0);
    assert_eq!(warnings(&driver), 0);
    driver.wait(10.0);
    assert_eq!(warnings(&driver), 1);
    assert!(driver.announced.iter().any(|words| words.contains("Time is running low")));
    driver.settle();
    driver.expect("Black wins. White ran out of time.");
    driver.tap("Rematch");
    assert_eq!(driver.seconds_left("White"), 60);
}

#[test]
fn the_computer_has_a_clock_too_and_a_clock_that_has_not_started_draws_nothing() {
    let mut driver = Driver::new();
    driver.taps(&["Play the computer", "Beginner", "1+1", "Start"]);
    driver.settle();
    assert_eq!([driver.seconds_left("White"), driver.seconds_left("Black")], [60, 60]);
    driver.play("a1a2");
    driver.settle();
    driver.expect("White ran out of time.");
}

/// Visits each screen, for the layout test and the screenshots.
pub(super) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.start_with_clock("1+1");
    driver.wait(52.0);
    visit("clock-low", driver);
    driver.taps(&["Back", "Chess Gold", "Chess Gold", "Computer", "10+5"]);
    visit("clock-choice", driver);
    driver.tap("Start");
    visit("clock-gold", driver);
}
