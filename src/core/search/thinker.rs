//! The computer choosing one action, a slice at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::level::{Level, Style};
use super::master::MasterSearch;
use super::path::Path;
use super::plain::PlainSearch;
use super::score::{MAX_PLY, Score};
use super::task::Task;
use super::temper::{BlindSpots, Leanings, Temper};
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
/// let mut game = Timeline::new(Rules::classic());
/// let mut thinker = Thinker::new(&game, Level::Master, 7);
/// let action = (0..20).find_map(|_frame| thinker.step(1000)).unwrap_or_else(|| thinker.hurry());
/// assert!(game.play(action).is_ok());
/// ```
pub struct Thinker<G: Searchable> {
    task: Task<Report<G::Action>>,
    most_nodes: u64,
}

impl<G: Searchable> Thinker<G> {
    /// Starts to think for the side to move. The same game, level and seed give the same action.
    ///
    /// # Panics
    ///
    /// If the game is over.
    pub fn new(timeline: &Timeline<G>, level: Level, seed: u64) -> Thinker<G> {
        let is_forced = timeline.actions().len() == 1;
        Thinker::to_depth(timeline, level, seed, is_forced.then_some(1))
    }

    /// As [`Thinker::new`], but it stops at `most_plies` if that is less than the level's depth.
    pub(crate) fn to_depth(timeline: &Timeline<G>, level: Level, seed: u64, most_plies: Option<u32>) -> Thinker<G> {
        Thinker::among(timeline, level, seed, most_plies, &[])
    }

    /// As [`Thinker::to_depth`], but it chooses among `actions` if any of them is legal.
    pub(crate) fn among(
        timeline: &Timeline<G>,
        level: Level,
        seed: u64,
        most_plies: Option<u32>,
        actions: &[G::Action],
    ) -> Thinker<G> {
        let order = Order::new(timeline, timeline.rules().style(level), seed, most_plies, without_leaning(actions));
        Thinker { task: G::start_search(timeline, order), most_nodes: u64::MAX }
    }

    /// Thinks as a person might, and not as a level does.
    pub(crate) fn tempered(timeline: &Timeline<G>, temper: Temper<G::Action>, seed: u64) -> Thinker<G> {
        let Temper { depth, most_nodes, is_plain, oversight_percent, choices } = temper;
        let (style, is_forced) = (Style { depth, random_percent: 0, is_plain }, timeline.actions().len() == 1);
        let order = Order { oversight_percent, ..Order::new(timeline, style, seed, is_forced.then_some(1), choices) };
        Thinker { task: G::start_search(timeline, order), most_nodes: most_nodes.unwrap_or(u64::MAX) }
    }

    /// Searches about `nodes` more positions, or fewer on a very crowded board, and gives the action once it is
    /// chosen. How the work is sliced never changes the action. Master seldom finishes unless it is hurried.
    pub fn step(&mut self, nodes: u32) -> Option<G::Action> {
        match self.most_nodes.saturating_sub(self.task.nodes()) {
            0 => Some(self.hurry()),
            left => self.task.step(left.min(nodes.into()) as u32).map(|report| report.line[0]),
        }
    }

    /// The best action found so far. The first ply is always finished.
    pub fn hurry(&mut self) -> G::Action {
        self.report().line[0]
    }

    /// What [`Thinker::hurry`] would play, and why.
    pub(crate) fn report(&mut self) -> Report<G::Action> {
        self.task.hurry()
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.task.positions()
    }
}

/// A level's honest opinion of a game that is not over: it never acts at random.
pub(crate) fn analyse<G: Searchable>(timeline: &Timeline<G>, level: Level) -> Task<Report<G::Action>> {
    analyse_among(timeline, level, &[])
}

/// As [`analyse`], but it starts with one of `actions` if any of them is legal.
pub(super) fn analyse_among<G: Searchable>(
    timeline: &Timeline<G>,
    level: Level,
    actions: &[G::Action],
) -> Task<Report<G::Action>> {
    let style = Style { random_percent: 0, ..timeline.rules().style(level) };
    G::start_search(timeline, Order::new(timeline, style, 0, None, without_leaning(actions)))
}

fn without_leaning<A: Copy>(actions: &[A]) -> Vec<(A, Score)> {
    actions.iter().map(|&action| (action, 0)).collect()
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
    style: Style,
    seed: u64,
    depth: u32,
    oversight_percent: usize,
    /// The first actions to choose among, each with its lean. They are written out, since a swap has two forms.
    only: BTreeMap<String, Score>,
}

impl Order {
    fn new<G: Game>(
        timeline: &Timeline<G>,
        style: Style,
        seed: u64,
        most_plies: Option<u32>,
        choices: Vec<(G::Action, Score)>,
    ) -> Order {
        assert!(timeline.outcome().is_none(), "there is no action to choose: the game is over");
        let depth = style.depth.into_iter().chain(most_plies).fold(MAX_PLY as u32 - 1, u32::min);
        let mut only = BTreeMap::new();
        for (action, lean) in choices {
            only.insert(timeline.rules().write_action(timeline.position(), action), lean);
        }
        Order { style, seed, depth, oversight_percent: 0, only }
    }

    pub(crate) fn start<T: Tree>(self, tree: Arc<T>, timeline: &Timeline<T::Game>) -> Task<ReportOf<T>> {
        let Order { style, seed, depth, oversight_percent, only } = self;
        let (root, keys) = tree.root(timeline, seed);
        let path = Path::new(keys.into_iter(), timeline.rules().repetition_limit());

        // The searches keep the first of equal moves, so shuffling chooses fairly among them.
        let mut random = Random::new(seed);
        let mut choices = Vec::new();
        tree.for_each_move(&root, |choice| choices.push(choice));
        let wanted = |&choice: &T::Move| {
            Some((choice, *only.get(&timeline.rules().write_action(timeline.position(), tree.action(choice)))?))
        };
        let leanings = Leanings(if only.is_empty() { Vec::new() } else { choices.iter().filter_map(wanted).collect() });
        if !leanings.0.is_empty() {
            choices = leanings.0.iter().map(|&(choice, _)| choice).collect();
        }
        for last in (1..choices.len()).rev() {
            choices.swap(last, random.below(last + 1));
        }
        let plays_at_random = random.below(100) < style.random_percent;
        let (weight, blind_spots) = (tree.weight(&root), BlindSpots::new(oversight_percent, random));

        Task::new(move |meter| async move {
            if plays_at_random {
                return Report { depth: 0, score: 0, line: vec![tree.action(choices[0])] };
            }
            match style.is_plain {
                false => MasterSearch::new(&*tree, path, meter, leanings, weight).run(&root, choices, depth).await,
                true => PlainSearch::new(&*tree, path, meter, leanings, blind_spots).run(&root, &choices, depth).await,
            }
        })
        .weighing(weight)
    }
}
