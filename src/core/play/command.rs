//! What a seat can do in a match, and why it may be refused.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// One of the two players, whatever colour the pie rule leaves them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    /// Begins as White.
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        Seat::BOTH[1 - self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command<A> {
    Act(A),
    AnswerPie {
        take_over: bool,
    },
    Resign,
    /// It replaces any other proposal. Two offers of a draw make an agreement.
    Propose(Proposal),
    /// The other seat's proposal.
    Accept,
    /// The other seat's proposal, or one's own.
    Decline,
}

/// What needs the consent of both seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proposal {
    Draw,
    /// Of the asker's latest action, and of all that followed it.
    Takeback,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refused {
    #[error("the game is over")]
    GameIsOver,
    #[error("it is not your turn")]
    NotYourTurn,
    /// With the rules' own reason.
    #[error("{0}")]
    Illegal(String),
    #[error("this game has no draws")]
    NoDraws,
    #[error("you have no action to take back")]
    NothingToTakeBack,
    #[error("nothing is on offer")]
    NothingToAnswer,
}
