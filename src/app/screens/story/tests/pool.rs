//! The daily puzzle and the endless run.

use super::solve;
use crate::app::host::Clock;
use crate::app::screens::story::words;
use crate::app::tests::Driver;
use crate::core::story::daily::Day;
use crate::core::story::endless::Endless;

const DAY: i64 = 86_400;

/// Solves the puzzle of the day that lies `back` days before the device's own.
fn solve_daily(driver: &mut Driver, button: &str, back: i32) {
    let day = Day::at(driver.device.unix_time(), driver.device.utc_offset()).plus(-back);
    driver.tap(button);
    driver.expect(&words::date(day));
    solve(driver, &day.puzzle().puzzle());
    driver.tap("Continue");
}

fn visit_on(day: i64, driver: &mut Driver) {
    driver.device.date_shift.set(day * DAY + DAY / 2);
    driver.restart();
    driver.tap("Daily puzzle");
}

#[test]
fn the_date_is_the_local_one() {
    const LEAP_DAY_2028_NOON: i64 = 1_835_438_400;
    let date = |hours: i32| words::date(Day::at(LEAP_DAY_2028_NOON, hours * 3600));
    assert_eq!([date(-12), date(11), date(13)], ["Tuesday 29 February", "Tuesday 29 February", "Wednesday 1 March"]);
    assert_eq!(words::date(Day::at(-1, 0)), "Wednesday 31 December");
}

#[test]
fn a_streak_survives_a_wrong_clock_and_a_journey() {
    let mut driver = Driver::new();
    for day in 0..2 {
        visit_on(day, &mut driver);
        solve_daily(&mut driver, "Play", 0);
    }
    driver.expect("Streak: 2 days");
    visit_on(400, &mut driver);
    driver.expect("Start a streak. Best: 2");
    visit_on(-400, &mut driver);
    driver.expect("Start a streak. Best: 2");
    visit_on(1, &mut driver);
    driver.expect("Streak: 2 days");

    driver.device.utc_offset.set(14 * 3600);
    visit_on(2, &mut driver);
    solve_daily(&mut driver, "Catch up", 1);
    solve_daily(&mut driver, "Play", 0);
    driver.expect("Streak: 4 days");
}

#[test]
fn endless_puzzles_follow_the_results_and_rate_each_puzzle_once() {
    let (mut driver, mut expected) = (Driver::new(), Endless::default());
    driver.tap("Puzzles");
    for is_unaided in [true, true, false, true] {
        let entry = expected.next_puzzle();
        if !is_unaided {
            driver.taps(&["Hint", "Hint"]);
        }
        solve(&mut driver, &entry.puzzle());
        let before = expected.rating();
        expected.record(entry, is_unaided);
        assert_eq!(expected.rating() > before, is_unaided);
        driver.expect(&format!("Your rating went from {before} to {}.", expected.rating()));
        driver.tap("Next puzzle");
    }
}

#[test]
fn catching_up_one_of_two_missed_days_points_to_the_other() {
    let mut driver = Driver::new();
    visit_on(0, &mut driver);
    solve_daily(&mut driver, "Play", 0);
    visit_on(3, &mut driver);
    let missed = Day::at(driver.device.unix_time(), 0).plus(-2);
    driver.tap("Catch up");
    solve(&mut driver, &missed.puzzle().puzzle());
    driver.expect(&format!("You missed {}. Catch up to keep your streak.", words::weekday(missed.plus(1))));
    assert!(!driver.sees("0 days"));
}

#[test]
fn the_menu_and_the_daily_page_turn_over_at_midnight() {
    let mut driver = Driver::new();
    visit_on(0, &mut driver);
    solve_daily(&mut driver, "Play", 0);
    driver.tap("Back");
    driver.wait(11.9 * 3600.0);
    driver.expect("Daily puzzle, Solved today");
    driver.wait(0.2 * 3600.0);
    driver.expect("Daily puzzle, Streak: 1");
    driver.tap("Daily puzzle");
    driver.wait(DAY as f64);
    driver.expect("Start a streak");
    assert_eq!(driver.wake_in, None);
}
