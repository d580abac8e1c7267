use cozy_chess::{BitBoard, Square};

use super::*;
use crate::core::chess_gold::piece::Gold;
use crate::core::chess_gold::view::View;

fn view(game: &Scripted, viewer: Side) -> View {
    game.0.rules().view(game.0.position(), Some(viewer))
}

fn squares(names: &str) -> BitBoard {
    names.split(' ').map(|name| name.parse::<Square>().unwrap()).collect()
}

fn witnessed(game: &Timeline<Rules>, index: usize, viewer: Side) -> Vec<Event> {
    let ply = &game.plies()[index];
    game.rules().witnessed(game.position_after(index), &ply.position, &ply.events, viewer)
}

#[test]
fn a_king_may_walk_or_castle_into_danger_and_is_captured() {
    let position = "4kr2/8/8/8/8/8/8/4K2R w K";
    game("flashlight", position).play("e1f1").goes_on().play("f8f1").is_won(Side::Black, Reason::KingCaptured);
    game("flashlight", position).play("e1g1").shows("4kr2/8/8/8/8/8/8/5RK1");
    let mut mated = game("flashlight", "-");
    mated.play("f2f3 e7e5 g2g4 d8h4").goes_on();
    assert!(!mated.events().iter().any(|event| matches!(event, Event::Checked { .. })));
}

#[test]
fn a_player_sees_its_squares_moves_blockers_and_pawn_diagonals() {
    let game = game("flashlight", "4k3/8/8/8/8/3n4/P2P4/7K w");
    assert_eq!(view(&game, Side::White).sight, squares("h1 g1 g2 h2 a2 a3 a4 b3 d2 d3 c3 e3"));
    assert_eq!(view(&game, Side::White).pieces().count(), 4);
    assert_eq!(game.0.rules().view(game.0.position(), None).pieces().count(), 5);
}

#[test]
fn an_en_passant_victim_is_seen_only_while_it_can_be_taken() {
    let mut game = game("flashlight", "4k3/3p4/8/4P3/8/8/8/K7 b");
    assert!(view(game.play("d7d5"), Side::White).at(Square::D5).is_some());
    assert!(view(game.play("a1a2"), Side::White).at(Square::D5).is_none());
}

#[test]
fn a_piece_is_placed_only_in_sight_and_the_refusal_gives_nothing_away() {
    game("flashlight-gold", "-").refuses("N@a1", "cannot see a1").play("N@d2 e8e7 P@b3");
    game("flashlight-gold", "4k3/8/8/8/8/8/8/n3K3 w").refuses("N@a1", "cannot see a1").refuses("a1b3", "no piece");
}

#[test]
fn enemy_gold_and_the_seed_are_not_in_a_view() {
    let mut game = game("kings+gold+loot+fog+no_check", "4k3/8/8/8/8/8/8/4K3 w seed=9 items=/S");
    let seen = view(game.play("P@e2 N@d7"), Side::White);
    assert!(seen.hides(Side::Black) && !seen.hides(Side::White));
    assert_eq!((seen.holdings(Side::Black).gold, seen.holdings(Side::Black).items), (Gold::NONE, [0; 3]));
    assert_eq!((seen.holdings(Side::White).gold.to_string().as_str(), seen.known.seed), ("4", None));
}

#[test]
fn witnessed_events_name_no_unseen_square_and_no_enemy_gold() {
    for (rules, seed) in every_combination().filter(|rules| rules.has(Flag::Fog)).zip(0..) {
        let played = random_game(&rules, seed);
        for (index, ply) in played.plies().iter().enumerate() {
            let viewer = !ply.side;
            let sight = rules.sight(played.position_after(index), viewer) | rules.sight(&ply.position, viewer);
            let seen = witnessed(&played, index, viewer);
            let text = format!("{seen:?}");
            assert!((!sight).iter().all(|square| !text.contains(&format!("{square:?}"))), "{text}");
            assert!(!text.contains("Spent") && !text.contains(&format!("Earned {{ side: {:?}", ply.side)), "{text}");
            assert!(!text.contains("prize: Some"), "{text}");
        }
    }
}
