mod achievements;
mod daily;
mod puzzles;
mod weekly;

use crate::app::kit::context::Context;
use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;
use crate::core::challenges::journal::Journal;
use crate::core::story::pool::{self, Entry};
use crate::core::story::study::Study;
use crate::core::wachesaw::Goal;

const FIXTURE: &[u8] = include_bytes!("../../../../../tests/fixtures/saves/challenges-v1.json");

fn journal(driver: &Driver) -> Journal {
    Context::new(driver.device.host()).store.load()
}

/// Which puzzle of the pools the screen shows.
fn on_the_board(driver: &Driver) -> &'static Entry {
    let count = driver.board().iter().filter(|square| square.contains("White") || square.contains("Black")).count();
    let is_shown = |entry: &&Entry| {
        let puzzle = entry.puzzle();
        let stands = |(square, piece): (crate::core::Square, crate::core::wachesaw::Piece)| {
            let label = format!("{square}, {} {}", piece.side, puzzle.rules.piece_type(piece.kind).name);
            driver.sees(&label)
        };
        puzzle.start.pieces().count() == count && puzzle.start.pieces().all(stands)
    };
    pool::entries().iter().chain(pool::on_terrain()).find(is_shown).expect("a puzzle is on the board")
}

fn winning_line(entry: &Entry) -> Vec<String> {
    let puzzle = entry.puzzle();
    let study = Study::of(&puzzle.rules, &puzzle.start, Goal::Any, entry.actions).unwrap();
    study.line.iter().step_by(2).map(|(_, action)| format!("{}{}", action.from, action.to)).collect()
}

/// Stops at the last action.
fn solve(driver: &mut Driver) {
    for (index, action) in winning_line(on_the_board(driver)).iter().enumerate() {
        driver.wait(if index > 0 { 1.0 } else { 0.0 });
        driver.drag(&action[..2], &action[2..]);
    }
    driver.expect("Solved!");
}

fn fail(driver: &mut Driver) {
    let entry = on_the_board(driver);
    let (puzzle, right) = (entry.puzzle(), winning_line(entry).remove(0));
    let actions = crate::core::Game::actions(&*puzzle.rules, &puzzle.start);
    let moves = actions.iter().filter(|&&action| !puzzle.start.is_swap(action));
    let wrong = moves.map(|action| format!("{}{}", action.from, action.to)).find(|action| *action != right).unwrap();
    driver.drag(&wrong[..2], &wrong[2..]);
    driver.wait_until("the refutation", |driver| {
        driver.sees("Missed") || driver.sees("stops you") || driver.sees("You lost")
    });
}

#[test]
fn the_first_version_of_the_journal_opens_whole_and_travels_in_a_backup() {
    let mut driver = Driver::new();
    driver.device.put("challenges.json", FIXTURE);
    let mut stored: serde_json::Value = serde_json::from_slice(FIXTURE).unwrap();
    stored.as_object_mut().unwrap().remove("version");
    assert_eq!(serde_json::json!(journal(&driver)), stored);
    let mut other = Driver::new();
    other.import(&driver.export());
    assert_eq!(journal(&other), journal(&driver));
}

pub(in crate::app) fn tour(driver: &mut Driver, visit: Visitor) {
    driver.taps(&["Challenges", "Your progress"]);
    visit("progress-empty", driver);
    driver.device.put("challenges.json", FIXTURE);
    driver.taps(&["Back", "Weekly challenge"]);
    visit("weekly", driver);
    driver.tap("Play");
    driver.play_any_action();
    visit("weekly-game", driver);
    driver.taps(&["Resign", "Resign", "Back", "Back"]);
    visit("challenges", driver);
    for (entry, name) in
        [("Achievements", "achievements"), ("Your progress", "progress"), ("Puzzles by theme", "practice")]
    {
        driver.tap(entry);
        visit(name, driver);
        driver.tap("Back");
    }
    driver.tap("Puzzle run");
    visit("run-page", driver);
    driver.tap("Start");
    visit("run", driver);
    driver.taps(&["Skip", "Stop"]);
    visit("run-over", driver);
    driver.taps(&["Back", "Back", "Daily puzzle", "Calendar", "The month before"]);
    visit("daily-calendar", driver);
}
