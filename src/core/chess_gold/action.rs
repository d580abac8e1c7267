//! What a player does, and why it may be refused.

use cozy_chess::Square;

use super::piece::{Gold, Item, Role};

/// One choice of the side to move. Equipping and crowning keep the turn; all else ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// A move or a capture. A king castles by moving two files, and a pawn that "moves" onto the box hits
    /// it from where it stands. Under conversion, `promotion` may be for the captured pawn.
    Move { from: Square, to: Square, promotion: Option<Role> },
    /// Puts down a piece from the inventory, or buys one if there is none.
    Place { role: Role, at: Square },
    /// Promotes a pawn that has been waiting on the last rank.
    Promote { role: Role, at: Square },
    /// Fits a crossbow or a shell.
    Equip { item: Item, at: Square },
    /// Uses up a crown to change a piece.
    Crown { role: Role, at: Square },
}

impl Action {
    pub(crate) const fn ends_turn(self) -> bool {
        !matches!(self, Action::Equip { .. } | Action::Crown { .. })
    }

    /// The square that is moved to or acted on.
    pub(crate) const fn target(self) -> Square {
        match self {
            Action::Move { to: at, .. }
            | Action::Place { at, .. }
            | Action::Promote { at, .. }
            | Action::Equip { at, .. }
            | Action::Crown { at, .. } => at,
        }
    }
}

/// Why an action is refused. No reason tells a player anything that fog hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error("the game is over")]
    GameIsOver,
    #[error("you have no piece on {0}")]
    NoOwnPiece(Square),
    #[error("the piece on {0} cannot reach {1}")]
    OutOfReach(Square, Square),
    #[error("the path from {0} to {1} is blocked")]
    PathIsBlocked(Square, Square),
    #[error("{0} is taken")]
    SquareIsTaken(Square),
    #[error("the box stands on {0}; only a pawn beside it can hit it without moving")]
    BoxIsInTheWay(Square),
    #[error("that would leave your king in check")]
    KingWouldBeInCheck,
    #[error("that only breaks the shell, and your king stays in check")]
    ShellKeepsTheCheck,
    #[error("that king and rook cannot castle")]
    NoCastlingRight,
    #[error("a king cannot castle out of, through or into check")]
    CastlingThroughCheck,
    #[error("an upgraded move cannot capture a king")]
    UpgradeCannotTakeKing,
    #[error("the pawn must become a queen, rook, bishop or knight")]
    PromotionIsNeeded,
    #[error("no pawn can promote there")]
    NothingToPromote,
    #[error("that costs {price} gold, and you have {purse}")]
    TooDear { price: Gold, purse: Gold },
    #[error("pieces are not placed in this mode")]
    PlacementsAreOff,
    #[error("kings are not for sale")]
    KingIsNotForSale,
    #[error("you placed a piece last turn, so you must move")]
    Throttled,
    #[error("a {} cannot be placed on {}", .0.name(), .1)]
    OutsidePlacementZone(Role, Square),
    #[error("you cannot see {0}")]
    SquareIsUnseen(Square),
    #[error("a free piece may not be placed to give check")]
    PlacementGivesCheck,
    #[error("you have no {}", .0.name())]
    NotInInventory(Item),
    #[error("kings carry no items")]
    KingCarriesNothing,
    #[error("the piece on {0} already has an item")]
    AlreadyEquipped(Square),
    #[error("a crown turns a piece into a different one, and never into a king")]
    CrownNeedsAnotherRole,
    #[error("a crowned piece may not attack a sole king")]
    CrownAttacksKing,
    #[error("that would leave you no way to end your turn")]
    TurnCouldNotEnd,
}
