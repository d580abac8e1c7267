//! One thing that happened in a game. The JSON is what the database holds, so a variant never changes its meaning.

use serde::{Deserialize, Serialize};

use crate::core::play::{Proposal, Seat};
use crate::server::Millis;
use crate::server::ids::Id;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::server) enum Step {
    /// The action, and how much of the time before it is charged to nobody.
    Act(Seat, String, Millis),
    Pie {
        seat: Seat,
        take: bool,
    },
    Propose(Seat, Proposal),
    Accept(Seat),
    Decline(Seat),
    Resign(Seat),
    Claim(Seat),
    Abort,
    Flag,
    /// `is_owed` gives back the time that it took to return after an outage.
    Arrive {
        seat: Seat,
        server: Id,
        is_owed: bool,
    },
    Leave(Seat),
    /// The time between the two is given back, and the seats that were cut off are away.
    Outage {
        from: Millis,
        until: Millis,
        cut_off: [bool; 2],
    },
    /// If it came through a socket that watches the game, it stands until that has gone.
    OfferRematch {
        seat: Seat,
        server: Option<Id>,
    },
    DeclineRematch,
    Rematch(Id),
}
