//! Wachesaw as the search sees it.

use std::sync::Arc;

use super::bits::Bits;
use super::board::Board;
use super::moves::Survey;
use super::node::{Move, Node};
use super::with_board;
use crate::core::game::Side;
use crate::core::search::{Order, Report, Score, Searchable, Task, Tension, Tree, Verdict};
use crate::core::timeline::Timeline;
use crate::core::wachesaw::{Action, Goal, Position, Rules};

impl Searchable for Rules {
    fn start_search(timeline: &Timeline<Rules>, order: Order) -> Task<Report<Action>> {
        with_board!(timeline.rules(), |board| order.start(Arc::clone(board), timeline))
    }
}

impl<B: Bits> Tree for Board<B> {
    type Game = Rules;
    type Node = Node<B>;
    type Move = Move;
    type Survey = Survey<B>;

    fn node(&self, position: &Position) -> Node<B> {
        self.pack(position)
    }

    fn action(&self, choice: Move) -> Action {
        Action { from: self.square_of(choice.from), to: self.square_of(choice.to) }
    }

    /// The levels try few of a position's moves, so a crowd slows them half as much as it does the prover.
    fn weight(&self, node: &Node<B>) -> u32 {
        (self.effort(node) / 2).max(1)
    }

    #[inline]
    fn side_to_move(&self, node: &Node<B>) -> Side {
        node.to_move
    }

    #[inline]
    fn key(&self, node: &Node<B>) -> u64 {
        node.key
    }

    #[inline]
    fn for_each_move(&self, node: &Node<B>, visit: impl FnMut(Move)) {
        self.each_move(node, visit);
    }

    #[inline(always)]
    fn play(&self, node: &Node<B>, choice: Move) -> Node<B> {
        let mut child = *node;
        self.apply(&mut child, choice);
        child
    }

    #[inline(always)]
    fn advance(&self, node: &mut Node<B>, choice: Move) {
        self.apply(node, choice);
    }

    #[inline]
    fn verdict(&self, node: &Node<B>) -> Option<Verdict> {
        match node.winner {
            Some(winner) if winner == node.to_move => Some(Verdict::Won),
            Some(_) => Some(Verdict::Lost),
            None => (!self.has_moves(node)).then_some(Verdict::Lost),
        }
    }

    fn repetition_verdict(&self, node: &Node<B>) -> Verdict {
        // With nothing to break the tie, the side that has just repeated loses.
        if node.tie_break() < 0 { Verdict::Lost } else { Verdict::Won }
    }

    #[inline]
    fn plain_score(&self, node: &Node<B>) -> Score {
        let total = |army: B| army.squares().map(|at| self.spot(node.piece(at), at).plain_score).sum::<Score>();
        total(node.ours) - total(node.theirs)
    }

    /// The dearest victim first, then the cheapest attacker.
    #[inline]
    fn gain(&self, node: &Node<B>, choice: Move) -> i32 {
        let standing = |square: u8| self.standing(node.piece(square.into()));
        (standing(choice.to) * 32 - standing(choice.from)) * i32::from(node.theirs.has(choice.to.into()))
    }

    #[inline(always)]
    fn survey(&self, node: &Node<B>) -> Survey<B> {
        Survey { ours: self.our_menace(node, Goal::Any), theirs: self.their_menace(node, Goal::Any) }
    }

    #[inline]
    fn tension(&self, survey: &Survey<B>) -> Tension {
        match (survey.ours.can_win(), survey.theirs.can_win()) {
            (true, _) => Tension::WinsNow,
            (false, true) => Tension::Threatened,
            (false, false) => Tension::Calm,
        }
    }

    #[inline]
    fn evaluate(&self, node: &Node<B>, survey: &Survey<B>) -> Score {
        self.evaluation.score(self, node, survey)
    }

    #[inline(always)]
    fn for_each_sound_move(&self, node: &Node<B>, survey: &Survey<B>, visit: impl FnMut(Move)) {
        self.each_sound_move(node, &survey.theirs, visit);
    }

    #[inline(always)]
    fn for_each_urgent_move(&self, node: &Node<B>, survey: &Survey<B>, visit: impl FnMut(Move)) {
        self.each_urgent_move(node, survey.theirs.reached, visit);
    }

    #[inline]
    fn is_forcing(&self, node: &Node<B>, choice: Move) -> bool {
        self.threatens(node, choice)
    }

    /// The piece and its target, whether that is attacked, and whether it swaps.
    #[inline]
    fn move_class(&self, node: &Node<B>, survey: &Survey<B>, choice: Move) -> usize {
        let to = usize::from(choice.to);
        self.class_of(node, choice) * 4
            + usize::from(survey.theirs.reached.has(to)) * 2
            + usize::from(node.ours.has(to))
    }

    /// With three pieces there is nearly always a harmless move to make.
    #[inline]
    fn pass(&self, node: &Node<B>) -> Option<Node<B>> {
        let mut passed = *node;
        passed.pass();
        node.ours.without_lowest().without_lowest().any().then_some(passed)
    }
}
