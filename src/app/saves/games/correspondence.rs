//! What is kept beside a game that is played by link.

use serde::{Deserialize, Serialize};

use crate::core::Side;
use crate::core::play::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct Correspondence {
    /// The player's.
    pub seat: Seat,
    /// The colour that the seat has now.
    pub side: Side,
    /// How many actions have travelled in a link, either way.
    pub shared: usize,
    /// The player has done something that no link has carried yet.
    pub is_owed: bool,
    pub is_my_turn: bool,
}

impl Correspondence {
    pub fn new(seat: Seat) -> Correspondence {
        let side = Side::BOTH[seat.index()];
        Correspondence { seat, side, shared: 0, is_owed: false, is_my_turn: false }
    }

    pub fn waits_for_me(self) -> bool {
        self.is_my_turn || self.is_owed
    }
}
