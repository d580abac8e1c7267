//! What the player has asked of the server and had no answer to. Each is sent on every new socket until it has one.

use crate::app::kit::online::{ASK_AGAIN_AFTER, Failure, Online};
use crate::core::online::{Ask, GameState};

struct Errand<A> {
    ask: Ask,
    action: Option<A>,
    since: f64,
    request: Option<u32>,
    /// When the server last had no time for it.
    put_off_at: Option<f64>,
}

pub(super) struct Errands<A>(Vec<Errand<A>>);

impl<A> Default for Errands<A> {
    fn default() -> Errands<A> {
        Errands(Vec::new())
    }
}

impl<A: Copy> Errands<A> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The action that is on its way.
    pub fn action(&self) -> Option<A> {
        self.0.iter().find_map(|errand| errand.action)
    }

    pub fn waiting_since(&self) -> Option<f64> {
        self.0.first().map(|errand| errand.since)
    }

    pub fn is_put_off(&self) -> bool {
        self.0.iter().any(|errand| errand.put_off_at.is_some())
    }

    pub fn add(&mut self, ask: Ask, action: Option<A>, now: f64) {
        if self.0.iter().all(|errand| errand.ask != ask) {
            self.0.push(Errand { ask, action, since: now, request: None, put_off_at: None });
        }
    }

    pub fn send(&mut self, online: &mut Online, now: f64) {
        for errand in &mut self.0 {
            let is_on_its_way = errand.request.is_some_and(|request| online.carries(request));
            if !is_on_its_way && errand.put_off_at.is_none_or(|at| at + ASK_AGAIN_AFTER <= now) {
                errand.request = online.ask(errand.ask.clone());
            }
        }
    }

    pub fn finish(&mut self, request: u32) {
        self.0.retain(|errand| errand.request != Some(request));
    }

    /// Gives the failure back if it was one of these, and is final.
    pub fn refuse(&mut self, request: u32, failure: Failure, now: f64) -> Option<Failure> {
        let errand = self.0.iter_mut().find(|errand| errand.request == Some(request))?;
        if failure.is_passing() && !matches!(errand.ask, Ask::Emote { .. }) {
            (errand.request, errand.put_off_at) = (None, Some(now));
            return None;
        }
        self.finish(request);
        Some(failure)
    }

    /// Drops those that the game has overtaken, such as an action that was played though its answer was lost.
    pub fn keep_those_for(&mut self, state: &GameState) {
        self.0.retain(|errand| match errand.ask {
            Ask::Rematch { .. } | Ask::Emote { .. } => true,
            _ if state.outcome.is_some() => false,
            Ask::Act { ply, .. } => ply == state.ply,
            Ask::Pie { .. } => state.pie_open,
            _ => true,
        });
    }
}
