use super::*;
use crate::core::Game;

fn vectors() -> impl Iterator<Item = (Position, u32, &'static str)> {
    let rows = include_str!("../../../../tests/vectors/forced-wins.tsv").lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| {
        let [position, length, actions] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
        (Rules::classic().read_position(position).unwrap(), length.parse().unwrap(), actions)
    })
}

#[test]
fn known_forced_wins_are_found_with_every_first_action() {
    let rules = Rules::classic();
    assert_eq!(vectors().count(), 66);
    for (position, length, actions) in vectors() {
        let proof = prove(&rules, &position, Goal::Any, 6).finish();
        let mut found: Vec<String> =
            proof.actions.iter().map(|&action| rules.write_action(&position, action)).collect();
        found.sort();
        assert_eq!((proof.win_in, &*found.join(" ")), (Some(length), actions), "{}", rules.write_position(&position));
    }
}

#[test]
fn the_best_defence_holds_out_for_the_whole_length() {
    let rules = Rules::classic();
    for (mut position, length, _) in vectors() {
        for left in (1..length).rev() {
            position = rules.play(&position, prove(&rules, &position, Goal::Any, left + 1).finish().actions[0]);
            assert_eq!(defend(&rules, &position, Goal::Any, left - 1).finish().loses_in, None);
            let defence = defend(&rules, &position, Goal::Any, left + 1).finish();
            assert_eq!(defence.loses_in, Some(left));
            position = rules.play(&position, defence.action.unwrap());
        }
    }
}
