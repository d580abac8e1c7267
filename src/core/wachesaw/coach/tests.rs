use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::core::wachesaw::engine::tests::{classic_game, forced_wins, random_game, random_map};
use crate::core::wachesaw::{Action, Piece};
use crate::core::{Reason, Side};

fn piece_on(game: &Timeline<Rules>, square: &str) -> Piece {
    game.position().piece_at(square.parse().unwrap()).unwrap()
}

fn action(text: &str) -> Action {
    Rules::classic().read_action(text).unwrap()
}

#[test]
fn threats_come_gravest_first_and_tell_a_trade_from_a_loss() {
    let game = classic_game("k4/1r3/1Q3/3b1/K4 w", "");
    let found: Vec<_> =
        threats(game.rules(), game.position()).iter().map(|threat| (threat.action, threat.danger)).collect();
    let keeper = Danger::WinsPiece(piece_on(&game, "b3"));
    assert_eq!(found, [(action("d2c1"), Danger::Crosses), (action("d2e1"), Danger::Crosses), (action("b4b3"), keeper)]);

    let game = classic_game("k4/1q3/1R3/1K3/5 w", "");
    assert_eq!(threats(game.rules(), game.position())[0].danger, Danger::Trades(piece_on(&game, "b3")));
    let game = classic_game("5/1k3/1R3/1K3/5 w", "");
    assert_eq!(threats(game.rules(), game.position()), []);
    let game = classic_game("k4/5/1n3/5/K4 w", "");
    assert_eq!(threats(game.rules(), game.position())[0].danger, Danger::TakesChief);
}

#[test]
fn a_hint_names_a_forced_win_and_its_length() {
    for (position, length, actions) in forced_wins().filter(|&(_, length, _)| length <= 5) {
        let game = classic_game(position, "");
        let Hint { action, why } = hint(&game).unwrap().finish();
        assert!(actions.contains(&game.rules().write_action(game.position(), action)), "{position}");
        assert!(
            why == Some(Why::ForcesWin(length)) || length == 1 && matches!(why, Some(Why::WinsNow(_))),
            "{position}"
        );
    }
}

#[test]
fn a_hint_explains_a_defence() {
    let game = classic_game("nqkb1/5/5/4r/RBKQN w", "");
    let why = Some(Why::StopsCrossing(piece_on(&game, "e2")));
    assert_eq!(hint(&game).unwrap().finish(), Hint { action: action("d1e2"), why });
    assert_eq!(hint(&classic_game("1qkbr/5/1n3/5/RBKQN w", "")).unwrap().finish().why, Some(Why::SavesChief));
    assert_eq!(hint(&classic_game("k4/5/5/4r/K4 w", "")).unwrap().finish().why, Some(Why::HoldsOut));
}

#[test]
fn a_hint_knows_repetition_and_the_end_of_the_game() {
    let mut game = classic_game("n3k/5/5/5/K4 w", "a1b1 e5d5 b1a1 d5e5 a1b1 e5d5 b1a1");
    let why = Some(Why::WinsNow(Reason::RepetitionMaterial));
    assert_eq!(hint(&game).unwrap().finish(), Hint { action: action("d5e5"), why });
    game.resign(Side::Black);
    assert!(hint(&game).is_none());
}

#[test]
fn every_plain_reason_is_true_of_its_action() {
    let mut kinds = HashSet::new();
    for seed in 0..150 {
        let game = random_game(&if seed % 2 == 0 { Rules::classic() } else { random_map(seed, 6) }, 8, seed);
        let (rules, before) = (game.rules(), game.position());
        let ways_to_win = |position| {
            let wins =
                |next: &super::super::Position| next.decided.is_some_and(|end| end.winner != Some(next.side_to_move()));
            rules.actions(&position).iter().map(|&action| rules.play(&position, action)).filter(wins).count()
        };
        for action in game.actions().into_iter().filter(|&action| game.outcome_after(action).is_none()) {
            let after = rules.play(before, action);
            let Some(why) = hint::plain_reason(rules, before, action) else { continue };
            kinds.insert(discriminant(&why));
            let is_true = match why {
                Why::StopsCrossing(_) | Why::SavesChief => ways_to_win(before.passed()) > 0 && ways_to_win(after) == 0,
                Why::WinsPiece(victim) | Why::Trades(victim) => before.piece_at(action.to) == Some(victim),
                Why::ThreatensToCross(_) | Why::ThreatensChief => ways_to_win(after.passed()) > 0,
                Why::Rescues(piece) => {
                    after.pieces().any(|(_, other)| other == piece && piece.side == before.side_to_move())
                }
                _ => false,
            };
            assert!(is_true, "seed {seed}: {why:?} of {action:?} in {}", rules.write_position(before));
        }
    }
    assert_eq!(kinds.len(), 7);
}
