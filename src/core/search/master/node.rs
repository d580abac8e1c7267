//! Searching one node: what can be settled at a glance, and otherwise move by move.

use std::hint::select_unpredictable;
use std::ops::ControlFlow::{self, Break, Continue};

use super::MasterSearch;
use super::memory::{Bound, Lesson};
use super::ordering::CAPTURE_RANK;
use crate::core::search::score::{MAX_PLY, Score, Window, is_decisive};
use crate::core::search::tree::{Tension, Tree, Verdict};

/// For the side that a circle favours: nearly a win, though none is proved.
const CIRCLE_SCORE: Score = 1000;
/// Threats extend a line until it is this many times the root's depth.
const EXTENSION_REACH: i32 = 2;
/// Up to this depth, a lead of `RESTING_MARGIN` a ply over beta is taken on trust.
const RESTING_DEPTH: i32 = 5;
const RESTING_MARGIN: i32 = 90;
/// From this depth, a node with no remembered move is searched a ply less.
const UNGUIDED_DEPTH: i32 = 4;
/// From this depth a pass is tried, at least `PASSING_REDUCTION` plies less deeply.
const PASSING_DEPTH: i32 = 3;
const PASSING_REDUCTION: i32 = 3;
/// A quiet move is not expected to gain more than this, and `HOPELESS_MARGIN` a ply.
const HOPELESS_BASE: i32 = 60;
const HOPELESS_MARGIN: i32 = 90;
/// Near the leaves, only this many quiet moves and the square of the depth are tried.
const EARLY_MOVES: i32 = 3;
/// A ply from the leaves, quiet moves are tried only within this of alpha.
const SKIMMING_MARGIN: i32 = 200;
/// Reductions are in sixteenths of a ply.
const REDUCTION_BASE: i32 = 8;
const REDUCTION_SLOPE: i32 = 5;
const MERIT_PER_SIXTEENTH: i32 = 400;

/// A node that has to be searched move by move.
struct Frame<T: Tree> {
    survey: T::Survey,
    depth: i32,
    ply: usize,
    window: Window,
    /// `None` under threat, when the evaluation means little.
    estimate: Option<Score>,
    remembered: T::Move,
}

impl<T: Tree> MasterSearch<'_, T> {
    /// The score of `choice` for its player. With `scouting`, it is first asked only whether the move
    /// beats alpha, that many plies less deeply.
    pub(super) async fn score_move(
        &mut self,
        node: &T::Node,
        choice: T::Move,
        depth: i32,
        ply: usize,
        window: Window,
        scouting: Option<i32>,
    ) -> Score {
        self.meter.breathe().await;
        let mut child = node.clone();
        let sign = self.play(&mut child, choice);
        let mut scouting = scouting;
        loop {
            let asked = if scouting.is_some() { Window::just_above(window.alpha) } else { window };
            let score = sign
                * match self.glance(&child, depth - 1 - scouting.unwrap_or(0), ply + 1, asked.turned(sign)) {
                    Break(score) => score,
                    Continue(frame) => Box::pin(self.search(&child, frame)).await,
                };
            scouting = match scouting {
                Some(1..) if score > window.alpha => Some(0),
                Some(0) if score > window.alpha && score < window.beta => None,
                _ => return score,
            };
        }
    }

    /// Gives -1 if the turn has passed, or else 1. This is the only place that counts a node.
    #[inline(always)]
    pub(super) fn play(&mut self, node: &mut T::Node, choice: T::Move) -> Score {
        self.meter.count(1);
        let mover = self.tree.side_to_move(node);
        self.tree.advance(node, choice);
        if self.tree.side_to_move(node) == mover { 1 } else { -1 }
    }

    /// The score of a node that has ended or is won at once; otherwise its survey.
    #[inline(always)]
    pub(super) fn survey(&mut self, node: &T::Node, ply: usize) -> ControlFlow<Score, T::Survey> {
        if let Some(verdict) = self.tree.verdict(node) {
            return Break(verdict.score(ply));
        }
        if self.path.may_hold(self.tree.key(node)) {
            self.judge_repetition(node, ply)?;
        }
        let survey = self.tree.survey(node);
        match self.tree.tension(&survey) {
            Tension::WinsNow => Break(Verdict::Won.score(ply + 1)),
            _ if ply >= MAX_PLY - 1 => Break(self.tree.evaluate(node, &survey)),
            _ => Continue(survey),
        }
    }

    /// The rule is applied exactly. Short of it, a circle is no way out for the side that it would
    /// cost the game: that side must leave it in the end, and could as well have left at once.
    fn judge_repetition(&mut self, node: &T::Node, ply: usize) -> ControlFlow<Score> {
        let (key, score) = (self.tree.key(node), self.tree.repetition_verdict(node).score(ply));
        if self.path.would_end(key) {
            self.repetitions += 1;
            return Break(score);
        }
        if self.path.would_circle(key) { Break(score.signum() * CIRCLE_SCORE) } else { Continue(()) }
    }

    /// Settles most nodes without trying a move, and so without the cost of a frame that can pause.
    fn glance(&mut self, node: &T::Node, mut depth: i32, ply: usize, window: Window) -> ControlFlow<Score, Frame<T>> {
        self.lines[ply].clear();
        // At depth 1 too, since a threat extends the node and it is then looked up.
        if depth > 0 {
            self.memory.prefetch(self.tree.key(node));
        }
        let survey = self.survey(node, ply)?;
        let soonest_win = Verdict::Won.score(ply + 1);
        if soonest_win <= window.alpha {
            return Break(soonest_win);
        }
        let is_threatened = self.tree.tension(&survey) == Tension::Threatened;
        // A threat to cross or to take the Chief leaves few answers, so it is cheap to follow further.
        depth += i32::from(is_threatened && (ply as i32) < EXTENSION_REACH * self.root_depth);
        if depth <= 0 {
            return Break(self.quiesce(node, &survey, ply, window));
        }
        let estimate = (!is_threatened).then(|| self.tree.evaluate(node, &survey));
        if let Some(estimate) = estimate
            && !window.is_open()
            && !is_decisive(window.beta)
            && depth <= RESTING_DEPTH
            && estimate - RESTING_MARGIN * depth >= window.beta
        {
            return Break(estimate);
        }
        if depth == 1 && !window.is_open() {
            let is_hopeless = estimate.is_none_or(|estimate| estimate + SKIMMING_MARGIN <= window.alpha);
            let search = if is_hopeless { Self::quiesce } else { Self::skim };
            return Break(search(self, node, &survey, ply, window));
        }
        let lesson = self.memory.recall(self.tree.key(node), ply);
        let is_trusted = i32::from(lesson.depth) >= depth;
        if !window.is_open() && is_trusted && lesson.settles(window) {
            return Break(lesson.score);
        }
        // With no move remembered the node is new or dull, and a shallower search will find one.
        depth -= i32::from(depth >= UNGUIDED_DEPTH && lesson.best == T::Move::default());
        Continue(Frame { survey, depth, ply, window, estimate, remembered: lesson.best })
    }

    async fn search(&mut self, node: &T::Node, frame: Frame<T>) -> Score {
        let Frame { ref survey, depth, ply, mut window, .. } = frame;
        let (tree, repetitions_before) = (self.tree, self.repetitions);
        if self.can_afford_to_pass(node, &frame).await {
            return window.beta;
        }
        let floor = self.stack_moves(node, &frame);
        self.path.push(tree.key(node));

        // The moves that were left out lose to the reply.
        let (mut best_score, mut best) = (Verdict::Lost.score(ply + 2), frame.remembered);
        let (mut tried, mut tried_in_vain, mut vain_count) = (0, [0; 16], 0);
        while let Some(choice) = self.moves.take_best(floor) {
            let (class, is_quiet) = (tree.move_class(node, survey, choice), tree.gain(node, choice) == 0);
            let is_dull = is_quiet && tried > 0 && frame.estimate.is_some() && !tree.is_forcing(node, choice);
            if is_dull && !is_decisive(best_score) && frame.is_hopeless(tried) {
                self.moves.sift(floor, |choice| tree.gain(node, choice) != 0 || tree.is_forcing(node, choice));
                continue;
            }
            let reduction = if is_dull { frame.reduction(tried, self.ordering.merit(ply, class)) } else { 0 };
            self.ordering.enter(ply, class);
            let score = self.score_move(node, choice, depth, ply, window, (tried > 0).then_some(reduction)).await;
            tried += 1;
            best_score = best_score.max(score);
            if score >= window.beta {
                best = choice;
                if is_quiet {
                    self.ordering.reward(ply, depth, (choice, class), &tried_in_vain[..vain_count]);
                }
                break;
            }
            if score > window.alpha {
                (window.alpha, best) = (score, choice);
                self.extend_line(ply, choice);
            } else if is_quiet && vain_count < tried_in_vain.len() {
                tried_in_vain[vain_count] = class as u16;
                vain_count += 1;
            }
        }
        self.path.pop();
        self.moves.drop_to(floor);

        let owes_to_line = is_decisive(best_score) && self.repetitions != repetitions_before;
        let bound = if owes_to_line { Bound::None } else { Bound::of(best_score, frame.window) };
        self.memory.store(tree.key(node), ply, Lesson { score: best_score, best, depth: depth as u8, bound });
        best_score
    }

    /// Whether the side to move is so far ahead that a shallow search holds even if it skips its turn.
    async fn can_afford_to_pass(&mut self, node: &T::Node, frame: &Frame<T>) -> bool {
        let &Frame { depth, ply, window, estimate, .. } = frame;
        let is_ahead = estimate.is_some_and(|estimate| estimate >= window.beta) && !is_decisive(window.beta);
        if depth < PASSING_DEPTH || window.is_open() || !is_ahead {
            return false;
        }
        let Some(passed) = self.tree.pass(node) else { return false };
        self.ordering.enter(ply, 0);
        let reply = match self.glance(&passed, depth - PASSING_REDUCTION - depth / 4, ply + 1, window.turned(-1)) {
            Break(score) => score,
            Continue(frame) => Box::pin(self.search(&passed, frame)).await,
        };
        -reply >= window.beta
    }

    /// Stacks the node's moves with their ranks, and gives the floor beneath them.
    fn stack_moves(&mut self, node: &T::Node, frame: &Frame<T>) -> usize {
        let (tree, floor) = (self.tree, self.moves.height());
        tree.for_each_sound_move(node, &frame.survey, |choice| {
            let (gain, class) = (tree.gain(node, choice), tree.move_class(node, &frame.survey, choice));
            let rank =
                select_unpredictable(gain == 0, self.ordering.rank(frame.ply, choice, class), CAPTURE_RANK + gain);
            self.moves.push(choice, select_unpredictable(choice == frame.remembered, i32::MAX, rank));
        });
        floor
    }
}

impl<T: Tree> Frame<T> {
    /// Whether a quiet move that comes after `tried` others is not worth a look so near the leaves.
    #[inline]
    fn is_hopeless(&self, tried: u32) -> bool {
        let is_far_behind = |estimate| estimate + HOPELESS_BASE + HOPELESS_MARGIN * self.depth <= self.window.alpha;
        !self.window.is_open()
            && self.depth <= 4
            && (tried as i32 >= EARLY_MOVES + self.depth * self.depth || self.estimate.is_some_and(is_far_behind))
    }

    /// How many plies less deeply a quiet move is scouted: more if it is late, and less if it has merit.
    #[inline]
    fn reduction(&self, tried: u32, merit: i32) -> i32 {
        let lateness = ((tried + 1).ilog2() * (self.depth as u32).ilog2()) as i32;
        let sixteenths = REDUCTION_BASE + lateness * REDUCTION_SLOPE
            - merit / MERIT_PER_SIXTEENTH
            - 16 * i32::from(self.window.is_open());
        (sixteenths / 16).min(self.depth - 2).max(0)
    }
}
