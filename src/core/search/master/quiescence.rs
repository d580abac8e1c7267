//! Playing out captures and threats, so that only calm nodes are evaluated.

use std::ops::ControlFlow::{Break, Continue};

use super::MasterSearch;
use crate::core::search::score::{Score, Window};
use crate::core::search::tree::{Tension, Tree, Verdict};

/// This search cannot pause, so on a crowded board it settles for the evaluation after this many nodes.
const MOST_NODES: u64 = 200;

impl<T: Tree> MasterSearch<'_, T> {
    #[inline]
    pub(super) fn quiesce(&mut self, node: &T::Node, survey: &T::Survey, ply: usize, window: Window) -> Score {
        self.play_out(node, survey, ply, window, self.meter.nodes() + MOST_NODES)
    }

    fn play_out(&mut self, node: &T::Node, survey: &T::Survey, ply: usize, mut window: Window, last: u64) -> Score {
        let (tree, floor) = (self.tree, self.moves.height());
        let stack = |choice| self.moves.push(choice, tree.gain(node, choice));
        let is_threatened = tree.tension(survey) == Tension::Threatened;
        let mut best_score = if is_threatened { Verdict::Lost.score(ply + 2) } else { tree.evaluate(node, survey) };
        if best_score >= window.beta {
            return best_score;
        } else if is_threatened {
            tree.for_each_sound_move(node, survey, stack);
        } else {
            tree.for_each_urgent_move(node, survey, stack);
        }
        while best_score < window.beta
            && let Some(choice) = self.moves.take_best(floor)
        {
            if self.meter.nodes() >= last {
                // Untried answers may exist, so no loss can be claimed.
                best_score = best_score.max(tree.evaluate(node, survey));
                break;
            }
            window.alpha = window.alpha.max(best_score);
            let (child, sign) = self.play(node, choice);
            let score = match self.survey(&child, ply + 1) {
                Break(score) => score,
                Continue(survey) => self.play_out(&child, &survey, ply + 1, window.turned(sign), last),
            };
            best_score = best_score.max(sign * score);
        }
        self.moves.drop_to(floor);
        best_score
    }
}
