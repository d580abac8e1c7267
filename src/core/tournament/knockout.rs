//! A knockout's bracket. The best seeds get the byes, and the best two can meet only in the final.

use super::{Meeting, Tournament};
use crate::core::online::Format;

/// A place whose entrant has withdrawn is empty, and its neighbour has a bye.
pub(super) fn meetings(tournament: &Tournament) -> Vec<Meeting> {
    let (size, round) = (tournament.withdrawn.len().next_power_of_two().max(2), tournament.round());
    let mut places = vec![None; size >> round];
    if round == 0 {
        places = seeding(size).into_iter().map(Some).collect();
    }
    for pairing in tournament.pairings.iter().filter(|pairing| pairing.round == round) {
        places[pairing.board as usize] = pairing.winner(Format::Knockout);
    }
    let meeting = |(board, places): (u32, &[Option<u32>])| {
        let mut present = places.iter().flatten().copied().filter(|&seed| tournament.is_in(seed));
        Some(Meeting { board, one: present.next()?, other: present.next() })
    };
    (0..).zip(places.chunks(2)).filter_map(meeting).collect()
}

/// The seeds down the side of the bracket: 1, 8, 4, 5, 2, 7, 3, 6.
fn seeding(size: usize) -> Vec<u32> {
    let mut seeds = vec![1];
    while seeds.len() < size {
        let sum = 2 * seeds.len() as u32 + 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, sum - seed]).collect();
    }
    seeds
}
