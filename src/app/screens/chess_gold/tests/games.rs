use super::*;
use crate::app::host::{Request, Sound};
use crate::app::table::Present;
use crate::core::Side;
use crate::core::chess_gold::Rules;
use crate::core::chess_gold::tests::{every_combination, random_game};
use crate::core::play::SeatView;
use crate::ui::input::Event;

fn copied(driver: &Driver) -> String {
    let copy = |request: &Request| if let Request::Copy(text) = request { Some(text.clone()) } else { None };
    driver.requests.iter().rev().find_map(copy).expect("something was copied")
}

#[test]
fn the_computer_opens_as_white_in_every_mode() {
    for preset in Preset::all() {
        let mut driver = Driver::new();
        driver.start_mode(&preset.rules.name, &["Easy", "Black"]);
        driver.settle();
        driver.expect("Action 1, ");
        driver.expect("Black: You. Your turn");
    }
}

#[test]
fn check_is_marked_and_a_mate_ends_the_game_and_enters_the_history() {
    let mut driver = at("chess-gold", "6k1/5ppp/8/8/8/8/8/R3K3 w gold=0/2");
    driver.play("a1a8");
    assert_eq!(driver.on("g8"), "Black King, in check");
    driver.place("Knight", "b8");
    driver.play("a8b8");
    driver.expect("White wins. Black is checkmated.");
    assert_eq!(driver.sounds(), [Sound::Check, Sound::Coin, Sound::Check, Sound::Win]);
    driver.restart();
    driver.taps(&["History", "Game 1", "Previous"]);
    assert_eq!(driver.on("b8"), "Black Knight");
    driver.tap("Review");
    driver.settle();
    driver.expect("Mistakes");
}

#[test]
fn the_pulse_counts_down_and_marks_upgraded_pieces() {
    let mut driver = Driver::new();
    driver.start_mode("Siege", &["Two players"]);
    driver.expect("The centre pulses in 5 turns");
    driver.play("e2e4 a7a6 a2a3 b7b6");
    driver.expect("The centre pulses after this turn");
    driver.play("b2b3 c7c6");
    assert_eq!(driver.on("e4"), "White Pawn, upgraded");
    driver.play("e4d3");
    assert_eq!(driver.on("d3"), "White Pawn");
}

#[test]
fn an_upgraded_piece_checks_from_where_it_lands_as_the_rules_say() {
    let mut driver = at("siege", "8/8/8/5k2/3P4/8/7p/K7 w - - 0 9 upgraded=d4");
    driver.play("d4e4");
    driver.expect("in check");
    driver.taps(&["Options", "How to play"]);
    driver.resize(crate::app::tests::viewport(800.0, 3000.0, 1.0));
    driver.expect("From where it lands, the piece checks as usual.");
}

#[test]
fn two_players_decline_and_agree_a_draw() {
    let mut driver = at("standard", "r3k3/8/8/8/8/8/8/R3K3 w");
    driver.play("a1a2");
    driver.taps(&["Options", "Offer a draw", "Play on", "Options", "Offer a draw"]);
    driver.expect("Black offers a draw");
    driver.tap("Accept");
    driver.settle();
    assert_eq!(driver.sounds().last(), Some(&Sound::Draw));
    driver.restart();
    driver.taps(&["History", "Game 1"]);
    driver.expect("Draw. The players agreed a draw.");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_behind() {
    for (position, answer) in [("q3k3/8/8/8/8/8/7P/4K3 w", "declines"), ("4k3/7p/8/8/8/8/8/Q3K3 w", "agreed a draw")] {
        let mut driver = Driver::new();
        driver.open(position);
        driver.taps(&["Start", "Options", "Offer a draw"]);
        driver.expect(answer);
    }
}

#[test]
fn a_standard_game_is_copied_and_pasted_as_pgn_and_fen() {
    let mut driver = Driver::new();
    driver.taps(&["Chess Gold", "Paste a game"]);
    driver.send(vec![Event::Pasted("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6".to_owned())]);
    driver.play("e1g1");
    driver.expect("White castles on the king's side");
    driver.taps(&["Options", "Copy game as PGN"]);
    assert!(copied(&driver).ends_with("3. Bc4 Nf6 4. O-O *\n"));
    driver.taps(&["Options", "Copy position as FEN"]);
    assert_eq!(copied(&driver), "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4");
}

#[test]
fn a_custom_game_is_refused_with_the_reason_until_it_makes_sense() {
    let mut driver = Driver::new();
    driver.taps(&["Chess Gold", "Custom", "Fog"]);
    driver.expect("a check would give away hidden pieces");
    assert!(!driver.control("Start").unwrap().enabled);
    driver.taps(&["Fog", "Loot", "Two players", "Start"]);
    driver.place("Knight", "a3");
    driver.tap("Options");
    assert!(driver.control("Copy game").is_none(), "its text would give away what the boxes hold");
    driver.taps(&["Done", "Resign", "Resign", "Options", "Copy game"]);
    let mut other = Driver::new();
    other.open(&copied(&driver));
    assert_eq!(other.board(), driver.board());
}

#[test]
fn a_hint_and_a_threat_know_about_placements() {
    let mut driver = at("chess-gold", "8/8/8/8/8/1K6/8/k7 w gold=5/0");
    driver.tap("Hint");
    driver.settle();
    driver.expect("Place a rook.");
    driver.tap("Hint");
    driver.expect("It wins at once.");
    let mut driver = at("chess-gold", "8/7p/8/8/8/1K6/8/k7 b gold=4/0");
    driver.taps(&["Options", "Show threats", "Done"]);
    driver.expect("White threatens to win. Place a rook on");
}

#[test]
fn every_action_of_every_combination_can_be_shown() {
    for (rules, seed) in every_combination().zip(0..).step_by(3) {
        assert!(crate::app::screens::rules::chess_gold_text::blocks(&rules).len() > 5);
        let mut game = random_game(&rules, seed);
        game.rewind_to(120);
        let view = SeatView::of(&game, Some(Side::White));
        for (index, ply) in view.plies.iter().enumerate() {
            let (entry, board) = (Rules::entry(&view, index), rules.board(&ply.position));
            assert!(!entry.text.is_empty() && !entry.spoken.is_empty());
            assert!(board.figures.iter().all(|(square, _)| !board.fog.contains(square)));
            assert!(
                rules.motions(ply).len() + rules.flourishes(ply).len() + rules.touched(ply).len() > 0
                    || !board.fog.is_empty()
            );
        }
    }
}
