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
            Verdict::Drawn => 0,
        }
    }
}

/// Whether the score is a win or a loss rather than an estimate.
pub(crate) fn is_decisive(score: Score) -> bool {
    score.abs() > WIN - 1000
}

/// The plies until the game ends, if the score is a win or a loss.
pub(crate) fn plies_to_end(score: Score) -> Option<u32> {
    is_decisive(score).then(|| WIN.abs_diff(score.abs()))
}

/// The rise in Master's score that multiplies the odds of winning by e.
pub(crate) const SCORE_PER_LOGIT: f32 = 200.0;

/// What one of Master's scores means, from 0 to 1.
pub(crate) fn winning_chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_PER_LOGIT).exp())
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

    /// Asks only whether a score is above `alpha`.
    pub fn just_above(alpha: Score) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// Whether an exact score is wanted, as on the line of best play.
    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The window for a child, where `sign` is -1 if the turn has passed and 1 if not.
    pub fn turned(self, sign: Score) -> Window {
        if sign < 0 { Window { alpha: -self.beta, beta: -self.alpha } } else { self }
    }
}
