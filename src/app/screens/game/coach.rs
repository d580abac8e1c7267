//! Hints in two stages: first the piece, then the action and its reason.

use crate::app::kit::context::Context;
use crate::app::table::Card;
use crate::app::variants::Advice;
use crate::core::search::Task;
use crate::ui::Icon;
use crate::ui::board::{Mark, OfferKind, Tone};

pub(super) enum Hint {
    Searching(Task<Advice>),
    Piece(Advice),
    Action(Advice),
}

impl Hint {
    pub fn update(&mut self, cx: &mut Context) {
        if let Hint::Searching(task) = self
            && let Some(advice) = cx.search(|nodes| task.step(nodes))
        {
            *self = Hint::Piece(advice);
        }
    }

    pub fn next_stage(self) -> Hint {
        match self {
            Hint::Piece(advice) => Hint::Action(advice),
            other => other,
        }
    }

    pub fn card(&self) -> Card {
        match self {
            Hint::Searching(_) => Card::new(Icon("hint"), text!("game.looking_for_good_move"), ""),
            Hint::Piece(advice) => advice.piece.clone(),
            Hint::Action(advice) => advice.action.clone(),
        }
    }

    pub fn mark(&self) -> Option<Mark> {
        match self {
            Hint::Searching(_) => None,
            // A ring for a piece that is yet to be placed would give away its square.
            Hint::Piece(advice) if matches!(advice.offer.kind, OfferKind::Drop(_)) => None,
            Hint::Piece(advice) => Some(Mark::Ring(advice.offer.from, Tone::Advice)),
            Hint::Action(advice) => Some(Mark::Arrow(advice.offer, Tone::Advice)),
        }
    }
}
