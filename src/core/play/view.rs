//! A game as one seat, or a spectator, knows it. What they may not know is not in it.

use std::sync::Arc;

use super::{Eyes, Match, Proposal, Secrecy, Times, Viewable};
use crate::core::game::{Outcome, Side};
use crate::core::record::{Pie, Player, Record};
use crate::core::timeline::Timeline;

#[derive(Debug, PartialEq)]
pub(crate) struct SeatView<G: Viewable> {
    pub rules: Arc<G>,
    /// `None` is a spectator.
    pub viewer: Option<Side>,
    pub start: G::Seen,
    /// The first position whole, unless the game still has secrets.
    pub true_start: Option<G::Position>,
    pub plies: Vec<Witnessed<G>>,
    pub turn: Side,
    /// What the viewer may play now.
    pub legal: Vec<G::Action>,
    /// Those of them that would lose by repetition.
    pub losing_repeats: Vec<G::Action>,
    /// While the viewer waits: what they could play if it were their turn.
    pub queueable: Vec<G::Action>,
    /// How often the latest position has stood, as far as the viewer can tell.
    pub times_stood: u32,
    pub outcome: Option<Outcome>,
    pub pie: Pie,
    /// What awaits an answer, and who asked.
    pub proposal: Option<(Proposal, Side)>,
    pub times: Times,
    /// White, then Black.
    pub players: [Player; 2],
    pub tags: Vec<(String, String)>,
}

/// One action, as far as the viewer witnessed it.
#[derive(Debug, PartialEq)]
pub(crate) struct Witnessed<G: Viewable> {
    pub side: Side,
    /// Unless it was played in the dark.
    pub action: Option<G::Action>,
    pub events: Vec<G::Event>,
    /// The position after it.
    pub position: G::Seen,
}

impl<G: Viewable> SeatView<G> {
    /// Of a game that is no match, such as a puzzle.
    pub fn of(timeline: &Timeline<G>, viewer: Option<Side>) -> SeatView<G> {
        SeatView::keeping(secrecy_of(timeline), timeline, viewer)
    }

    /// Of a line that might have followed in a game whose secrets are out.
    pub fn in_hindsight(timeline: &Timeline<G>, viewer: Option<Side>) -> SeatView<G> {
        SeatView::keeping(Secrecy::None, timeline, viewer)
    }

    fn keeping(secrecy: Secrecy, timeline: &Timeline<G>, viewer: Option<Side>) -> SeatView<G> {
        let (rules, position, turn) = (timeline.rules(), timeline.position(), timeline.side_to_move());
        let eyes = eyes_of(viewer, secrecy);
        let legal = if viewer == Some(turn) { timeline.actions() } else { Vec::new() };
        let may_queue = viewer == Some(!turn) && timeline.outcome().is_none();
        SeatView {
            rules: Arc::clone(rules),
            viewer,
            start: rules.see(timeline.position_after(0), eyes),
            true_start: (secrecy == Secrecy::None).then(|| timeline.position_after(0).clone()),
            plies: witness(timeline, eyes),
            turn,
            losing_repeats: legal.iter().copied().filter(|&action| loses_by_repetition(timeline, action)).collect(),
            legal,
            queueable: if may_queue { rules.actions(&rules.out_of_turn(position)) } else { Vec::new() },
            times_stood: if eyes == Eyes::All { timeline.occurrences(position) } else { 1 },
            outcome: timeline.outcome(),
            pie: Pie::Off,
            proposal: None,
            times: Times::default(),
            players: [Player::Human; 2],
            tags: Vec::new(),
        }
    }

    /// The latest position.
    pub fn position(&self) -> &G::Seen {
        self.position_after(self.plies.len())
    }

    /// The position after `count` actions, or the latest if fewer were played.
    pub fn position_after(&self, count: usize) -> &G::Seen {
        self.plies[..count.min(self.plies.len())].last().map_or(&self.start, |ply| &ply.position)
    }

    /// Whether some pieces may be out of sight.
    pub fn is_fogged(&self) -> bool {
        self.outcome.is_none() && self.rules.secrecy() == Secrecy::Pieces
    }

    pub fn pie_is_on_offer(&self) -> bool {
        self.pie == Pie::Open && self.plies.len() == 1 && self.outcome.is_none()
    }

    /// The game as a record, unless it still has secrets.
    pub fn record(&self) -> Option<Record<G>> {
        let actions = self.plies.iter().map(|ply| ply.action);
        let timeline = Timeline::replayed(Arc::clone(&self.rules), self.true_start.clone()?, actions, self.outcome)?;
        let [white, black] = self.players;
        Some(Record { white, black, pie: self.pie, tags: self.tags.clone(), ..Record::new(timeline) })
    }
}

impl<G: Viewable> Match<G> {
    /// `None` is a spectator.
    pub fn view(&self, viewer: Option<Side>) -> SeatView<G> {
        SeatView {
            pie: self.record.pie,
            proposal: self.proposal(),
            times: self.times(),
            players: [self.record.white, self.record.black],
            tags: self.record.tags.clone(),
            ..SeatView::of(self.timeline(), viewer)
        }
    }
}

#[cfg(feature = "server")]
impl<G: Viewable> Match<G> {
    /// The latest position, without whatever the viewer cannot see.
    pub fn written_position(&self, viewer: Option<Side>) -> String {
        let (timeline, rules) = (self.timeline(), self.timeline().rules());
        rules.write_seen(&rules.see(timeline.position(), eyes_of(viewer, secrecy_of(timeline))))
    }

    /// Whether the viewer can tell that the action at `index` was played.
    pub fn is_noticed(&self, index: usize, viewer: Option<Side>) -> bool {
        let eyes = eyes_of(viewer, secrecy_of(self.timeline()));
        eyes == Eyes::All || witness_one(self.timeline(), index, eyes).is_some()
    }
}

pub(super) fn secrecy_of<G: Viewable>(timeline: &Timeline<G>) -> Secrecy {
    if timeline.outcome().is_some() { Secrecy::None } else { timeline.rules().secrecy() }
}

pub(super) fn eyes_of(viewer: Option<Side>, secrecy: Secrecy) -> Eyes {
    if secrecy == Secrecy::Pieces { viewer.map_or(Eyes::Spectator, Eyes::Of) } else { Eyes::All }
}

fn witness<G: Viewable>(timeline: &Timeline<G>, eyes: Eyes) -> Vec<Witnessed<G>> {
    (0..timeline.plies().len()).filter_map(|index| witness_one(timeline, index, eyes)).collect()
}

fn witness_one<G: Viewable>(timeline: &Timeline<G>, index: usize, eyes: Eyes) -> Option<Witnessed<G>> {
    let (rules, ply) = (timeline.rules(), &timeline.plies()[index]);
    let is_in_the_open = eyes == Eyes::All || eyes == Eyes::Of(ply.side);
    let events = rules.witness(timeline.position_after(index), ply, eyes);
    // That an action was played at all is a secret, if nothing was seen of it and the turn goes on.
    let is_noticed = is_in_the_open || !events.is_empty() || rules.side_to_move(&ply.position) != ply.side;
    let (action, position) = (is_in_the_open.then_some(ply.action), rules.see(&ply.position, eyes));
    is_noticed.then_some(Witnessed { side: ply.side, action, events, position })
}

fn loses_by_repetition<G: Viewable>(timeline: &Timeline<G>, action: G::Action) -> bool {
    let loses = |outcome: Outcome| outcome.reason.is_repetition() && outcome.winner == Some(!timeline.side_to_move());
    // Where a repetition is a draw, there is no need to play out hundreds of actions.
    !timeline.rules().has_draws() && timeline.outcome_after(action).is_some_and(loses)
}

// Derived impls would ask for `G: Clone`, though the rules are only shared.
impl<G: Viewable> Clone for SeatView<G> {
    fn clone(&self) -> SeatView<G> {
        SeatView {
            rules: Arc::clone(&self.rules),
            start: self.start.clone(),
            true_start: self.true_start.clone(),
            plies: self.plies.clone(),
            legal: self.legal.clone(),
            losing_repeats: self.losing_repeats.clone(),
            queueable: self.queueable.clone(),
            tags: self.tags.clone(),
            ..*self
        }
    }
}

impl<G: Viewable> Clone for Witnessed<G> {
    fn clone(&self) -> Witnessed<G> {
        Witnessed { events: self.events.clone(), position: self.position.clone(), ..*self }
    }
}
