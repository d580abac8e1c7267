//! A seat's view in writing: all of it, or what has changed since some action.
//!
//! A game without secrets is told by its actions, which the reader replays. The rules are sent apart.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::view::eyes_of;
#[cfg(any(test, feature = "server"))]
use super::{Match, Secrecy, view::secrecy_of};
use super::{Proposal, SeatView, Times, Viewable, Witnessed};
use crate::core::game::{Outcome, Side};
use crate::core::record::{MAX_ACTIONS, Pie, Player};
use crate::core::timeline::Timeline;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    /// `None` is a spectator.
    pub viewer: Option<Side>,
    /// How many actions are left out at the front, since the reader has them.
    pub since: usize,
    /// The first position, as far as it is known. It is given when `since` is 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// `None` for one that was played in the dark.
    pub actions: Vec<Option<String>>,
    /// What the actions alone do not tell, while the game has secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub glimpsed: Option<Glimpsed>,
    pub turn: Side,
    pub outcome: Option<Outcome>,
    pub pie: Pie,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposal: Option<(Proposal, Side)>,
    pub times: Times,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Glimpsed {
    /// One for each of the sheet's actions.
    pub plies: Vec<Glimpse>,
    pub legal: Vec<String>,
    pub queueable: Vec<String>,
    pub times_stood: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Glimpse {
    pub side: Side,
    pub events: Vec<String>,
    pub position: String,
}

#[cfg(any(test, feature = "server"))]
impl<G: Viewable> Match<G> {
    /// The view for a reader who has the first `since` of its actions.
    pub fn sheet(&self, viewer: Option<Side>, since: usize) -> Sheet {
        let (timeline, rules) = (self.timeline(), self.timeline().rules());
        let mut sheet = Sheet {
            viewer,
            since,
            start: None,
            actions: Vec::new(),
            glimpsed: None,
            turn: timeline.side_to_move(),
            outcome: self.outcome(),
            pie: self.record.pie,
            proposal: self.proposal(),
            times: self.times(),
        };
        if secrecy_of(timeline) != Secrecy::None {
            sheet.fill_from_view(&self.view(viewer), timeline.position());
            return sheet;
        }
        // Once its secrets are out, a game is told again from the start.
        sheet.since = if rules.secrecy() == Secrecy::None { since.min(timeline.plies().len()) } else { 0 };
        sheet.start = (sheet.since == 0).then(|| rules.write_position(timeline.position_after(0)));
        let plies = timeline.plies().iter().enumerate().skip(sheet.since);
        sheet.actions =
            plies.map(|(index, ply)| Some(rules.write_action(timeline.position_after(index), ply.action))).collect();
        sheet
    }
}

impl Sheet {
    /// How many actions the viewer knows to have been played.
    pub fn plies(&self) -> usize {
        self.since + self.actions.len()
    }

    /// Games with secrets write an action the same in any position, so `latest` serves for all.
    #[cfg(any(test, feature = "server"))]
    fn fill_from_view<G: Viewable>(&mut self, view: &SeatView<G>, latest: &G::Position) {
        let rules = &view.rules;
        let write = |&action: &G::Action| rules.write_action(latest, action);
        let glimpse = |ply: &Witnessed<G>| Glimpse {
            side: ply.side,
            events: ply.events.iter().filter_map(|event| rules.write_event(event)).collect(),
            position: rules.write_seen(&ply.position),
        };
        self.since = self.since.min(view.plies.len());
        let plies = &view.plies[self.since..];
        self.start = (self.since == 0).then(|| rules.write_seen(&view.start));
        self.actions = plies.iter().map(|ply| ply.action.as_ref().map(write)).collect();
        self.glimpsed = Some(Glimpsed {
            plies: plies.iter().map(glimpse).collect(),
            legal: view.legal.iter().map(write).collect(),
            queueable: view.queueable.iter().map(write).collect(),
            times_stood: view.times_stood,
        });
    }

    /// The view that this tells, with what it leaves out taken from `earlier`. `None` if the two do not fit.
    pub fn read<G: Viewable>(&self, rules: &Arc<G>, earlier: Option<&SeatView<G>>) -> Option<SeatView<G>> {
        let kept = if self.since == 0 { &[] } else { earlier?.plies.get(..self.since)? };
        (self.plies() <= MAX_ACTIONS).then_some(())?;
        let view = match &self.glimpsed {
            Some(glimpsed) => self.read_glimpsed(rules, glimpsed, earlier, kept)?,
            None => SeatView::of(&self.replay(rules, earlier, kept)?, self.viewer),
        };
        Some(SeatView { pie: self.pie, proposal: self.proposal, times: self.times, ..view })
    }

    fn replay<G: Viewable>(
        &self,
        rules: &Arc<G>,
        earlier: Option<&SeatView<G>>,
        kept: &[Witnessed<G>],
    ) -> Option<Timeline<G>> {
        let start = match &self.start {
            Some(start) => rules.read_position(start).ok()?,
            None => earlier?.true_start.clone()?,
        };
        let fresh = self.actions.iter().map(|action| rules.read_action(action.as_ref()?).ok());
        Timeline::replayed(Arc::clone(rules), start, kept.iter().map(|ply| ply.action).chain(fresh), self.outcome)
    }

    fn read_glimpsed<G: Viewable>(
        &self,
        rules: &Arc<G>,
        glimpsed: &Glimpsed,
        earlier: Option<&SeatView<G>>,
        kept: &[Witnessed<G>],
    ) -> Option<SeatView<G>> {
        let eyes = eyes_of(self.viewer, rules.secrecy());
        let read_all =
            |actions: &[String]| actions.iter().map(|text| rules.read_action(text).ok()).collect::<Option<_>>();
        let read_ply = |(action, glimpse): (&Option<String>, &Glimpse)| {
            Some(Witnessed {
                side: glimpse.side,
                action: action.as_ref().map(|text| rules.read_action(text)).transpose().ok()?,
                events: glimpse.events.iter().filter_map(|text| rules.read_event(text)).collect(),
                position: rules.read_seen(&glimpse.position, eyes)?,
            })
        };
        let fresh = self.actions.iter().zip(&glimpsed.plies).map(read_ply);
        Some(SeatView {
            rules: Arc::clone(rules),
            viewer: self.viewer,
            start: match &self.start {
                Some(start) => rules.read_seen(start, eyes)?,
                None => earlier?.start.clone(),
            },
            true_start: None,
            plies: kept.iter().cloned().map(Some).chain(fresh).collect::<Option<_>>()?,
            turn: self.turn,
            legal: read_all(&glimpsed.legal)?,
            losing_repeats: Vec::new(),
            queueable: read_all(&glimpsed.queueable)?,
            times_stood: glimpsed.times_stood,
            outcome: self.outcome,
            pie: self.pie,
            proposal: self.proposal,
            times: self.times,
            players: [Player::Human; 2],
            tags: Vec::new(),
        })
    }
}
