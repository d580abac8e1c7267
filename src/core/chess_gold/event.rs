//! The visible consequences of an action, in the order in which they happen.

use cozy_chess::{BitBoard, Square};

use super::piece::{Gold, Item, Piece, Prize, Role};
use crate::core::game::Side;

/// One visible consequence of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Castling is two of these, the king's first.
    Moved {
        piece: Piece,
        from: Square,
        to: Square,
    },
    Captured {
        piece: Piece,
        at: Square,
    },
    /// A crossbow removed the piece behind the captured one.
    Pierced {
        piece: Piece,
        at: Square,
    },
    /// The piece captured on `from` now stands on `to`, as `piece`.
    Converted {
        piece: Piece,
        from: Square,
        to: Square,
    },
    /// `piece` attacked a shell on `to`, or a box, and stayed on `from`.
    Struck {
        piece: Piece,
        from: Square,
        to: Square,
    },
    ShellBroke {
        piece: Piece,
        at: Square,
    },
    Placed {
        piece: Piece,
        at: Square,
    },
    /// A pawn became `piece`.
    Promoted {
        piece: Piece,
        at: Square,
    },
    Equipped {
        piece: Piece,
        item: Item,
        at: Square,
    },
    /// A piece that `was` something else became `piece`.
    Crowned {
        piece: Piece,
        was: Role,
        at: Square,
    },
    Earned {
        side: Side,
        amount: Gold,
    },
    Spent {
        side: Side,
        amount: Gold,
    },
    BoxAppeared {
        at: Square,
    },
    BoxHit {
        at: Square,
        hits_left: u8,
    },
    /// Under fog, only the side that opens a box learns its prize.
    BoxOpened {
        side: Side,
        at: Square,
        prize: Option<Prize>,
    },
    Pulsed {
        upgraded: BitBoard,
    },
    Checked {
        side: Side,
        king: Square,
    },
    /// Under fog: an enemy piece arrived from the dark, by a move or a placement.
    Emerged {
        piece: Piece,
        at: Square,
    },
    /// Under fog: an enemy piece left for the dark.
    Vanished {
        piece: Piece,
        at: Square,
    },
}
