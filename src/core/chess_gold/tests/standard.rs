use cozy_chess::util::display_uci_move;
use cozy_chess::{Board, GameStatus};

use super::*;
use crate::core::perft;

#[test]
fn perft_matches_the_vectors() {
    let rows =
        include_str!("../../../../tests/vectors/chess-gold-perft.tsv").lines().filter(|row| !row.starts_with('#'));
    for row in rows {
        let [name, position, counts] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let game = game(name, position).0;
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(perft(&**game.rules(), game.position(), depth).to_string(), count, "{row} at {depth}");
        }
    }
}

#[test]
fn random_games_agree_with_cozy_chess() {
    let rules = mode("standard");
    for seed in 0..200 {
        let (played, mut board) = (random_game(&rules, seed), Board::default());
        for (count, ply) in played.plies().iter().enumerate() {
            let mut theirs = Vec::new();
            board.generate_moves(|moves| {
                theirs.extend(moves.into_iter().map(|choice| (display_uci_move(&board, choice).to_string(), choice)));
                false
            });
            theirs.sort_by(|one, other| one.0.cmp(&other.0));
            let before = played.position_after(count);
            let mut ours: Vec<_> =
                rules.actions(before).iter().map(|&action| rules.write_action(before, action)).collect();
            ours.sort();
            assert!(ours.iter().eq(theirs.iter().map(|(text, _)| text)), "{board}");

            let choice = theirs.iter().find(|(text, _)| *text == rules.write_action(before, ply.action)).unwrap().1;
            assert_eq!(
                rules.algebraic(before, ply.action),
                cozy_chess::util::display_san_move(&board, choice).to_string()
            );
            board.play(choice);
            let read = rules.read_position(&board.to_string()).unwrap();
            assert_eq!(rules.write_position(&read), rules.write_position(&ply.position));
        }
        match played.outcome().unwrap().reason {
            Reason::Checkmate => assert_eq!(board.status(), GameStatus::Won),
            Reason::Stalemate | Reason::NoProgress => assert_eq!(board.status(), GameStatus::Drawn),
            _ => assert_ne!(board.status(), GameStatus::Won),
        }
    }
}

#[test]
fn ordinary_mistakes_are_named() {
    game("standard", "-")
        .refuses("e7e5", "no piece on e7")
        .refuses("e2e5", "cannot reach")
        .refuses("a1a3", "blocked")
        .refuses("a1a2", "a2 is taken")
        .refuses("e2e4q", "no pawn can promote")
        .refuses("e2e2q", "no pawn can promote")
        .refuses("N@c3", "not placed in this mode")
        .refuses("shell@e2", "you have no shell")
        .refuses("e1g1", "blocked")
        .play("f2f3 e7e5 g2g4 d8h4")
        .is_won(Side::Black, Reason::Checkmate)
        .refuses("a2a3", "over");
    game("standard", "4k3/4r3/8/8/8/8/4N3/4K3 w").refuses("e2c3", "in check");
    game("standard", "4k3/P7/8/8/8/8/8/4K3 w")
        .refuses("a7a8", "must become")
        .refuses("a7a8k", "must become")
        .play("a7a8n");
}

#[test]
fn castling_needs_its_right_a_safe_path_and_the_standard_start() {
    game("standard", "4kr2/8/8/8/8/8/8/R3K2R w KQ")
        .refuses("e1g1", "through")
        .play("e1c1")
        .shows("4kr2/8/8/8/8/8/8/2KR3R");
    game("standard", "4k3/8/8/8/8/8/8/R3K2R w KQ").play("h1h2 e8e7 h2h1 e7e8").refuses("e1g1", "cannot castle");
    game("chess-gold", "4k3/8/8/8/8/8/8/4K3 w gold=5/0").play("R@h1 e8e7").refuses("e1g1", "cannot castle");
    assert!(mode("chess-gold").read_position("4k3/8/8/8/8/8/8/4K2R w K").is_err());
}

#[test]
fn stalemate_repetition_and_a_hundred_quiet_plies_draw() {
    game("standard", "k7/8/8/1Q6/8/8/8/4K3 w").play("b5b6").is_drawn(Reason::Stalemate);
    game("standard", "-")
        .play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1")
        .goes_on()
        .play("f6g8")
        .is_drawn(Reason::RepetitionDrawn);
    game("standard", "4k3/8/8/8/8/8/P7/R3K3 w - - 98 80")
        .play("a1b1")
        .goes_on()
        .play("e8e7")
        .is_drawn(Reason::NoProgress);
    game("standard", "4k3/8/8/8/8/8/P7/R3K3 w - - 99 80").play("a2a3").goes_on();
    game("standard", "4k3/8/4K3/8/8/8/8/R7 w - - 99 80").play("a1a8").is_won(Side::White, Reason::Checkmate);
}

#[test]
fn en_passant_that_is_illegal_does_not_make_a_position_new() {
    let mut pinned = game("standard", "4k3/8/8/8/4p3/8/3P4/K3R3 w");
    pinned.play("d2d4").refuses("e4d3", "in check").play("e8e7 a1a2 e7e8 a2a1 e8e7 a1a2 e7e8 a2a1");
    pinned.is_drawn(Reason::RepetitionDrawn);
}

#[test]
fn insufficient_material_draws_in_standard_only() {
    game("standard", "4k3/8/8/8/8/8/3p4/4KN2 w").play("e1d2").is_drawn(Reason::InsufficientMaterial);
    game("standard", "4kb2/8/8/8/8/8/8/2B1K3 w").is_drawn(Reason::InsufficientMaterial);
    game("standard", "4kb2/8/8/8/8/8/8/3BK3 w").goes_on();
    game("siege", "4k3/8/8/8/8/8/8/4KN2 w").goes_on();
    game("chess-gold", "-").goes_on();
}
