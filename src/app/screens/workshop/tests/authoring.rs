//! Making, saving, sharing and playing, all through the screens.

use serde_json::json;

use crate::app::tests::{Device, Driver, viewport};
use crate::core::random::Random;
use crate::core::story::testing::SAMPLE;
use crate::core::workshop::code;
use crate::ui::geometry::point;
use crate::ui::input::{Key, Phase};
use crate::ui::scene::Role;

/// A Hunter two steps from the far row, out of the Chief's reach.
fn make_puzzle(driver: &mut Driver) {
    driver.tap("Puzzle");
    driver.drag("c5", "e5");
    driver.taps(&["White Hunter", "a3"]);
}

#[test]
fn a_chapter_is_built_saved_reopened_shared_and_played() {
    let mut author = Driver::new();
    author.taps(&["Workshop", "New chapter"]);
    author.fill_in("Title", "Día de río");
    make_puzzle(&mut author);
    author.expect_verdict("Forced in 2");
    author.expect("1. Ra4");
    author.tap("Replies");
    author.play("a3a4 e5d4");
    author.expect("Script: Kd4");
    author.tap("Words");
    author.fill_in("Hint", "Walk <b>straight</b>.");
    author.taps(&["Back", "Dialog", "Line 1", "Heron", "Stern"]);
    author.fill_in("Text", "Señor, the ford is near.");
    author.taps(&["Back", "Sky", "Back", "Arrange step 2", "Move up", "Save"]);
    let steps = &author.latest_work()["steps"];
    let line = json!({ "speaker": "Heron", "portrait": "heron_stern", "text": "Señor, the ford is near." });
    assert_eq!((&steps[0]["lines"][0], &steps[0]["background"]), (&line, &json!("sky")));
    assert_eq!((&steps[1]["opponent_moves"], &steps[1]["hint"]), (&json!(["Kd4"]), &json!("Walk <b>straight</b>.")));

    author.restart();
    author.taps(&["Workshop", "Work 1", "Edit"]);
    author.expect("Title, Día de río");
    author.tap("Copy link");
    let mut friend = Driver::new();
    friend.paste(&format!("https://example.org/game/#{}", author.handed_out()));
    friend.settle();
    friend.expect("Heron: Señor, the ford is near.");
    friend.tap("Next line");
    friend.play("a3a4");
    assert!(friend.on("d4").starts_with("Black Chief"));
    friend.play("a4a5");
    friend.expect("Solved!");
}

#[test]
fn a_map_is_built_saved_reopened_shared_and_played() {
    let mut author = Driver::start(&Device::default(), viewport(1280.0, 720.0, 1.0), None);
    author.taps(&["Workshop", "New map", "Width: more", "Height: more", "Marsh"]);
    author.drag("a3", "c3");
    author.taps(&["Pieces", "Add a piece type", "2 forward", "Jumps"]);
    author.fill_in("Name", "Scout");
    author.taps(&["Back", "Board", "White Scout", "f1", "Mirror White's half", "Rules", "Diagonal", "About", "Dusk"]);
    author.fill_in("Name", "Long Reeds");
    author.expect_verdict("Ready to play");
    author.taps(&["Back", "Save"]);

    author.restart();
    author.taps(&["Workshop", "Work 1", "Edit"]);
    assert_eq!([author.on("b3"), author.on("e4"), author.on("a6")], ["empty, marsh", "empty, marsh", "Black Scout"]);
    author.taps(&["About", "Copy code"]);
    let code = author.handed_out();
    author.tap("Export file");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&author.handed_out()).unwrap(), author.latest_work());

    let mut friend = Driver::new();
    friend.paste(&code);
    friend.taps(&["Keep in my library", "Back", "Two players", "Map", "Your map 1", "Start"]);
    friend.play("f1f3 a6a4 a1a2 a4a2");
    assert!(friend.on("f3").starts_with("White Scout") && friend.on("a2").starts_with("Black Scout"));
    assert_eq!(friend.latest_work()["theme"], "dusk");
}

#[test]
fn the_picker_opens_at_the_chosen_map() {
    let mut driver = Driver::new();
    driver.taps(&["Two players", "Map"]);
    let is_in_view = |driver: &Driver, name| driver.control(name).is_some_and(|card| card.rect.h > 100.0);
    assert!(is_in_view(&driver, "Wachesaw Classic") && !is_in_view(&driver, "Homecoming"));
    driver.taps(&["Homecoming", "Map"]);
    assert!(is_in_view(&driver, "Homecoming"));
}

#[test]
fn the_prover_names_each_kind_of_puzzle_while_the_author_edits() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New chapter"]);
    make_puzzle(&mut driver);
    driver.taps(&["Goal", "Move limit: more"]);
    driver.expect_verdict("Shorter than claimed: forced in 2");
    driver.taps(&["Move limit: less", "Move limit: less"]);
    driver.expect_verdict("Unsolvable in 1");
    driver.expect("With a limit of 2 it would be forced.");
    driver.taps(&["Move limit: more", "Board"]);
    driver.drag("e5", "b5");
    driver.expect_verdict("Unsolvable in 2");
    driver.tap("Replies");
    driver.play("a3a4 b5c5");
    driver.expect_verdict("Won only against the script");
    driver.taps(&["Board", "Black Chief", "e3"]);
    driver.expect_verdict("Cannot be played yet");
    driver.expect("Black has 2 Chiefs");
}

#[test]
fn a_play_test_is_one_tap_away_and_returns_to_the_same_place() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New chapter"]);
    make_puzzle(&mut driver);
    driver.tap("Goal");
    driver.settle();
    let before = driver.scene.regions.clone();
    driver.tap("Test");
    driver.play("a3a4 a4a5");
    driver.tap("Continue");
    assert_eq!(driver.scene.regions, before);
    assert!(driver.device.files_like("story").is_empty());
}

#[test]
fn an_unplayable_map_is_kept_and_refused_with_every_reason() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map", "River", "a1", "e5", "Save", "Test"]);
    driver.expect("White's Hunter cannot stand in the river on a1.\nBlack's Hunter cannot stand in the river on e5.");
    driver.restart();
    driver.taps(&["Workshop", "Work 1", "Edit"]);
    assert_eq!(driver.on("a1"), "White Hunter, river");
}

#[test]
fn the_balance_test_shows_progress_and_finds_a_lopsided_map() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map", "Erase", "a5", "b5", "d5", "e5", "Balance", "Test the balance"]);
    driver.expect("of 100 games");
    driver.settle();
    driver.expect("Favours White");
    driver.tap("Undo");
    driver.tap("Balance");
    assert!(!driver.sees("Favours White"));
}

#[test]
fn a_stroke_is_one_undo_and_a_piece_dragged_off_the_board_is_removed() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map"]);
    let start = driver.board();
    let from = driver.find("a1").center();
    driver.carry(&[from, point(200.0, 20.0)]);
    driver.touch(Phase::Up, point(200.0, 20.0));
    assert_eq!(driver.on("a1"), "empty");
    driver.tap("Fire");
    driver.drag("a3", "e3");
    let painted = driver.board();
    assert_eq!(painted.iter().filter(|label| label.ends_with("fire")).count(), 5);
    driver.taps(&["Undo", "Undo"]);
    assert_eq!(driver.board(), start);
    [Key::Redo, Key::Redo].into_iter().for_each(|key| driver.press(key));
    assert_eq!(driver.board(), painted);
}

#[test]
fn whatever_is_tapped_undo_leads_back_to_the_start_and_redo_to_the_end() {
    const LEAVES: [&str; 8] =
        ["Test", "Save", "Discard", "Test the balance", "Copy code", "Copy link", "Edit", "Paste"];
    for (seed, file) in [(1, SAMPLE), (2, include_str!("../../../../../data/rules/great-hunt.json"))] {
        let (mut driver, mut random) =
            (Driver::start(&Device::default(), viewport(1100.0, 720.0, 1.0), None), Random::new(seed));
        driver.tap("Workshop");
        driver.open(file);
        driver.tap("Edit");
        let start = driver.latest_work();
        for _ in 0..150 {
            let is_usable =
                |role| !matches!(role, Role::Status | Role::Scroll) && (role != Role::Square || seed % 2 == 0);
            let regions = driver.scene.regions.iter().filter(|it| is_usable(it.role) && !LEAVES.contains(&it.name()));
            let at = random.pick(&regions.map(|region| region.rect.center()).collect::<Vec<_>>()).unwrap();
            driver.tap_at(at);
            match driver.control("Edit") {
                Some(_) => driver.tap("Edit"),
                None if driver.control("Done").is_some() => driver.type_text("é "),
                None => {}
            }
        }
        if driver.control("Dismiss").is_some() {
            driver.press(Key::Escape);
        }
        driver.press(Key::Save);
        let end = driver.latest_work();
        assert_ne!(end, start);
        let mut count = 0;
        while driver.control("Undo").unwrap().enabled {
            driver.press(Key::Undo);
            count += 1;
        }
        driver.press(Key::Save);
        assert_eq!(driver.latest_work(), start);
        (0..count).for_each(|_| driver.press(Key::Redo));
        driver.press(Key::Save);
        assert_eq!(driver.latest_work(), end);
    }
}

#[test]
fn a_damaged_code_is_refused_and_changes_nothing() {
    let code = code::write(&serde_json::from_str(SAMPLE).unwrap()).unwrap();
    let mut driver = Driver::new();
    driver.tap("Workshop");
    driver.paste(&code[..code.len() - 12]);
    driver.expect("the code is cut short");
    driver.tap("OK");
    driver.paste(&code::write(&json!({ "board": { "width": 12 }, "rules": { "swap_range": 99 } })).unwrap());
    ["board.width", "rules.swap_range"].into_iter().for_each(|place| driver.expect(place));
    assert!(driver.device.files_like("library").is_empty());
}

#[test]
fn a_flood_is_painted_with_its_round_and_rises_in_the_play_test() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New map", "Flood", "e3", "Rises in round: less", "Rises in round: less", "a2"]);
    assert_eq!([driver.on("a2"), driver.on("e3")], ["empty, floods in round 2", "empty, floods in round 4"]);
    driver.tap("Test");
    assert_eq!([driver.on("a2"), driver.on("e3")], ["empty, floods after this round", "empty, floods after 3 rounds"]);
    driver.expect("The water rises after this round.");
    driver.play("a1a2");
    driver.settle();
    assert_eq!(driver.on("a2"), "empty, river");
    driver.expect("White’s Hunter was swept from a2");
}

#[test]
fn the_goals_survive_and_reach_are_set_proved_and_played() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New chapter"]);
    make_puzzle(&mut driver);
    driver.taps(&["Goal", "Survive"]);
    driver.expect_verdict("Can be survived for 2");
    assert!(driver.control("Exactly").is_none());
    driver.taps(&["Reach", "Bring the Hunter", "To rank: less", "To file: more"]);
    driver.expect_verdict("Forced in 2");
    driver.tap("Save");
    let condition = json!({ "type": "reach", "max_moves": 2, "piece": "HUNTER", "square": "b4" });
    assert_eq!(driver.latest_work()["steps"][0]["win_condition"], condition);
    driver.tap("Test");
    assert_eq!(driver.on("b4"), "empty, the goal");
    driver.play("a3a4 a4a5");
    driver.expect("A win, but not the goal");
    driver.tap("Retry");
    driver.play("a3b3 b3b4");
    driver.expect("Your Hunter is safe on b4.");
}
