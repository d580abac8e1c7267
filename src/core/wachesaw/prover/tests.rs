use super::*;
use crate::core::wachesaw::engine::tests::{classic_game, forced_wins, positions, random_game, random_map};
use crate::core::{Game, Side, Timeline};

const WINS: [Goal; 3] = [Goal::Any, Goal::CaptureChief, Goal::CrossPiece];

/// The fewest actions in which `attacker` forces the goal from here, by trying everything.
fn plainly_shortest(game: &mut Timeline<Rules>, attacker: Side, goal: Goal, moves: u32) -> Option<u32> {
    let is_attacking = game.side_to_move() == attacker;
    if game.outcome().is_some() || is_attacking && moves == 0 {
        return goal.is_met(game, attacker).then_some(0);
    }
    let lengths = game.actions().into_iter().map(|action| plainly_after(game, action, attacker, goal, moves));
    if is_attacking { lengths.flatten().min() } else { lengths.collect::<Option<Vec<_>>>()?.into_iter().max() }
}

fn plainly_after(game: &mut Timeline<Rules>, action: Action, attacker: Side, goal: Goal, moves: u32) -> Option<u32> {
    let spent = u32::from(game.side_to_move() == attacker);
    game.play(action).unwrap();
    let length = plainly_shortest(game, attacker, goal, moves - spent);
    game.undo();
    length.map(|length| length + spent)
}

/// Unfinished positions of random maps, each with a goal and a length that can be searched plainly.
fn small_cases() -> impl Iterator<Item = (Timeline<Rules>, Goal, u32)> {
    (0..240).flat_map(|seed| {
        let mut setup = random_map(seed, 5).setup.clone();
        setup.repetition_limit = 100;
        let rules = Arc::new(Rules::compile(setup));
        let game = random_game(&rules, 9, seed);
        let breadth = |position: &Position| rules.actions(position).len().max(rules.actions(&position.passed()).len());
        let open = positions(&game).step_by(3).filter(|position| rules.outcome(position).is_none());
        let cases = open.map(|position| {
            let moves = [(3, 3), (7, 2)].iter().find(|&&(most, _)| breadth(position) <= most).map_or(1, |case| case.1);
            (Timeline::from_position(Arc::clone(&rules), *position), WINS[seed as usize % 3], moves)
        });
        cases.collect::<Vec<_>>()
    })
}

#[test]
fn known_forced_wins_are_found_with_every_first_action() {
    assert_eq!(forced_wins().count(), 66);
    for (text, length, actions) in forced_wins() {
        let game = classic_game(text, "");
        let proof = prove(game.rules(), game.position(), Goal::Any, 6).finish();
        let write = |&action: &Action| game.rules().write_action(game.position(), action);
        let mut found: Vec<String> = proof.actions.iter().map(write).collect();
        found.sort();
        assert_eq!((proof.win_in, &*found.join(" ")), (Some(length), actions), "{text}");
    }
}

#[test]
fn the_best_defence_holds_out_for_the_whole_length() {
    let rules = Rules::classic();
    for (text, length, _) in forced_wins() {
        let mut position = rules.read_position(text).unwrap();
        for left in (1..length).rev() {
            position = rules.play(&position, prove(&rules, &position, Goal::Any, left + 1).finish().actions[0]);
            assert_eq!(defend(&rules, &position, Goal::Any, left - 1).finish().loses_in, None);
            let defence = defend(&rules, &position, Goal::Any, left + 1).finish();
            assert_eq!(defence.loses_in, Some(left));
            position = rules.play(&position, defence.action.unwrap());
        }
    }
}

#[test]
fn proofs_match_trying_everything_on_random_maps() {
    let mut longer_wins = 0;
    for (mut game, goal, moves) in small_cases() {
        let (side, text) = (game.side_to_move(), game.rules().write_position(game.position()));
        let mut proof = prove(game.rules(), game.position(), goal, moves).finish();
        let lengths: Vec<_> = game
            .actions()
            .into_iter()
            .map(|action| (action, plainly_after(&mut game, action, side, goal, moves)))
            .collect();
        let win_in = lengths.iter().filter_map(|&(_, length)| length).min();
        let mut actions: Vec<_> =
            lengths.iter().filter(|pair| win_in.is_some() && pair.1 == win_in).map(|pair| pair.0).collect();
        actions.sort();
        proof.actions.sort();
        assert_eq!((proof.win_in, proof.actions), (win_in, actions), "{text} {goal:?}");
        longer_wins += usize::from(win_in > Some(1));
    }
    assert!(longer_wins > 10, "only {longer_wins} wins were longer than one action");
}

#[test]
fn defences_match_trying_everything_on_random_maps() {
    for (mut game, goal, moves) in small_cases() {
        let (attacker, text) = (!game.side_to_move(), game.rules().write_position(game.position()));
        let defence = defend(game.rules(), game.position(), goal, moves - 1).finish();
        assert_eq!(defence.loses_in, plainly_shortest(&mut game, attacker, goal, moves - 1), "{text} {goal:?}");
        let reply = defence.action.unwrap();
        assert_eq!(defence.loses_in, plainly_after(&mut game, reply, attacker, goal, moves - 1), "{text} {goal:?}");
    }
}

#[test]
fn ending_the_game_the_other_way_is_not_the_goal() {
    let lengths = |text| {
        let game = classic_game(text, "");
        WINS.map(|goal| prove(game.rules(), game.position(), goal, 1).finish().win_in)
    };
    assert_eq!(lengths("k4/4R/5/5/K4 w"), [Some(1), None, Some(1)]);
    assert_eq!(lengths("5/5/k4/R4/4K w"), [Some(1), Some(1), None]);
    assert_eq!(lengths("k4/R4/5/5/4K w"), [Some(1); 3]);
    assert_eq!(lengths("5/5/r4/R4/4K w"), [Some(1), None, None]);
}

#[test]
fn slices_and_a_tiny_table_change_no_answer() {
    for (text, length, _) in forced_wins().filter(|&(_, length, _)| length == 4) {
        let game = classic_game(text, "");
        let mut sliced = prove_with_table(game.rules(), game.position(), Goal::Any, length, 0);
        let proof = std::iter::repeat(3).find_map(|nodes| sliced.step(nodes));
        assert_eq!(proof, Some(prove(game.rules(), game.position(), Goal::Any, u32::MAX).finish()));
    }
}

#[test]
fn a_capped_proof_tells_how_far_it_came() {
    let rules = Rules::classic();
    let mut proving = prove(&rules, &rules.start(), Goal::Any, u32::MAX);
    assert_eq!(proving.step(20_000), None);
    assert_eq!(proving.nodes(), 20_000);
    assert!(proving.latest().is_some_and(|so_far| so_far.ruled_out >= 3 && so_far.win_in.is_none()));
}

#[test]
fn a_finished_game_has_no_proof_and_no_defence() {
    let game = classic_game("k4/4R/5/5/K4 w", "e4e5");
    assert_eq!(prove(game.rules(), game.position(), Goal::Any, 3).finish().win_in, None);
    assert_eq!(defend(game.rules(), game.position(), Goal::Any, 3).finish().action, None);
}
