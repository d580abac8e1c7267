//! The whole state of a game, hidden parts included.

use cozy_chess::{BitBoard, Square};

use super::piece::{Gold, Item, Piece, Role};
use crate::core::game::Side;

/// What a side owns off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holdings {
    /// The side to move has had its income already.
    pub gold: Gold,
    /// The inventory, by role and by item.
    pub pieces: [u8; 6],
    pub items: [u8; 3],
    /// The enemy pieces that it has captured, by role.
    pub taken: [u8; 6],
    pub boxes: u8,
    /// Its last turn was a placement, in a mode with the throttle.
    pub is_throttled: bool,
}

impl Holdings {
    pub fn captures(&self) -> u32 {
        self.taken.iter().copied().map(u32::from).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LootBox {
    pub at: Square,
    pub hits_left: u8,
}

/// Everything that decides what can happen next. A player is shown a `View` of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) sides: [BitBoard; 2],
    pub(super) roles: [BitBoard; 6],
    pub(super) crossbows: BitBoard,
    pub(super) shells: BitBoard,
    pub(super) upgraded: BitBoard,
    /// The rooks that may still castle.
    pub(super) castling: BitBoard,
    /// The square that a pawn has just skipped, if an enemy pawn attacks it.
    pub(super) en_passant: Option<Square>,
    pub(super) turn: Side,
    /// Turns finished since the first round began.
    pub(super) plies: u32,
    pub(super) quiet_plies: u16,
    pub(super) holdings: [Holdings; 2],
    pub(super) loot_box: Option<LootBox>,
    /// Fixes every box's square and contents. The computer's guess at a position has none.
    pub(super) seed: Option<u64>,
}

impl Position {
    pub(super) fn empty() -> Position {
        Position {
            sides: [BitBoard::EMPTY; 2],
            roles: [BitBoard::EMPTY; 6],
            crossbows: BitBoard::EMPTY,
            shells: BitBoard::EMPTY,
            upgraded: BitBoard::EMPTY,
            castling: BitBoard::EMPTY,
            en_passant: None,
            turn: Side::White,
            plies: 0,
            quiet_plies: 0,
            holdings: [Holdings::default(); 2],
            loot_box: None,
            seed: Some(0),
        }
    }

    pub(super) fn side(&self, side: Side) -> BitBoard {
        self.sides[side.index()]
    }

    pub(super) fn role(&self, role: Role) -> BitBoard {
        self.roles[role.index()]
    }

    pub(super) fn pieces(&self, side: Side, role: Role) -> BitBoard {
        self.side(side) & self.role(role)
    }

    pub(super) fn occupied(&self) -> BitBoard {
        self.sides[0] | self.sides[1]
    }

    pub(super) fn box_square(&self) -> BitBoard {
        self.loot_box.map_or(BitBoard::EMPTY, |loot_box| loot_box.at.bitboard())
    }

    /// The pieces and the box.
    pub(super) fn obstacles(&self) -> BitBoard {
        self.occupied() | self.box_square()
    }

    pub(super) fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.role(role).has(square))
    }

    pub(super) fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.side(Side::White).has(square) { Side::White } else { Side::Black };
        self.role_at(square).map(|role| Piece { side, role })
    }

    pub(super) fn item_at(&self, square: Square) -> Option<Item> {
        let shell = || self.shells.has(square).then_some(Item::Shell);
        self.crossbows.has(square).then_some(Item::Crossbow).or_else(shell)
    }

    pub(super) fn holdings(&self, side: Side) -> &Holdings {
        &self.holdings[side.index()]
    }

    pub(super) fn holdings_mut(&mut self, side: Side) -> &mut Holdings {
        &mut self.holdings[side.index()]
    }

    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        self.sides[piece.side.index()] |= square.bitboard();
        self.roles[piece.role.index()] |= square.bitboard();
    }

    /// Removes pieces with their items, upgrades and castling rights.
    pub(super) fn clear(&mut self, squares: BitBoard) {
        let marks = [&mut self.crossbows, &mut self.shells, &mut self.upgraded, &mut self.castling];
        for set in self.sides.iter_mut().chain(&mut self.roles).chain(marks) {
            *set -= squares;
        }
    }

    /// Changes what a piece is. It keeps its item and upgrade.
    pub(super) fn change_role(&mut self, square: Square, role: Role) {
        for set in self.roles.iter_mut().chain([&mut self.castling]) {
            *set -= square.bitboard();
        }
        self.roles[role.index()] |= square.bitboard();
    }

    /// Moves a piece to an empty square. Its item follows it, and its upgrade is used up.
    pub(super) fn shift(&mut self, piece: Piece, from: Square, to: Square) {
        let both = from.bitboard() | to.bitboard();
        self.sides[piece.side.index()] ^= both;
        self.roles[piece.role.index()] ^= both;
        for items in [&mut self.crossbows, &mut self.shells] {
            if items.has(from) {
                *items ^= both;
            }
        }
        self.upgraded -= both;
        self.castling -= both;
    }
}
