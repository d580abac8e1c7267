//! Squares by file and rank, on a board of any size.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::game::NotationError;

/// A square from a1 to i9. Squares sort by rank, then by file.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The most files or ranks that a board has.
    pub(crate) const MAX_SIDE: u8 = 9;
    pub(crate) const COUNT: usize = (Square::MAX_SIDE * Square::MAX_SIDE) as usize;

    /// The square on a file and a rank, both counted from 0.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < Square::MAX_SIDE && rank < Square::MAX_SIDE {
            Some(Square(rank * Square::MAX_SIDE + file))
        } else {
            None
        }
    }

    /// 0 for the a-file.
    pub const fn file(self) -> u8 {
        self.0 % Square::MAX_SIDE
    }

    /// 0 for rank 1.
    pub const fn rank(self) -> u8 {
        self.0 / Square::MAX_SIDE
    }

    /// Below `Square::COUNT`, whatever the board's size.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Square {
        debug_assert!(index < Square::COUNT);
        Square(index as u8)
    }

    /// Its file's letter and its rank's digit.
    pub(crate) fn name(self) -> [char; 2] {
        [b'a' + self.file(), b'1' + self.rank()].map(char::from)
    }

    pub(crate) fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// Every square of a board, in sorted order.
    pub(crate) fn all(width: u8, height: u8) -> impl Iterator<Item = Square> {
        (0..height).flat_map(move |rank| (0..width).filter_map(move |file| Square::new(file, rank)))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().into_iter().try_for_each(|letter| f.write_char(letter))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Square, NotationError> {
        let square = match *text.trim().as_bytes() {
            [file, rank] => Square::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        };
        square.ok_or_else(|| NotationError(format!("{} is not a square such as c3", super::problem::quoted(text))))
    }
}

/// A set of squares, which iterates in sorted order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SquareSet(pub u128);

impl SquareSet {
    pub const EMPTY: SquareSet = SquareSet(0);

    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn insert(&mut self, square: Square) {
        self.0 |= 1 << square.0;
    }

    pub const fn remove(&mut self, square: Square) {
        self.0 &= !(1 << square.0);
    }

    pub const fn and(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & other.0)
    }

    pub const fn or(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 | other.0)
    }

    pub const fn without(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & !other.0)
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        SquareSet(squares.into_iter().fold(0, |bits, square| bits | 1 << square.0))
    }
}
