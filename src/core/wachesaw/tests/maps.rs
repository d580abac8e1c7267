//! The built-in maps.

use std::sync::Arc;

use crate::core::random::Random;
use crate::core::search::{Level, Thinker};
use crate::core::wachesaw::{Action, Effect, Goal, Rules, prover};
use crate::core::{Game, Side, Timeline};

#[test]
fn each_map_has_its_size_and_its_terrain() {
    let maps = [
        ("river-crossing", "River Crossing", (5, 5), Effect::River),
        ("bluffs", "The Bluffs", (7, 7), Effect::Bluff),
        ("marshlands", "Marshlands", (6, 6), Effect::Marsh),
        ("great-hunt", "The Great Hunt", (5, 7), Effect::Fire),
    ];
    for (name, title, size, effect) in maps {
        let rules = Rules::built_in(name).unwrap();
        assert_eq!((rules.name(), (rules.width(), rules.height())), (title, size));
        assert!(rules.setup.squares().any(|square| rules.setup.terrain_at(square).effect == effect));
        for start in [rules.start(), rules.start().passed()] {
            assert_eq!(prover::prove(&rules, &start, Goal::Any, 3).finish().win_in, None);
        }
    }
}

fn choice(game: &Timeline<Rules>, seed: u64) -> Action {
    let mut thinker = Thinker::new(game, Level::Master, seed);
    thinker.step(3000).unwrap_or_else(|| thinker.hurry())
}

/// Master plays a Master that believes the map to be flat. When that one's choice is illegal it is told the truth.
#[test]
#[ignore = "a measurement"]
fn what_ignoring_the_terrain_costs() {
    const GAMES: usize = 100;
    for name in Rules::map_names().skip(1) {
        let (rules, mut random) = (Rules::built_in(name).unwrap(), Random::new(1));
        let mut flat = rules.setup.clone();
        flat.terrain_types.iter_mut().for_each(|terrain| terrain.effect = Effect::None);
        let (flat, mut blind_wins) = (Arc::new(Rules::compile(flat)), [0; 2]);
        // The second round is the control: that player forgets the game's history too, but sees the terrain.
        for (believed, wins) in [&flat, &rules].into_iter().zip(&mut blind_wins) {
            for blind in Side::BOTH.into_iter().cycle().take(GAMES) {
                let mut game = Timeline::<Rules>::new(Arc::clone(&rules));
                while game.outcome().is_none() && game.plies().len() < 1000 {
                    let (actions, position, seed) = (game.actions(), game.position(), random.next_u64());
                    let pieces: Vec<_> = position.pieces().collect();
                    let seen = if Arc::ptr_eq(believed, &rules) {
                        *position
                    } else {
                        flat.position_of(&pieces, blind).unwrap()
                    };
                    let imagined = Timeline::<Rules>::from_position(Arc::clone(believed), seen);
                    let is_sound = |&action: &Action| {
                        actions.contains(&action)
                            && game.outcome_after(action).is_none_or(|end| !end.reason.is_repetition())
                    };
                    let action = match game.plies().len() {
                        0 | 1 => random.pick(&actions),
                        _ if game.side_to_move() == blind => Some(choice(&imagined, seed)).filter(is_sound),
                        _ => None,
                    };
                    game.play(action.unwrap_or_else(|| choice(&game, seed))).unwrap();
                }
                *wins += usize::from(game.outcome().is_some_and(|outcome| outcome.winner == Some(blind)));
            }
        }
        println!("{name}: blind to terrain {} wins of {GAMES}, control {}", blind_wins[0], blind_wins[1]);
    }
}
