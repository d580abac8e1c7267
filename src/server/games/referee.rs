//! Which step, if any, follows from a player's wish or from the passing of time. Nothing here changes a table.

use super::beginning::Origin;
use super::step::Step;
use super::table::{Presence, Table};
use crate::core::Game;
use crate::core::online::{ApiError, ErrorCode, OfferKind, Say};
use crate::core::play::{Match, Proposal, Seat, TimeControl, Viewable};
use crate::core::problem::quoted;
use crate::core::record::MAX_ACTIONS;
use crate::server::cluster::Outage;
use crate::server::ids::{Id, new_id};
use crate::server::{DAY, Millis, Result, SECOND};

/// The most that an action is credited for its journey, and so how long a flag waits.
pub(in crate::server) const LONGEST_LAG: Millis = 750;
/// How long a player who was cut off by an outage may take to return, at no cost.
const TIME_TO_RETURN: Millis = 10 * SECOND;
const UNTIMED_PATIENCE: Millis = 7 * DAY;

/// What a player asks to do.
pub(in crate::server) enum Deed {
    /// `made_at` is when it reached the server, less any lag that the server has measured.
    Act {
        ply: u32,
        action: String,
        made_at: Millis,
    },
    Pie {
        take: bool,
    },
    Say(OfferKind, Say),
    Resign,
    Abort,
    Claim,
}

/// What a referee knows besides the table.
#[derive(Clone, Copy)]
pub(super) struct Scene {
    pub now: Millis,
    pub server: Id,
    /// Which seats are watching through this server.
    pub is_here: [bool; 2],
    pub live_grace: Millis,
}

fn not_now(message: &str) -> ApiError {
    ErrorCode::NotNow.because(message)
}

impl Table {
    /// `None` if it is done already.
    pub(super) fn judge(&self, seat: Seat, deed: &Deed, scene: Scene) -> Result<Option<Step>> {
        let step = match *deed {
            Deed::Say(OfferKind::Rematch, say) => return self.judge_rematch(seat, say, scene),
            Deed::Act { ply, ref action, .. } if self.has_played(seat, ply, action) => return Ok(None),
            _ if self.outcome().is_some() => return Err(ErrorCode::GameOver.because("the game is over")),
            Deed::Act { ply, ref action, made_at } => self.judge_action(seat, ply, action, made_at, scene.now)?,
            Deed::Say(OfferKind::Draw, say) => return self.judge_proposal(seat, Proposal::Draw, say),
            Deed::Say(OfferKind::Takeback, say) => return self.judge_proposal(seat, Proposal::Takeback, say),
            Deed::Pie { .. } if !on_match!(&self.game, game => game.record().pie_is_on_offer()) => {
                return Err(not_now("White is not on offer"));
            }
            Deed::Pie { .. } if seat != self.seat_to_move() => return Err(not_your_turn()),
            Deed::Pie { take } => Step::Pie { seat, take },
            Deed::Resign => Step::Resign(seat),
            Deed::Abort if self.is_under_way() => {
                return Err(not_now("both sides have acted, so it is too late to abort"));
            }
            Deed::Abort if self.setup.terms.tournament.is_some() => Step::Resign(seat),
            Deed::Abort => Step::Abort,
            Deed::Claim => match self.claimable_at(!seat, scene.live_grace) {
                Some(at) if at <= scene.now => Step::Claim(seat),
                Some(at) => {
                    return Err(not_now(&format!(
                        "the other player has {} s to return",
                        (at - scene.now) / SECOND + 1
                    )));
                }
                None => return Err(not_now("the other player has not abandoned the game")),
            },
        };
        Ok(Some(step))
    }

    fn has_played(&self, seat: Seat, ply: u32, text: &str) -> bool {
        let unseen = if self.outcome().is_some() { &[][..] } else { &self.unseen[seat.index()].plies };
        let index = unseen.iter().fold(ply as usize, |index, &hidden| index + usize::from(hidden <= index));
        index < self.plies()
            && on_match!(&self.game, game => {
                let timeline = game.timeline();
                let played = timeline.rules().write_action(timeline.position_after(index), timeline.plies()[index].action);
                game.author_of(index) == seat && checked_action(game, index, text).is_ok_and(|text| text == played)
            })
    }

    fn judge_action(&self, seat: Seat, ply: u32, text: &str, made_at: Millis, now: Millis) -> Result<Step> {
        let standing = self.plies_known_to(Some(seat));
        if ply as usize != standing {
            return Err(ErrorCode::StalePly.because(format!("the game is at ply {standing}, not {ply}")));
        }
        if seat != self.seat_to_move() {
            return Err(not_your_turn());
        }
        if self.deadline().is_some_and(|deadline| deadline <= made_at) {
            return Ok(self.out_of_time());
        }
        let action = on_match!(&self.game, game => checked_action(game, self.plies(), text))
            .map_err(|cause| ErrorCode::Illegal.because(format!("{} cannot be played: {cause}", quoted(text))))?;
        Ok(Step::Act(seat, action, (now - made_at).max(0)))
    }

    fn judge_proposal(&self, seat: Seat, proposal: Proposal, say: Say) -> Result<Option<Step>> {
        let standing = on_match!(&self.game, game => game.proposal()).filter(|&(standing, _)| standing == proposal);
        let is_mine = standing.map(|(_, by)| by == self.side_of(seat));
        Ok(match (say, is_mine, proposal) {
            (Say::Decline, Some(_), _) => Some(Step::Decline(seat)),
            (Say::Decline, None, _) | (Say::Offer, Some(true), _) => None,
            (_, Some(false), _) => Some(Step::Accept(seat)),
            (Say::Accept, ..) => return Err(not_now("that is not on offer")),
            (.., Proposal::Draw) if !on_match!(&self.game, game => game.timeline().rules().has_draws()) => {
                return Err(ErrorCode::Illegal.because("this game has no draws"));
            }
            (.., Proposal::Takeback) if self.setup.terms.rated => {
                return Err(ErrorCode::Illegal.because("a rated game has no takebacks"));
            }
            (.., Proposal::Takeback) if on_match!(&self.game, game => game.latest_action_of(seat)).is_none() => {
                return Err(not_now("you have no action to take back"));
            }
            _ => Some(Step::Propose(seat, proposal)),
        })
    }

    fn judge_rematch(&self, seat: Seat, say: Say, scene: Scene) -> Result<Option<Step>> {
        if self.outcome().is_none() {
            return Err(not_now("the game is not over"));
        }
        if self.setup.terms.tournament.is_some() {
            return Err(not_now("a tournament's game has no rematch"));
        }
        Ok(match (say, self.rematch_offer.map(|by| by == seat)) {
            _ if self.rematch.is_some() => None,
            (Say::Decline, Some(_)) => Some(Step::DeclineRematch),
            (Say::Decline, None) | (Say::Offer, Some(true)) => None,
            (_, Some(false)) => Some(Step::Rematch(new_id())),
            (Say::Accept, _) => return Err(not_now("no rematch is on offer")),
            (Say::Offer, None) => {
                Some(Step::OfferRematch { seat, server: scene.is_here[seat.index()].then_some(scene.server) })
            }
        })
    }

    /// When the game may be claimed from `seat`, if it waits for them and they are away.
    pub(super) fn claimable_at(&self, seat: Seat, live_grace: Millis) -> Option<Millis> {
        let Presence::Away { since, .. } = self.presence[seat.index()] else { return None };
        let grace = match self.setup.terms.clock {
            Some(TimeControl::Live { .. }) => live_grace,
            Some(TimeControl::Slow { .. }) => return None,
            None => UNTIMED_PATIENCE,
        };
        (self.is_under_way() && self.seat_to_move() == seat).then(|| since.max(self.clock_at) + grace)
    }

    /// When the server aborts a game that has not got under way.
    pub(super) fn aborts_at(&self) -> Option<Millis> {
        let patience = match self.setup.terms.clock {
            // Whoever sent the link may still be in their chat.
            Some(TimeControl::Live { .. }) if self.setup.origin == Origin::Challenge => 300 * SECOND,
            Some(TimeControl::Live { .. }) => {
                self.setup.terms.tournament.as_ref().map_or(45, |fixture| fixture.wait_seconds.into()) * SECOND
            }
            Some(TimeControl::Slow { days }) => Millis::from(days) * DAY,
            None => UNTIMED_PATIENCE,
        };
        (self.outcome().is_none() && !self.is_under_way()).then_some(self.clock_at + patience)
    }

    /// When the player to move has run out of time, and when the server stops waiting for them.
    pub(super) fn expiry(&self) -> Option<(Millis, Millis)> {
        let expires_at = self.deadline().into_iter().chain(self.aborts_at()).min()?;
        let returns_by = self.returns_by(self.seat_to_move()).unwrap_or(0);
        Some((expires_at, returns_by.max(expires_at + LONGEST_LAG)))
    }

    pub(super) fn out_of_time(&self) -> Step {
        if self.is_under_way() { Step::Flag } else { Step::Abort }
    }

    fn returns_by(&self, seat: Seat) -> Option<Millis> {
        match self.presence[seat.index()] {
            Presence::Away { since, was_cut_off: true } => Some(since + TIME_TO_RETURN),
            _ => None,
        }
    }

    /// The step for the first of the outages that touched this game. Those that ended together count as one.
    pub(super) fn step_for_outages(&self, outages: &[Outage]) -> Option<Step> {
        outages.chunk_by(|one, other| one.ended_at == other.ended_at).find_map(|together| {
            let until = together[0].ended_at;
            let was_at = |seat: Seat, outage: &Outage| self.presence[seat.index()] == Presence::At(outage.server);
            let cut_off = Seat::BOTH.map(|seat| together.iter().any(|outage| was_at(seat, outage)));
            let costly = together.iter().filter(|outage| outage.is_total || was_at(self.seat_to_move(), outage));
            // Time that ran out before the outage stays run out.
            let is_in_time = |from: &Millis| self.expiry().is_some_and(|(_, waits_until)| *from < waits_until);
            let from = costly.map(|outage| outage.began_at).min().filter(is_in_time);
            (from.is_some() || cut_off != [false; 2]).then(|| Step::Outage {
                from: from.unwrap_or(until),
                until,
                cut_off,
            })
        })
    }

    /// The step that brings the record of who is present into line with this server's sockets.
    pub(super) fn step_for_presence(&self, scene: Scene) -> Option<Step> {
        let has_left =
            |seat: Seat| !scene.is_here[seat.index()] && self.presence[seat.index()] == Presence::At(scene.server);
        if self.outcome().is_some() {
            return self.rematch_offer.filter(|&seat| has_left(seat)).map(|_| Step::DeclineRematch);
        }
        Seat::BOTH.into_iter().find_map(|seat| match self.presence[seat.index()] {
            Presence::Away { .. } if scene.is_here[seat.index()] => {
                let is_owed = seat == self.seat_to_move() && self.returns_by(seat).is_some_and(|by| scene.now < by);
                Some(Step::Arrive { seat, server: scene.server, is_owed })
            }
            _ => has_left(seat).then_some(Step::Leave(seat)),
        })
    }
}

fn not_your_turn() -> ApiError {
    ErrorCode::NotYourTurn.because("it is not your turn")
}

/// The action as the rules write it, if it is legal after `plies` others.
fn checked_action<G: Viewable>(game: &Match<G>, plies: usize, text: &str) -> Result<String, String> {
    if plies == MAX_ACTIONS {
        return Err(format!("a game holds at most {MAX_ACTIONS} actions"));
    }
    let (rules, position) = (game.timeline().rules(), game.timeline().position_after(plies));
    let action = rules.read_action(text).map_err(|cause| cause.to_string())?;
    rules.try_play(position, action).map_err(|cause| cause.to_string())?;
    Ok(rules.write_action(position, action))
}
