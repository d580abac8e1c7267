//! Each result is counted once, and for the right thing.

use serde_json::{Value, json};

use super::{at_step, solve};
use crate::app::tests::{Device, Driver, PHONE};
use crate::core::story::endless::Endless;
use crate::core::story::testing::puzzle_json;
use crate::ui::input::{Event, Key};

const HERE: &str = "4k/1R3/5/5/K4 w";
const THERE: &str = "4k/2R2/5/5/K4 w";

fn chapter(id: Option<&str>, position: &str, words: &str) -> Value {
    let game = json!({"type": "match", "id": "game", "level": 1, "description": words});
    json!({"id": id, "title": "Ford", "steps": [puzzle_json("p", position, "any", 1), game]})
}

/// Opens the chapter's map, and gives its count of solved steps.
fn solved_in(driver: &mut Driver, chapter: &Value) -> String {
    driver.restart();
    driver.open(&chapter.to_string());
    driver.tap("Back");
    driver.control("Chapter").unwrap().label.split(", ").nth(2).unwrap().to_owned()
}

fn has_saved_match(driver: &mut Driver, chapter: &Value) -> bool {
    solved_in(driver, chapter);
    driver.tap("Step 2");
    driver.control("Resume").is_some()
}

#[test]
fn chapters_with_one_title_share_neither_progress_nor_matches() {
    for (ours, other) in [
        (chapter(None, HERE, ""), chapter(None, THERE, "")),
        (chapter(Some("one"), HERE, ""), chapter(Some("two"), HERE, "")),
    ] {
        let mut driver = Driver::new();
        driver.open(&ours.to_string());
        driver.play("b4b5");
        driver.taps(&["Continue", "Play"]);
        driver.play("a1a2");
        assert_eq!([&ours, &other].map(|it| solved_in(&mut driver, it)), ["1 of 2 solved", "0 of 2 solved"]);
        assert_eq!([&ours, &other].map(|it| has_saved_match(&mut driver, it)), [true, false]);
    }
}

#[test]
fn a_star_outlasts_new_words_but_not_a_new_board_under_the_same_id() {
    let mut driver = Driver::new();
    driver.open(&chapter(Some("one"), HERE, "").to_string());
    driver.play("b4b5");
    let mut reworded = chapter(Some("one"), HERE, "New words");
    (reworded["title"], reworded["steps"][0]["title"]) = ("Renamed".into(), "Retitled".into());
    assert_eq!(solved_in(&mut driver, &reworded), "1 of 2 solved");
    assert_eq!(solved_in(&mut driver, &chapter(Some("one"), THERE, "")), "0 of 2 solved");
}

#[test]
fn what_the_first_release_kept_under_a_title_goes_to_one_chapter() {
    let device = Device::default();
    device.put("story.json", br#"{"version": 1, "steps": {"Ford/p": {"mark": "unaided", "failures": 0}}}"#);
    let mut driver = Driver::start(&device, PHONE, None);
    let counts = [HERE, THERE, HERE].map(|position| solved_in(&mut driver, &chapter(None, position, "")));
    assert_eq!(counts, ["1 of 2 solved", "0 of 2 solved", "1 of 2 solved"]);
}

#[test]
fn leaving_a_puzzle_does_not_wipe_out_a_hint_or_a_failure() {
    for aid in [|driver: &mut Driver| driver.tap("Hint"), |driver: &mut Driver| driver.play("a3a4")] {
        let mut driver = at_step("out-of-reach");
        aid(&mut driver);
        driver.restart();
        driver.taps(&["Story", "Continue"]);
        driver.play("e3d4 d4e5");
        assert!(driver.sees("Solved!") && !driver.sees("A star"));
        driver.tap("Back");
        driver.expect("Out of Reach, Win in 2, solved");
        assert!(!driver.sees("Out of Reach, Win in 2, solved unaided"));
    }
}

#[test]
fn two_windows_rate_one_endless_puzzle_once() {
    let (mut first, mut expected) = (Driver::new(), Endless::default());
    let mut second = Driver::start(&first.device, PHONE, None);
    let entry = expected.next_puzzle();
    [&mut first, &mut second].into_iter().for_each(|driver| driver.tap("Puzzles"));
    [&mut first, &mut second].into_iter().for_each(|driver| solve(driver, &entry.puzzle()));
    second.expect("rated already, in another window");
    expected.record(entry, true);
    first.restart();
    first.expect(&format!("Rating {}", expected.rating()));
}

#[test]
fn enter_on_the_focused_skip_skips() {
    let mut driver = at_step("out-of-reach");
    for _ in 0..3 {
        driver.play("a3a4");
        driver.send(vec![Event::Key(Key::Enter)]);
    }
    driver.play("a3a4");
    let skip = driver.control("Skip").unwrap().id.to_string();
    driver.send(vec![Event::Focus(skip), Event::Key(Key::Enter)]);
    driver.tap("Back");
    driver.expect("Out of Reach, Win in 2, skipped");
}

#[test]
fn choosing_a_theme_keeps_the_chosen_pieces() {
    let mut driver = at_step("the-weir");
    driver.restart();
    let set = crate::ui::piece_set::PieceSet::named("wood").unwrap();
    driver.taps(&["Settings", "Gallery", "Pieces", &set.name, "Back"]);
    for theme in crate::ui::theme::Theme::all(false) {
        let id = crate::ui::Id::new("theme").keyed(&theme.id).to_string();
        driver.send(vec![Event::Activate(id)]);
        let settings: Value = serde_json::from_slice(&driver.device.file("settings.json")).unwrap();
        assert_eq!((&settings["theme"], &settings["piece_set"]), (&json!(theme.id), &json!(set.id)));
    }
}
