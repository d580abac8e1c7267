//! What a game says of itself is true, and nothing that matters goes unsaid.

use serde_json::json;

use super::Driver;
use crate::app::host::Request;
use crate::ui::input::Event;

fn pasted(text: &str) -> Driver {
    let mut driver = Driver::new();
    driver.send(vec![Event::Pasted(text.to_owned())]);
    driver.wait(1.0);
    driver
}

/// Classic, with this terrain on a2 and c2.
fn on_terrain(effect: &str) -> Driver {
    let mut driver = Driver::new();
    let mut terrain = [[0; 5]; 5];
    terrain[1] = [1, 0, 1, 0, 0];
    let types = json!({ "0": { "name": "ground" }, "1": { "name": effect, "effect": effect } });
    driver.open(&json!({ "board": { "terrain": terrain }, "terrain_types": types }).to_string());
    driver.taps(&["Two players", "Start"]);
    driver
}

#[test]
fn undo_after_resigning_takes_back_only_the_resignation() {
    let mut driver = Driver::two_players();
    driver.play("a1a2 e5e4");
    let before = driver.board();
    driver.taps(&["Resign", "Resign", "Undo"]);
    assert_eq!(driver.board(), before);
    driver.expect("White: White. Your turn");
}

#[test]
fn a_takeover_is_announced_beside_the_threats_and_the_board_stays_that_way_round() {
    let mut driver = Driver::new();
    driver.taps(&["Settings", "Show threats", "Back", "Two players", "Pie rule", "Start"]);
    driver.play("e1d3");
    driver.tap("Take White");
    driver.expect("White was taken over");
    let corner = driver.find("a1");
    driver.restart();
    driver.tap("Continue");
    assert_eq!(driver.find("a1"), corner);
}

#[test]
fn a_repeated_position_is_announced_beside_the_threats() {
    let mut driver = Driver::two_players();
    driver.taps(&["Options", "Show threats", "Done"]);
    driver.play("e1d3");
    driver.expect("Your Chief is in danger");
    driver.play("e5e4 a1a2 e4e5 a2a1");
    driver.expect("Your Chief is in danger");
    driver.expect("This position has come");
}

#[test]
fn a_burned_piece_is_explained_and_squares_are_spoken_with_their_terrain() {
    let mut driver = on_terrain("fire");
    assert!(driver.on("a2").contains("fire"), "{}", driver.on("a2"));
    driver.play("a1a2 e5e4 d1d2 e4e5 d2d1");
    driver.expect("White's Hunter burned on a2. It stayed in the fire for too long.");
}

#[test]
fn a_piece_in_the_river_says_who_can_take_it() {
    let mut driver = on_terrain("river");
    driver.play("b1c2");
    driver.tap("c2");
    driver.expect("In this river, only a River Runner can capture it.");
}

#[test]
fn mate_is_written_as_mate_and_a_knights_check_cannot_be_blocked() {
    let mated = pasted("1. f3 e5 2. g4 Qh4#");
    assert!(format!("{:?}", mated.scene.shapes).contains("h4#"));
    let checked = pasted("1. Nc3 e6 2. Nb5 a6 3. Nxc7+");
    checked.expect("Black is in check");
    checked.expect("Move the king or capture the attacker. This check cannot be blocked.");
}

#[test]
fn a_pasted_game_keeps_its_names_tags_and_numbers_and_outlives_back() {
    let mut driver = pasted(
        "[Event \"Club night\"] [White \"Left\"] [Black \"Right\"] [FEN \"6k1/5ppp/8/8/8/8/Q7/R3K3 w - - 0 30\"] 30. Ke2 h6",
    );
    assert!(format!("{:?}", driver.scene.shapes).contains("30."));
    driver.tap("Back");
    driver.restart();
    driver.tap("Continue");
    driver.expect("White: Left");
    driver.taps(&["Options", "Copy game as PGN"]);
    let is_whole = |text: &str| text.contains("Club night") && text.contains("30. Ke2");
    assert!(driver.requests.iter().any(|request| matches!(request, Request::Copy(text) if is_whole(text))));
    driver.taps(&["Options", "Review"]);
    driver.settle();
    driver.expect("Mistakes: White 1");
}

#[test]
fn a_pasted_games_warnings_and_its_way_of_ending_are_told() {
    pasted("1. e4 e5 1-0\n\n[Event \"Next\"]\n1. d4 d5 0-1").expect("only the first game is read");
    pasted("[Termination \"Time forfeit\"] 1. e4 e5 1-0").expect("Black ran out of time");
}

#[test]
fn the_review_of_chess_finds_a_missed_mate_and_the_losers_fault() {
    for (game, verdict) in [
        ("[FEN \"6k1/5ppp/8/8/8/8/Q7/R3K3 w - - 0 30\"] 30. Ke2 h6 31. Ke3 1-0", "White could have won at once"),
        ("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#", "A blunder by Black"),
    ] {
        let mut driver = pasted(game);
        driver.tap("Review");
        driver.settle();
        driver.expect(verdict);
        let is_before_the_fault = driver.control("e1").is_some_and(|square| square.label.contains("King"));
        assert!(is_before_the_fault && driver.on("f6") == "empty");
    }
}

#[test]
fn the_computers_fault_is_played_on_from_not_tried_again() {
    let mut driver = pasted("[Wachesaw \"1\"] [White \"Human\"] [Black \"Beginner\"] 1. e1d3 e5e4 2. d3c5");
    driver.tap("Review");
    driver.settle();
    driver.tap("Mistakes");
    while !driver.sees("by Black") {
        driver.tap("Mistakes");
    }
    assert!(driver.control("Try again").is_none());
    driver.tap("Play on");
    assert_eq!(driver.on("e4"), "Black Hunter");
    driver.expect("White: You. Your turn");
}
