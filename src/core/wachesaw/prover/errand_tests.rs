//! `survive` and `reach` against a second solver, which tries everything through the plain rules.

use std::sync::Arc;

use super::{defend, prove};
use crate::core::random::Random;
use crate::core::wachesaw::engine::tests::{positions, random_game, random_map};
use crate::core::wachesaw::{Action, Goal, Piece, Position, Rules};
use crate::core::{Game, Side};

struct Plain {
    rules: Arc<Rules>,
    player: Side,
    /// `None` is to survive.
    errand: Option<(Piece, crate::core::Square)>,
}

impl Plain {
    fn is_done(&self, position: &Position) -> bool {
        self.errand.is_some_and(|(piece, square)| position.piece_at(square) == Some(piece))
    }

    /// Whether the player succeeds after `action`, with `moves` more of their own.
    fn succeeds_after(&self, before: &Position, action: Action, moves: u32) -> bool {
        let position = self.rules.play(before, action);
        if let Some(outcome) = self.rules.outcome(&position) {
            return outcome.winner == Some(self.player) && (self.errand.is_none() || self.is_done(&position));
        }
        let mut actions = self.rules.actions(&position).into_iter();
        match moves {
            _ if position.side_to_move() != self.player => {
                actions.all(|reply| self.succeeds_after(&position, reply, moves))
            }
            _ if self.is_done(&position) => true,
            0 => self.errand.is_none(),
            _ => actions.any(|action| self.succeeds_after(&position, action, moves - 1)),
        }
    }

    fn first_actions(&self, position: &Position, moves: u32) -> Vec<Action> {
        let mut actions = self.rules.actions(position);
        actions.retain(|&action| self.succeeds_after(position, action, moves - 1));
        actions.sort();
        actions
    }
}

/// Unfinished positions of random maps, each with a goal and a length that can be searched plainly.
fn cases() -> impl Iterator<Item = (Plain, Position, Goal, u32)> {
    (0..300).flat_map(|seed| {
        let (rules, mut random) = (random_map(seed, 5), Random::new(seed));
        let game = random_game(&rules, 6, seed);
        let case = |position: &Position| {
            let (player, actions) = (position.side_to_move(), rules.actions(position));
            let action = random.pick(&actions)?;
            let breadth = actions.len().max(rules.actions(&position.passed()).len());
            let moves = [(4, 3), (10, 2)].iter().find(|&&(most, _)| breadth <= most).map_or(1, |case| case.1);
            // A square that some piece could be on after two actions.
            let further = rules.actions(&rules.play(position, action).passed());
            let square = random.pick(&further).filter(|_| moves > 1).unwrap_or(action).to;
            let errand = position.piece_at(action.from).filter(|_| random.below(2) == 0).map(|piece| (piece, square));
            let goal = errand.map_or(Goal::Survive, |(piece, square)| Goal::Reach { kind: piece.kind, square });
            Some((Plain { rules: Arc::clone(&rules), player, errand }, *position, goal, moves))
        };
        positions(&game).step_by(3).filter_map(case).collect::<Vec<_>>()
    })
}

#[test]
fn proofs_match_the_plain_solver_on_random_positions() {
    let mut seen = std::collections::BTreeMap::<_, u32>::new();
    for (plain, position, goal, moves) in cases() {
        let lengths = if goal == Goal::Survive { moves..=moves } else { 1..=moves };
        let expected =
            lengths.map(|length| (length, plain.first_actions(&position, length))).find(|(_, ways)| !ways.is_empty());
        let proof = prove(&plain.rules, &position, goal, moves).finish();
        let found = proof.win_in.map(|length| (length, proof.actions));
        assert_eq!(found, expected, "{} {goal:?} {moves}", plain.rules.write_position(&position));
        *seen.entry((goal == Goal::Survive, found.map(|(length, _)| length > 1))).or_default() += 1;
    }
    assert!(seen.len() == 6 && seen.values().all(|&count| count >= 8), "{seen:?}");
}

#[test]
fn a_reply_refutes_whenever_one_can() {
    let mut refuted = 0;
    for (plain, position, goal, moves) in cases() {
        for action in plain.rules.actions(&position).into_iter().take(2) {
            let (after, works) =
                (plain.rules.play(&position, action), plain.succeeds_after(&position, action, moves - 1));
            let (defence, text) =
                (defend(&plain.rules, &after, goal, moves - 1).finish(), plain.rules.write_position(&after));
            assert_eq!(defence.loses_in.is_some(), works, "{text} {goal:?} {moves}");
            assert!(
                defence.action.is_none_or(|reply| plain.succeeds_after(&after, reply, moves - 1) == works),
                "{text}"
            );
            refuted += u32::from(!works);
        }
    }
    assert!(refuted > 100, "{refuted}");
}
