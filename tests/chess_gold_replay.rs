//! Seeded random games of Chess Gold end, replay identically, and are the same on every platform.
//!
//! `tests/wasm/run.sh` runs this file as WebAssembly, against the same digests.

use std::sync::Arc;

use wachesaw::core::chess_gold::Rules;
use wachesaw::core::{Game, Record, Timeline};

const FLAGS: [&str; 8] = ["gold", "free", "throttle", "loot", "conversion", "pulse", "fog", "no_check"];

/// FNV-1a, which also picks the actions, so that a difference anywhere changes all that follows.
struct Digest(u64);

impl Digest {
    fn add(&mut self, text: &str) {
        self.0 = text.bytes().fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    }

    fn play(&mut self, rules: &Arc<Rules>, seed: u64) {
        let mut game = Timeline::<Rules>::from_position(Arc::clone(rules), rules.seeded_start(seed));
        self.add(&seed.to_string());
        while game.outcome().is_none() {
            // Sorted, so that the digests outlive a change in the order of listing.
            let mut actions: Vec<_> =
                game.actions().iter().map(|&action| rules.write_action(game.position(), action)).collect();
            let index = ((self.0 >> 24) % actions.len() as u64) as usize;
            let chosen = actions.select_nth_unstable(index).1;
            game.play(rules.read_action(chosen).unwrap()).unwrap();
            self.add(chosen);
        }
        let replayed =
            Record::<Rules>::from_json(Record::new(game.clone()).to_json().as_bytes()).unwrap().value.timeline;
        assert_eq!((replayed.outcome(), replayed.plies().len()), (game.outcome(), game.plies().len()));
        for (again, first) in replayed.plies().iter().zip(game.plies()) {
            assert_eq!((&again.position, &again.events), (&first.position, &first.events));
        }
        let outcome = game.outcome().unwrap();
        self.add(&format!("{} {:?} {:?}", rules.write_position(game.position()), outcome.winner, outcome.reason));
    }
}

fn check(name: &str, modes: &[Arc<Rules>], games: u64) {
    let mut digest = Digest(0xcbf2_9ce4_8422_2325);
    for rules in modes {
        (0..games).for_each(|seed| digest.play(rules, seed));
    }
    let row = format!("{name}\t{games}\t{:016x}", digest.0);
    assert!(include_str!("vectors/chess-gold-replays.tsv").lines().any(|line| line == row), "no such row: {row}");
}

fn check_all(games_per_mode: u64, games_per_combination: u64) {
    for name in Rules::built_in_names() {
        check(name, &[Rules::built_in(name).unwrap()], games_per_mode);
    }
    let name = |start: &str, bits: usize| {
        let chosen = FLAGS.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        chosen.fold(start.to_owned(), |name, (_, flag)| format!("{name}+{flag}"))
    };
    let names =
        ["kings", "standard"].into_iter().flat_map(|start| (0..1 << FLAGS.len()).map(move |bits| name(start, bits)));
    let allowed: Vec<_> = names.filter_map(|name| Rules::built_in(&name)).collect();
    check(&format!("{} combinations", allowed.len()), &allowed, games_per_combination);
}

#[test]
fn a_few_games_of_every_mode_and_combination() {
    check_all(20, 1);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow; it runs with --release")]
fn a_thousand_games_of_every_mode() {
    check_all(1000, 10);
}
