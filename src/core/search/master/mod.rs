//! Master: a principal-variation search that deepens for as long as it is fed.
//!
//! This file deepens and searches the root; `node` is the search proper, and `quiescence` its leaves.

mod memory;
mod node;
mod ordering;
mod quiescence;

use super::moves::MoveStack;
use super::path::Path;
use super::score::{INFINITE, MAX_PLY, Score, Window, is_decisive, plies_to_end};
use super::task::Meter;
use super::temper::Leanings;
use super::thinker::{Report, ReportOf};
use super::tree::Tree;
use crate::core::sorting::Sorting;
use memory::Memory;
use ordering::Ordering;

/// How far a score is expected to move from one depth to the next.
const ASPIRATION: Score = 40;

pub(super) struct MasterSearch<'a, T: Tree> {
    tree: &'a T,
    path: Path,
    meter: Meter<ReportOf<T>>,
    moves: MoveStack<T::Move>,
    memory: Memory<T::Move>,
    ordering: Ordering<T::Move>,
    leanings: Leanings<T::Move>,
    /// The best play found from each ply of the line being searched.
    lines: Vec<Vec<T::Move>>,
    root_depth: i32,
    /// The node count at which the current playing-out must stop.
    last_leaf: u64,
    /// The most positions that one playing-out may take.
    most_leaves: u64,
    /// How many lines have ended by repetition, a result that belongs to the line and not to its last node.
    repetitions: u64,
}

impl<'a, T: Tree> MasterSearch<'a, T> {
    pub fn new(
        tree: &'a T,
        path: Path,
        meter: Meter<ReportOf<T>>,
        leanings: Leanings<T::Move>,
        weight: u32,
    ) -> MasterSearch<'a, T> {
        MasterSearch {
            tree,
            path,
            meter,
            moves: MoveStack::new(),
            memory: Memory::new(),
            ordering: Ordering::new(),
            leanings,
            lines: vec![Vec::new(); MAX_PLY + 1],
            root_depth: 0,
            last_leaf: 0,
            most_leaves: (quiescence::MOST_NODES / u64::from(weight)).max(1),
            repetitions: 0,
        }
    }

    /// Deepens until `last_depth`, or until the search has reached the end of a forced result.
    pub async fn run(mut self, root: &T::Node, mut choices: Vec<T::Move>, last_depth: u32) -> ReportOf<T> {
        choices.order_by(|&choice| -self.tree.gain(root, choice));
        let mut score = 0;
        loop {
            self.root_depth += 1;
            score = self.search_near(score, root, &mut choices).await;
            let report = self.report(score);
            if report.depth >= last_depth || plies_to_end(score).is_some_and(|plies| plies <= report.depth) {
                return report;
            }
            self.meter.publish(report);
        }
    }

    /// Searches a narrow window round `guess`, and widens it until the score falls inside.
    async fn search_near(&mut self, mut guess: Score, root: &T::Node, choices: &mut [T::Move]) -> Score {
        let (mut below, mut above) = (ASPIRATION, ASPIRATION);
        loop {
            let window = match self.root_depth < 4 || is_decisive(guess) || below.max(above) > 50 * ASPIRATION {
                true => Window::above(-INFINITE),
                false => Window { alpha: guess - below, beta: guess + above },
            };
            guess = self.search_root(root, choices, window).await;
            match guess {
                _ if guess <= window.alpha => below *= 3,
                _ if guess >= window.beta => above *= 3,
                _ => return guess,
            }
        }
    }

    /// Leaves the best of `choices` first.
    async fn search_root(&mut self, root: &T::Node, choices: &mut [T::Move], mut window: Window) -> Score {
        let survey = self.tree.survey(root);
        let mut best_score = -INFINITE;
        for index in 0..choices.len() {
            let choice = choices[index];
            self.ordering.enter(0, self.tree.move_class(root, &survey, choice));
            let reduction = i32::from(index > 3 && self.root_depth > 3 && self.tree.gain(root, choice) == 0);
            let scouting = (index > 0).then_some(reduction);
            let lean = self.leanings.toward(choice);
            let score = self.score_move(root, choice, self.root_depth, 0, lean.taken_from(window), scouting).await;
            let score = lean.added_to(score);
            best_score = best_score.max(score);
            if score > window.alpha {
                window.alpha = score;
                choices[..=index].rotate_right(1);
                self.extend_line(0, choice);
                // It has beaten the last depth's choice, so it is the one to play if time runs out now.
                if index > 0 && self.root_depth > 1 {
                    self.meter.publish(self.report(score));
                }
            }
            if score >= window.beta {
                break;
            }
        }
        best_score
    }

    /// Makes the line from `ply` this move and the line that was just found after it.
    fn extend_line(&mut self, ply: usize, choice: T::Move) {
        let [line, rest, ..] = &mut self.lines[ply..] else { return };
        line.clear();
        line.push(choice);
        line.append(rest);
    }

    fn report(&self, score: Score) -> ReportOf<T> {
        let line = self.lines[0].iter().map(|&choice| self.tree.action(choice)).collect();
        Report { depth: self.root_depth as u32, score, line }
    }
}
