//! Points, tie-breaks and places.

use std::cmp::Reverse;

use super::{Tournament, index};
use crate::core::online::{Format, Pairing, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub seed: u32,
    pub half_points: u32,
    /// In half points. A bye counts as an opponent with one's own score.
    pub buchholz: u32,
    /// In quarter points.
    pub sonneborn_berger: u32,
    pub byes: u32,
}

impl Tournament {
    /// From first place to last.
    pub fn standings(&self) -> Vec<Tally> {
        let mut tallies = self.tallies();
        // Those who stayed come before those who left. The sort keeps the order of seeds where all else is equal.
        tallies.sort_by_key(|tally| {
            let tie_breaks = (self.format == Format::Swiss).then_some((tally.buchholz, tally.sonneborn_berger));
            Reverse((tally.half_points, self.is_in(tally.seed), tie_breaks))
        });
        tallies
    }

    /// In order of seed.
    pub(super) fn tallies(&self) -> Vec<Tally> {
        let mut tallies: Vec<_> =
            (1..=self.withdrawn.len() as u32).map(|seed| Tally { seed, ..Tally::default() }).collect();
        let results: Vec<_> = self.pairings.iter().flat_map(|pairing| self.results_of(pairing)).collect();
        for &(seed, opponent, half_points) in &results {
            tallies[index(seed)].half_points += half_points;
            tallies[index(seed)].byes += u32::from(opponent.is_none());
        }
        for (seed, opponent, half_points) in results {
            let strength = tallies[index(opponent.unwrap_or(seed))].half_points;
            tallies[index(seed)].buchholz += strength;
            tallies[index(seed)].sonneborn_berger += strength * half_points;
        }
        tallies
    }

    /// Each entrant of a decided pairing, with their opponent and their half points.
    fn results_of(&self, pairing: &Pairing) -> impl Iterator<Item = (u32, Option<u32>, u32)> {
        let earned = |seed| match pairing.winner(self.format) {
            Some(winner) => 2 * u32::from(winner == seed),
            None => u32::from(pairing.verdict == Some(Verdict::Draw)),
        };
        let first = (pairing.first, pairing.second, earned(pairing.first));
        let second = pairing.second.map(|second| (second, Some(pairing.first), earned(second)));
        [Some(first), second].into_iter().flatten().filter(|_| pairing.verdict.is_some())
    }
}
