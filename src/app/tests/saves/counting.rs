//! What History counts, and what Continue offers.

use super::*;
use crate::app::tests::play::WHITE_CROSSES;
use crate::ui::input::Event;

fn losses(cx: &mut Context) -> usize {
    History::open(&mut cx.store).results(Level::Medium)[2]
}

#[test]
fn an_ending_played_again_is_one_game() {
    let mut driver = Driver::two_players();
    driver.play(WHITE_CROSSES);
    for _ in 0..3 {
        driver.tap("Undo");
        driver.play("b4b5");
    }
    driver.tap("Back");
    assert!(!driver.sees("Continue"));
    driver.tap("History");
    assert!(driver.sees("Game 1") && !driver.sees("Game 2") && !driver.sees("Variation"));
}

#[test]
fn another_ending_after_undo_is_kept_but_not_counted() {
    let mut cx = window(&Device::default());
    let mut slot = Slot::new(Details::default(), &mut cx);
    for line in ["a1a2 e5e4 resigns", "a1a2 e5e4", "a1a2 e5e4 a2a3", "a1a2 e5e4 a2a3 resigns"] {
        slot.save(&record(1, line), &mut cx);
    }
    assert_eq!(lines(&mut cx), ["a1a2 e5e4 a2a3 resigns", "a1a2 e5e4 resigns"]);
    assert_eq!((losses(&mut cx), slot.details.counts()), (1, false));
}

#[test]
fn deleting_a_game_takes_it_out_of_the_results() {
    let mut cx = window(&Device::default());
    import(&mut cx, &backup_of(25, true));
    let oldest = all_games(&mut cx).pop().unwrap();
    games::delete(&mut cx.store, &oldest);
    assert_eq!((losses(&mut cx), all_games(&mut cx).len()), (24, 24));
}

#[test]
fn play_tests_and_untouched_games_leave_no_trace() {
    let mut driver = Driver::two_players();
    driver.play("a1a2");
    driver.taps(&["Back", "Play the computer", "Beginner", "Black", "Start"]);
    driver.wait_until("the computer's opening", |driver| driver.sees("Action 1, White"));
    driver.taps(&["Back", "Workshop", "New map", "Test"]);
    driver.play_any_action();
    driver.restart();
    driver.expect("Continue, Two players");
    assert_eq!(lines(&mut window(&driver.device)), ["a1a2"]);
}

#[test]
fn an_option_does_not_change_a_finished_games_date() {
    let mut driver = Driver::two_players();
    driver.play(WHITE_CROSSES);
    driver.device.date_shift.set(3 * 86_400);
    driver.taps(&["Back", "History", "Game 1", "Options", "Face across the table", "Done", "Back"]);
    assert!(driver.sees("3 days ago") && !driver.sees("Game 2"));
    assert!(all_games(&mut window(&driver.device))[0].details.across_table);
}

#[test]
fn the_rows_of_one_day_differ() {
    let mut driver = Driver::two_players();
    driver.play(WHITE_CROSSES);
    driver.device.date_shift.set(3600);
    driver.tap("Rematch");
    driver.play("a1a2");
    driver.taps(&["Resign", "Resign", "Back", "History"]);
    ["Today 0:00 · 6 moves", "Today 1:00 · 1 move"].into_iter().for_each(|words| driver.expect(words));
}

#[test]
fn a_pasted_game_is_kept_once_and_is_not_the_players_result() {
    let mut driver = Driver::two_players();
    driver.play("e1d3");
    driver.tap("Back");
    for line in ["a1a2 e5e4", "a1a2 e5e4", "d1d2 resigns", "d1d2 resigns"] {
        driver.send(vec![Event::Pasted(record(0, line).to_json())]);
        driver.tap("Back");
    }
    driver.restart();
    driver.expect("Continue, Two players");
    let mut cx = window(&driver.device);
    assert_eq!(lines(&mut cx), ["a1a2 e5e4", "d1d2 resigns", "e1d3"]);
    assert_eq!(losses(&mut cx), 0);
}
