use super::*;
use crate::core::chess_gold::tests::{every_combination, game, mode, random_game};
use crate::core::search::Thinker;

fn choice(timeline: &Timeline<Rules>, level: Level, seed: u64) -> String {
    let mut thinker = Thinker::new(timeline, level, seed);
    let action = thinker.step(20_000).unwrap_or_else(|| thinker.hurry());
    timeline.rules().write_action(timeline.position(), action)
}

fn masters_choice(name: &str, position: &str) -> String {
    choice(&game(name, position).0, Level::Master, 1)
}

#[test]
fn it_buys_a_piece_to_mate() {
    let bought = masters_choice("chess-gold", "8/8/8/8/8/1K6/8/k7 w - - 0 1 gold=5/0");
    assert!(bought.starts_with("R@") && bought.ends_with('1'), "{bought}");
}

#[test]
fn it_hits_the_box_that_wins() {
    assert_eq!(masters_choice("loot-boxes", "4k3/8/8/8/8/8/8/1N2K3 w - - 0 5 gold=0/0 boxes=5/5 box=d4:1"), "b1c3");
}

#[test]
fn it_equips_and_then_uses_the_item() {
    let position = "7k/r5pp/8/n7/8/8/6PP/R6K w - - 0 1 gold=2/0 items=X/";
    let mut game = game("loot-boxes", position);
    assert_eq!(choice(&game.0, Level::Master, 1), "crossbow@a1");
    assert_eq!(choice(&game.play("crossbow@a1").0, Level::Master, 1), "a1a5");
}

#[test]
fn it_completes_the_centre_and_takes_an_exposed_king() {
    assert_eq!(masters_choice("siege", "4k3/8/8/3PP3/3P4/4P3/8/4K3 w"), "e3e4");
    assert_eq!(masters_choice("flashlight", "4k3/8/8/8/8/8/4R3/K7 w"), "e2e8");
}

#[test]
fn unseen_pieces_and_gold_do_not_change_its_choice() {
    // In the second position, an unseen queen is about to take White's king.
    let hidden =
        ["4k3/pp6/8/8/8/2P5/PP6/RN2K3 w - - 0 9 gold=4/0", "k7/6n1/4q3/8/7r/2P5/PP6/RN2K3 w - - 7 9 gold=4/20"];
    let [one, other] = hidden.map(|position| game("flashlight-gold", position).0);
    let view = |game: &Timeline<Rules>| game.rules().view(game.position(), Some(Side::White));
    assert_eq!(view(&one), view(&other));
    for (&level, seed) in Level::ALL.iter().zip(1..) {
        assert_eq!(choice(&one, level, seed), choice(&other, level, seed), "{level:?}");
    }
}

#[test]
fn in_real_games_it_chooses_as_it_would_with_the_unseen_pieces_elsewhere() {
    for (name, seed) in [("flashlight", 1), ("flashlight", 2), ("flashlight-gold", 3), ("flashlight-gold", 4)] {
        let (rules, mut played) = (mode(name), random_game(&mode(name), seed));
        played.rewind_to(played.plies().len() / 2);
        let elsewhere = rules.guess(&rules.view(played.position(), Some(played.side_to_move())));
        assert_ne!(elsewhere.sides, played.position().sides);
        let imagined = Timeline::from_position(rules, elsewhere);
        assert_eq!(choice(&played, Level::Master, seed), choice(&imagined, Level::Master, seed));
    }
}

#[test]
fn a_guess_looks_the_same_and_has_the_same_actions() {
    for (rules, seed) in every_combination().filter(|rules| rules.has(Flag::Fog)).zip(0..) {
        let played = random_game(&rules, seed);
        for position in (0..played.plies().len()).map(|count| played.position_after(count)) {
            let view = rules.view(position, Some(position.turn));
            let guess = rules.guess(&view);
            assert_eq!(rules.view(&guess, Some(position.turn)), view);
            assert_eq!(rules.actions(&guess), rules.actions(position), "{}", rules.write_position(position));
        }
    }
}

#[test]
fn it_cannot_tell_what_a_box_holds() {
    let choices = (0..12).map(|seed| {
        let position = format!("4k3/8/2n5/8/8/8/3P4/1N2K3 w - - 0 5 gold=2/2 box=d4:1 seed={seed}");
        let mut thinker = Thinker::new(&game("loot-boxes", &position).0, Level::Master, 1);
        thinker.step(5_000);
        thinker.report()
    });
    assert!(choices.collect::<Vec<_>>().windows(2).all(|pair| pair[0] == pair[1]));
}

#[test]
fn every_level_plays_legally_in_every_combination() {
    for (rules, seed) in every_combination().zip(0..) {
        let mut played = random_game(&rules, seed);
        played.rewind_to(played.plies().len() * 2 / 3);
        let mut thinker = Thinker::new(&played, Level::ALL[seed as usize % Level::ALL.len()], seed);
        let action = thinker.step(2_000).unwrap_or_else(|| thinker.hurry());
        assert!(played.play(action).is_ok(), "{:?}", rules.flags);
    }
}

#[test]
fn it_takes_a_draw_only_when_behind_or_in_a_long_level_game() {
    let accepts = |position: &str| {
        let game = game("standard", position).0;
        game.rules().accepts_draw(&game.rules().view(game.position(), None), Side::Black)
    };
    assert!(accepts("4k3/p7/8/8/8/8/P7/3QK3 w - - 0 5"));
    assert!(!accepts("4k3/p7/8/8/8/8/P7/4K3 w - - 0 5"));
    assert!(accepts("4k3/p7/8/8/8/8/P7/4K3 w - - 0 50"));
    assert!(!accepts("3qk3/p7/8/8/8/8/P7/4K3 w - - 0 50"));
}

#[test]
fn fog_does_not_make_it_think_itself_behind_at_the_start() {
    for name in ["flashlight", "flashlight-gold"] {
        let rules = mode(name);
        for side in Side::BOTH {
            assert!(!rules.accepts_draw(&rules.view(&rules.start(), Some(side)), side), "{name}, as {side}");
        }
    }
}

#[test]
fn it_knows_the_gold_of_an_unseen_enemy_who_has_bought_nothing() {
    let mut game = Timeline::new(mode("flashlight-gold"));
    for action in ["e1e2", "e8e7", "e2e1"] {
        let (rules, position) = (game.rules(), game.position());
        for side in Side::BOTH {
            let guess = rules.guess(&rules.view(position, Some(side)));
            assert_eq!(guess.holdings(!side).gold, position.holdings(!side).gold, "before {action}");
        }
        game.play(rules.read_action(action).unwrap()).unwrap();
    }
}
