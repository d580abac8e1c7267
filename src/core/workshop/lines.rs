//! Winning lines, written as a chapter file writes scripted replies.

use std::sync::Arc;

use crate::core::Game;
use crate::core::search::Task;
use crate::core::story::puzzle::Puzzle;
use crate::core::wachesaw::{Action, Position, Rules, prover};

/// The most that one action of a line may search.
const ACTION_NODES: u64 = 20_000_000;

/// `Kd4`, `Rxb4` or `Qswc2`. The origin follows the letter when two such pieces could do it.
pub(crate) fn written(rules: &Rules, position: &Position, action: Action) -> String {
    let Some(piece) = position.piece_at(action.from) else { return rules.write_action(position, action) };
    let is_rival = |&from: &_| {
        from != action.from
            && position.piece_at(from) == Some(piece)
            && rules.try_play(position, Action { from, to: action.to }).is_ok()
    };
    let is_ambiguous = position.occupied(piece.side).any(|from| is_rival(&from));
    let origin = if is_ambiguous { action.from.to_string() } else { String::new() };
    let mark = position.piece_at(action.to).map_or("", |other| if other.side == piece.side { "sw" } else { "x" });
    format!("{}{origin}{mark}{}", rules.piece_type(piece.kind).letter, action.to)
}

/// Actions, each with the position that it is played in, as `1. Rb4 Kd4 2. Rb5`.
pub(crate) fn numbered(puzzle: &Puzzle, line: &[(Position, Action)]) -> String {
    let mut turns = 1..;
    let word = |(position, action): &(Position, Action)| {
        let turn = (position.side_to_move() == puzzle.player()).then(|| turns.next()).flatten();
        turn.map(|turn: u32| format!("{turn}. ")).unwrap_or_default() + &written(&puzzle.rules, position, *action)
    };
    line.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// For each first action of a win in `length`, the play against the longest defence: `1. Rb4 Kd4 2. Rb5`.
pub(crate) fn after(puzzle: Arc<Puzzle>, first_actions: Vec<Action>, length: u32) -> Task<Vec<String>> {
    Task::new(move |mut meter| async move {
        let (rules, goal) = (&*puzzle.rules, puzzle.goal);
        let mut lines = Vec::new();
        for first in first_actions {
            let (mut position, mut next, mut words) = (puzzle.start, Some(first), Vec::new());
            for turn in 1..=length {
                let Some(action) = next else {
                    words.push("…".to_owned());
                    break;
                };
                words.push(format!("{turn}. {}", written(rules, &position, action)));
                position = rules.play(&position, action);
                let defence = meter.run(&mut prover::defend(rules, &position, goal, length - turn), ACTION_NODES).await;
                let Some(reply) = defence.and_then(|defence| defence.action) else { break };
                words.push(written(rules, &position, reply));
                position = rules.play(&position, reply);
                let proof = meter.run(&mut prover::prove(rules, &position, goal, length - turn), ACTION_NODES).await;
                next = proof.and_then(|proof| proof.actions.first().copied());
            }
            lines.push(words.join(" "));
            meter.publish(lines.clone());
        }
        lines
    })
}
