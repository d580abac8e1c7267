//! What a square is worth to each piece, early and late in a game.

use std::ops::{Add, AddAssign, Mul, Sub};

use cozy_chess::Square;

use crate::core::chess_gold::piece::{Piece, Role, color};
use crate::core::search::Score;

/// A score while the board is full, and one for when few pieces are left.
#[derive(Clone, Copy, Default)]
pub(super) struct Phased(pub Score, pub Score);

impl Add for Phased {
    type Output = Phased;

    fn add(self, other: Phased) -> Phased {
        Phased(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Phased {
    fn add_assign(&mut self, other: Phased) {
        *self = *self + other;
    }
}

impl Sub for Phased {
    type Output = Phased;

    fn sub(self, other: Phased) -> Phased {
        self + other * -1
    }
}

impl Mul<Score> for Phased {
    type Output = Phased;

    fn mul(self, factor: Score) -> Phased {
        Phased(self.0 * factor, self.1 * factor)
    }
}

/// 0 in a corner, 6 on the four centre squares.
pub(super) const fn centrality(square: Square) -> Score {
    inwards(square.file() as Score) + inwards(square.rank() as Score)
}

pub(super) fn distance(one: Square, other: Square) -> Score {
    (one.file() as u8).abs_diff(other.file() as u8).max((one.rank() as u8).abs_diff(other.rank() as u8)).into()
}

const fn inwards(line: Score) -> Score {
    if line < 4 { line } else { 7 - line }
}

pub(super) fn standing(piece: Piece, square: Square) -> Phased {
    static TABLE: [[Phased; Square::NUM]; 6] = {
        let mut table = [[Phased(0, 0); Square::NUM]; 6];
        let mut index = 0;
        while index < 6 * Square::NUM {
            let (role, square) = (index / Square::NUM, index % Square::NUM);
            table[role][square] = standing_for_white(Role::ALL[role], Square::ALL[square]);
            index += 1;
        }
        table
    };
    TABLE[piece.role.index()][square.relative_to(color(piece.side)) as usize]
}

const fn standing_for_white(role: Role, square: Square) -> Phased {
    let (file, rank) = (square.file() as usize, square.rank() as usize);
    let (central, at_home) = (centrality(square) - 3, (rank == 0) as Score);
    match role {
        Role::Pawn => {
            let lead = [0, 0, 1, 3, 4, 5, 6, 6][rank];
            Phased([-1, -1, 2, 7, 7, 1, -1, -1][file] * lead - 12, 8 + [0, 0, 0, 4, 12, 24, 40, 400][rank])
        }
        Role::Knight => Phased(9 * central + [-8, 0, 2, 4, 10, 14, 4, -20][rank], 8 * central - 15),
        Role::Bishop => Phased(3 * central - 12 * at_home, 4 * central - 10),
        Role::Rook => {
            Phased(4 * inwards(file as Score) - 25 + 20 * (rank == 6) as Score, 25 + 12 * (rank == 6) as Score)
        }
        Role::Queen => Phased(central + 4 * at_home, 6 * central + 20),
        Role::King => {
            Phased([20, 32, 16, -14, -6, -8, 34, 22][file] - [0, 20, 50, 75, 90, 95, 95, 95][rank], 13 * central)
        }
    }
}
