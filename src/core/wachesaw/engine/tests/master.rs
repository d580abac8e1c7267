use std::sync::Arc;

use super::{classic_game, forced_wins, random_game, random_map};
use crate::core::search::{Level, Thinker, benchmark, plies_to_end};
use crate::core::wachesaw::{Goal, Rules, prover};
use crate::core::{Game, Side, Timeline};

#[test]
fn it_sees_every_known_forced_win_and_keeps_it() {
    for (position, length, _) in forced_wins() {
        let mut game = classic_game(position, "");
        let mut thinker = Thinker::new(&game, Level::Master, 0);
        thinker.step(200_000);
        let report = thinker.report();
        let plies = plies_to_end(report.score).filter(|_| report.score > 0).expect(position);
        assert!(plies >= 2 * length - 1, "{position}");
        game.play(report.line[0]).unwrap();
        let defence = prover::defend(game.rules(), game.position(), Goal::Any, plies / 2).finish();
        assert!(defence.loses_in.is_some(), "{position}");
    }
}

#[test]
fn slice_size_never_changes_what_it_finds() {
    for seed in 0..40 {
        let game = random_game(&if seed < 10 { Rules::classic() } else { random_map(seed, 6) }, 4, seed);
        if game.outcome().is_none() {
            let results = [1, 101, u32::MAX].map(|slice| {
                let mut thinker = Thinker::to_depth(&game, Level::Master, seed, Some(6));
                while thinker.step(slice).is_none() {}
                (thinker.report(), thinker.nodes())
            });
            assert!(results.iter().all(|result| *result == results[0]), "seed {seed}");
        }
    }
}

#[test]
fn its_line_is_always_legal() {
    for seed in 0..100 {
        let game = random_game(&random_map(seed, 7), 5, seed);
        let Some(mut thinker) = game.outcome().is_none().then(|| Thinker::new(&game, Level::Master, seed)) else {
            continue;
        };
        for _ in 0..8 {
            thinker.step(400);
            let mut line = game.clone();
            for action in thinker.report().line {
                assert!(line.play(action).is_ok(), "seed {seed}");
            }
        }
    }
}

#[test]
fn it_beats_medium_on_classic_and_on_terrain() {
    let rough = Rules::from_json(include_bytes!("../../../../../data/engine/maps/rough-6x6.json")).unwrap().value;
    for rules in [Rules::classic(), Arc::new(rough)] {
        let master_wins = |&seed: &u64| {
            let (mut game, side) = (Timeline::<Rules>::new(Arc::clone(&rules)), Side::BOTH[seed as usize % 2]);
            while game.outcome().is_none() {
                let level = if game.side_to_move() == side { Level::Master } else { Level::Medium };
                let mut thinker = Thinker::new(&game, level, seed << 16 | game.plies().len() as u64);
                thinker.step(4000);
                game.play(thinker.hurry()).unwrap();
            }
            game.outcome().unwrap().winner == Some(side)
        };
        assert!((0..10).filter(master_wins).count() >= 9, "{}", rules.name());
    }
}

#[test]
fn a_lone_action_is_played_without_thought() {
    let game = classic_game("k4/5/5/5/B4 w", "");
    assert_eq!(Thinker::new(&game, Level::Master, 0).step(100), game.rules().read_action("a1b2").ok());
}

#[test]
fn the_benchmark_does_the_same_work_every_time() {
    let work = || benchmark::search(&benchmark::games(&Rules::classic(), 6), 5000);
    assert!(work() >= 5000);
    assert_eq!(work(), work());
}

#[test]
fn only_a_board_more_crowded_than_any_built_in_one_gets_shorter_slices() {
    use crate::core::search::Tree;
    use crate::core::wachesaw::engine::with_board;
    let weight = |rules: &Rules| with_board!(rules, |board| board.weight(&board.node(&rules.start())));
    for name in Rules::built_in_names() {
        assert_eq!(weight(&Rules::built_in(name).unwrap()), 1, "{name}");
    }
    let file = include_bytes!("../../../../../tests/fixtures/costly/many-piece-types.json");
    let game = Timeline::<Rules>::new(Rules::from_json(file).unwrap().value.into());
    let mut thinker = Thinker::new(&game, Level::Master, 1);
    for _ in 0..20 {
        let before = thinker.nodes();
        thinker.step(200);
        assert!(thinker.nodes() - before <= 40);
    }
    assert!(game.actions().contains(&thinker.hurry()) && thinker.nodes() < 20_000, "{}", thinker.nodes());
}
