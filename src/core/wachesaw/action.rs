//! What a player does, what comes of it, and why it may be refused.

use super::piece::Piece;
use crate::core::square::Square;

/// A move, a capture, or a swap if the target holds a friendly piece.
///
/// A swap may be played in either order. Lists of legal actions hold it once, lower square first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Action {
    /// The origin.
    pub from: Square,
    /// The target.
    pub to: Square,
}

impl Action {
    pub(crate) fn reversed(self) -> Action {
        Action { from: self.to, to: self.from }
    }
}

/// One visible consequence of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece went from one square to another.
    Moved {
        /// The piece.
        piece: Piece,
        /// Where it stood.
        from: Square,
        /// Where it stands.
        to: Square,
    },
    /// A piece was taken by the move before this event.
    Captured {
        /// The piece that was taken.
        piece: Piece,
        /// Where it stood.
        at: Square,
    },
    /// Two friends changed places.
    Swapped {
        /// The pieces, in the order of `squares`.
        pieces: [Piece; 2],
        /// Where they stood before.
        squares: [Square; 2],
    },
    /// Fire destroyed a piece.
    Burned {
        /// The piece.
        piece: Piece,
        /// Where it stood.
        at: Square,
    },
    /// Flood squares became river.
    WaterRose,
    /// The water that rose before this event carried a piece off.
    SweptAway {
        /// The piece.
        piece: Piece,
        /// Where it stood.
        at: Square,
    },
}

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The position is won.
    #[error("the game is over")]
    GameIsOver,
    /// This board has no such square.
    #[error("{0} is off the board")]
    OffTheBoard(Square),
    /// The origin is empty.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The origin holds a piece of the side that is not to move.
    #[error("the piece on {0} belongs to the other side")]
    NotYourPiece(Square),
    /// The piece has no such step.
    #[error("the piece on {0} cannot reach {1}")]
    OutOfReach(Square, Square),
    /// Another piece stands between the origin and the target.
    #[error("the path from {0} to {1} is blocked")]
    PathIsBlocked(Square, Square),
    /// These rules have no swaps.
    #[error("swaps are off in these rules")]
    SwapsAreOff,
    /// The two friends are too far apart, or not in line.
    #[error("the pieces on {0} and {1} are not placed to swap")]
    NotSwapPartners(Square, Square),
    /// The piece arrived in a marsh on its owner's last turn.
    #[error("the piece on {0} is stuck in the marsh for this turn")]
    StuckInMarsh(Square),
    /// The river does not admit this type of piece.
    #[error("that piece cannot stop in the river on {0}")]
    CannotStopInRiver(Square),
    /// Only a jumper captures on a bluff.
    #[error("only a jumping piece can capture on the bluff on {0}")]
    ShelteredByBluff(Square),
}
