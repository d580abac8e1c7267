//! A won match leads on, however it was opened.

use serde_json::json;

use super::campaign::win_match;
use super::{at_step, go_to};
use crate::app::kit::context::Context;
use crate::app::screens::story::in_play::ChaptersInPlay;
use crate::app::tests::Driver;
use crate::core::story::campaign::Campaign;
use crate::core::story::chapter::Activity;
use crate::core::story::testing::chapter_file;
use crate::ui::input::Event;

const MATCH: &str = "match-burr";

/// Wins as White against Beginner on Classic, and gives the title of the step that follows in the story.
fn win(driver: &mut Driver) -> String {
    let story = Campaign::story();
    let place = story.places().find(|&place| story.key(place) == MATCH).unwrap();
    let Activity::Match(game) = &story.step(place).activity else { panic!("{MATCH} is no match") };
    win_match(driver, game);
    driver.tap("Continue");
    story.step(story.after(place).unwrap()).title.clone()
}

fn one_match() -> String {
    let step = json!({ "type": "match", "id": "only", "title": "The only step", "level": 1, "player": "white" });
    String::from_utf8(chapter_file(&[step])).unwrap()
}

#[test]
fn after_a_restart_and_in_a_replay() {
    let mut driver = at_step(MATCH);
    driver.tap("Play");
    driver.play("a1a2");
    driver.restart();
    driver.taps(&["Continue", "Undo"]);
    let next = win(&mut driver);
    driver.expect(&next);

    go_to("who-paddles", &mut driver);
    let story = Campaign::story();
    let step = story.places().position(|place| story.key(place) == MATCH).unwrap() + 1;
    driver.taps(&["Back", &format!("Step {step}"), "Play"]);
    let next = win(&mut driver);
    driver.expect(&next);
    assert!(driver.control("Next line").is_some());
}

#[test]
fn in_a_chapter_of_one_match() {
    let mut driver = Driver::new();
    driver.open(&one_match());
    driver.tap("Play");
    win(&mut driver);
    assert!(driver.board().is_empty() && driver.control("Play").is_none(), "{:#?}", driver.labels());
}

#[test]
fn in_a_play_test_which_is_never_stored() {
    let mut driver = Driver::new();
    driver.send(vec![Event::FileChanged { name: "chapter.json".to_owned(), bytes: one_match().into(), step: None }]);
    driver.tap("Play");
    win(&mut driver);
    assert!(driver.board().is_empty() && driver.control("Play").is_none(), "{:#?}", driver.labels());
    assert!(driver.device.files_like("game").is_empty() && driver.device.files_like("history").is_empty());
}

fn match_then_dialog(title: &str) -> String {
    let dialog = json!({ "type": "dialog", "lines": [{ "text": "Well played." }] });
    json!({ "title": title, "steps": [{ "type": "match", "level": 1 }, dialog] }).to_string()
}

fn win_after_a_restart(driver: &mut Driver) {
    driver.restart();
    driver.taps(&["Continue", "Undo"]);
    win(driver);
    driver.expect("Well played.");
    driver.tap("Back");
    driver.expect("1 of 1 solved");
}

#[test]
fn in_a_pasted_chapter_whose_match_came_from_another_device() {
    let mut driver = Driver::new();
    driver.send(vec![Event::Pasted(match_then_dialog("Pasted"))]);
    driver.tap("Play");
    driver.play("a1a2");
    driver.device.put("device/chapters.json", br#"{"version": 1, "files": {}}"#);
    win_after_a_restart(&mut driver);
}

#[test]
fn in_a_chapter_from_a_file_after_a_restart_and_only_files_in_play_are_kept() {
    let mut driver = Driver::new();
    for title in ["First", "Second"] {
        driver.open(&match_then_dialog(title));
        driver.tap("Play");
        driver.play("a1a2");
        win_after_a_restart(&mut driver);
    }
    let kept: ChaptersInPlay = Context::new(driver.device.host()).store.load();
    assert_eq!(kept.files.into_values().collect::<Vec<_>>(), [match_then_dialog("Second")]);
}

#[test]
fn in_a_chapter_that_version_1_kept() {
    let mut driver = Driver::new();
    driver.open(&match_then_dialog("First"));
    driver.tap("Play");
    driver.play("a1a2");
    driver.device.put("device/chapters.json", include_bytes!("../../../../../tests/fixtures/saves/chapters-v1.json"));
    win_after_a_restart(&mut driver);
}
