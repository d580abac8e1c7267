//! What the search needs to know about a game.

use super::score::Score;
use super::task::Task;
use super::thinker::{Order, Report};
use crate::core::game::{Game, Side};
use crate::core::timeline::Timeline;

/// A game that the computer plays. It is unreachable from outside the crate, so it can change freely.
pub trait Searchable: Game<Action: Send + 'static> {
    /// Picks the [`Tree`] that suits these rules and hands it to [`Order::start`].
    #[doc(hidden)]
    fn start_search(timeline: &Timeline<Self>, order: Order) -> Task<Report<Self::Action>>;
}

/// How a game ended, for the side that would move next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won,
    Lost,
}

/// A game in the form that is fastest to search. A move need not pass the turn.
pub(crate) trait Tree: Send + Sync + 'static {
    type Game: Searchable;
    type Node: Clone + Send + Sync;
    type Move: Copy + Default + Eq + Send + Sync;

    fn node(&self, position: &<Self::Game as Game>::Position) -> Self::Node;

    fn action(&self, choice: Self::Move) -> <Self::Game as Game>::Action;

    fn side_to_move(&self, node: &Self::Node) -> Side;

    /// Equal for nodes that repeat each other.
    fn key(&self, node: &Self::Node) -> u64;

    /// Visits every legal move of a node that has no verdict.
    fn for_each_move(&self, node: &Self::Node, visit: impl FnMut(Self::Move));

    fn play(&self, node: &Self::Node, choice: Self::Move) -> Self::Node;

    /// The result, if the node alone ends the game. A node without one has a move.
    fn verdict(&self, node: &Self::Node) -> Option<Verdict>;

    /// The result when the node has just reached the repetition limit.
    fn repetition_verdict(&self, node: &Self::Node) -> Verdict;

    /// What the levels below Master think of the node, for the side to move.
    fn plain_score(&self, node: &Self::Node) -> Score;

    /// Above 0 for a move that takes something: the higher, the sooner it is tried. Below 2^16.
    fn gain(&self, node: &Self::Node, choice: Self::Move) -> i32;
}
