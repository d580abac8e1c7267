//! Taking in a friend's letter. Whatever is new in it is put to the match as the friend's own commands, so a
//! letter can do nothing that the friend could not.

use std::time::Duration;

use super::{Command, Letter, Match, Proposal, Seat, Viewable};
use crate::core::game::Outcome;
use crate::core::record::Pie;

/// Why a letter changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unwanted {
    /// It says what is known already.
    NothingNew,
    /// The game has gone on, or ended, since it was written.
    Stale,
    /// The reader wrote it.
    Own,
    ChangesEarlierActions,
    ActsForReader,
}

impl<G: Viewable> Match<G> {
    /// The match as the letter leaves it, for the player in `seat`.
    pub fn after_letter(&self, letter: &Letter<G>, seat: Seat) -> Result<Match<G>, Unwanted> {
        let theirs = &letter.game;
        if !self.agrees_so_far_with(theirs) {
            return Err(Unwanted::ChangesEarlierActions);
        }
        let (known, told) = (self.timeline().plies().len(), theirs.timeline().plies().len());
        if letter.sender == seat {
            return Err(if told > known { Unwanted::ActsForReader } else { Unwanted::Own });
        }
        let next = match self.outcome() {
            Some(_) => self.clone(),
            None => self.caught_up_with(theirs, !seat).ok_or(Unwanted::ActsForReader)?,
        };
        match next.progress() == self.progress() {
            true if told == known && theirs.outcome() == self.outcome() => Err(Unwanted::NothingNew),
            true => Err(Unwanted::Stale),
            false => Ok(next),
        }
    }

    fn agrees_so_far_with(&self, other: &Match<G>) -> bool {
        let (mine, theirs) = (self.timeline(), other.timeline());
        let pies_agree = match (self.record.pie, other.record.pie) {
            (Pie::Open, pie) | (pie, Pie::Open) => pie != Pie::Off,
            (one, another) => one == another,
        };
        // Positions, since a swap may be written from either end.
        let mut shared = 0..=mine.plies().len().min(theirs.plies().len());
        pies_agree
            && mine.rules() == theirs.rules()
            && shared.all(|count| mine.position_after(count) == theirs.position_after(count))
    }

    /// `None` if `friend` alone could not have brought the match there.
    fn caught_up_with(&self, theirs: &Match<G>, friend: Seat) -> Option<Match<G>> {
        let (mut next, plies) = (self.clone(), theirs.timeline().plies());
        let obey = |game: &mut Match<G>, command| game.apply(friend, command, Duration::ZERO).ok();
        loop {
            if next.record.pie_is_on_offer() && theirs.record.pie != Pie::Open {
                obey(&mut next, Command::AnswerPie { take_over: theirs.record.pie == Pie::Taken })?;
            }
            let Some(ply) = plies.get(next.timeline().plies().len()) else { break };
            obey(&mut next, Command::Act(ply.action))?;
        }
        let offers_draw = theirs.proposal() == Some((Proposal::Draw, theirs.side_of(friend)));
        match theirs.record.resigned() {
            // A resignation counts even if it crossed the reader's latest action in the post.
            Some(side) if theirs.seat_of(side) == friend => obey(&mut next, Command::Resign)?,
            Some(_) => return None,
            None if theirs.record.is_agreed_draw() => obey(&mut next, Command::Accept)?,
            None if offers_draw && plies.len() == next.timeline().plies().len() => {
                obey(&mut next, Command::Propose(Proposal::Draw))?;
            }
            None => {}
        }
        Some(next)
    }

    fn progress(&self) -> (usize, Pie, Option<Outcome>, bool) {
        (self.timeline().plies().len(), self.record.pie, self.outcome(), self.proposal().is_some())
    }
}
