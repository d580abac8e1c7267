//! The privacy page, the licences, and the way from Safari to the Home Screen.

use super::tour::Visitor;
use super::{Device, Driver, PHONE};
use crate::app::host::{Habitat, Request};
use crate::ui::input::Event;

fn start_in(habitat: Habitat) -> Driver {
    Driver::start(&Device::living_in(habitat), PHONE, None)
}

pub(super) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["Settings", "Privacy"]);
    visit("privacy", driver);
    driver.taps(&["Back", "Licences"]);
    visit("licences", driver);
    driver.tap("Inter");
    visit("licence", driver);

    let mut tab = start_in(Habitat::SafariTab);
    tab.taps(&["Two players", "Start"]);
    tab.play("c1b2");
    tab.tap("Back");
    visit("safari-menu", &mut tab);
    tab.tap("Keep your progress");
    visit("safari-guide", &mut tab);
    let mut app = start_in(Habitat::HomeScreen);
    visit("home-screen-menu", &mut app);
    app.tap("Bring your progress");
    visit("home-screen-guide", &mut app);
}

#[test]
fn settings_lead_to_the_privacy_policy_and_the_licences() {
    let mut driver = Driver::new();
    driver.taps(&["Settings", "Privacy"]);
    driver.expect("Wachesaw has no advertising");
    assert!(driver.labels().contains(&"What stays on your device"));
    driver.taps(&["Back", "Licences", "Inter"]);
    driver.expect("SIL Open Font License");
}

#[test]
fn progress_goes_from_safari_to_the_home_screen() {
    let mut tab = start_in(Habitat::SafariTab);
    assert!(!tab.sees("Keep your progress"), "there is nothing to lose yet");
    tab.taps(&["Two players", "Start"]);
    tab.play("c1b2");
    let board = tab.board();
    tab.taps(&["Back", "Keep your progress", "Copy progress"]);
    let copied = tab.requests.iter().find_map(|request| match request {
        Request::Copy(text) => Some(text.clone()),
        _ => None,
    });

    let mut app = start_in(Habitat::HomeScreen);
    app.taps(&["Bring your progress", "Paste progress"]);
    assert!(app.requests.contains(&Request::Paste));
    app.send(vec![Event::Pasted(copied.unwrap())]);
    app.settle();
    assert!(!app.sees("Bring your progress"));
    app.tap("Continue");
    assert_eq!(app.board(), board);
    app.taps(&["Back", "Settings", "Bring your progress"]);
    app.expect("Paste progress");
}

#[test]
fn where_saves_last_nothing_is_said_of_the_home_screen() {
    let mut driver = Driver::two_players();
    driver.play("c1b2");
    driver.tap("Back");
    assert!(!driver.sees("your progress"));
}
