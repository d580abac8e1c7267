//! The weekly challenge.

use super::*;
use crate::app::tests::PHONE;
use crate::core::challenges::journal::Medal;
use crate::core::challenges::weekly::Week;

#[test]
fn a_week_is_the_same_on_two_devices_and_stays_open_afterwards() {
    let mut early = Driver::new();
    early.taps(&["Challenges", "Weekly challenge", "Play"]);
    early.expect(&format!("Black: {}", Week(2974).rival().name));
    let mut late = Driver::new();
    late.device.date_shift.set(3 * 86_400);
    late.taps(&["Challenges", "Weekly challenge"]);
    late.expect(Week(2975).rules().name());
    late.taps(&["The week before", "Play"]);
    assert_eq!(early.board(), late.board());
}

#[test]
fn a_weekly_game_is_taken_up_after_a_restart_and_its_ending_is_the_weeks() {
    let mut driver = Driver::new();
    driver.taps(&["Challenges", "Weekly challenge", "Play"]);
    driver.play_any_action();
    let board = driver.board();
    let mut driver = Driver::start(&driver.device, PHONE, None);
    driver.taps(&["Challenges", "Weekly challenge", "Continue"]);
    assert_eq!(driver.board(), board);
    driver.taps(&["Resign", "Resign", "Back"]);
    driver.expect("is not beaten yet");
    assert_eq!(journal(&driver).weeks.get(&Week(2974)), Some(Medal::Tried));
    assert!(driver.device.files_like("story.json").is_empty());
    driver.taps(&["Back", "Your progress"]);
    driver.expect("0 won and 1 lost");
}
