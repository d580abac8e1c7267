use super::*;

#[test]
fn a_captured_piece_changes_colour_on_the_square_that_the_attacker_left() {
    game("conqueror", "4k3/p7/8/3n4/8/8/8/3RK3 w").play("d1d5").shows("4k3/p7/8/3R4/8/8/8/3NK3");
}

#[test]
fn king_safety_is_judged_on_the_resulting_board() {
    let pinned = "4r1k1/8/8/8/8/2p5/4N3/4K3 w";
    game("conqueror", pinned).refuses("e2g3", "in check").play("e2c3").shows("4r1k1/8/8/8/8/2N5/4P3/4K3");
    game("standard", pinned).refuses("e2c3", "in check");
    // The converted rook shields the king that took it.
    game("conqueror", "6k1/8/8/8/8/8/8/r3Kr2 w").play("e1f1").shows("6k1/8/8/8/8/8/8/r3RK2");
}

#[test]
fn en_passant_converts_the_pawn_onto_the_attackers_square() {
    game("conqueror", "4k3/3p3p/8/4P3/8/8/8/4K3 b").play("d7d5 e5d6").shows("4k3/7p/3P4/4P3/8/8/8/4K3");
    // In chess both pawns leave the rank and uncover the rook. Here one stays.
    let uncovering = "4k3/3p4/8/K3P2r/8/8/8/8 b";
    game("conqueror", uncovering).play("d7d5 e5d6").goes_on();
    game("standard", uncovering).play("d7d5").refuses("e5d6", "in check");
}

#[test]
fn a_pawn_promotes_as_it_captures_and_its_victim_converts_behind_it() {
    game("conqueror", "1r6/P6p/7k/8/8/8/8/4K3 w").play("a7b8q").shows("1Q6/R6p/7k/8/8/8/8/4K3");
}

#[test]
fn a_pawn_converted_onto_its_last_rank_promotes() {
    let position = "R7/p6p/7k/8/8/8/8/4K3 w";
    game("conqueror", position).refuses("a8a7", "must become").play("a8a7n").shows("N7/R6p/7k/8/8/8/8/4K3");
    game("kings-chess", &format!("{position} gold=0.5/0")).play("a8a7q").shows("gold=0/1");
    game("kings-chess", &format!("{position} gold=0/0")).refuses("a8a7q", "costs 1").play("a8a7 h6h5 a8a8q");
}

#[test]
fn a_pawn_converted_onto_its_first_rank_steps_once() {
    game("conqueror", "4k3/7p/8/p7/8/8/8/R3K3 w")
        .play("a1a5 h7h6")
        .refuses("a1a3", "cannot reach")
        .play("a1a2 h6h5 a2a4");
}

#[test]
fn a_converted_rook_cannot_castle() {
    let mut game = game("conqueror", "4k3/p7/8/7r/8/8/8/4K2R w K");
    game.play("h1h5 a7a6").shows("4k3/8/p7/7R/8/8/8/4K2R").refuses("e1g1", "cannot castle");
}

#[test]
fn kings_never_convert() {
    game("standard+conversion+no_check", "4k3/p7/8/8/8/8/4R3/4K3 w").play("e2e8").shows("4R3/p7/8/8/8/8/8/4K3");
}

#[test]
fn converting_the_last_piece_or_mating_wins() {
    game("conqueror", "4k3/8/8/p7/8/8/8/R3K3 w").play("a1a5").is_won(Side::White, Reason::AllConverted);
    game("conqueror", "-").play("f2f3 e7e5 g2g4 d8h4").is_won(Side::Black, Reason::Checkmate);
}

#[test]
fn neither_the_first_placement_nor_the_first_captures_win_kings_chess() {
    game("kings-chess", "-").play("B@c3").goes_on().play("P@g7 c3g7").goes_on();
    let position = "4k3/8/8/p7/8/8/8/R3K3 w taken=";
    game("kings-chess", &format!("{position}P/")).play("a1a5").goes_on();
    game("kings-chess", &format!("{position}PN/")).play("a1a5").is_won(Side::White, Reason::AllConverted);
}

#[test]
fn the_throttle_forbids_placing_twice_in_a_row() {
    game("kings-chess", "-").play("P@a2 P@a7").refuses("P@b2", "placed a piece last turn").play("a2a3 a7a6 P@b2");
    game("chess-gold", "-").play("P@a2 P@a7 P@b2");
    let mate = "6k1/5ppp/8/8/8/8/8/R3K3 w gold=0/9 throttled=0/1";
    game("kings-chess", mate).play("a1a8").is_won(Side::White, Reason::Checkmate);
}
