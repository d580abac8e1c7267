use cozy_chess::Square;

use super::*;
use crate::core::chess_gold::piece::{Gold, Piece, Role};

#[test]
fn each_side_has_four_gold_on_its_first_turn() {
    let mut game = game("chess-gold", "-");
    game.shows("gold=4/3").refuses("R@a1", "costs 5 gold, and you have 4").play("N@c3").shows("gold=1/4");
    let knight = Piece { side: Side::White, role: Role::Knight };
    let expected = [
        Event::Placed { piece: knight, at: Square::C3 },
        Event::Spent { side: Side::White, amount: Gold { halves: 6 } },
        Event::Earned { side: Side::Black, amount: Gold { halves: 2 } },
    ];
    assert_eq!(game.events(), expected);
}

#[test]
fn prices_and_rewards_follow_the_table() {
    for (letter, left, reward) in [("P", 7, "0.5"), ("N", 5, "1.5"), ("B", 5, "1.5"), ("R", 3, "2.5"), ("Q", 0, "4")] {
        game("chess-gold", "4k3/8/8/8/8/8/8/4K3 w gold=8/0")
            .play(&format!("{letter}@a2"))
            .shows(&format!("gold={left}/1"));
        let position = format!("4k3/8/8/8/8/8/4{}3/4K3 w gold=0/0", letter.to_lowercase());
        game("chess-gold", &position).play("e1e2").shows(&format!("gold={reward}/1"));
    }
}

#[test]
fn pieces_go_on_empty_squares_of_the_first_three_ranks() {
    game("chess-gold", "-")
        .refuses("N@c4", "knight cannot be placed on c4")
        .refuses("P@a1", "pawn cannot be placed on a1")
        .refuses("N@e1", "e1 is taken")
        .refuses("K@a1", "not for sale")
        .play("P@a3")
        .refuses("P@a5", "cannot be placed")
        .play("B@a8");
}

#[test]
fn a_placement_can_be_the_only_escape_from_mate() {
    let position = |gold| format!("6k1/5ppp/8/8/8/8/8/R3K3 w gold=0/{gold}");
    let mut rich = game("chess-gold", &position(2));
    rich.play("a1a8").goes_on().refuses("N@a6", "in check").refuses("P@f8", "cannot be placed");
    assert!(rich.legal().iter().all(|action| action.contains('@')));
    rich.play("N@f8");
    game("chess-gold", &position(1)).play("a1a8").is_won(Side::White, Reason::Checkmate);
}

#[test]
fn a_placement_can_be_the_only_escape_from_stalemate() {
    game("chess-gold", "k7/8/8/1Q6/8/8/8/4K3 w gold=0/0").play("b5b6").goes_on().play("P@h7");
    game("kings-chess", "k7/8/8/1Q6/8/8/8/4K3 w throttled=0/1").play("b5b6").is_drawn(Reason::Stalemate);
}

#[test]
fn a_placement_may_check_and_mate_but_cannot_block_two_checks() {
    let mut mate = game("chess-gold", "8/8/8/8/8/1K6/8/k7 w gold=5/9");
    mate.play("R@h1").is_won(Side::White, Reason::Checkmate);
    game("chess-gold", "4r1k1/8/8/8/1b6/8/8/4K3 w").refuses("P@e2", "in check").refuses("P@d2", "in check");
}

#[test]
fn a_placed_pawn_steps_twice_from_its_second_rank_and_a_placement_ends_en_passant() {
    let position = "4k3/8/8/8/3p4/8/8/4K3 w";
    game("chess-gold", position).play("P@c2 e8e7 c2c4 d4c3").shows("8/4k3/8/8/8/2p5/8/4K3");
    game("chess-gold", position).play("P@c2 e8e7 c2c4 P@a7 P@h2").refuses("d4c3", "cannot reach");
    game("chess-gold", position).play("P@a3 e8e7").refuses("a3a5", "cannot reach");
}

#[test]
fn promotion_costs_one_gold_and_a_pawn_that_cannot_pay_waits() {
    game("chess-gold", "8/P6k/8/8/8/8/8/4K3 w gold=1/0").refuses("a7a8", "must become").play("a7a8q").shows("gold=0/1");
    game("chess-gold", "1n6/P6k/8/8/8/8/8/4K3 w gold=0/0").play("a7b8r").shows("gold=0.5/1");
    let mut poor = game("chess-gold", "8/P6k/8/8/8/8/8/4K3 w gold=0.5/0");
    poor.refuses("a7a8q", "costs 1 gold").play("a7a8 h7h6").refuses("a8a8k", "must become").play("a8a8n");
    poor.shows("N7/8/7k/8/8/8/8/4K3 b gold=0.5/2");
    game("chess-gold", "P7/7k/8/8/8/8/8/4K3 w gold=0/0").refuses("a8a8q", "costs 1 gold");
    game("chess-gold", "P7/7k/8/8/8/8/8/r3K3 w").refuses("a8a8q", "in check");
}

#[test]
fn gold_counts_towards_repetition_only_up_to_the_dearest_price() {
    let shuffle = "e1e2 e8e7 e2e1 e7e8 ";
    game("chess-gold", "-").play(&shuffle.repeat(3)).goes_on();
    game("chess-gold", "4k3/8/8/8/8/8/8/4K3 w gold=8/8").play(&shuffle.repeat(2)).is_drawn(Reason::RepetitionDrawn);
}

#[test]
fn a_placement_resets_the_quiet_count() {
    game("chess-gold", "4k3/8/8/8/8/8/8/4K3 w - - 99 60").play("N@a1").goes_on();
    game("chess-gold", "4k3/8/8/8/8/8/8/4K3 w - - 99 60").play("e1e2").is_drawn(Reason::NoProgress);
}

#[test]
fn in_gold_mine_pieces_are_free_and_go_anywhere_but_never_give_check() {
    let mut game = game("gold-mine", "-");
    assert!(game.legal().len() > 240);
    game.refuses("Q@e6", "may not be placed to give check")
        .refuses("P@d7", "give check")
        .refuses("N@f6", "give check")
        .refuses("P@a8", "cannot be placed")
        .refuses("P@a1", "cannot be placed")
        .refuses("K@a4", "not for sale")
        .play("P@e7 P@e2")
        .shows("4k3/4P3/8/8/8/8/4p3/4K3 !gold");
    assert!(game.play("Q@c4 P@e6").legal().len() > 256);
}

#[test]
fn a_bare_king_loses_only_from_the_third_capture_on() {
    let mut game = game("gold-mine", "-");
    game.play("Q@a1").goes_on().play("P@a2 a1a2").goes_on().play("P@a3 a2a3").goes_on().play("P@a4 a3a4");
    game.is_won(Side::White, Reason::AllEliminated);
    assert!(game.0.rules().actions(game.0.position()).is_empty());
    super::game("gold-mine", "4k3/7p/8/8/8/8/p7/R3K3 w taken=PP/").play("a1a2").goes_on();
}
