//! A Swiss round: entrants meet others on the same points, and never twice.
//!
//! The search backtracks, and stays small. After at most eight rounds any 18 entrants can be paired off (Dirac's
//! theorem), so it can go wrong only among the last few.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Meeting, Sides, Tally, Tournament, index};

/// Stands in for the bye, as an entrant who is paired first.
const NOBODY: u32 = 0;
/// In a field up to this size, a careless round can leave no way to pair the one after it.
const SMALL_FIELD: usize = 8;

type Pair = [u32; 2];

struct Search {
    tallies: Vec<Tally>,
    sides: Vec<Sides>,
    /// The lower seed first.
    barred: BTreeSet<Pair>,
}

/// None if those who are left cannot be paired without meeting again.
pub(super) fn meetings(tournament: &Tournament) -> Vec<Meeting> {
    let tallies = tournament.tallies();
    let mut field: Vec<u32> = (1..=tallies.len() as u32).filter(|&seed| tournament.is_in(seed)).collect();
    if field.len() < 2 {
        return Vec::new();
    }
    field.sort_by_key(|&seed| Reverse(tallies[index(seed)].half_points));
    let met = tournament.pairings.iter().filter_map(|pairing| Some(ordered([pairing.first, pairing.second?])));
    let mut search = Search { tallies, sides: tournament.sides_played(), barred: met.collect() };
    let byes: BTreeSet<u32> = field.iter().map(|&seed| search.tallies[index(seed)].byes).collect();
    if field.len() % 2 == 1 {
        field.insert(0, NOBODY);
    }
    let looks_ahead = field.len() <= SMALL_FIELD && tournament.round() + 1 < tournament.most_rounds;
    // Nobody gets another bye while one who has had fewer can take it.
    let pairs = byes.into_iter().find_map(|most_byes| {
        search.barred.retain(|pair| pair[0] != NOBODY);
        let spared = search.tallies.iter().filter(|tally| tally.byes > most_byes);
        search.barred.extend(spared.map(|tally| [NOBODY, tally.seed]));
        let leaves_a_way = |pairs: &[Pair]| search.pair_off(&field, pairs, &mut Vec::new(), &|_| true).is_some();
        let far_sighted = looks_ahead.then(|| search.pair_off(&field, &[], &mut Vec::new(), &leaves_a_way));
        far_sighted.flatten().or_else(|| search.pair_off(&field, &[], &mut Vec::new(), &|_| true))
    });
    let mut pairs = pairs.unwrap_or_default();
    pairs.sort_by_key(|pair| pair[0] == NOBODY);
    let meeting = |(board, pair): (u32, Pair)| match pair {
        [NOBODY, one] => Meeting { board, one, other: None },
        [one, other] => Meeting { board, one, other: Some(other) },
    };
    (0..).zip(pairs).map(meeting).collect()
}

fn ordered([one, other]: Pair) -> Pair {
    [one.min(other), one.max(other)]
}

impl Search {
    /// The best way to pair off `rest`, after those `chosen`, that avoids the `taken` pairs and that `will_do`.
    fn pair_off(
        &self,
        rest: &[u32],
        taken: &[Pair],
        chosen: &mut Vec<Pair>,
        will_do: &dyn Fn(&[Pair]) -> bool,
    ) -> Option<Vec<Pair>> {
        let Some((&one, others)) = rest.split_first() else { return will_do(chosen).then(|| chosen.clone()) };
        let is_open = |&other: &u32| !self.barred.contains(&ordered([one, other])) && !taken.contains(&[one, other]);
        self.by_preference(one, others).into_iter().filter(is_open).find_map(|other| {
            let rest: Vec<u32> = others.iter().copied().filter(|&seed| seed != other).collect();
            chosen.push([one, other]);
            let found = self.pair_off(&rest, taken, chosen, will_do);
            chosen.pop();
            found
        })
    }

    /// Nearest in points; then due the other side; then halfway down the group, so that its top half meets its bottom.
    fn by_preference(&self, one: u32, others: &[u32]) -> Vec<u32> {
        if one == NOBODY {
            return others.iter().rev().copied().collect();
        }
        let points = |seed| self.tallies[index(seed)].half_points;
        let due = |seed| self.sides[index(seed)].cmp(&Sides::default()) as i32;
        let middle = others.iter().filter(|&&other| points(other) == points(one)).count().saturating_sub(1) / 2;
        let mut ranked: Vec<(usize, u32)> = others.iter().copied().enumerate().collect();
        ranked.sort_by_key(|&(at, other)| {
            (Reverse(points(other)), due(one) * due(other) > 0, at.abs_diff(middle), at < middle)
        });
        ranked.into_iter().map(|(_, other)| other).collect()
    }
}
