use super::*;

#[test]
fn the_centre_pulses_after_every_fifth_ply_for_both_sides() {
    let mut game = game("siege", "-");
    game.play("e2e4 d7d5 a2a3 a7a6")
        .shows("!upgraded")
        .refuses("e4f4", "cannot reach")
        .play("b2b3")
        .shows("upgraded=e4,d5");
    assert!(game.events().iter().any(|event| matches!(event, Event::Pulsed { upgraded } if upgraded.len() == 2)));
    game.play("d5c5").shows("upgraded=e4").play("h2h3").refuses("c5d5", "cannot reach");
}

#[test]
fn an_unused_upgrade_lapses_at_the_next_pulse() {
    game("siege", "4k3/8/8/8/3N4/8/N7/4K3 w - - 0 3 upgraded=a2").play("e1e2").shows("upgraded=d4");
}

#[test]
fn an_upgraded_pawn_steps_or_captures_in_any_direction() {
    let mut game = game("siege", "4k3/8/8/3p4/3P4/8/8/4K3 w upgraded=d4");
    assert_eq!(game.legal().iter().filter(|action| action.starts_with("d4")).count(), 8);
    game.refuses("d4d2", "cannot reach").play("d4d5");
}

#[test]
fn an_upgraded_knight_jumps_twice_through_an_empty_square() {
    game("siege", "4k3/8/8/8/8/8/8/N3K3 w upgraded=a1").refuses("a1a1", "is taken").play("a1d4");
    game("siege", "4k3/8/8/8/8/1p6/2P5/N3K3 w upgraded=a1").refuses("a1d4", "cannot reach");
}

#[test]
fn an_upgraded_slider_passes_through_one_friend() {
    game("siege", "4k3/3P4/8/3P4/3R1p2/8/8/K7 b upgraded=d4")
        .play("e8e7")
        .refuses("d4d8", "blocked")
        .refuses("d4g4", "blocked")
        .play("d4d6");
}

#[test]
fn upgraded_reach_never_checks_or_captures_a_king() {
    let position = "3k4/8/8/3P4/3R4/8/7p/K7 b upgraded=d4";
    game("siege", position).play("d8d7").refuses("d4d7", "cannot capture a king");
    game("standard+pulse+no_check", position).play("d8d7").refuses("d4d7", "cannot capture a king");
}

#[test]
fn holding_all_four_squares_wins_if_the_move_is_legal() {
    game("siege", "4k3/8/8/3PP3/3P4/4P3/8/4K3 w").goes_on().play("e3e4").is_won(Side::White, Reason::CentreOccupied);
    game("siege", "4k3/8/8/3PP3/3P4/4P3/8/r3K3 w").refuses("e3e4", "in check");
    game("standard", "4k3/8/8/3PP3/3P4/4P3/8/4K3 w").play("e3e4").goes_on();
}

#[test]
fn wins_are_checked_in_order() {
    game("siege", "6bk/7p/8/3P4/3PP3/8/7B/4K3 w").play("h2e5").is_won(Side::White, Reason::Checkmate);
}

#[test]
fn the_phase_of_the_pulse_counts_towards_repetition() {
    let shuffle = "g1f3 g8f6 f3g1 f6g8 ";
    game("siege", "-").play(&shuffle.repeat(9)).goes_on().play(shuffle).is_drawn(Reason::RepetitionDrawn);
}
