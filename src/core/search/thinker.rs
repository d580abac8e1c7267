//! The computer choosing one action, a slice at a time.

use std::sync::Arc;

use super::level::Level;
use super::path::Path;
use super::plain::PlainSearch;
use super::score::{MAX_PLY, Score};
use super::task::Task;
use super::tree::{Searchable, Tree};
use crate::core::game::Game;
use crate::core::random::Random;
use crate::core::timeline::Timeline;

/// The computer's thought about one turn. It has no clock and no thread: the caller feeds it slices
/// of work, and hurries it when [`Level::TIME_LIMIT`] has passed.
///
/// ```
/// use wachesaw::core::Timeline;
/// use wachesaw::core::search::{Level, Thinker};
/// use wachesaw::core::wachesaw::Rules;
///
/// let mut game = Timeline::<Rules>::new(Rules::classic());
/// let mut thinker = Thinker::new(&game, Level::Master, 7);
/// let action = (0..20).find_map(|_frame| thinker.step(1000)).unwrap_or_else(|| thinker.hurry());
/// assert!(game.play(action).is_ok());
/// ```
pub struct Thinker<G: Searchable> {
    task: Task<Report<G::Action>>,
}

impl<G: Searchable> Thinker<G> {
    /// Starts to think for the side to move. The same game, level and seed give the same action.
    ///
    /// # Panics
    ///
    /// If the game is over.
    pub fn new(timeline: &Timeline<G>, level: Level, seed: u64) -> Thinker<G> {
        assert!(timeline.outcome().is_none(), "there is no action to choose: the game is over");
        Thinker { task: G::start_search(timeline, Order { level, seed }) }
    }

    /// Searches about `nodes` more positions, and gives the action once it is chosen. How the work is
    /// sliced never changes the action. Master seldom finishes unless it is hurried.
    pub fn step(&mut self, nodes: u32) -> Option<G::Action> {
        self.task.step(nodes).map(|report| report.line[0])
    }

    /// The best action of the deepest search finished so far. The first ply is always finished.
    pub fn hurry(&mut self) -> G::Action {
        loop {
            if let Some(report) = self.task.latest() {
                return report.line[0];
            }
            self.task.step(64);
        }
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.task.nodes()
    }
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<A> {
    /// In plies; 0 for an action drawn at random.
    pub(crate) depth: u32,
    pub(crate) score: Score,
    /// The chosen action, then the play that is expected to follow.
    pub(crate) line: Vec<A>,
}

pub(super) type ReportOf<T> = Report<<<T as Tree>::Game as Game>::Action>;

/// A search that is yet to be given its tree.
pub struct Order {
    level: Level,
    seed: u64,
}

impl Order {
    pub(crate) fn start<T: Tree>(self, tree: Arc<T>, timeline: &Timeline<T::Game>) -> Task<ReportOf<T>> {
        let keys = (0..=timeline.plies().len()).map(|count| tree.key(&tree.node(timeline.position_after(count))));
        let path = Path::new(keys, timeline.rules().repetition_limit());
        let root = tree.node(timeline.position());

        // The searches keep the first of equal moves, so shuffling chooses fairly among them.
        let mut random = Random::new(self.seed);
        let mut choices = Vec::new();
        tree.for_each_move(&root, |choice| choices.push(choice));
        for last in (1..choices.len()).rev() {
            choices.swap(last, random.below(last + 1));
        }
        let plays_at_random = random.below(100) < self.level.random_percent();

        Task::new(move |meter| async move {
            if plays_at_random {
                return Report { depth: 0, score: 0, line: vec![tree.action(choices[0])] };
            }
            let depth = self.level.depth().unwrap_or(MAX_PLY as u32 - 1);
            PlainSearch::new(&*tree, path, meter).run(&root, &choices, depth).await
        })
    }
}
