//! Other authors' chapters, sound or not.

use serde_json::json;

use super::lone_puzzle;
use crate::app::kit::context::{Context, Navigation};
use crate::app::screens::story::run::Run;
use crate::app::tests::{Device, Driver, PHONE};
use crate::app::{Launch, OpenedFile};
use crate::core::story::campaign::{Campaign, Place};
use crate::core::story::chapter::Chapter;
use crate::core::story::progress::Mark;
use crate::core::story::testing::{SAMPLE, chapter_file, puzzle_json};

pub(super) fn with_two_chiefs() -> String {
    let fine = puzzle_json("fine", "4k/1R3/5/5/K4 w", "any", 1);
    let mut twins = puzzle_json("twins", "4k/1R3/5/5/K4 w", "any", 1);
    twins["board"][2][2] = json!({"type": "CHIEF", "player": "black"});
    String::from_utf8(chapter_file(&[twins, fine])).unwrap()
}

fn launched(bytes: impl Into<Vec<u8>>, step: Option<&str>) -> Driver {
    let file = OpenedFile { name: "chapter.json".to_owned(), bytes: bytes.into(), step: step.map(str::to_owned) };
    Driver::start(&Device::default(), PHONE, Some(Launch::File(file)))
}

#[test]
fn the_sample_plays_unchanged() {
    let mut driver = launched(SAMPLE, None);
    for line in ["Mist lies on the water.", "Elder: The far bank is nearer than it looks.", "Elder: …"] {
        driver.settle();
        driver.expect(line);
        driver.tap("Next line");
    }
    driver.play("b3b4");
    assert!(driver.on("d4").starts_with("Black Chief"));
    driver.play("b4b5");
    driver.tap("Continue");
    driver.play("b3a5");
    driver.tap("Continue");
    driver.expect("Chapter 9, Format sample, 2 of 2 solved");
    driver.tap("Back");
    driver.expect("Story, Start here");
}

#[test]
fn a_step_is_opened_by_its_id() {
    launched(SAMPLE, Some("sample_no_chief")).expect("One Leap");
    launched(SAMPLE, Some("nope")).expect("no step has the id \"nope\"");
}

#[test]
fn a_rehearsal_keeps_nothing_and_closes_once() {
    let device = Device::default();
    let mut cx = Context::new(device.host());
    let chapter = Chapter::from_json(SAMPLE.as_bytes()).unwrap().value;
    let stage = Run::trial(Campaign::of_file(chapter)).stage(Place { chapter: 0, step: 2 });
    assert!(stage.may_skip(&mut cx));
    stage.count_failure(&mut cx);
    stage.finish(Mark::Done, &mut cx);
    assert!(matches!(cx.navigation[..], [Navigation::Close]));
    assert_eq!(device.files_like(""), [""; 0]);
}

#[test]
fn player_check_15_an_unplayable_position_is_refused_with_reasons() {
    let mut driver = launched(with_two_chiefs(), None);
    driver.expect("Black has 2 Chiefs");
    driver.tap("Skip");
    driver.play("b4b5");
    driver.expect("Solved!");
}

#[test]
fn a_board_without_an_opponent_plays() {
    let mut driver = lone_puzzle("5/5/5/1R3/5 w", "cross_piece", 3);
    driver.play("b2b3");
    driver.expect("Black has no pieces, and passes.");
    driver.play("b3b4 b4b5");
    driver.expect("Solved!");
}

#[test]
fn an_impossible_puzzle_says_so_when_asked() {
    let mut driver = lone_puzzle("4r/5/R4/5/2K2 w", "capture_chief", 2);
    driver.tap("Hint");
    driver.settle();
    driver.expect("This puzzle cannot be won as it is set.");
}

#[test]
fn long_and_empty_dialogs_are_read_to_their_end() {
    let long = json!({"type": "dialog", "lines": [{"text": format!("{}end", "word ".repeat(100))}]});
    let mut driver = launched(chapter_file(&[json!({"type": "dialog", "lines": []}), long]), None);
    for _ in 0..20 {
        if !driver.sees("word end") {
            driver.settle();
            driver.tap("Next line");
        }
    }
    driver.expect("word end");
}
