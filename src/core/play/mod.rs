//! A match between two seats, and what each may know of it. A device and the server run the same one.
//!
//! Time is passed in, as a `Duration` from any fixed moment.

mod command;
mod foresight;
mod letter;
mod receipt;
mod sheet;
#[cfg(test)]
mod tests;
mod timing;
mod view;
mod viewable;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use command::{Command, Proposal, Refused, Seat};
pub(crate) use letter::{AnyLetter, Letter};
pub(crate) use receipt::Unwanted;
pub(crate) use sheet::Sheet;
pub(crate) use timing::Times;
pub(crate) use view::{SeatView, Witnessed};
pub(crate) use viewable::{Eyes, Secrecy, Viewable};

use super::game::{Outcome, Side};
pub(crate) use super::record::TimeControl;
use super::record::{Clock, MAX_ACTIONS, Pie, Record};
use super::timeline::Timeline;

/// Once it has a result it refuses every command, so it never has a second one.
#[derive(Debug)]
pub(crate) struct Match<G: Viewable> {
    record: Record<G>,
    /// Who has asked to take back their latest action.
    takeback_asked: Option<Side>,
    /// The moment up to which time has been charged, unless the match is paused.
    timed_until: Option<Duration>,
}

impl<G: Viewable> Match<G> {
    /// Starts a match, or takes one up. It is paused until [`Match::resume`].
    pub fn new(record: Record<G>) -> Match<G> {
        Match { record, takeback_asked: None, timed_until: None }
    }

    /// All of the match that is worth keeping.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Notes that a player has had help, and says whether that is news.
    pub fn mark_aided(&mut self) -> bool {
        !std::mem::replace(&mut self.record.is_aided, true)
    }

    pub fn timeline(&self) -> &Timeline<G> {
        &self.record.timeline
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.timeline().outcome()
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        if (seat == Seat::First) == (self.record.pie != Pie::Taken) { Side::White } else { Side::Black }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if self.side_of(Seat::First) == side { Seat::First } else { Seat::Second }
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_of(self.timeline().side_to_move())
    }

    /// Who played the action at `index`. After a takeover, White's first action is still the first seat's.
    pub fn author_of(&self, index: usize) -> Seat {
        match index == 0 && self.record.pie == Pie::Taken {
            true => Seat::First,
            false => self.seat_of(self.timeline().plies()[index].side),
        }
    }

    /// What awaits an answer, and who asked.
    pub fn proposal(&self) -> Option<(Proposal, Side)> {
        let draw = self.record.draw_offered.map(|side| (Proposal::Draw, side));
        draw.or(self.takeback_asked.map(|side| (Proposal::Takeback, side))).filter(|_| self.outcome().is_none())
    }

    /// Time passes first, and may end the match. Apart from that, a refused command changes nothing.
    pub fn apply(&mut self, seat: Seat, command: Command<G::Action>, now: Duration) -> Result<(), Refused> {
        self.advance(now);
        if self.outcome().is_some() {
            return Err(Refused::GameIsOver);
        }
        let side = self.side_of(seat);
        match command {
            Command::Act(action) => return self.act(side, action),
            Command::AnswerPie { .. } if !self.record.pie_is_on_offer() => return Err(Refused::NothingToAnswer),
            Command::AnswerPie { .. } if seat != self.seat_to_move() => return Err(Refused::NotYourTurn),
            Command::AnswerPie { take_over } => {
                self.set_proposal(None);
                self.record.answer_pie(take_over);
            }
            Command::Resign => self.record.timeline.resign(side),
            Command::Propose(proposal) => return self.propose(seat, proposal),
            Command::Accept => return self.accept(side),
            Command::Decline if self.proposal().is_none() => return Err(Refused::NothingToAnswer),
            Command::Decline => self.set_proposal(None),
        }
        Ok(())
    }

    /// For a reason that only a server can judge.
    #[cfg(feature = "server")]
    pub fn end(&mut self, outcome: Outcome) {
        self.record.timeline.end(outcome);
    }

    fn act(&mut self, side: Side, action: G::Action) -> Result<(), Refused> {
        if side != self.timeline().side_to_move() {
            return Err(Refused::NotYourTurn);
        }
        if self.timeline().plies().len() == MAX_ACTIONS {
            return Err(Refused::Illegal(format!("a game holds at most {MAX_ACTIONS} actions")));
        }
        let declines_pie = self.record.pie_is_on_offer();
        self.record.timeline.play(action).map_err(|illegal| Refused::Illegal(illegal.to_string()))?;
        if declines_pie {
            self.record.pie = Pie::Declined;
        }
        if let Some(clock) = &mut self.record.clock {
            clock.press(&self.record.timeline);
        }
        // To play on is to decline. One's own offer of a draw goes along with the action.
        self.set_proposal(self.proposal().filter(|&standing| standing == (Proposal::Draw, side)));
        Ok(())
    }

    fn propose(&mut self, seat: Seat, proposal: Proposal) -> Result<(), Refused> {
        let side = self.side_of(seat);
        match proposal {
            Proposal::Draw if !self.timeline().rules().has_draws() => return Err(Refused::NoDraws),
            Proposal::Draw if self.proposal() == Some((Proposal::Draw, !side)) => return self.accept(side),
            Proposal::Takeback if self.latest_action_of(seat).is_none() => return Err(Refused::NothingToTakeBack),
            _ => self.set_proposal(Some((proposal, side))),
        }
        Ok(())
    }

    fn accept(&mut self, side: Side) -> Result<(), Refused> {
        let (proposal, asker) = self.proposal().filter(|&(_, asker)| asker != side).ok_or(Refused::NothingToAnswer)?;
        match proposal {
            Proposal::Draw => self.record.timeline.agree_draw(),
            Proposal::Takeback => {
                let index = self.latest_action_of(self.seat_of(asker)).ok_or(Refused::NothingToTakeBack)?;
                self.record.rewind_to(index);
            }
        }
        self.set_proposal(None);
        Ok(())
    }

    fn set_proposal(&mut self, standing: Option<(Proposal, Side)>) {
        let asker = |wanted| standing.filter(|&(proposal, _)| proposal == wanted).map(|(_, side)| side);
        (self.record.draw_offered, self.takeback_asked) = (asker(Proposal::Draw), asker(Proposal::Takeback));
    }

    /// The index of the seat's latest action.
    pub fn latest_action_of(&self, seat: Seat) -> Option<usize> {
        (0..self.timeline().plies().len()).rfind(|&index| self.author_of(index) == seat)
    }

    /// Another match, which goes on from where this one stood after `count` actions. It is paused.
    pub fn branch(&self, count: usize) -> Match<G> {
        let mut record = self.record.clone();
        record.timeline.reopen();
        record.rewind_to(count);
        Match::new(record)
    }

    /// The same game from the start, with each player in the seat that they began this one in.
    pub fn again(&self, seed: u64) -> Record<G> {
        let earlier = self.branch(0).record;
        let (rules, start) = (Arc::clone(earlier.timeline.rules()), earlier.timeline.position());
        let is_usual_start = *start == rules.seeded_start(earlier.seed);
        let start = if is_usual_start { rules.seeded_start(seed) } else { start.clone() };
        let clock = earlier.clock.as_ref().map(|clock| Clock::new(clock.control));
        Record {
            timeline: Timeline::from_position(rules, start),
            seed,
            clock,
            tags: Vec::new(),
            is_aided: false,
            ..earlier
        }
    }
}

// A derived impl would ask for `G: Clone`, though the rules are only shared.
impl<G: Viewable> Clone for Match<G> {
    fn clone(&self) -> Match<G> {
        Match { record: self.record.clone(), ..*self }
    }
}
