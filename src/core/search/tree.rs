//! What the search needs to know about a game.

use super::Style;
use super::level::Level;
use super::score::Score;
use super::task::Task;
use super::thinker::{Order, Report};
use crate::core::game::{Game, Side};
use crate::core::timeline::Timeline;

/// A game that the computer plays. It is unreachable from outside the crate, so it can change freely.
pub trait Searchable:
    Game<Action: Send + Sync, Position: Send + Sync, Event: Send + Sync> + Send + Sync + 'static
{
    /// Picks the [`Tree`] that suits these rules and hands it to [`Order::start`].
    #[doc(hidden)]
    fn start_search(timeline: &Timeline<Self>, order: Order) -> Task<Report<Self::Action>>;

    #[doc(hidden)]
    fn style(&self, level: Level) -> Style {
        level.style()
    }
}

/// How a game ended, for the side that would move next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won,
    Lost,
    Drawn,
}

/// How near a node is to ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tension {
    Calm,
    /// The side to move must parry a threat to win, such as check.
    Threatened,
    /// The side to move has a move that wins on the spot.
    WinsNow,
}

/// A game in the form that is fastest to search. A move need not pass the turn.
pub(crate) trait Tree: Send + Sync + 'static {
    type Game: Searchable;
    type Node: Clone + Send + Sync;
    /// The default is no move.
    type Move: Copy + Default + Eq + Send + Sync;
    /// What Master works out once for each node, such as the attacked squares.
    type Survey: Copy + Send + Sync;

    fn node(&self, position: &<Self::Game as Game>::Position) -> Self::Node;

    /// The node to search from, and the keys of the positions that have stood, its own last. A game
    /// with hidden information gives a guess that has the same legal moves, and no keys.
    fn root(&self, timeline: &Timeline<Self::Game>, _seed: u64) -> (Self::Node, Vec<u64>) {
        let keys = (0..=timeline.plies().len()).map(|count| self.key(&self.node(timeline.position_after(count))));
        (self.node(timeline.position()), keys.collect())
    }

    fn action(&self, choice: Self::Move) -> <Self::Game as Game>::Action;

    /// How many ordinary nodes cost as much as one in a search from `node`. It is 1 in every built-in game.
    fn weight(&self, _node: &Self::Node) -> u32 {
        1
    }

    fn side_to_move(&self, node: &Self::Node) -> Side;

    /// Equal for nodes that repeat each other.
    fn key(&self, node: &Self::Node) -> u64;

    /// Visits every legal move of a node that has no verdict.
    fn for_each_move(&self, node: &Self::Node, visit: impl FnMut(Self::Move));

    fn play(&self, node: &Self::Node, choice: Self::Move) -> Self::Node;

    /// As `play`, in place. A game may do it faster, because copying a node that was just changed stalls the processor.
    #[inline(always)]
    fn advance(&self, node: &mut Self::Node, choice: Self::Move) {
        *node = self.play(node, choice);
    }

    /// The result, if the node alone ends the game. A node without one has a move.
    fn verdict(&self, node: &Self::Node) -> Option<Verdict>;

    /// The result when the node has just reached the repetition limit.
    fn repetition_verdict(&self, node: &Self::Node) -> Verdict;

    /// What the levels below Master think of the node, for the side to move.
    fn plain_score(&self, node: &Self::Node) -> Score;

    /// Above 0 for a move that takes something: the higher, the sooner it is tried. Below 2^16.
    fn gain(&self, node: &Self::Node, choice: Self::Move) -> i32;

    fn survey(&self, node: &Self::Node) -> Self::Survey;

    fn tension(&self, survey: &Self::Survey) -> Tension;

    /// What Master thinks of a calm node, for the side to move, on the scale of `winning_chance`.
    fn evaluate(&self, node: &Self::Node, survey: &Self::Survey) -> Score;

    /// Visits the legal moves. It may leave out any that let the opponent win with the next.
    fn for_each_sound_move(&self, node: &Self::Node, survey: &Self::Survey, visit: impl FnMut(Self::Move));

    /// Visits the few moves of a calm node that must be played out before it is evaluated.
    fn for_each_urgent_move(&self, node: &Self::Node, survey: &Self::Survey, visit: impl FnMut(Self::Move));

    /// Whether the move makes a threat, and so must not be skipped as unpromising.
    fn is_forcing(&self, node: &Self::Node, choice: Self::Move) -> bool;

    /// A number shared by moves that tend to be good or bad together. Only its low 13 bits count.
    fn move_class(&self, node: &Self::Node, survey: &Self::Survey, choice: Self::Move) -> usize;

    /// The node with the turn skipped; `None` where having to move might well be a burden.
    fn pass(&self, node: &Self::Node) -> Option<Self::Node>;
}
