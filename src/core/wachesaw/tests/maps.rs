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
        ("rising-water", "Rising Water", (6, 6), Effect::Flood),
        ("causeway", "The Causeway", (5, 6), Effect::River),
        ("firebreak", "Firebreak", (6, 5), Effect::Fire),
        ("last-island", "Last Island", (7, 6), Effect::Flood),
        ("egret-flats", "Egret Flats", (6, 6), Effect::None),
        ("homecoming", "Homecoming", (5, 6), Effect::None),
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

#[test]
fn in_homecoming_only_the_chief_wins_by_crossing() {
    let rules = Rules::built_in("homecoming").unwrap();
    for (piece, wins) in [('K', true), ('Q', false), ('R', false), ('B', false)] {
        let start = rules.read_position(&format!("5/{piece}4/5/5/5/4k w")).unwrap();
        assert_eq!(prover::prove(&rules, &start, Goal::Any, 1).finish().win_in.is_some(), wins, "{piece}");
    }
}

fn choice(game: &Timeline<Rules>, seed: u64) -> Action {
    let mut thinker = Thinker::new(game, Level::Master, seed);
    thinker.step(1500).unwrap_or_else(|| thinker.hurry())
}

/// Master plays a Master that believes the map to be flat. Neither remembers earlier positions, and
/// whichever picks an illegal action, or one that ends the game by repetition, chooses again knowing all.
#[test]
#[ignore = "a measurement"]
fn what_ignoring_the_terrain_costs() {
    const GAMES: usize = 100;
    for name in Rules::map_names() {
        let (rules, mut random) = (Rules::built_in(name).unwrap(), Random::new(1));
        if rules.setup.squares().all(|square| rules.setup.terrain_at(square).effect == Effect::None) {
            continue;
        }
        let mut flat = rules.setup.clone();
        flat.terrain_types.iter_mut().for_each(|terrain| terrain.effect = Effect::None);
        let (flat, mut blind_wins) = (Arc::new(Rules::compile(flat)), 0);
        for blind in Side::BOTH.into_iter().cycle().take(GAMES) {
            let mut game = Timeline::<Rules>::new(Arc::clone(&rules));
            while game.outcome().is_none() && game.plies().len() < 1000 {
                let (actions, position, seed) = (game.actions(), *game.position(), random.next_u64());
                let imagined = if game.side_to_move() == blind {
                    let pieces: Vec<_> = position.pieces().collect();
                    Timeline::<Rules>::from_position(Arc::clone(&flat), flat.position_of(&pieces, blind).unwrap())
                } else {
                    Timeline::<Rules>::from_position(Arc::clone(&rules), position)
                };
                let repeats = |action| game.outcome_after(action).is_some_and(|end| end.reason.is_repetition());
                let first = if game.plies().len() < 2 { random.pick(&actions) } else { Some(choice(&imagined, seed)) };
                let action = first.filter(|&action| actions.contains(&action) && !repeats(action));
                game.play(action.unwrap_or_else(|| choice(&game, seed))).unwrap();
            }
            blind_wins += usize::from(game.outcome().is_some_and(|outcome| outcome.winner == Some(blind)));
        }
        println!("{name}: the player who ignores the terrain wins {blind_wins} of {GAMES}");
    }
}
