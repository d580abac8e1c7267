//! Scores, always for the side to move.

use super::tree::Verdict;

pub(crate) type Score = i32;

/// A win on the spot; each ply of delay costs one. It is above 81 pieces of the greatest value that
/// a rule file allows, so no heap of material is ever preferred to winning.
pub(crate) const WIN: Score = 1_000_000_000;
pub(super) const INFINITE: Score = WIN + 1;
/// No line is followed further.
pub(super) const MAX_PLY: usize = 100;

impl Verdict {
    pub(super) fn score(self, ply: usize) -> Score {
        match self {
            Verdict::Won => WIN - ply as Score,
            Verdict::Lost => ply as Score - WIN,
        }
    }
}

/// Whether the score is a win or a loss rather than an estimate.
pub(crate) fn is_decisive(score: Score) -> bool {
    score.abs() > WIN - 1000
}

/// The scores that still matter at a node: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub fn above(alpha: Score) -> Window {
        Window { alpha, beta: INFINITE }
    }

    /// The window for a child, where `sign` is -1 if the turn has passed and 1 if not.
    pub fn turned(self, sign: Score) -> Window {
        if sign < 0 { Window { alpha: -self.beta, beta: -self.alpha } } else { self }
    }
}
