//! Where the pieces stand, and whose turn it is.

use super::piece::{Kind, Piece};
use crate::core::game::{Outcome, Side};
use crate::core::random::scramble;
use crate::core::square::{Square, SquareSet};

/// A piece and its terrain timer in one byte: the timer in the top two bits, and 0 for an empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell(u8);

impl Cell {
    const EMPTY: Cell = Cell(0);
    const TIMER_SHIFT: u8 = 6;

    fn new(piece: Piece, timer: u8) -> Cell {
        Cell(timer << Cell::TIMER_SHIFT | (piece.index() as u8 + 1))
    }

    fn piece(self) -> Option<Piece> {
        let index = (self.0 & ((1 << Cell::TIMER_SHIFT) - 1)).checked_sub(1)?;
        Some(Piece { side: Side::BOTH[usize::from(index % 2)], kind: Kind(index / 2) })
    }

    fn key(self, square: Square) -> u64 {
        scramble((square.index() as u64) << 8 | u64::from(self.0))
    }
}

const BLACK_TO_MOVE_KEY: u64 = scramble(u64::MAX);

pub(super) fn played_key(played: u8) -> u64 {
    if played == 0 { 0 } else { scramble(u64::from(played) << 32) }
}

/// A Wachesaw position. Copy it and play on the copy; nothing is ever unmade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    cells: [Cell; Square::COUNT],
    occupied: [SquareSet; 2],
    key: u64,
    to_move: Side,
    /// The actions played, counted only until the last flood has risen.
    played: u8,
    /// Who captured last, for the repetition tie-break.
    pub(super) last_capturer: Option<Side>,
    /// Set by the action that won. Running out of actions is worked out when asked.
    pub(super) decided: Option<Outcome>,
}

impl Position {
    pub(super) fn empty(to_move: Side) -> Position {
        Position {
            cells: [Cell::EMPTY; Square::COUNT],
            occupied: [SquareSet::EMPTY; 2],
            key: if to_move == Side::Black { BLACK_TO_MOVE_KEY } else { 0 },
            to_move,
            played: 0,
            last_capturer: None,
            decided: None,
        }
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()].piece()
    }

    /// Every piece, from a1 along each rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.all_occupied().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Whose turn it is.
    pub fn side_to_move(&self) -> Side {
        self.to_move
    }

    /// The owner's turns for which the piece here stays stuck in marsh, or has left in fire.
    pub(crate) fn timer_at(&self, square: Square) -> u8 {
        self.cells[square.index()].0 >> Cell::TIMER_SHIFT
    }

    pub(crate) fn occupied(&self, side: Side) -> SquareSet {
        self.occupied[side.index()]
    }

    pub(crate) fn all_occupied(&self) -> SquareSet {
        self.occupied[0].or(self.occupied[1])
    }

    pub(crate) fn key(&self) -> u64 {
        self.key
    }

    pub(super) fn played(&self) -> u8 {
        self.played
    }

    pub(super) fn set_played(&mut self, played: u8) {
        self.key ^= played_key(self.played) ^ played_key(played);
        self.played = played;
    }

    /// The same pieces with the other side to move, as if a turn could be skipped.
    pub(crate) fn passed(mut self) -> Position {
        self.to_move = !self.to_move;
        self.key ^= BLACK_TO_MOVE_KEY;
        self
    }

    /// Puts a piece on an empty square.
    pub(super) fn put(&mut self, square: Square, piece: Piece, timer: u8) {
        let cell = Cell::new(piece, timer);
        self.cells[square.index()] = cell;
        self.occupied[piece.side.index()].insert(square);
        self.key ^= cell.key(square);
    }

    pub(super) fn take(&mut self, square: Square) -> Option<Piece> {
        let cell = std::mem::replace(&mut self.cells[square.index()], Cell::EMPTY);
        let piece = cell.piece()?;
        self.occupied[piece.side.index()].remove(square);
        self.key ^= cell.key(square);
        Some(piece)
    }
}
