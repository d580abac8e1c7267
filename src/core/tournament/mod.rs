//! Who meets whom in a tournament, and who has won. It all follows from the pairings so far and from who has withdrawn,
//! so a server that restarts has nothing to remember.

mod knockout;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub(crate) use standings::Tally;

use super::online::{Format, Pairing, Verdict};

/// Entrants are named by their seeds, from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tournament {
    pub format: Format,
    /// Of a Swiss.
    pub most_rounds: u32,
    /// For each entrant, in order of seed.
    pub withdrawn: Vec<bool>,
    /// In order of round and board.
    pub pairings: Vec<Pairing>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Next {
    /// The round has a game left.
    Wait,
    Round(Vec<Pairing>),
    Over,
}

impl Tournament {
    /// The latest to have begun.
    pub fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn next(&self) -> Next {
        if self.pairings.iter().any(|pairing| pairing.verdict.is_none()) {
            return Next::Wait;
        }
        if self.round() >= self.format.rounds(self.withdrawn.len() as u32, self.most_rounds) {
            return Next::Over;
        }
        let meetings = match self.format {
            Format::Knockout => knockout::meetings(self),
            Format::Swiss => swiss::meetings(self),
        };
        let sides = self.sides_played();
        let pairings: Vec<_> = meetings.into_iter().map(|meeting| self.seat(meeting, &sides)).collect();
        if pairings.is_empty() { Next::Over } else { Next::Round(pairings) }
    }

    fn is_in(&self, seed: u32) -> bool {
        self.withdrawn.get(index(seed)) == Some(&false)
    }

    fn sides_played(&self) -> Vec<Sides> {
        let mut sides = vec![Sides::default(); self.withdrawn.len()];
        for pairing in &self.pairings {
            for (seed, side) in pairing.second.into_iter().flat_map(|second| [(pairing.first, 1), (second, -1)]) {
                sides[index(seed)] = Sides { balance: sides[index(seed)].balance + side, latest: side };
            }
        }
        sides
    }

    /// White goes to whoever has had it less, and then less lately.
    fn seat(&self, Meeting { board, one, other }: Meeting, sides: &[Sides]) -> Pairing {
        let round = self.round() + 1;
        let (first, second) = match other {
            Some(other) if (sides[index(other)], board % 2 == 0) <= (sides[index(one)], false) => (other, Some(one)),
            _ => (one, other),
        };
        let verdict = second.is_none().then_some(Verdict::Bye);
        Pairing { round, board, first, second, replayed: false, game: None, verdict }
    }
}

/// A pairing that has no sides yet.
struct Meeting {
    board: u32,
    one: u32,
    other: Option<u32>,
}

/// White counts as 1 and Black as -1.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sides {
    balance: i32,
    latest: i32,
}

fn index(seed: u32) -> usize {
    seed as usize - 1
}

impl Pairing {
    /// Takes in how its game went. A knockout's first draw leaves it to be played again.
    pub fn decide(&mut self, verdict: Verdict, format: Format) {
        match self.second {
            Some(second) if verdict == Verdict::Draw && format == Format::Knockout && !self.replayed => {
                (self.first, self.second, self.replayed, self.game) = (second, Some(self.first), true, None);
            }
            _ => self.verdict = Some(verdict),
        }
    }

    /// Those who forfeited it, and are therefore withdrawn.
    pub fn absentees(&self) -> impl Iterator<Item = u32> {
        let is_absent = |loses_by| self.verdict == Some(loses_by) || self.verdict == Some(Verdict::Neither);
        let first = Some(self.first).filter(|_| is_absent(Verdict::SecondByForfeit));
        first.into_iter().chain(self.second.filter(|_| is_absent(Verdict::FirstByForfeit)))
    }
}

impl Verdict {
    /// For a game that was not played, given who was there for it. If both were, there is no forfeit.
    pub fn by_forfeit(were_there: [bool; 2]) -> Option<Verdict> {
        match were_there {
            [true, true] => None,
            [true, false] => Some(Verdict::FirstByForfeit),
            [false, true] => Some(Verdict::SecondByForfeit),
            [false, false] => Some(Verdict::Neither),
        }
    }
}
