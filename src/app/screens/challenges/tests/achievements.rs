//! Which games earn what.

use std::collections::HashSet;

use super::*;
use crate::app::saves::achievements::Achievement;
use crate::app::saves::games::{Details, Origin, Slot};
use crate::app::saves::journal::hear_ending;
use crate::core::challenges::journal::Medal;
use crate::core::challenges::weekly::Week;
use crate::core::search::Level;
use crate::core::wachesaw::Rules;
use crate::core::{Game, Player, Record, Timeline};

/// White's Keeper takes the Chief with its third action.
fn quick_win(level: Level) -> Record<Rules> {
    let mut record = Record::new(Timeline::<Rules>::new(Rules::classic()));
    record.black = Player::Computer(level);
    for action in "d1d2 c5c4 d2c3 e5e4 c3c4".split(' ') {
        record.timeline.play(record.timeline.rules().read_action(action).unwrap()).unwrap();
    }
    record
}

fn after(record: &Record<Rules>, details: Details) -> Journal {
    let mut cx = Context::new(Driver::new().device.host());
    let mut slot = Slot::new(details, &mut cx);
    slot.save(record, &mut cx);
    hear_ending(record, &slot.details, &mut cx);
    cx.store.load()
}

fn earned(record: &Record<Rules>, details: Details) -> Vec<String> {
    after(record, details).achievements.into_keys().collect()
}

#[test]
fn there_are_about_thirty_and_none_is_free() {
    assert_eq!(Achievement::all().map(|achievement| achievement.id).collect::<HashSet<_>>().len(), 33);
    let mut driver = Driver::new();
    driver.tap("Challenges");
    driver.expect("Achievements, 0 of 33");
}

#[test]
fn a_dare_needs_its_level_and_some_need_no_help() {
    assert_eq!(earned(&quick_win(Level::Easy), Details::default()), ["chief-hunter"]);
    assert_eq!(earned(&quick_win(Level::Master), Details::default()), ["chief-hunter", "master", "swift"]);
    let aided = Record { is_aided: true, ..quick_win(Level::Master) };
    assert_eq!(earned(&aided, Details::default()), ["chief-hunter", "swift"]);
}

#[test]
fn pasted_games_play_tests_and_games_between_friends_earn_nothing() {
    let win = quick_win(Level::Master);
    assert!(earned(&win, Details::pasted()).is_empty());
    assert!(earned(&win, Details { is_trial: true, ..Details::default() }).is_empty());
    assert!(earned(&Record { black: Player::Human, ..win }, Details::default()).is_empty());
}

#[test]
fn a_weeks_medal_says_whether_there_was_help() {
    for (is_aided, medal) in [(false, Medal::Unaided), (true, Medal::Won)] {
        let details = Details { origin: Some(Origin::of_week(Week(7))), ..Details::default() };
        assert_eq!(after(&Record { is_aided, ..quick_win(Level::Easy) }, details).weeks.get(&Week(7)), Some(medal));
    }
}

#[test]
fn a_win_on_the_board_is_announced_once_and_listed() {
    let mut driver = Driver::new();
    let mut nearly = quick_win(Level::Easy);
    nearly.rewind_to(4);
    let mut cx = Context::new(driver.device.host());
    Slot::new(Details::default(), &mut cx).save(&nearly, &mut cx);
    driver.restart();
    driver.tap("Continue");
    driver.play("c3c4");
    driver.expect("Achievement: Happy Hunting");
    driver.settle();
    driver.tap("Undo");
    driver.play("c3c4");
    assert!(!driver.sees("Achievement"));
    driver.taps(&["Back", "Challenges", "Achievements"]);
    driver.expect("capturing its Chief. Earned on 1 January");
}

#[test]
fn what_was_done_before_there_were_achievements_counts() {
    let mut driver = Driver::new();
    driver.import(include_str!("../../../../../tests/fixtures/saves/3a69aad/backup.json"));
    driver.tap("Challenges");
    assert_eq!(journal(&driver).achievements.into_keys().collect::<Vec<_>>(), ["maker"]);
}
