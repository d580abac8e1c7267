mod bursts;
mod campaign;
mod counting;
mod files;
mod matches;
mod pictures;
mod pool;
mod puzzles;

use serde_json::json;

use crate::app::tests::tour::Visitor;
use crate::app::tests::{Device, Driver, PHONE};
use crate::core::story::campaign::Campaign;
use crate::core::story::progress::{Mark, Progress};
use crate::core::story::puzzle::Puzzle;
use crate::core::story::study::Study;
use crate::core::story::testing::{SAMPLE, chapter_file, puzzle_json};

/// Stores progress in which every step before `id` is passed.
fn pass_steps_before(id: &str, device: &Device) {
    let (story, mut progress) = (Campaign::story(), Progress::default());
    for place in story.way_through().take_while(|&place| story.key(place) != id) {
        let is_starred = story.step(place).puzzle().is_some() && place.step % 3 > 0;
        progress.award(&story.key(place), if is_starred { Mark::Unaided } else { Mark::Done });
    }
    let mut document = json!(progress);
    document["version"] = json!(1);
    device.put("story.json", document.to_string().as_bytes());
}

fn go_to(id: &str, driver: &mut Driver) {
    pass_steps_before(id, &driver.device);
    driver.restart();
    driver.taps(&["Story", "Continue"]);
}

fn at_step(id: &str) -> Driver {
    let mut driver = Driver::start(&Device::default(), PHONE, None);
    go_to(id, &mut driver);
    driver
}

/// Drags out the proved line. The screen's replies must be that line's too.
fn solve(driver: &mut Driver, puzzle: &Puzzle) {
    let study = Study::of(&puzzle.rules, &puzzle.start, puzzle.goal, puzzle.max_moves).unwrap();
    for (_, action) in study.line.iter().step_by(2) {
        driver.drag(&action.from.to_string(), &action.to.to_string());
        driver.settle();
        if driver.sees("Solved!") {
            return;
        }
    }
    driver.expect("Solved!");
}

/// Visits each screen, for the layout test and the screenshots.
pub(in crate::app) fn tour(driver: &mut Driver, visit: Visitor) {
    let mut stop = |name: &str, driver: &mut Driver| {
        driver.settle();
        visit(&format!("story-{name}"), driver);
    };
    driver.tap("Story");
    stop("narration", driver);
    driver.tap("Next line");
    stop("dialog", driver);
    driver.tap("Skip");
    stop("puzzle", driver);
    driver.play("b4b5");
    stop("solved", driver);
    go_to("out-of-reach", driver);
    driver.taps(&["Hint", "Hint", "Hint"]);
    stop("hint", driver);
    for _ in 0..3 {
        driver.play("a3a4");
        driver.tap("Retry");
    }
    driver.play("a3a4");
    stop("refuted", driver);
    driver.tap("Back");
    stop("map", driver);
    for id in ["the-gap", "hold-reed-island"] {
        go_to(id, driver);
        stop(id, driver);
    }
    go_to("match-sedge", driver);
    stop("match", driver);
    driver.taps(&["Back", "Chapter 2"]);
    stop("chapters", driver);
    go_to("not-ours", driver);
    stop("nine-canoes", driver);
    go_to("the-ladder", driver);
    for _ in 0..5 {
        driver.settle();
        driver.tap("Next line");
    }
    stop("ladder", driver);
    driver.tap("Skip");
    stop("storm-puzzle", driver);
    driver.tap("Back");
    stop("storm-map", driver);
    driver.tap("Back");
    stop("storm-menu", driver);
    go_to("the-name", driver);
    driver.tap("Skip");
    stop("credits", driver);
    driver.taps(&["Done", "Daily puzzle"]);
    stop("daily", driver);
    driver.tap("Play");
    stop("daily-puzzle", driver);
    driver.taps(&["Back", "Back", "Puzzles"]);
    stop("endless", driver);
    driver.open(SAMPLE);
    driver.settle();
    driver.tap("Next line");
    stop("neutral-portrait", driver);
    driver.open(&files::with_two_chiefs());
    stop("unplayable", driver);
}

fn lone_puzzle(position: &str, goal: &str, max_moves: u64) -> Driver {
    let mut driver = Driver::new();
    driver.open(str::from_utf8(&chapter_file(&[puzzle_json("p", position, goal, max_moves)])).unwrap());
    driver
}
