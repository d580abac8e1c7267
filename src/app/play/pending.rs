//! An action that the player has chosen but that is not played yet.

use super::{Card, Mood};
use crate::core::{Game, Timeline};
use crate::ui::Icon;
use crate::ui::board::{Offer, OfferKind};

pub(super) struct Pending<A> {
    pub offer: Offer,
    pub action: A,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It waits for the player's turn.
    Queued,
    /// The player confirms each move.
    Unconfirmed,
    LosesByRepetition,
}

impl Reason {
    /// Why a legal action should wait for a second tap, if it should.
    pub fn to_hold<G: Game>(timeline: &Timeline<G>, action: G::Action, confirms_each: bool) -> Option<Reason> {
        let loses = |outcome: crate::core::Outcome| {
            outcome.reason.is_repetition() && outcome.winner == Some(!timeline.side_to_move())
        };
        if timeline.outcome_after(action).is_some_and(loses) {
            return Some(Reason::LosesByRepetition);
        }
        confirms_each.then_some(Reason::Unconfirmed)
    }
}

impl<A> Pending<A> {
    /// The label of the button that plays it.
    pub fn confirmation(&self) -> Option<&'static str> {
        match self.reason {
            Reason::Queued => None,
            Reason::Unconfirmed => Some("Confirm"),
            Reason::LosesByRepetition => Some("Play anyway"),
        }
    }

    pub fn card(&self) -> Card {
        let Offer { from, to, kind } = self.offer;
        let action = match kind {
            OfferKind::Move => format!("Move from {from} to {to}"),
            OfferKind::Capture => format!("Capture on {to} from {from}"),
            OfferKind::Swap => format!("Swap {from} and {to}"),
        };
        match self.reason {
            Reason::Queued => {
                Card::new(Icon("history"), action, "It is played after the reply. Tap the board to cancel.")
            }
            Reason::Unconfirmed => Card::new(Icon("help"), format!("{action}?"), "Confirm it, or choose another."),
            Reason::LosesByRepetition => {
                let body = "It repeats the position once too often, and the tie-break is against you.";
                Card::new(Icon("warning"), "This would lose the game", body).mood(Mood::Bad)
            }
        }
    }
}
