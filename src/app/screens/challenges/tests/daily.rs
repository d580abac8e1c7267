//! Sharing a daily result, and the calendar.

use super::*;
use crate::app::host::Request;
use crate::core::story::daily::Day;
use crate::ui::input::Event;

fn shared(driver: &mut Driver) -> (String, String) {
    driver.tap("Share");
    let Some(Request::Share { message, code }) = driver.requests.last() else { panic!("nothing was shared") };
    (message.clone(), code.clone())
}

#[test]
fn a_shared_result_tells_how_it_went_and_its_link_opens_the_same_puzzle() {
    let mut driver = Driver::new();
    driver.tap("Daily puzzle");
    assert!(!driver.sees("Share"));
    driver.tap("Play");
    let entry = on_the_board(&driver);
    fail(&mut driver);
    driver.restart();
    driver.taps(&["Daily puzzle", "Play", "Hint", "Back", "Play"]);
    solve(&mut driver);
    let (message, code) = shared(&mut driver);
    assert_eq!(message, "Wachesaw daily, Friday 1 January: win in 4\n🟥🟨🟩 Solved in 2 tries, with a hint\n");
    driver.taps(&["Continue", "Play again"]);
    fail(&mut driver);
    driver.tap("Back");
    assert_eq!(shared(&mut driver).0, message);

    let text = format!("{message}https://a.example/#{code} beat that");
    for (days_ahead, opens) in [(30, true), (-1, true), (-2, false)] {
        let mut friend = Driver::new();
        friend.device.date_shift.set(days_ahead * 86_400);
        friend.send(vec![Event::Pasted(text.clone())]);
        assert!(if opens { on_the_board(&friend) == entry } else { friend.sees("is not out yet") });
    }
}

#[test]
fn an_old_day_can_be_solved_from_the_calendar_but_makes_no_streak() {
    let mut driver = Driver::new();
    driver.taps(&["Daily puzzle", "Calendar"]);
    driver.expect("January 2027");
    for name in ["Saturday 2 January", "The month after"] {
        assert!(!driver.control(name).unwrap().enabled);
    }
    driver.taps(&["The month before", "Monday 28 December"]);
    assert_eq!(on_the_board(&driver), Day::monday_of(2974).puzzle());
    solve(&mut driver);
    driver.tap("Continue");
    ["December 2026", "Monday 28 December, solved", "this month: 1"].into_iter().for_each(|words| driver.expect(words));
    assert!(!driver.device.files_like("story").iter().any(|file| file.ends_with(".json")));
}

#[test]
fn dates_are_right_across_leap_days_and_centuries() {
    for (time, date) in
        [(0, (1970, 0, 1)), (951_782_400, (2000, 1, 29)), (4_107_542_400, (2100, 2, 1)), (-1, (1969, 11, 31))]
    {
        assert_eq!(Day::at(time, 0).date(), date);
    }
}
