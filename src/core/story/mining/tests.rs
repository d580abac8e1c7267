use std::collections::HashSet;

use super::Miner;
use crate::core::story::pool;
use crate::core::story::study::Study;
use crate::core::wachesaw::Goal;

#[test]
fn the_seed_gives_the_start_of_the_pool() {
    let mut miner = Miner::new(1, 2, 5..=10);
    let mined: Vec<_> = std::iter::repeat_with(|| miner.try_one()).flatten().map(|(entry, _)| entry).take(30).collect();
    assert_eq!(mined, pool::entries()[..30]);
}

#[test]
fn every_puzzle_in_the_pool_is_distinct_proved_and_truly_labelled() {
    let entries = pool::entries();
    assert!(entries.len() >= 1000);
    assert_eq!(entries.iter().map(|entry| entry.id()).collect::<HashSet<_>>().len(), entries.len());
    for entry in entries {
        let puzzle = entry.puzzle();
        let study = Study::of(&puzzle.rules, &puzzle.start, Goal::Any, entry.actions)
            .unwrap_or_else(|| panic!("{}", entry.id()));
        assert!((2..=5).contains(&entry.actions));
        assert_eq!((study.length, study.first_actions.len()), (entry.actions, 1), "{entry}");
        assert!(study.themes.contains(&entry.theme), "{entry}");
    }
}

#[test]
fn every_puzzle_on_terrain_is_proved_and_would_go_otherwise_on_flat_ground() {
    for entry in pool::on_terrain() {
        let (puzzle, flat) = (entry.puzzle(), entry.rules().flattened());
        let study = Study::of(&puzzle.rules, &puzzle.start, Goal::Any, entry.actions).unwrap();
        assert_eq!((study.length, study.first_actions.len()), (entry.actions, 1), "{entry}");
        assert!(study.themes.contains(&entry.theme), "{entry}");
        let start = flat.position_of(&puzzle.start.pieces().collect::<Vec<_>>(), puzzle.player()).unwrap();
        let on_flat = Study::of(&flat, &start, Goal::Any, entry.actions);
        assert_ne!(on_flat.map(|study| (study.length, study.first_actions)), Some((study.length, study.first_actions)));
    }
}
