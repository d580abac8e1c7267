//! Going over a game: who was winning at each turn, which actions threw something away, and why.

mod judge;
mod lines;
mod opinion;
#[cfg(test)]
pub(crate) mod tests;

use super::task::Task;
use super::tree::Searchable;
use crate::core::game::Side;
use crate::core::timeline::Timeline;
use opinion::Reviewer;

/// Shared among the positions, within the bounds below.
const GAME_NODES: u64 = 2_400_000;
const POSITION_NODES: (u64, u64) = (15_000, 100_000);

/// The length of a forced win and an action that starts it, if there is one.
pub(crate) type ForcedWin<A> = Option<(u32, A)>;

/// A game that can be reviewed. Without a prover, its forced wins are those that the search sees.
pub(crate) trait Reviewable: Searchable {
    /// What an event of `mover`'s action wins for either side, if anything.
    fn spoil(&self, mover: Side, event: &Self::Event) -> Option<Spoil>;

    /// The same rules with every piece in sight, if they hide any. A review looks back with these.
    fn unveiled(&self) -> Option<Self> {
        None
    }

    /// The longest win that is certain when the search sees it.
    fn longest_sure_win(&self) -> u32 {
        0
    }

    /// Looks for the mover's shortest forced win.
    fn seek_win(_game: &Timeline<Self>, _most_moves: u32) -> Option<Task<ForcedWin<Self::Action>>> {
        None
    }

    /// Works out whether the side to move can stop the other from winning within `moves`.
    fn seek_escape(_game: &Timeline<Self>, _moves: u32) -> Option<Task<bool>> {
        None
    }
}

/// A piece taken, burned or promoted, or a box opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spoil {
    pub gainer: Side,
    pub worth: i32,
}

/// As much of a review as is known. Both lists grow from the start of the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review<A> {
    /// White's winning chance, from 0 to 1, at the start and then after each ply.
    pub white_chances: Vec<f32>,
    /// One for each ply: `None` if its action was fine.
    pub faults: Vec<Option<Fault<A>>>,
    /// White's best find, then Black's.
    pub finds: [Option<Find>; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault<A> {
    /// How many actions came before it.
    pub ply: usize,
    pub side: Side,
    pub judgement: Judgement,
    pub played: A,
    pub better: A,
    /// The best play after `played`; or, in its place, the win that was missed.
    pub line: Vec<A>,
    pub point: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Mistake,
    Blunder,
    /// The better action forced a win in this many. The one played does not, even in two more; or it
    /// passes over a mate in one.
    MissedWin(u32),
}

/// What a fault's line shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Point {
    /// It runs to the end of the game.
    Ends { is_forced: bool },
    /// It leaves the player behind in material. This ply of the played-out game costs the most.
    Costs { ply: usize },
    /// The better action wins material, and the one played does not.
    PassesUp,
    /// Nothing is lost yet, but the player's winning chance falls.
    Slides { from: f32, to: f32 },
}

/// An action that was far better than any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Find {
    pub ply: usize,
    /// The player's winning chance with it, and with the next best.
    pub chance: f32,
    pub otherwise: f32,
    /// A weak player would have chosen it too.
    is_obvious: bool,
}

impl<A> Default for Review<A> {
    fn default() -> Review<A> {
        Review { white_chances: Vec::new(), faults: Vec::new(), finds: [None; 2] }
    }
}

impl<A> Review<A> {
    pub fn all_faults(&self) -> impl Iterator<Item = &Fault<A>> + Clone {
        self.faults.iter().flatten()
    }

    /// The costliest fault of `side`, or else of anyone.
    pub fn turning_point(&self, side: Option<Side>) -> Option<&Fault<A>> {
        let cost = |fault: &Fault<A>| (self.white_chances[fault.ply] - self.white_chances[fault.ply + 1]).abs();
        let rank = |fault: &Fault<A>| f32::from(Some(fault.side) == side) * 2.0 + cost(fault);
        self.all_faults().max_by(|one, other| rank(one).total_cmp(&rank(other)))
    }
}

impl<A: Copy> Fault<A> {
    /// `game` up to this fault, and then to the end of its line.
    pub fn played_out<G: Reviewable<Action = A>>(&self, game: &Timeline<G>) -> Timeline<G> {
        let is_missed = matches!(self.judgement, Judgement::MissedWin(_));
        let mut game = game.cut_at(self.ply);
        for &action in (!is_missed).then_some(&self.played).into_iter().chain(&self.line) {
            game.waive_draw();
            game.play(action).expect("the line was played once already");
        }
        game
    }
}

/// Reviews a game, finished or not. The task's `latest` is the review so far.
pub(crate) fn review<G: Reviewable>(timeline: &Timeline<G>) -> Task<Review<G::Action>> {
    let share = GAME_NODES / (timeline.plies().len() as u64 + 1);
    review_within(timeline, share.clamp(POSITION_NODES.0, POSITION_NODES.1))
}

/// As [`review`], with about `nodes` for each position.
pub(crate) fn review_within<G: Reviewable>(timeline: &Timeline<G>, nodes: u64) -> Task<Review<G::Action>> {
    let game = timeline.clone();
    Task::new(move |meter| async move { Reviewer::new(game.rules(), meter, nodes).review(&game).await })
}

/// What is wrong with the latest action, if anything is.
pub(crate) fn judge_latest<G: Reviewable>(timeline: &Timeline<G>) -> Task<Option<Fault<G::Action>>> {
    let game = timeline.clone();
    Task::new(
        move |meter| async move { Reviewer::new(game.rules(), meter, POSITION_NODES.1).judge_latest(&game).await },
    )
}
