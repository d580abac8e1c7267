//! What makes a search play like a person: tastes among its first moves, and threats that it fails to see.

use super::score::{Score, Window, is_decisive};
use crate::core::random::Random;

/// How one turn is thought about.
pub(crate) struct Temper<A> {
    /// In plies.
    pub depth: Option<u32>,
    pub most_nodes: Option<u64>,
    /// Bare alpha-beta on the plain score, rather than Master's search and evaluation.
    pub is_plain: bool,
    /// How many threatening replies in a hundred a plain search fails to see.
    pub oversight_percent: usize,
    /// The actions to choose among, each with what is added to its score.
    pub choices: Vec<(A, Score)>,
}

/// What is added to the scores of the first moves. The levels have none.
pub(super) struct Leanings<M>(pub Vec<(M, Score)>);

impl<M: Eq> Leanings<M> {
    pub fn toward(&self, choice: M) -> Lean {
        Lean(self.0.iter().find(|(liked, _)| *liked == choice).map_or(0, |&(_, lean)| lean))
    }
}

/// It never changes a win or a loss.
#[derive(Clone, Copy)]
pub(super) struct Lean(Score);

impl Lean {
    pub fn added_to(self, score: Score) -> Score {
        if is_decisive(score) { score } else { score + self.0 }
    }

    /// The true scores that fall in `window` once the lean is added.
    pub fn taken_from(self, window: Window) -> Window {
        Window { alpha: Lean(-self.0).added_to(window.alpha), beta: Lean(-self.0).added_to(window.beta) }
    }
}

/// A reply that is missed once is missed all turn, whatever it would answer.
pub(super) struct BlindSpots<M> {
    percent: usize,
    random: Random,
    met: Vec<(M, bool)>,
}

impl<M: Copy + Eq> BlindSpots<M> {
    pub fn new(percent: usize, random: Random) -> BlindSpots<M> {
        BlindSpots { percent, random, met: Vec::new() }
    }

    pub fn hide(&mut self, reply: M) -> bool {
        if self.percent == 0 {
            return false;
        }
        if let Some(&(_, is_hidden)) = self.met.iter().find(|(met, _)| *met == reply) {
            return is_hidden;
        }
        let is_hidden = self.random.below(100) < self.percent;
        self.met.push((reply, is_hidden));
        is_hidden
    }
}
