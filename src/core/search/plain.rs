//! The levels below Master: alpha-beta to a fixed depth, and nothing more.

use super::moves::MoveStack;
use super::path::Path;
use super::score::{INFINITE, MAX_PLY, Score, Window, is_decisive};
use super::task::Meter;
use super::temper::{BlindSpots, Leanings};
use super::thinker::{Report, ReportOf};
use super::tree::Tree;

pub(super) struct PlainSearch<'a, T: Tree> {
    tree: &'a T,
    path: Path,
    meter: Meter<ReportOf<T>>,
    moves: MoveStack<T::Move>,
    /// The move that last cut the search off at each ply.
    killers: [T::Move; MAX_PLY],
    leanings: Leanings<T::Move>,
    blind_spots: BlindSpots<T::Move>,
}

impl<'a, T: Tree> PlainSearch<'a, T> {
    pub fn new(
        tree: &'a T,
        path: Path,
        meter: Meter<ReportOf<T>>,
        leanings: Leanings<T::Move>,
        blind_spots: BlindSpots<T::Move>,
    ) -> PlainSearch<'a, T> {
        let killers = [T::Move::default(); MAX_PLY];
        PlainSearch { tree, path, meter, moves: MoveStack::new(), killers, leanings, blind_spots }
    }

    /// Deepens a ply at a time, so that there is an answer if time runs out. Of equally good
    /// `choices` the first is played.
    pub async fn run(mut self, root: &T::Node, choices: &[T::Move], last_depth: u32) -> ReportOf<T> {
        let (mut best, mut depth) = (0, 1);
        loop {
            let score;
            (best, score) = self.search_root(root, choices, best, depth).await;
            let report = Report { depth, score, line: vec![self.tree.action(choices[best])] };
            if depth >= last_depth || is_decisive(score) {
                return report;
            }
            self.meter.publish(report);
            depth += 1;
        }
    }

    async fn search_root(&mut self, root: &T::Node, choices: &[T::Move], guess: usize, depth: u32) -> (usize, Score) {
        let (mut best, mut best_score) = (guess, -INFINITE);
        for index in std::iter::once(guess).chain((0..choices.len()).filter(|&index| index != guess)) {
            // An earlier choice need only tie, so trying the guess first gives it no advantage.
            let to_beat = best_score - Score::from(index < best);
            let lean = self.leanings.toward(choices[index]);
            let window = lean.taken_from(Window::above(to_beat));
            let score = lean.added_to(self.score_move(root, choices[index], depth, 0, window).await);
            if score > to_beat {
                (best, best_score) = (index, score);
            }
        }
        (best, best_score)
    }

    async fn score_move(&mut self, node: &T::Node, choice: T::Move, depth: u32, ply: usize, window: Window) -> Score {
        self.meter.breathe().await;
        self.meter.count(1);
        let tree = self.tree;
        let child = tree.play(node, choice);
        let sign = if tree.side_to_move(&child) == tree.side_to_move(node) { 1 } else { -1 };
        let repeats = || self.path.would_end(tree.key(&child)).then(|| tree.repetition_verdict(&child));
        sign * match tree.verdict(&child).or_else(repeats) {
            Some(verdict) => verdict.score(ply + 1),
            None if depth == 1 => tree.plain_score(&child),
            None => Box::pin(self.search(&child, depth - 1, ply + 1, window.turned(sign))).await,
        }
    }

    async fn search(&mut self, node: &T::Node, depth: u32, ply: usize, mut window: Window) -> Score {
        let (tree, floor, killer) = (self.tree, self.moves.height(), self.killers[ply]);
        tree.for_each_move(node, |choice| {
            self.moves.push(choice, tree.gain(node, choice) * 2 + i32::from(choice == killer));
        });
        self.path.push(tree.key(node));
        while let Some(choice) = self.moves.take_best(floor) {
            let mut score = self.score_move(node, choice, depth, ply, window).await;
            let is_threat = || tree.gain(node, choice) > 0 || score > 0 && is_decisive(score);
            if ply == 1 && score > window.alpha && is_threat() && self.blind_spots.hide(choice) {
                // It is taken for a move that changes nothing.
                score = score.min(tree.plain_score(node));
            }
            window.alpha = window.alpha.max(score);
            if window.alpha >= window.beta {
                self.killers[ply] = choice;
                break;
            }
        }
        self.path.pop();
        self.moves.drop_to(floor);
        window.alpha
    }
}
