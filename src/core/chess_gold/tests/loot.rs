use super::*;
use crate::core::chess_gold::piece::{Prize, Role};

fn loot(position: &str) -> Scripted {
    game("loot-boxes", position)
}

#[test]
fn a_box_appears_on_ranks_4_and_5_as_every_fourth_round_starts() {
    let mut squares = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let mut game = loot(&format!("4k3/8/8/8/8/8/8/4K3 w seed={seed}"));
        game.play("P@a2 P@a7 P@b2 P@b7 P@c2").shows("!box=").play("P@c7");
        let first = game.0.position().loot_box.expect("round 4 has a box");
        game.play("P@d2 P@d7 P@f2 P@f7 P@g2 P@g7 P@h2 P@h7");
        assert_eq!(game.0.position().loot_box, Some(first), "round 8 keeps the box");
        squares.insert(first.at.to_string());
    }
    assert!(squares.len() == 16 && squares.iter().all(|square| square.ends_with(['4', '5'])));
    loot("4k3/8/8/8/8/8/8/4K3 b - - 0 4").play("e8e7").shows("!box=");
    assert!(loot("4k3/8/8/8/8/8/8/4K3 b - - 0 7").play("e8e7").fen().contains("box="));
}

#[test]
fn a_box_never_causes_stalemate_nor_undoes_a_mate() {
    for seed in 0..60 {
        // White's only action is Ka4, and the box must leave it free.
        let mut cornered = loot(&format!("1r2k3/8/8/8/8/K7/7r/8 b - - 0 3 gold=0/0 seed={seed}"));
        let mut rules = (**cornered.0.rules()).clone();
        rules.tuning.income = Default::default();
        cornered.0 = Timeline::from_position(rules.into(), cornered.0.position().clone());
        assert!(cornered.play("e8e7").goes_on().shows("!box=a4").fen().contains("box="));
        let mate = format!("1r2k3/7r/8/8/8/K7/8/8 b - - 0 3 gold=0/0 seed={seed}");
        loot(&mate).play("h7a7").is_won(Side::Black, Reason::Checkmate).shows("!box=");
    }
}

#[test]
fn a_box_blocks_landing_sliding_and_check() {
    loot("4r1k1/8/8/8/R7/2N5/8/4K3 w box=e4:3")
        .refuses("c3e4", "the box stands on e4")
        .refuses("a4h4", "blocked")
        .play("a4a5");
    loot("6k1/8/8/8/8/8/4P3/K7 w box=e4:3").refuses("e2e4", "the box stands");
}

#[test]
fn moves_that_end_beside_the_box_hit_it_but_kings_and_placements_do_not() {
    let position = "4k3/8/8/8/8/8/3K4/1N6 w box=d4:3";
    loot(position).play("b1c3").shows("box=d4:2 b");
    loot(position).play("d2d3").shows("box=d4:3");
    loot(position).play("N@c3").shows("box=d4:3");
    loot("4k3/8/8/8/8/2N5/8/4K3 w box=d4:3").refuses("c3d4", "only a pawn").play("c3b1").shows("box=d4:3");
}

#[test]
fn a_pawn_hits_without_moving_and_the_last_hitter_collects() {
    let mut game = loot("4k3/8/8/2p5/8/4P3/8/4K3 w - - 9 1 box=d4:3");
    game.play("e3d4").shows("4k3/8/8/2p5/8/4P3/8/4K3 box=d4:2 0");
    game.play("c5d4 e1e2 c5d4").shows("!box= boxes=0/1");
}

#[test]
fn a_queen_opens_a_box_at_once() {
    loot("4k3/8/8/8/8/8/8/3QK3 w box=d4:3").play("d1d3").shows("!box= boxes=1/0");
}

#[test]
fn a_hit_must_leave_the_king_safe() {
    let position = |hits| format!("4r1k1/8/8/8/8/3P4/8/1N2K3 w box=e4:{hits}");
    loot(&position(2)).play("d3e4");
    loot(&position(1)).refuses("d3e4", "in check").refuses("d3d4", "in check").play("b1c3");
    loot("6k1/8/8/8/8/3P4/8/r3K3 w box=e4:3").refuses("d3e4", "in check");
}

#[test]
fn the_sixth_box_wins() {
    let position = |boxes| format!("4k3/8/8/8/8/8/8/3QK3 w box=d4:3 boxes={boxes}/5");
    loot(&position(4)).play("d1d3").goes_on();
    loot(&position(5)).play("d1d3").is_won(Side::White, Reason::BoxesCollected);
}

#[test]
fn prizes_follow_their_weights() {
    let rules = mode("loot-boxes");
    assert_eq!(rules.tuning.contents.iter().map(|(_, weight)| weight).sum::<u32>(), 10_000);
    let draws: Vec<Prize> = (0..100_000).map(|seed| rules.draw_prize(seed, seed % 7)).collect();
    for &(prize, weight) in &rules.tuning.contents {
        let (drawn, expected) = (draws.iter().filter(|&&draw| draw == prize).count() as f64, f64::from(weight) * 10.0);
        assert!((drawn - expected).abs() < 4.0 * expected.sqrt(), "{prize}: {drawn}");
    }
    assert!(draws.contains(&Prize::Piece(Role::King)));
}

#[test]
fn a_prize_is_paid_or_stored_and_cannot_be_rolled_again() {
    for seed in 0..40 {
        let mut game = loot(&format!("4k3/8/8/8/8/4P3/8/3QK3 w gold=0/0 box=d4:1 seed={seed}"));
        let prize = |game: &Scripted| {
            game.events()
                .iter()
                .find_map(|event| if let Event::BoxOpened { prize, .. } = event { *prize } else { None })
        };
        let first = prize(game.play("d1d3")).unwrap();
        let holdings = *game.0.position().holdings(Side::White);
        match first {
            Prize::Gold(amount) => assert_eq!(holdings.gold, amount),
            Prize::Piece(role) => assert_eq!(holdings.pieces[role.index()], 1),
            Prize::Item(item) => assert_eq!(holdings.items[item.index()], 1),
        }
        game.0.undo();
        let mut reloaded = loot(&game.play("e1e2 e8e7").fen());
        assert_eq!(prize(reloaded.play("e3d4")), Some(first));
    }
}

#[test]
fn a_piece_from_the_inventory_is_placed_free_as_a_turn() {
    loot("4k3/8/8/8/8/8/8/4K3 w gold=9/0 pieces=R/")
        .refuses("R@a4", "cannot be placed")
        .play("R@a1")
        .shows("b gold=9/1 !pieces");
    loot("6k1/5ppp/8/8/8/8/8/R3K3 w gold=0/0 pieces=/B").play("a1a8").goes_on().play("B@f8");
}

#[test]
fn equipping_costs_gold_keeps_the_turn_and_follows_the_piece() {
    let mut game = loot("4k3/8/8/8/8/8/8/RN2K3 w gold=5/0 items=XXSC/");
    game.refuses("shell@e1", "kings carry no")
        .refuses("shell@e8", "no piece")
        .play("shell@a1")
        .shows("w gold=3/0 shells=a1");
    game.refuses("crossbow@a1", "already has")
        .refuses("shell@b1", "you have no shell")
        .refuses("crown@b1q", "costs 3.5");
    game.play("crossbow@b1 b1c3").shows("b crossbows=c3 items=XC/");
    loot("4k3/8/8/8/8/1p6/N7/4K3 b crossbows=a2").play("b3a2").shows("!crossbows !items");
}

#[test]
fn an_item_cannot_be_bought_with_the_gold_that_must_answer_a_check() {
    loot("k7/8/8/8/8/8/5PPP/r5K1 w gold=3/0 items=S/").refuses("shell@f2", "no way to end").play("N@f1");
}

#[test]
fn a_crossbow_also_removes_the_next_enemy_in_line() {
    let shoot = |board: &str, from: &str, action: &str| {
        let mut game = loot(&format!("{board} gold=0/0 crossbows={from}"));
        game.play(action);
        game
    };
    shoot("r6k/8/8/n7/8/8/8/R3K3 w", "a1", "a1a5").shows("7k/8/8/R7/8/8/8/4K3 gold=4/1 crossbows=a5 taken=NR/");
    shoot("k7/8/8/n7/8/8/8/R3K3 w", "a1", "a1a5").shows("k7/8/8/R7/8/8/8/4K3");
    shoot("r6k/P7/8/n7/8/8/8/R3K3 w", "a1", "a1a5").shows("r6k/P7/8/R7/8/8/8/4K3");
    shoot("r6k/8/8/8/8/n7/8/R3K3 w box=a5:3", "a1", "a1a3").shows("r6k/8/8/8/8/R7/8/4K3");
    shoot("7k/8/8/8/2p5/1p6/P7/4K3 w", "a2", "a2b3").shows("7k/8/8/8/8/1P6/8/4K3");
    shoot("7k/8/8/3p4/8/1p6/P7/4K3 w", "a2", "a2b3").shows("7k/8/8/3p4/8/1P6/8/4K3");
    shoot("7k/8/8/2q5/8/1p6/8/N3K3 w", "a1", "a1b3").shows("7k/8/8/8/8/1N6/8/4K3 gold=4.5/1");
    shoot("r6k/8/8/n7/8/8/8/R3K3 w shells=a8", "a1", "a1a5").shows("r6k/8/8/R7/8/8/8/4K3 !shells gold=1.5/1");
}

#[test]
fn a_piercing_shot_can_answer_a_check_or_uncover_one() {
    loot("7k/8/8/8/R1p1r3/8/8/4K3 w crossbows=a4").play("a4c4");
    loot("4r2k/8/8/8/R1p1p3/8/8/4K3 w crossbows=a4").refuses("a4c4", "in check");
}

#[test]
fn a_shell_takes_the_first_capture_and_nobody_moves() {
    let mut game = loot("7k/8/8/n7/8/8/8/R3K3 w gold=0/0 shells=a5");
    game.play("a1a5").shows("7k/8/8/n7/8/8/8/R3K3 b gold=0/1 !shells");
    game.play("h8h7 a1a5").shows("8/7k/8/R7/8/8/8/4K3");
}

#[test]
fn breaking_the_shell_of_a_checking_piece_does_not_answer_the_check() {
    loot("7k/8/8/8/8/5n2/6P1/4K3 w shells=f3").refuses("g2f3", "only breaks the shell");
    let smothered = "7k/8/8/8/6n1/8/6PP/5RRK b";
    loot(smothered).play("g4f2").goes_on();
    loot(&format!("{smothered} shells=g4")).play("g4f2").is_won(Side::Black, Reason::Checkmate);
}

#[test]
fn a_crown_changes_a_piece_but_may_not_attack_a_sole_king() {
    let mut game = loot("4k3/8/8/8/8/8/P3P3/4K3 w gold=3.5/0 items=C/");
    game.refuses("crown@e2q", "may not attack a sole king").refuses("crown@a2k", "never into a king");
    game.refuses("crown@a2p", "different one").play("crown@a2q").shows("4k3/8/8/8/8/8/Q3P3/4K3 w gold=0/0 !items");
    loot("k3k3/8/8/8/8/8/4P3/4K3 w items=C/").play("crown@e2q e2e8");
}

#[test]
fn a_second_king_can_be_a_forced_drop() {
    let mut game = loot("7k/8/8/8/6n1/8/6PP/6RK b gold=0/0 pieces=K/");
    game.play("g4f2").goes_on();
    assert!(game.legal().iter().all(|action| action.starts_with("K@")));
    game.play("K@a1 f2h1").goes_on().shows("gold=2/1 taken=/K");
}

#[test]
fn check_does_not_bind_two_kings_and_returns_with_one() {
    let mut game = loot("3rr2k/8/8/8/8/8/8/3KK2N w");
    game.play("h1g3 e8e1").refuses("g3h5", "in check").play("d1e1");
}
