//! Reads a puzzle step: its board, its goal and the opponent's script.

use std::sync::Arc;

use super::{optional_text, player, read_all};
use crate::core::json::{Field, Object};
use crate::core::problem::quoted;

use crate::core::story::chapter::Activity;
use crate::core::story::puzzle::Puzzle;
use crate::core::story::script::ScriptedReply;
use crate::core::wachesaw::prover::LONGEST_WIN;
use crate::core::wachesaw::{Goal, Kind, Piece, Position, Rules};
use crate::core::{Side, Square};

pub(super) const FIELDS: [&str; 7] =
    ["description", "player", "hint", "rules", "board", "win_condition", "opponent_moves"];

struct WinCondition {
    goal: Goal,
    max_moves: u32,
    exact_moves: Option<u32>,
}

pub(super) fn read(step: &Object, rules: Arc<Rules>) -> Option<Activity> {
    let player = player(step);
    let pieces = step.required("board").and_then(|field| board(field, &rules));
    let condition = step.required("win_condition").and_then(|field| win_condition(field, &rules));
    let script = step.optional("opponent_moves").map_or(Some(Vec::new()), |field| script(field, &rules));
    let description = optional_text(step, "description").unwrap_or_default();
    let hint = optional_text(step, "hint");
    let (player, pieces, WinCondition { goal, max_moves, exact_moves }, script) =
        (player?, pieces?, condition?, script?);
    Some(match rules.position_of(&pieces, player) {
        Ok(start) if start.occupied(player).is_empty() => {
            Activity::Unplayable(vec![format!("{player} moves first but has no pieces")])
        }
        Ok(start) if lacks_its_piece(goal, &start) => {
            Activity::Unplayable(vec![format!("the goal is for a type of piece that {player} does not have")])
        }
        Ok(start) => {
            Activity::Puzzle(Arc::new(Puzzle { description, hint, rules, start, goal, max_moves, exact_moves, script }))
        }
        Err(reasons) => Activity::Unplayable(reasons),
    })
}

fn lacks_its_piece(goal: Goal, start: &Position) -> bool {
    let side = start.side_to_move();
    matches!(goal, Goal::Reach { kind, .. } if start.pieces().all(|(_, piece)| piece != Piece { side, kind }))
}

fn board(field: &Field, rules: &Rules) -> Option<Vec<(Square, Piece)>> {
    let rows = field.list()?;
    if rows.len() != usize::from(rules.height()) {
        return field.refuse(format_args!("the board has {} rows, but needs {}", rows.len(), rules.height()));
    }
    let ranks = rows.iter().zip((0..rules.height()).rev()).map(|(field, rank)| row(field, rank, rules));
    Some(read_all(ranks)?.concat())
}

fn row(field: &Field, rank: u8, rules: &Rules) -> Option<Vec<(Square, Piece)>> {
    let cells = field.list()?;
    if cells.len() != usize::from(rules.width()) {
        return field.refuse(format_args!("rank {} has {} cells, but needs {}", rank + 1, cells.len(), rules.width()));
    }
    let occupied = cells.iter().zip(0..).filter(|(cell, _)| !cell.is_null());
    read_all(occupied.map(|(cell, file)| Square::new(file, rank).zip(piece(cell, rules))))
}

fn piece(field: &Field, rules: &Rules) -> Option<Piece> {
    let cell = field.object(&["type", "player"])?;
    let kind = cell.required("type").and_then(|field| kind(field, rules));
    let side = cell.required("player")?.choice(&Side::NAMES)?;
    Some(Piece { side, kind: kind? })
}

fn kind(field: &Field, rules: &Rules) -> Option<Kind> {
    let name = field.text()?;
    rules.setup.kind_named(name).or_else(|| {
        let known: Vec<&str> = rules.kinds().map(|kind| rules.piece_type(kind).id.as_str()).collect();
        field.refuse(format_args!("there is no piece called {}; there are {}", quoted(name), known.join(", ")))
    })
}

fn square(field: &Field, rules: &Rules) -> Option<Square> {
    let square: Square = field.accept(field.text()?.trim().parse())?;
    if rules.setup.has_square(square) { Some(square) } else { field.refuse(format_args!("{square} is off the board")) }
}

fn reach(condition: &Object, rules: &Rules) -> Option<Goal> {
    let kind = condition.required("piece").and_then(|field| kind(field, rules));
    let square = condition.required("square").and_then(|field| square(field, rules));
    Some(Goal::Reach { kind: kind?, square: square? })
}

fn win_condition(field: &Field, rules: &Rules) -> Option<WinCondition> {
    let condition = field.object(&["type", "max_moves", "exact_moves", "piece", "square"])?;
    let count = |key| condition.optional(key).and_then(|field| field.integer(1..=u64::MAX));
    // Nobody plays four billion actions, so any larger limit means the same.
    let count = |key| count(key).map(|moves| u32::try_from(moves).unwrap_or(u32::MAX));
    let (limit, exact_moves) = (count("max_moves"), count("exact_moves"));
    if let Some((limit, exact)) = limit.zip(exact_moves).filter(|(limit, exact)| exact > limit) {
        field.warn(format_args!("exact_moves is {exact} but max_moves is only {limit}, so {exact} are allowed"));
    }
    let goal = condition.required("type")?.choice(&Goal::NAMES)?.or_else(|| reach(&condition, rules))?;
    let max_moves = limit.max(exact_moves).unwrap_or(1);
    if !matches!(goal, Goal::Reach { .. }) && ["piece", "square"].iter().any(|key| condition.optional(key).is_some()) {
        field.warn("only the goal \"reach\" has a piece and a square, so they are ignored");
    }
    if goal == Goal::Survive && max_moves > LONGEST_WIN {
        return field.refuse(format_args!("surviving can be asked for at most {LONGEST_WIN} actions"));
    }
    // Surviving always takes the whole limit, and a win sooner counts.
    Some(WinCondition { goal, max_moves, exact_moves: exact_moves.filter(|_| goal != Goal::Survive) })
}

fn script(field: &Field, rules: &Rules) -> Option<Vec<Option<ScriptedReply>>> {
    let reply = |field: &Field| {
        if field.is_null() {
            return Some(None);
        }
        let text = field.text()?;
        let reply = ScriptedReply::read(text).filter(|reply| reply.fits(rules));
        if reply.is_none() {
            let text = quoted(text);
            field.warn(format_args!("{text} is not a reply such as Kd4, Rxb4 or Qswc2, so the best defence is played"));
        }
        Some(reply)
    };
    read_all(field.list()?.iter().map(reply))
}
