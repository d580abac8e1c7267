//! An action that the player has chosen but that is not played yet.

use super::chooser::Chooser;
use super::{Card, Mood, Present, Table};
use crate::app::kit::context::Context;
use crate::core::play::SeatView;
use crate::ui::board::{BoardModel, Offer, OfferKind};
use crate::ui::{Icon, Ui};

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
    fn to_hold<G: Present>(view: &SeatView<G>, offer: Offer, confirms_each: bool) -> Option<Reason> {
        if view.rules.offers(view.position(), &view.losing_repeats).iter().any(|&(losing, _)| losing == offer) {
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
            Reason::Unconfirmed => Some(text!("game.confirm")),
            Reason::LosesByRepetition => Some(text!("game.play_anyway")),
        }
    }

    pub fn card(&self, model: &BoardModel) -> Card {
        let Offer { from, to, kind } = self.offer;
        let action = match kind {
            OfferKind::Drop(slot) => {
                text!("game.piece_on_to", piece = model.ware(slot).map_or("", |figure| &figure.name), to)
            }
            OfferKind::Move if from == to => text!("game.promote_on", to),
            OfferKind::Move => text!("game.move_from_to", from, to),
            OfferKind::Capture => text!("game.capture_on_from", to, from),
            OfferKind::Swap => text!("game.swap_and", from, to),
        };
        match self.reason {
            Reason::Queued => Card::new(Icon("history"), action, text!("game.it_is_played_after")),
            Reason::Unconfirmed => Card::new(Icon("help"), format!("{action}?"), text!("game.confirm_it")),
            Reason::LosesByRepetition => {
                let body = text!("game.it_repeats_position_once");
                Card::new(Icon("warning"), text!("game.this_would_lose_game"), body).mood(Mood::Bad)
            }
        }
    }
}

impl<G: Present> Table<G> {
    /// Queues the action behind a chosen offer, after asking which if there are several. Says whether it did.
    pub(super) fn queue(
        &mut self,
        ui: &mut Ui,
        view: &SeatView<G>,
        offers: &[(Offer, G::Action)],
        chosen: Option<Offer>,
    ) -> bool {
        let meant: Vec<(Offer, G::Action)> =
            offers.iter().copied().filter(|&(offer, _)| Some(offer) == chosen).collect();
        let mut picked = meant.first().copied();
        let variants =
            meant.iter().filter_map(|&(_, action)| Some((view.rules.choice_of(view.viewer?, action)?, action)));
        let variants: Vec<_> = variants.collect();
        if let Some((offer, _)) = picked.take_if(|_| !variants.is_empty()) {
            self.chooser = Some(Chooser::new(offer, variants));
        }
        if let Some(answer) = self.chooser.as_mut().and_then(|chooser| chooser.show(ui)) {
            picked = self.chooser.take().map(|chooser| chooser.offer).zip(answer);
        }
        if let Some((offer, action)) = picked {
            self.pending = Some(Pending { offer, action, reason: Reason::Queued });
        }
        picked.is_some()
    }

    /// Gives the queued action once it is the player's turn, unless it must be confirmed first.
    pub(super) fn release_queued(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        view: &SeatView<G>,
        is_fresh: bool,
    ) -> Option<G::Action> {
        if view.viewer != Some(view.turn) || self.pending.as_ref()?.reason != Reason::Queued {
            return None;
        }
        // The reply that an action was queued behind gets its moment on the screen.
        ui.keep_moving();
        if !is_fresh && self.board.is_moving(ui.now) {
            return None;
        }
        let Pending { offer, action, .. } = self.pending.take()?;
        super::offers_of(view).contains(&(offer, action)).then_some(())?;
        self.pending =
            Reason::to_hold(view, offer, cx.settings().confirm_moves).map(|reason| Pending { offer, action, reason });
        self.pending.is_none().then_some(action)
    }
}
