use std::collections::HashSet;

use super::Endless;

/// Plays as someone who solves exactly the puzzles rated up to `strength`.
fn play(strength: u16, count: usize) -> (Endless, HashSet<&'static str>) {
    let (mut endless, mut met) = (Endless::default(), HashSet::new());
    for _ in 0..count {
        let entry = endless.next_puzzle();
        met.insert(entry.id());
        endless.record(entry, entry.rating <= strength);
    }
    (endless, met)
}

#[test]
fn the_puzzles_settle_at_the_players_strength_without_repeating() {
    for strength in [650, 1100, 1500] {
        let (endless, met) = play(strength, 60);
        assert!(endless.next_puzzle().rating.abs_diff(strength) < 150, "{strength}: {}", endless.rating());
        assert_eq!(met.len(), 60);
    }
}

#[test]
fn a_player_who_always_fails_or_always_solves_stays_at_the_ends() {
    assert_eq!(play(0, 50).0.next_puzzle().actions, 2);
    assert_eq!(play(u16::MAX, 50).0.next_puzzle().actions, 5);
}
