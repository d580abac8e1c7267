//! The editor says what is so, and does not keep quiet.

use serde_json::json;

use crate::app::tests::{Device, Driver, viewport};
use crate::core::story::testing::{chapter_file, puzzle_json};
use crate::ui::input::Key;

const TWO_STEPS_AWAY: &str = "4k/5/R4/5/K4 w";

fn editing(steps: &[serde_json::Value]) -> Driver {
    let mut driver = Driver::new();
    driver.tap("Workshop");
    driver.open(str::from_utf8(&chapter_file(steps)).unwrap());
    driver.tap("Edit");
    driver
}

#[test]
fn an_unsolvable_puzzle_or_a_blank_dialog_is_not_ready_and_is_not_shared_in_silence() {
    let sound = puzzle_json("sound", TWO_STEPS_AWAY, "any", 2);
    for (step, verdict, fault) in [
        (
            puzzle_json("hopeless", TWO_STEPS_AWAY, "any", 1),
            "Has a step that cannot be passed",
            "Step 2: Unsolvable in 1",
        ),
        (json!({"type": "dialog", "lines": [{"text": " "}]}), "Plays, with warnings", "Step 2: Nothing is said"),
    ] {
        let mut driver = editing(&[sound.clone(), step]);
        driver.expect_verdict(verdict);
        // From the editor, and then from the work's own page.
        for means in ["Copy code", "Export file", "Back", "Copy link"] {
            driver.tap(means);
            driver.settle();
            if means != "Back" {
                ["It was shared, but has faults", fault].into_iter().for_each(|words| driver.expect(words));
                driver.tap("OK");
            }
        }
    }
    let mut driver = editing(&[sound]);
    driver.tap("Copy code");
    driver.expect_verdict("Ready to play");
}

#[test]
fn with_exactly_on_the_listed_line_solves_the_puzzle_and_has_a_key() {
    let mut driver = editing(&[puzzle_json("p", TWO_STEPS_AWAY, "cross_piece", 3)]);
    driver.taps(&["Step 1", "Goal", "Exactly"]);
    driver.settle();
    driver.tap("Verdict");
    driver.expect("with Exactly on it fails the puzzle");
    driver.expect("K is the Chief · R is the Hunter");
    let lines: Vec<&str> = driver.labels().into_iter().filter(|label| label.starts_with("1. ")).collect();
    assert!(matches!(lines[..], [line] if line.contains(" 3. R") && line.ends_with('5')), "{lines:?}");
}

#[test]
fn pieces_that_a_change_takes_off_the_board_are_mentioned() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map", "Width: more", "Width: less"]);
    assert!(!driver.announced.concat().contains("off the board. Undo"));
    driver.tap("Width: less");
    assert!(driver.announced.concat().contains("That took 2 pieces off the board."));
}

#[test]
fn a_name_can_be_emptied_letter_by_letter() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map"]);
    for way in [&["About", "Name"][..], &["Pieces", "Piece R", "Name"]] {
        driver.taps(way);
        driver.press(Key::End);
        (0..10).for_each(|_| driver.press(Key::Backspace));
        driver.tap("Done");
        assert_eq!(driver.control("Name").unwrap().label, "Name, ");
    }
    driver.tap("Save");
    let work = driver.latest_work();
    assert_eq!([&work["name"], &work["pieces"]["HUNTER"]["name"]], ["Untitled map", "Unnamed piece"]);
}

#[test]
fn leaving_can_be_cancelled() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map", "Fire", "c3", "Back", "Cancel"]);
    assert_eq!(driver.on("c3"), "empty, fire");
}

#[test]
fn a_long_name_is_spoken_whole_and_vietnamese_has_its_letters() {
    let title = "Việt Nam, and the very long way over the water to get there";
    assert!(title.chars().chain("ơưỹẶe\u{323}\u{302}".chars()).all(crate::ui::text::can_show));
    let mut driver = Driver::start(&Device::default(), viewport(320.0, 568.0, 2.0), None);
    driver.taps(&["Workshop", "New chapter"]);
    driver.fill_in("Title", title);
    assert!(driver.labels().contains(&title));
    driver.taps(&["Save", "Back"]);
    driver.expect(&format!("Work 1, {title}"));
    assert_eq!(driver.scene.cut_short, [""; 0]);
    driver.tap("Work 1");
    assert!(driver.labels().contains(&title));
}

#[test]
fn each_new_or_duplicated_chapter_has_an_id_of_its_own() {
    let (mut driver, mut ids) = (Driver::new(), std::collections::BTreeSet::new());
    driver.tap("Workshop");
    for way in [&["New chapter", "Save", "Back"][..], &["New chapter", "Save", "Back"], &["Work 1", "Duplicate"]] {
        driver.taps(way);
        assert!(ids.insert(driver.latest_work()["id"].as_str().unwrap().to_owned()));
    }
}
