//! What a game's end means to its tournament.

use super::table::{Presence, Table};
use crate::core::online::Verdict;
use crate::core::play::Seat;
use crate::core::{Outcome, Reason};

impl Table {
    /// Only the server aborts a tournament's game, when the player to move has not turned up.
    pub(super) fn verdict(&self, outcome: Outcome) -> Verdict {
        let was_there = |seat| seat != self.seat_to_move() && self.may_have_come(seat);
        match outcome.winner {
            _ if outcome.reason == Reason::Aborted => {
                Verdict::by_forfeit(Seat::BOTH.map(was_there)).unwrap_or(Verdict::Neither)
            }
            Some(side) if side == self.side_of(Seat::First) => Verdict::First,
            Some(_) => Verdict::Second,
            None => Verdict::Draw,
        }
    }

    /// Black, waiting for the first action of a live game, shows that they are there by watching it.
    fn may_have_come(&self, seat: Seat) -> bool {
        let never_came = Presence::Away { since: self.setup.started_at, was_cut_off: false };
        self.plies() > 0 || !self.setup.terms.is_live() || self.presence[seat.index()] != never_came
    }
}
