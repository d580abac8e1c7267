//! The last plies, where captures and threats are played out so that only calm nodes are evaluated.
//!
//! Most nodes are here, so these functions keep no table and cannot pause.

use std::ops::ControlFlow::{Break, Continue};

use super::MasterSearch;
use super::ordering::CAPTURE_RANK;
use crate::core::search::score::{Score, Window};
use crate::core::search::tree::{Tension, Tree, Verdict};

/// On a crowded board, a call settles for the evaluation once it has taken this many nodes.
pub(super) const MOST_NODES: u64 = 250;

impl<T: Tree> MasterSearch<'_, T> {
    /// Tries every move of a calm node, and plays each out.
    pub(super) fn skim(&mut self, node: &T::Node, survey: &T::Survey, ply: usize, window: Window) -> Score {
        let (tree, floor) = (self.tree, self.moves.height());
        tree.for_each_sound_move(node, survey, |choice| {
            let (gain, merit) =
                (tree.gain(node, choice), self.ordering.rough_rank(tree.move_class(node, survey, choice)));
            self.moves.push(choice, std::hint::select_unpredictable(gain == 0, merit, CAPTURE_RANK + gain));
        });
        self.last_leaf = self.meter.nodes() + self.most_leaves;
        self.try_stacked(node, survey, floor, ply, window, Verdict::Lost.score(ply + 2))
    }

    #[inline(always)]
    pub(super) fn quiesce(&mut self, node: &T::Node, survey: &T::Survey, ply: usize, window: Window) -> Score {
        self.last_leaf = self.meter.nodes() + self.most_leaves;
        self.play_out(node, survey, ply, window)
    }

    /// A threat must be answered. Otherwise the side to move may rest on the evaluation, or try an urgent move.
    #[inline(always)]
    fn play_out(&mut self, node: &T::Node, survey: &T::Survey, ply: usize, window: Window) -> Score {
        let (tree, floor) = (self.tree, self.moves.height());
        let stack = |choice| self.moves.push(choice, tree.gain(node, choice));
        let is_threatened = tree.tension(survey) == Tension::Threatened;
        let assured = if is_threatened { Verdict::Lost.score(ply + 2) } else { tree.evaluate(node, survey) };
        if assured >= window.beta {
            return assured;
        } else if is_threatened {
            tree.for_each_sound_move(node, survey, stack);
        } else {
            tree.for_each_urgent_move(node, survey, stack);
        }
        if self.moves.height() == floor { assured } else { self.try_stacked(node, survey, floor, ply, window, assured) }
    }

    fn try_stacked(
        &mut self,
        node: &T::Node,
        survey: &T::Survey,
        floor: usize,
        ply: usize,
        mut window: Window,
        mut best_score: Score,
    ) -> Score {
        while best_score < window.beta
            && let Some(choice) = self.moves.take_best(floor)
        {
            if self.meter.nodes() >= self.last_leaf {
                // Moves are left untried, so no loss can be claimed.
                best_score = best_score.max(self.tree.evaluate(node, survey));
                break;
            }
            window.alpha = window.alpha.max(best_score);
            let mut child = node.clone();
            let sign = self.play(&mut child, choice);
            let score = match self.survey(&child, ply + 1) {
                Break(score) => score,
                Continue(survey) => self.play_out(&child, &survey, ply + 1, window.turned(sign)),
            };
            best_score = best_score.max(sign * score);
        }
        self.moves.drop_to(floor);
        best_score
    }
}
