//! Puzzles and chapter files for tests, from short notation.

use serde_json::{Value, json};

use super::puzzle::Puzzle;
use super::script::ScriptedReply;
use crate::core::wachesaw::{Action, Goal, Rules};
use crate::core::{Game, Square};

pub(crate) const SAMPLE: &str = include_str!("../../../tests/fixtures/chapter-sample.json");

pub(crate) fn action(text: &str) -> Action {
    Rules::classic().read_action(text).unwrap()
}

pub(crate) fn puzzle(position: &str, goal: Goal, max_moves: u32) -> Puzzle {
    Puzzle::plain(Rules::classic(), Rules::classic().read_position(position).unwrap(), goal, max_moves)
}

pub(crate) fn scripted(puzzle: Puzzle, replies: &[&str]) -> Puzzle {
    Puzzle { script: replies.iter().map(|text| ScriptedReply::read(text)).collect(), ..puzzle }
}

/// A puzzle step as a file holds it.
pub(crate) fn puzzle_json(id: &str, position: &str, goal: &str, max_moves: u64) -> Value {
    let rules = Rules::classic();
    let start = rules.read_position(position).unwrap();
    let cell = |file, rank| {
        let piece = start.piece_at(Square::new(file, rank)?)?;
        Some(json!({"type": rules.piece_type(piece.kind).id, "player": piece.side}))
    };
    let board: Vec<Vec<_>> = (0..5).rev().map(|rank| (0..5).map(|file| cell(file, rank)).collect()).collect();
    json!({
        "type": "puzzle", "id": id, "title": id, "player": start.side_to_move(), "board": board,
        "win_condition": {"type": goal, "max_moves": max_moves},
    })
}

pub(crate) fn chapter_file(steps: &[Value]) -> Vec<u8> {
    json!({"title": "Trial", "steps": steps}).to_string().into_bytes()
}
