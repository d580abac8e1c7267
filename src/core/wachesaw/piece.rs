//! Piece types, and pieces on the board.

use crate::core::game::Side;

/// One of the rules' piece types. [`Rules::piece_type`](super::Rules::piece_type) describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(pub(crate) u8);

impl Kind {
    /// One for each letter.
    pub(crate) const MAX: usize = 26;

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// Its owner.
    pub side: Side,
    /// Its type.
    pub kind: Kind,
}

impl Piece {
    /// Below twice the number of piece types.
    pub(crate) const fn index(self) -> usize {
        self.kind.index() * 2 + self.side.index()
    }
}

/// What a rule file says about one type of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PieceType {
    /// Its key in files, such as `RIVER_RUNNER`.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Its capital letter in positions.
    pub letter: char,
    /// The chess symbol that it is drawn as, if any.
    pub symbol: Option<char>,
    /// Its steps as files and ranks from White's side. They are turned round for Black.
    pub moves: Vec<(i8, i8)>,
    /// Whether it passes over other pieces.
    pub can_jump: bool,
    /// Whether it wins by reaching the enemy's home row.
    pub can_cross_win: bool,
    /// Its worth in the repetition tie-break.
    pub material_value: i32,
    /// Whether losing it loses the game.
    pub is_leader: bool,
}
