//! A table as the interface shows it. All that comes from the match comes through a viewer's sheet.

use super::table::{Change, Presence, Table, Viewer, index_of};
use crate::core::online::{
    Absence, ClockState, Ending, GameCard, GameState, GameUpdate, GameView, GivenBack, News, OfferKind, OpenOffer,
    Seated,
};
use crate::core::play::{Match, Proposal, Seat, Sheet, Times, Viewable};
use crate::core::{Pie, Side};
use crate::server::Millis;
use crate::server::replay::{Depicted, Replay};

/// The moment of showing, and the grace period of live games.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub now: Millis,
    pub live_grace: Millis,
}

impl Table {
    pub(super) fn plies_known_to(&self, viewer: Viewer) -> usize {
        self.plies() - if self.outcome().is_some() { 0 } else { self.unseen[index_of(viewer)].plies.len() }
    }

    pub(super) fn news(&self, viewer: Viewer, change: Change, timing: Timing) -> Option<News> {
        let fresh = match change {
            Change::Nothing => return None,
            Change::Everything => return Some(News::Game(Box::new(self.view(viewer, timing)))),
            Change::State => 0,
            Change::Action => 1,
        };
        let (side, known) = (self.side(viewer), self.plies_known_to(viewer) - fresh);
        let mut sheet = on_match!(&self.game, game => game.sheet(side, known));
        let mut state = self.state(viewer, &mut sheet, timing);
        state.given_back.take_if(|given| given.seq != state.seq);
        let actions = sheet.actions[sheet.actions.len() - fresh..].to_vec();
        Some(News::Update(Box::new(GameUpdate { game: self.setup.id.to_string(), state, actions, sheet })))
    }

    pub(super) fn view(&self, viewer: Viewer, timing: Timing) -> GameView {
        let side = self.side(viewer);
        let mut sheet = on_match!(&self.game, game => game.sheet(side, 0));
        let [white, black] = self.seated_by_side();
        GameView {
            id: self.setup.id.to_string(),
            terms: self.setup.terms.clone(),
            white,
            black,
            side,
            started_at: self.setup.started_at as u64,
            state: self.state(viewer, &mut sheet, timing),
            actions: sheet.actions.clone(),
            rule_file: self.setup.ruleset.file_to_send(),
            sheet,
        }
    }

    pub(super) fn card(&self, viewer: Viewer, now: Millis) -> GameCard {
        let [white, black] = self.seated_by_side();
        GameCard {
            id: self.setup.id.to_string(),
            terms: self.setup.terms.clone(),
            white,
            black,
            side: self.side(viewer),
            started_at: self.setup.started_at as u64,
            ply: self.plies_known_to(viewer) as u32,
            turn: self.outcome().is_none().then(|| self.turn()),
            clock: self.clock(self.run_on(on_match!(&self.game, game => game.times()), now)),
            outcome: self.ending(),
        }
    }

    /// The record file, once the game has no more secrets.
    pub fn record(&self) -> Option<serde_json::Value> {
        self.outcome()?;
        let names = self.seated_by_side().map(|seated| seated.player.name);
        let tags = Side::BOTH.iter().map(Side::to_string).zip(names).filter(|(_, name)| !name.is_empty()).collect();
        Some(on_match!(&self.game, game => {
            let mut record = game.record().clone();
            record.tags = tags;
            record.to_value()
        }))
    }

    /// A finished game after so many of its actions, or all.
    pub fn replay(&self, shown: Option<usize>) -> Option<Replay> {
        self.outcome()?;
        let (card, shown) = (self.card(None, self.clock_at), shown.unwrap_or(usize::MAX).min(self.plies()));
        Some(on_match!(&self.game, game => {
            let timeline = game.timeline();
            let last_action = timeline.plies()[..shown].last().map(|ply| ply.action);
            let diagram = timeline.rules().diagram(timeline.position_after(shown), last_action);
            Replay { card, actions: game.sheet(None, 0).actions.into_iter().flatten().collect(), shown, diagram }
        }))
    }

    fn state(&self, viewer: Viewer, sheet: &mut Sheet, Timing { now, live_grace }: Timing) -> GameState {
        sheet.times = self.run_on(sheet.times, now);
        let time_until = |at: Millis| (at - now).max(0) as u64;
        let is_away =
            |seat: &Seat| sheet.outcome.is_none() && matches!(self.presence[seat.index()], Presence::Away { .. });
        let absence = |seat| Absence {
            side: self.side_of(seat),
            claim_in_ms: self.claimable_at(seat, live_grace).map(time_until),
        };
        let proposal = sheet.proposal.map(|(proposal, by)| match proposal {
            Proposal::Draw => OpenOffer { kind: OfferKind::Draw, by },
            Proposal::Takeback => OpenOffer { kind: OfferKind::Takeback, by },
        });
        let rematch_offer =
            self.rematch_offer.map(|seat| OpenOffer { kind: OfferKind::Rematch, by: self.side_of(seat) });
        GameState {
            seq: self.seq(viewer),
            ply: sheet.plies() as u32,
            turn: sheet.turn,
            position: on_match!(&self.game, game => game.written_position(sheet.viewer)),
            legal: match &sheet.glimpsed {
                Some(glimpsed) => glimpsed.legal.clone(),
                None if sheet.viewer == Some(sheet.turn) => on_match!(&self.game, game => legal_actions(game)),
                None => Vec::new(),
            },
            clock: self.clock(sheet.times),
            outcome: self.ending(),
            pie_open: sheet.pie == Pie::Open && sheet.plies() == 1 && sheet.outcome.is_none(),
            offer: proposal.or(rematch_offer),
            abort_in_ms: self.aborts_at().map(time_until),
            away: Seat::BOTH.into_iter().filter(is_away).map(absence).collect(),
            given_back: self.refund.map(|refund| GivenBack {
                seq: refund.seq[index_of(viewer)],
                side: self.side_of(refund.seat),
                ms: refund.time as u64,
            }),
            rematch: self.rematch.map(|id| id.to_string()),
        }
    }

    /// The match's times stand as of its latest step.
    fn run_on(&self, mut times: Times, now: Millis) -> Times {
        let passed = (now - self.clock_at).max(0) as u64;
        let running =
            times.clocks_ms.as_mut().filter(|_| times.is_running).map(|clocks| &mut clocks[self.turn().index()]);
        for left in running.into_iter().chain(&mut times.turn_ms) {
            *left = left.saturating_sub(passed);
        }
        times
    }

    fn clock(&self, times: Times) -> Option<ClockState> {
        let [white_ms, black_ms] = times.clocks_ms?;
        Some(ClockState { white_ms, black_ms, running: times.is_running.then(|| self.turn()) })
    }

    fn ending(&self) -> Option<Ending> {
        self.outcome().map(|outcome| Ending { winner: outcome.winner, reason: outcome.reason })
    }

    fn turn(&self) -> Side {
        self.side_of(self.seat_to_move())
    }

    fn side(&self, viewer: Viewer) -> Option<Side> {
        viewer.map(|seat| self.side_of(seat))
    }

    fn seated_by_side(&self) -> [Seated; 2] {
        Side::BOTH.map(|side| self.setup.seated[on_match!(&self.game, game => game.seat_of(side)).index()].clone())
    }
}

fn legal_actions<G: Viewable>(game: &Match<G>) -> Vec<String> {
    let timeline = game.timeline();
    timeline.actions().into_iter().map(|action| timeline.rules().write_action(timeline.position(), action)).collect()
}
