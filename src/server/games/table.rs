//! A match, and all else that its steps add up to. It is pure: the same steps always give the same table.

use std::sync::Arc;
use std::time::Duration;

use super::beginning::Origin;
use super::step::Step;
use crate::core::online::{Seated, Terms};
use crate::core::play::{Command, Match, Refused, Seat, Viewable};
use crate::core::record::Clock;
use crate::core::{Game, Outcome, Pie, Reason, Record, Side, Timeline, chess_gold, wachesaw};
use crate::server::Millis;
use crate::server::ids::Id;
use crate::server::rulebook::{AnyRules, Ruleset};

pub(super) enum AnyMatch {
    Wachesaw(Box<Match<wachesaw::Rules>>),
    ChessGold(Box<Match<chess_gold::Rules>>),
}

/// What is settled as a game begins.
pub(super) struct Setup {
    pub id: Id,
    pub ruleset: Arc<Ruleset>,
    pub terms: Terms,
    pub origin: Origin,
    pub seed: u64,
    pub started_at: Millis,
    /// By seat.
    pub players: [Id; 2],
    pub seated: [Seated; 2],
}

pub(in crate::server) struct Table {
    pub(super) setup: Setup,
    pub(super) game: AnyMatch,
    pub(super) steps: u32,
    /// The moment up to which the clocks have been run.
    pub(super) clock_at: Millis,
    /// Outages that ended by then have been dealt with.
    pub(super) outages_until: Millis,
    pub(super) presence: [Presence; 2],
    /// For each seat, then for spectators.
    pub(super) unseen: [Unseen; 3],
    pub(super) refund: Option<Refund>,
    pub(super) rematch_offer: Option<Seat>,
    pub(super) rematch: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Presence {
    /// Watching, through this server.
    At(Id),
    Away {
        since: Millis,
        was_cut_off: bool,
    },
}

/// What fog has kept a viewer from knowing of at all. It is left out of their counts, which would give it away.
#[derive(Default)]
pub(super) struct Unseen {
    pub steps: u32,
    /// Their indices.
    pub plies: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Refund {
    /// The step that gave it, as each viewer counts.
    pub seq: [u32; 3],
    pub seat: Seat,
    pub time: Millis,
}

/// A seat, or `None` for spectators.
pub(super) type Viewer = Option<Seat>;
pub(super) const VIEWERS: [Viewer; 3] = [Some(Seat::First), Some(Seat::Second), None];

pub(super) fn index_of(viewer: Viewer) -> usize {
    viewer.map_or(2, Seat::index)
}

/// What a viewer must be told of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Nothing,
    State,
    Action,
    Everything,
}

fn moment(at: Millis) -> Duration {
    Duration::from_millis(at as u64)
}

fn new_match<G: Viewable>(rules: &Arc<G>, setup: &Setup) -> Box<Match<G>> {
    let mut record = Record::new(Timeline::from_position(Arc::clone(rules), rules.seeded_start(setup.seed)));
    record.seed = setup.seed;
    record.pie = if setup.terms.pie { Pie::Open } else { Pie::Off };
    record.clock = setup.terms.clock.map(Clock::new);
    let mut game = Match::new(record);
    game.resume(moment(setup.started_at));
    Box::new(game)
}

impl Table {
    pub(super) fn new(setup: Setup) -> Table {
        Table {
            game: match &setup.ruleset.rules {
                AnyRules::Wachesaw(rules) => AnyMatch::Wachesaw(new_match(rules, &setup)),
                AnyRules::ChessGold(rules) => AnyMatch::ChessGold(new_match(rules, &setup)),
            },
            steps: 0,
            clock_at: setup.started_at,
            outages_until: setup.started_at,
            presence: [Presence::Away { since: setup.started_at, was_cut_off: false }; 2],
            unseen: Default::default(),
            refund: None,
            rematch_offer: None,
            rematch: None,
            setup,
        }
    }

    pub fn seat_of_player(&self, player: Option<Id>) -> Viewer {
        Seat::BOTH.into_iter().find(|seat| Some(self.setup.players[seat.index()]) == player)
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        on_match!(&self.game, game => game.side_of(seat))
    }

    pub(super) fn seat_to_move(&self) -> Seat {
        on_match!(&self.game, game => game.seat_to_move())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        on_match!(&self.game, game => game.outcome())
    }

    pub(super) fn plies(&self) -> usize {
        on_match!(&self.game, game => game.timeline().plies().len())
    }

    /// Whether each side has acted.
    pub fn is_under_way(&self) -> bool {
        on_match!(&self.game, game => Clock::has_started(game.timeline()))
    }

    /// When the running clock shows zero.
    pub(super) fn deadline(&self) -> Option<Millis> {
        on_match!(&self.game, game => game.deadline()).map(|deadline| deadline.as_millis() as Millis)
    }

    pub(super) fn seq(&self, viewer: Viewer) -> u32 {
        self.steps - self.unseen[index_of(viewer)].steps
    }

    /// Gives the change for each viewer. A table that has refused a step must not be used again.
    pub(super) fn apply(&mut self, step: &Step, at: Millis) -> Result<[Change; 3], Refused> {
        let (was_over, plies) = (self.outcome().is_some(), self.plies());
        self.steps += 1;
        match *step {
            Step::Act(seat, ref action, lag) => return self.act(seat, action, at - lag, at),
            Step::Pie { seat, take } => {
                on_match!(&mut self.game, game => game.apply(seat, Command::AnswerPie { take_over: take }, Duration::ZERO))?;
                self.excuse(at - 1, at);
                return Ok([Change::Everything; 3]);
            }
            // No time passes for a moment that has passed already.
            Step::Propose(seat, proposal) => {
                on_match!(&mut self.game, game => game.apply(seat, Command::Propose(proposal), Duration::ZERO))?;
            }
            Step::Decline(seat) => {
                on_match!(&mut self.game, game => game.apply(seat, Command::Decline, Duration::ZERO))?
            }
            Step::Accept(seat) => {
                self.excuse(at, at);
                on_match!(&mut self.game, game => game.apply(seat, Command::Accept, Duration::ZERO))?;
            }
            Step::Resign(seat) => self.end(Outcome::win(!self.side_of(seat), Reason::Resigned), at),
            Step::Claim(seat) => self.end(Outcome::win(self.side_of(seat), Reason::Abandoned), at),
            Step::Abort => self.end(Outcome::draw(Reason::Aborted), at),
            Step::Flag => {
                let deadline = moment(self.deadline().ok_or(Refused::GameIsOver)?);
                on_match!(&mut self.game, game => game.advance(deadline));
            }
            Step::Arrive { seat, server, is_owed } => {
                self.presence[seat.index()] = Presence::At(server);
                if is_owed {
                    let earlier = self.refund.filter(|refund| refund.seat == seat).map_or(0, |refund| refund.time);
                    self.give_back(self.clock_at, at, earlier);
                }
            }
            Step::Leave(seat) => self.presence[seat.index()] = Presence::Away { since: at, was_cut_off: false },
            Step::Outage { from, until, cut_off } => {
                self.outages_until = self.outages_until.max(until);
                self.give_back(from, until, 0);
                for (presence, _) in self.presence.iter_mut().zip(cut_off).filter(|(_, is_cut_off)| *is_cut_off) {
                    *presence = Presence::Away { since: until, was_cut_off: true };
                }
            }
            Step::OfferRematch { seat, server } => {
                self.rematch_offer = Some(seat);
                self.presence[seat.index()] =
                    server.map_or(Presence::Away { since: at, was_cut_off: false }, Presence::At);
            }
            Step::DeclineRematch => self.rematch_offer = None,
            Step::Rematch(game) => (self.rematch_offer, self.rematch) = (None, Some(game)),
        }
        let standing = self.plies();
        self.unseen.iter_mut().for_each(|unseen| unseen.plies.retain(|&index| index < standing));
        let is_upheaval = standing != plies || self.outcome().is_some() != was_over;
        Ok([if is_upheaval { Change::Everything } else { Change::State }; 3])
    }

    fn act(&mut self, seat: Seat, text: &str, made_at: Millis, at: Millis) -> Result<[Change; 3], Refused> {
        self.excuse(made_at, at);
        let proposal = on_match!(&self.game, game => game.proposal());
        on_match!(&mut self.game, game => {
            let action = game.timeline().rules().read_action(text).map_err(|cause| Refused::Illegal(cause.0))?;
            game.apply(seat, Command::Act(action), Duration::ZERO)?;
        });
        if self.outcome().is_some() {
            return Ok([Change::Everything; 3]);
        }
        let (index, has_declined) = (self.plies() - 1, proposal != on_match!(&self.game, game => game.proposal()));
        Ok(VIEWERS.map(|viewer| {
            let side = viewer.map(|seat| self.side_of(seat));
            if on_match!(&self.game, game => game.is_noticed(index, side)) {
                return Change::Action;
            }
            let unseen = &mut self.unseen[index_of(viewer)];
            unseen.plies.push(index);
            unseen.steps += u32::from(!has_declined);
            if has_declined { Change::State } else { Change::Nothing }
        }))
    }

    fn end(&mut self, outcome: Outcome, at: Millis) {
        self.excuse(at, at);
        on_match!(&mut self.game, game => game.end(outcome));
    }

    /// Runs the clocks up to `from`, and charges nobody from then until `until`. Only [`Step::Flag`] fells a flag.
    fn excuse(&mut self, from: Millis, until: Millis) {
        let from = self.deadline().map_or(from, |deadline| from.min(deadline - 1));
        self.clock_at = self.clock_at.max(until);
        on_match!(&mut self.game, game => {
            game.pause(moment(from));
            game.resume(moment(self.clock_at));
        });
    }

    fn give_back(&mut self, from: Millis, until: Millis, earlier: Millis) {
        let time = until - from.max(self.clock_at);
        if time > 0 {
            self.excuse(from, until);
            if self.deadline().is_some() {
                let seq = VIEWERS.map(|viewer| self.seq(viewer));
                self.refund = Some(Refund { seq, seat: self.seat_to_move(), time: time + earlier });
            }
        }
    }
}
