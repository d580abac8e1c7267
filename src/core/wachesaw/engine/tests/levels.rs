//! Levels 1 to 5 against a plain statement of what they should do.

use std::collections::{BTreeMap, BTreeSet};

use super::{classic_game, random_game, random_map};
use crate::core::search::{Level, Thinker, analyse, pie};
use crate::core::wachesaw::{Action, Rules};
use crate::core::{Game, Side, Timeline};

const WIN: f64 = 1e9;

fn evaluation(game: &Timeline<Rules>) -> f64 {
    let rules = game.rules();
    let worth = game.position().pieces().map(|(square, piece)| {
        let advanced = if piece.side == Side::White { square.rank() } else { rules.height() - 1 - square.rank() };
        let off_centre = |at: u8, length: u8| (f64::from(at) - f64::from(length - 1) / 2.0).abs();
        let distance = off_centre(square.file(), rules.width()) + off_centre(square.rank(), rules.height());
        let worth = f64::from(rules.piece_type(piece.kind).material_value)
            + f64::from(rules.can_cross(piece.kind)) * 18.0 * f64::from(advanced)
            + 6.0 * (4.0 - distance);
        if piece.side == game.side_to_move() { worth } else { -worth }
    });
    worth.sum()
}

fn minimax(game: &mut Timeline<Rules>, action: Action, depth: u32, ply: u32) -> f64 {
    let mover = game.side_to_move();
    game.play(action).unwrap();
    let score = match game.outcome() {
        Some(outcome) => (WIN - f64::from(ply)) * if outcome.winner == Some(mover) { 1.0 } else { -1.0 },
        None if depth == 1 => -evaluation(game),
        None => -game.actions().into_iter().map(|reply| minimax(game, reply, depth - 1, ply + 1)).fold(-WIN, f64::max),
    };
    game.undo();
    score
}

fn best_actions(game: &Timeline<Rules>, level: Level) -> (f64, BTreeSet<Action>) {
    let score = |action| (action, minimax(&mut game.clone(), action, level.number().into(), 1));
    let scores: Vec<_> = game.actions().into_iter().map(score).collect();
    let best = scores.iter().map(|&(_, score)| score).fold(-WIN, f64::max);
    (best, scores.into_iter().filter(|&(_, score)| score == best).map(|(action, _)| action).collect())
}

fn choose(game: &Timeline<Rules>, level: Level, seed: u64, slice: u32) -> Action {
    let mut thinker = Thinker::new(game, level, seed);
    std::iter::repeat(slice).find_map(|nodes| thinker.step(nodes)).unwrap()
}

#[test]
fn each_level_is_minimax_to_its_depth() {
    let mut checked = 0;
    for seed in 0..250 {
        let level = Level::ALL[seed as usize % 5];
        let game = random_game(&random_map(seed, [9, 9, 5, 4, 4][seed as usize % 5]), 6, seed);
        if game.outcome().is_none() && game.actions().len().pow(level.number().into()) < 20_000 {
            let (report, (score, actions)) = (analyse(&game, level).finish(), best_actions(&game, level));
            assert_eq!(f64::from(report.score), score, "seed {seed}");
            assert!(actions.contains(&report.line[0]), "seed {seed}");
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} positions");
}

#[test]
fn equally_good_actions_are_equally_likely() {
    let game = classic_game("2k2/5/5/5/2K2 w", "");
    let game = [game, classic_game("k3r/5/5/5/R3K w", "")]
        .into_iter()
        .max_by_key(|game| best_actions(game, Level::Expert).1.len());
    let game = game.unwrap();
    let (_, best) = best_actions(&game, Level::Expert);
    assert!(best.len() > 1);
    let mut counts = BTreeMap::new();
    for seed in 0..600 {
        *counts.entry(choose(&game, Level::Expert, seed, 1000)).or_insert(0_usize) += 1;
    }
    assert_eq!(counts.keys().copied().collect::<BTreeSet<_>>(), best);
    assert!(counts.values().all(|count| count.abs_diff(600 / best.len()) < 50), "{counts:?}");
}

#[test]
fn random_actions_come_as_often_as_the_level_says() {
    let game = classic_game("3Nr/1qkK1/3n1/R4/1B3 w", "");
    let (win, others) = (game.rules().read_action("d4c4").unwrap(), 1.0 - 1.0 / game.actions().len() as f64);
    for (&level, chance) in Level::ALL.iter().zip([0.4, 0.2, 0.08, 0.02, 0.0]) {
        let misses = (0..3000).filter(|&seed| choose(&game, level, seed, 1000) != win).count() as f64;
        let expected: f64 = 3000.0 * chance * others;
        assert!((misses - expected).abs() <= 3.0 * expected.sqrt(), "{level:?}: {misses} against {expected}");
    }
}

#[test]
fn slice_size_never_changes_the_action() {
    for seed in 0..30 {
        let (game, level) = (random_game(&Rules::classic(), 4, seed), Level::ALL[seed as usize % 5]);
        let actions = [1, 37, u32::MAX].map(|slice| choose(&game, level, seed, slice));
        assert_eq!(actions, [actions[0]; 3], "seed {seed}");
    }
}

#[test]
fn a_slice_overruns_by_little_and_a_hurried_action_is_legal() {
    for seed in 0..60 {
        let game = random_game(&random_map(seed, 9), 3, seed);
        for level in [Level::Expert, Level::Master].into_iter().filter(|_| game.outcome().is_none()) {
            assert!(game.actions().contains(&Thinker::new(&game, level, seed).hurry()), "seed {seed}");
            let mut thinker = Thinker::new(&game, level, seed);
            for _ in 0..10 {
                let before = thinker.nodes();
                thinker.step(300);
                assert!(thinker.nodes() - before < 1500, "seed {seed}");
            }
            assert!(game.actions().contains(&thinker.hurry()), "seed {seed}");
        }
    }
}

#[test]
fn the_strong_levels_take_and_shun_repetition_by_its_tie_break() {
    for level in [Level::Expert, Level::Master] {
        // Black is a Trader ahead, so the third occurrence is a win for Black.
        let game = classic_game("n3k/5/5/5/K4 w", "a1b1 e5d5 b1a1 d5e5 a1b1 e5d5 b1a1");
        assert_eq!(choose(&game, level, 1, 1000), game.rules().read_action("d5e5").unwrap());
        // With nothing ever captured and equal pieces, whoever causes it loses.
        let game = classic_game("4k/5/5/5/K4 w", "a1b1 e5d5 b1a1 d5e5 a1b1 e5d5 b1a1");
        for seed in 0..20 {
            let mut thinker = Thinker::new(&game, level, seed);
            thinker.step(3000);
            assert_eq!(game.outcome_after(thinker.hurry()), None);
        }
    }
}

#[test]
fn under_the_pie_rule_a_winning_white_is_taken_and_a_losing_one_left() {
    for level in [Level::Expert, Level::Master] {
        assert!(pie::takes_white(&classic_game("k4/5/4Q/5/K4 w", "e3e4"), level, 1, pie::MOST_NODES).finish());
        assert!(!pie::takes_white(&classic_game("k4/5/4q/5/K4 w", "a1a2"), level, 1, pie::MOST_NODES).finish());
    }
}

#[test]
fn under_the_pie_rule_the_first_action_is_not_the_winning_one() {
    let game = classic_game("n1qk1/4r/R4/2BK1/4N w", "");
    for seed in 0..5 {
        let action = pie::fair_first_action(&game, Level::Expert, seed, pie::MOST_NODES).finish();
        let mut after = game.clone();
        after.play(action).unwrap();
        assert!(analyse(&after, Level::Expert).finish().score.abs() < 1000, "{action:?}");
    }
    assert!(game.actions().contains(&pie::fair_first_action(&game, Level::Master, 0, pie::MOST_NODES).hurry()));
}
