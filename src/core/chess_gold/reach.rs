//! Where pieces reach, and what they attack, before king safety is considered.

use cozy_chess::{
    BitBoard, Rank, Square, get_between_rays, get_bishop_moves, get_bishop_rays, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves, get_rook_rays,
};

use super::piece::{Piece, Role, color, own_rank};
use super::position::Position;
use crate::core::game::Side;

/// The squares that a piece attacks, up to and including whatever blocks it.
pub(super) fn attacks(piece: Piece, from: Square, obstacles: BitBoard) -> BitBoard {
    match piece.role {
        Role::Pawn => get_pawn_attacks(from, color(piece.side)),
        Role::Knight => get_knight_moves(from),
        Role::Bishop => get_bishop_moves(from, obstacles),
        Role::Rook => get_rook_moves(from, obstacles),
        Role::Queen => get_bishop_moves(from, obstacles) | get_rook_moves(from, obstacles),
        Role::King => get_king_moves(from),
    }
}

/// The squares one step ahead of `squares`, as `side` faces.
pub(super) fn ahead(side: Side, squares: BitBoard) -> BitBoard {
    BitBoard(if side == Side::White { squares.0 << 8 } else { squares.0 >> 8 })
}

/// The squares that a pawn steps to, including the one that blocks it.
pub(super) fn pawn_steps(side: Side, from: Square, obstacles: BitBoard) -> BitBoard {
    let first = ahead(side, from.bitboard());
    first | ahead(side, (first - obstacles) & own_rank(side, Rank::Third).bitboard())
}

impl Position {
    /// The pieces of `side` that attack `target`. Upgraded reach never counts, as it cannot take a king.
    pub(super) fn attackers(&self, side: Side, target: Square, obstacles: BitBoard) -> BitBoard {
        let queens = self.role(Role::Queen);
        let attackers = get_pawn_attacks(target, color(!side)) & self.role(Role::Pawn)
            | get_knight_moves(target) & self.role(Role::Knight)
            | get_king_moves(target) & self.role(Role::King)
            | get_bishop_moves(target, obstacles) & (self.role(Role::Bishop) | queens)
            | get_rook_moves(target, obstacles) & (self.role(Role::Rook) | queens);
        attackers & self.side(side)
    }

    /// Whatever alone stands between the king of `side` and an enemy slider: a piece or the box.
    pub(super) fn shields(&self, side: Side, king: Square) -> BitBoard {
        let queens = self.role(Role::Queen);
        let aligned = get_bishop_rays(king) & (self.role(Role::Bishop) | queens)
            | get_rook_rays(king) & (self.role(Role::Rook) | queens);
        let between = (aligned & self.side(!side)).iter().map(|enemy| get_between_rays(enemy, king) & self.obstacles());
        between.filter(|blockers| blockers.len() == 1).fold(BitBoard::EMPTY, |all, shield| all | shield)
    }

    /// What an upgrade lets the piece on `from` touch, blockers included.
    pub(super) fn upgraded_span(&self, piece: Piece, from: Square) -> BitBoard {
        let obstacles = self.obstacles();
        let plain = attacks(piece, from, obstacles);
        match piece.role {
            Role::Pawn | Role::King => get_king_moves(from),
            Role::Knight => (plain - obstacles).iter().fold(plain, |span, stop| span | get_knight_moves(stop)),
            _ => attacks(piece, from, obstacles - (plain & self.side(piece.side))),
        }
    }

    /// The squares that the piece of the side to move can go to, castling aside.
    pub(super) fn reach(&self, piece: Piece, from: Square) -> BitBoard {
        let obstacles = self.obstacles();
        let mut reach = attacks(piece, from, obstacles);
        if piece.role == Role::Pawn {
            reach &= self.side(!piece.side) | self.en_passant.map_or(BitBoard::EMPTY, Square::bitboard);
            reach |= pawn_steps(piece.side, from, obstacles) - obstacles;
        }
        if self.upgraded.has(from) {
            reach |= self.upgraded_span(piece, from) - self.role(Role::King);
        }
        reach - self.side(piece.side) - self.box_square()
    }

    /// The square of the piece that a move attacks: its target, or the pawn taken en passant.
    pub(super) fn victim_square(&self, piece: Piece, from: Square, to: Square) -> Option<Square> {
        if self.side(!piece.side).has(to) {
            return Some(to);
        }
        let is_en_passant = piece.role == Role::Pawn
            && self.en_passant == Some(to)
            && get_pawn_attacks(from, color(piece.side)).has(to);
        is_en_passant.then(|| Square::new(to.file(), from.rank()))
    }

    /// The enemy that a crossbow also hits when `piece` captures on `to`.
    pub(super) fn pierced_square(&self, piece: Piece, from: Square, to: Square) -> Option<Square> {
        let (files, ranks) = (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
        let behind = match piece.role {
            Role::Knight if !get_knight_moves(from).has(to) => None,
            Role::Pawn | Role::Knight | Role::King => to.try_offset(files, ranks),
            _ => std::iter::successors(Some(to), |square| square.try_offset(files.signum(), ranks.signum()))
                .skip(1)
                .find(|&square| self.obstacles().has(square)),
        };
        behind.filter(|&square| (self.side(!piece.side) - self.role(Role::King)).has(square))
    }

    pub(super) fn sole_king(&self, side: Side) -> Option<Square> {
        let kings = self.pieces(side, Role::King);
        kings.next_square().filter(|king| king.bitboard() == kings)
    }
}
