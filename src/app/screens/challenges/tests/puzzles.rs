//! The puzzle run, and practice.

use super::*;
use crate::core::story::study::Theme;
use crate::ui::input::Event;

fn running() -> Driver {
    let mut driver = Driver::new();
    driver.taps(&["Challenges", "Puzzle run", "Start"]);
    driver
}

#[test]
fn a_run_waits_for_the_first_action_and_ends_after_three_minutes_less_its_misses() {
    let mut driver = running();
    driver.settle();
    driver.wait(60.0);
    driver.expect("3:00");
    let began = driver.device.seconds.get();
    for _ in 0..2 {
        solve(&mut driver);
        driver.wait(1.0);
    }
    fail(&mut driver);
    driver.wait(100.0);
    driver.wait_until("the end", |driver| driver.sees("Run again"));
    assert!((170.0..171.5).contains(&(driver.device.seconds.get() - began)));
    ["2 solved. A new best!", "Today: 2", "Ever: 2"].into_iter().for_each(|words| driver.expect(words));
    driver.tap("Miss 1");
    solve(&mut driver);
    driver.taps(&["Continue", "Run again", "Skip", "Stop"]);
    ["0 solved. The run is over.", "Ever: 2"].into_iter().for_each(|words| driver.expect(words));
}

#[test]
fn a_phone_call_stops_the_clock_and_a_kill_keeps_the_score() {
    let mut driver = running();
    solve(&mut driver);
    driver.send(vec![Event::Paused]);
    driver.wait(600.0);
    driver.send(vec![Event::Resumed]);
    driver.expect("2:5");
    driver.device.date_shift.set(8 * 86_400);
    driver.restart();
    driver.taps(&["Challenges", "Puzzle run"]);
    ["Today: 0", "This week: 0", "Ever: 1"].into_iter().for_each(|words| driver.expect(words));
}

#[test]
fn practice_keeps_to_its_topic_counts_a_puzzle_once_and_leaves_the_rating_alone() {
    let mut driver = Driver::new();
    driver.taps(&["Challenges", "Puzzles by theme", "Forks"]);
    let first = on_the_board(&driver);
    driver.tap("Skip");
    assert!(on_the_board(&driver) != first && [first, on_the_board(&driver)].iter().all(|it| it.theme == Theme::Fork));
    fail(&mut driver);
    for _ in 0..2 {
        driver.tap("Retry");
        solve(&mut driver);
        driver.expect("That makes 1 of");
    }
    driver.taps(&["Next puzzle", "Back"]);
    driver.expect("Forks, 1 of");
    for (topic, map) in
        [("River", "river-crossing"), ("Bluffs", "bluffs"), ("Marsh", "marshlands"), ("Fire", "great-hunt")]
    {
        driver.tap(topic);
        assert_eq!(on_the_board(&driver).map, Some(map));
        solve(&mut driver);
        driver.tap("Back");
    }
    driver.restart();
    driver.expect("Rating 700");
}

#[test]
fn the_progress_page_follows_the_puzzle_rating_from_day_to_day() {
    let mut driver = Driver::new();
    for day in 0..2 {
        driver.device.date_shift.set(day * 86_400);
        driver.tap("Puzzles");
        solve(&mut driver);
        driver.tap("Back");
    }
    let ratings: Vec<u16> = journal(&driver).puzzle_ratings.iter().map(|(_, (_, rating))| rating).collect();
    driver.taps(&["Challenges", "Your progress"]);
    assert!(700 < ratings[0] && ratings[0] < ratings[1]);
    driver.expect(&format!("Puzzle rating: from {} on 1 January to {} on 2 January", ratings[0], ratings[1]));
}
