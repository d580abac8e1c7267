//! A puzzle's board as its file holds it: rows from the top, of `null` or a piece.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::core::game::Recordable;
use crate::core::json::document::Lenient;
use crate::core::wachesaw::{Piece, Rules, Setup};
use crate::core::{Side, Square, json};

/// The rules that a step names or embeds. Classic stands in for rules that cannot be read.
pub(crate) fn rules_of(step: &Value) -> Arc<Rules> {
    let rules = step.field("rules");
    let read = || json::read(rules.to_string().as_bytes(), Rules::read_embedded).ok();
    (!rules.is_null()).then(read).flatten().map_or_else(Rules::classic, |loaded| Arc::new(loaded.value))
}

fn row_and_column(setup: &Setup, square: Square) -> (usize, usize) {
    (usize::from(setup.height - 1 - square.rank()), usize::from(square.file()))
}

fn cell<'a>(board: &'a Value, setup: &Setup, square: Square) -> &'a Value {
    let (row, column) = row_and_column(setup, square);
    &board[row][column]
}

/// Brings the board to the size of the map first.
fn cell_mut<'a>(board: &'a mut Value, setup: &Setup, square: Square) -> &'a mut Value {
    let rows = board.items_mut();
    rows.resize(setup.height.into(), Value::Null);
    rows.iter_mut().for_each(|row| row.items_mut().resize(setup.width.into(), Value::Null));
    let (row, column) = row_and_column(setup, square);
    &mut rows[row][column]
}

pub(crate) fn pieces(board: &Value, setup: &Setup) -> Vec<(Square, Piece)> {
    let piece = |cell: &Value| {
        let side = cell.field("player").choice(&Side::NAMES)?;
        Some(Piece { side, kind: setup.kind_named(&cell.field("type").words())? })
    };
    setup.squares().filter_map(|square| Some((square, piece(cell(board, setup, square))?))).collect()
}

pub(crate) fn place(board: &mut Value, setup: &Setup, square: Square, piece: Option<Piece>) {
    let written = piece.map(|piece| json!({ "type": setup.pieces[piece.kind.index()].id, "player": piece.side }));
    *cell_mut(board, setup, square) = written.unwrap_or_default();
}

/// Exchanges two cells, with whatever else their entries say.
pub(crate) fn exchange(board: &mut Value, setup: &Setup, one: Square, other: Square) {
    let carried = cell_mut(board, setup, one).take();
    *cell_mut(board, setup, one) = std::mem::replace(cell_mut(board, setup, other), carried);
}

pub(crate) fn with(setup: &Setup, pieces: impl IntoIterator<Item = (Square, Piece)>) -> Value {
    let mut board = json!(vec![vec![Value::Null; setup.width.into()]; setup.height.into()]);
    pieces.into_iter().for_each(|(square, piece)| place(&mut board, setup, square, Some(piece)));
    board
}

pub(crate) fn leaders_only(setup: &Setup) -> Value {
    with(setup, setup.start.iter().copied().filter(|(_, piece)| setup.pieces[piece.kind.index()].is_leader))
}

/// The board for another map, with each piece that has a square and a type there.
pub(crate) fn carried_over(board: &Value, old: &Setup, new: &Setup) -> Value {
    let mut carried = with(new, []);
    for square in old.squares().filter(|&square| new.has_square(square)) {
        let entry = cell(board, old, square);
        if new.kind_named(&entry.field("type").words()).is_some() {
            *cell_mut(&mut carried, new, square) = entry.clone();
        }
    }
    carried
}
