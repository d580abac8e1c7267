//! Finds puzzles by scattering pieces and asking the prover. A seed gives the same ones everywhere.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::pool::Entry;
use super::study::{Study, Theme, captures};
use crate::core::random::Random;
use crate::core::wachesaw::{Goal, Piece, Position, Rules, prover};
use crate::core::{Game, Side, Square};

/// A position that takes longer to prove is dropped, so that replies are quick on a phone.
const PROOF_NODES: u32 = 150_000;
/// How likely a piece is to stand in each fifth of the board, from its own home row.
const RANK_WEIGHTS: [usize; 5] = [5, 6, 5, 2, 1];
/// No theme gets more than an equal share among this many, so that common ones do not crowd out the rest.
const FEWEST_THEMES: usize = 5;

pub(crate) struct Miner {
    rules: Arc<Rules>,
    /// The map's name and the same map without its terrain, unless it is Classic.
    map: Option<(&'static str, Rules)>,
    random: Random,
    actions: u32,
    pieces: RangeInclusive<u8>,
    found: HashSet<u64>,
    found_by_theme: BTreeMap<Theme, usize>,
}

impl Miner {
    /// Looks for wins in exactly `actions`, on boards of 3 to 10 `pieces`.
    pub fn new(seed: u64, actions: u32, pieces: RangeInclusive<u8>) -> Miner {
        let random = Random::new(seed ^ u64::from(actions) << 56);
        Miner {
            rules: Rules::classic(),
            map: None,
            random,
            actions,
            pieces,
            found: HashSet::new(),
            found_by_theme: BTreeMap::new(),
        }
    }

    /// Looks on a built-in map instead, for wins that its terrain makes what they are.
    pub fn on_map(self, name: &'static str) -> Miner {
        let rules = Rules::built_in(name).expect("the map is built in");
        Miner { map: Some((name, rules.flattened())), rules, ..self }
    }

    /// Tries one position. It is kept if just one first action wins, and the win has a theme.
    pub fn try_one(&mut self) -> Option<(Entry, Study)> {
        let start = self.scatter()?;
        let proof = prover::prove(&self.rules, &start, Goal::Any, self.actions).step(PROOF_NODES)?;
        if proof.win_in != Some(self.actions) || proof.actions.len() > 1 || self.found.contains(&start.key()) {
            return None;
        }
        if let Some((_, flat)) = &self.map {
            let start = flat.position_of(&start.pieces().collect::<Vec<_>>(), start.side_to_move()).ok()?;
            let on_flat = prover::prove(flat, &start, Goal::Any, self.actions).step(PROOF_NODES)?;
            if (on_flat.win_in, &on_flat.actions) == (proof.win_in, &proof.actions) {
                return None;
            }
        }
        let study = Study::of(&self.rules, &start, Goal::Any, self.actions).filter(|study| !is_a_stroll(study))?;
        let theme = *study.themes.first()?;
        let alike = self.found_by_theme.entry(theme).or_default();
        if *alike * FEWEST_THEMES > self.found.len() {
            return None;
        }
        *alike += 1;
        self.found.insert(start.key());
        let entry = Entry {
            position: self.rules.write_position(&start),
            actions: self.actions,
            rating: study.rating(&self.rules),
            theme,
            map: self.map.as_ref().map(|&(name, _)| name),
        };
        Some((entry, study))
    }

    /// Both Chiefs and some of the other pieces, with the sides nearly equal.
    fn scatter(&mut self) -> Option<Position> {
        let count = usize::from(*self.pieces.start()) + self.random.below(self.pieces.len());
        let mover = self.random.pick(&Side::BOTH)?;
        let movers_share = (count + self.random.below(2)) / 2;
        let mut placed: Vec<(Square, Piece)> = Vec::new();
        for (side, share) in [(mover, movers_share), (!mover, count - movers_share)] {
            for piece in self.army(side, share) {
                let square = self.square_for(piece)?;
                if placed.iter().any(|&(taken, _)| taken == square) {
                    return None;
                }
                placed.push((square, piece));
            }
        }
        self.rules.position_of(&placed, mover).ok()
    }

    fn army(&mut self, side: Side, size: usize) -> Vec<Piece> {
        let pieces = self.rules.kinds().map(|kind| Piece { side, kind });
        let (mut army, mut reserve): (Vec<_>, Vec<_>) = pieces.partition(|it| self.rules.piece_type(it.kind).is_leader);
        while army.len() < size && !reserve.is_empty() {
            army.push(reserve.remove(self.random.below(reserve.len())));
        }
        army
    }

    /// A crossing piece never starts on the far row, where it would seem to have won already.
    fn square_for(&mut self, piece: Piece) -> Option<Square> {
        let height = self.rules.height();
        let ranks = 0..height - u8::from(self.rules.can_cross(piece.kind));
        let weight = |rank: u8| RANK_WEIGHTS[usize::from(rank) * RANK_WEIGHTS.len() / usize::from(height)];
        let tickets: Vec<u8> = ranks.flat_map(|rank| vec![rank; weight(rank)]).collect();
        let advance = self.random.pick(&tickets)?;
        let rank = if piece.side == Side::White { advance } else { self.rules.height().checked_sub(advance + 1)? };
        Square::new(self.random.below(self.rules.width().into()) as u8, rank)
    }
}

/// One piece just walks to the win, and nothing about the position makes that hard to see.
fn is_a_stroll(study: &Study) -> bool {
    let actions = study.line.iter().step_by(2);
    let is_one_piece = actions.clone().zip(actions.skip(1)).all(|((_, last), (_, next))| last.to == next.from);
    let is_peaceful = study.turns().all(|(before, action, _)| !captures(&before, action) && !before.is_swap(action));
    is_one_piece && is_peaceful && study.themes.iter().all(|theme| *theme >= Theme::Race)
}
