//! The compact board against the reducer.

use std::collections::HashMap;

use super::{positions, random_game, random_map};
use crate::core::search::{Tension, Tree, Verdict, plies_to_end};
use crate::core::wachesaw::engine::{Bits, Board, Move, with_board};
use crate::core::wachesaw::{Position, Rules};
use crate::core::{Game, Outcome, Reason};

fn verdict_of(outcome: Outcome, position: &Position) -> Verdict {
    if outcome.winner == Some(position.side_to_move()) { Verdict::Won } else { Verdict::Lost }
}

fn can_win_at_once(rules: &Rules, position: &Position) -> bool {
    let wins = |outcome: Outcome| matches!(outcome.reason, Reason::LeaderCaptured | Reason::Crossed);
    rules.actions(position).into_iter().any(|action| rules.play(position, action).decided.is_some_and(wins))
}

fn check<B: Bits>(board: &Board<B>, rules: &Rules, position: &Position, keys: &mut HashMap<u64, u64>) {
    let (node, text) = (board.node(position), rules.write_position(position));
    assert_eq!(board.verdict(&node), rules.outcome(position).map(|outcome| verdict_of(outcome, position)), "{text}");
    if rules.outcome(position).is_some() {
        return;
    }
    let survey = board.survey(&node);
    let [mut legal, mut sound, mut urgent] = [(); 3].map(|()| Vec::<Move>::new());
    board.for_each_move(&node, |choice| legal.push(choice));
    board.for_each_sound_move(&node, &survey, |choice| sound.push(choice));
    board.for_each_urgent_move(&node, &survey, |choice| urgent.push(choice));

    let [mut ours, mut reference] =
        [legal.iter().map(|&choice| board.action(choice)).collect(), rules.actions(position)];
    ours.sort();
    reference.sort();
    assert_eq!(ours, reference, "{text}");
    assert!(sound.iter().all(|choice| legal.contains(choice)), "{text}");
    assert!(urgent.iter().all(|&choice| reference.contains(&position.listed(board.action(choice)))), "{text}");
    let tension = match (can_win_at_once(rules, position), can_win_at_once(rules, &position.passed())) {
        (true, _) => Tension::WinsNow,
        (false, true) => Tension::Threatened,
        (false, false) => Tension::Calm,
    };
    assert_eq!(board.tension(&survey), tension, "{text}");
    assert_eq!(plies_to_end(board.evaluate(&node, &survey)), None, "{text}");

    for choice in legal {
        let (child, next) = (board.play(&node, choice), rules.play(position, board.action(choice)));
        let outcome = rules.outcome(&next);
        assert_eq!(board.verdict(&child), outcome.map(|outcome| verdict_of(outcome, &next)), "{text} {choice:?}");
        if next.decided.is_some() {
            continue;
        }
        let packed = board.node(&next);
        assert_eq!(
            (child.key, child.ours, child.theirs, child.leaders, child.timers, child.lead, board.plain_score(&child)),
            (
                packed.key,
                packed.ours,
                packed.theirs,
                packed.leaders,
                packed.timers,
                packed.lead,
                board.plain_score(&packed)
            ),
            "{text} {choice:?}"
        );
        assert_eq!((child.played, child.tide), (packed.played, packed.tide), "{text} {choice:?}");
        assert_eq!(*keys.entry(child.key).or_insert(next.key()), next.key(), "{text} {choice:?}");
        assert_eq!(board.repetition_verdict(&child), verdict_of(rules.repetition_outcome(&next), &next), "{text}");
        assert!(sound.contains(&choice) || can_win_at_once(rules, &next), "{text}: {choice:?} was left out");
        assert!(outcome.is_none() || board.might_strand(&node), "{text}: {choice:?} strands the enemy");
    }
}

#[test]
fn it_plays_as_the_reducer_does_on_random_maps() {
    let mut checked = 0;
    for seed in 0..400 {
        let (rules, mut keys) = (random_map(seed, if seed % 4 == 0 { 9 } else { 6 }), HashMap::new());
        for position in positions(&random_game(&rules, 24, seed)) {
            with_board!(rules, |board| check(board, &rules, position, &mut keys));
            checked += 1;
        }
    }
    assert!(checked > 4000, "only {checked} positions");
}

#[test]
fn it_plays_as_the_reducer_does_on_classic() {
    let (rules, mut keys) = (Rules::classic(), HashMap::new());
    for seed in 0..60 {
        for position in positions(&random_game(&rules, 60, seed)) {
            with_board!(rules, |board| check(board, &rules, position, &mut keys));
        }
    }
}
