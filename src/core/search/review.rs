//! Going over a game: who was winning at each turn, and which actions threw something away.

use std::sync::Arc;

use super::level::Level;
use super::score::{plies_to_end, winning_chance};
use super::task::{Meter, Task};
use super::thinker::analyse;
use super::tree::Searchable;
use crate::core::game::Side;
use crate::core::timeline::Timeline;

/// Shared among the positions, within the bounds below.
const GAME_NODES: u64 = 2_400_000;
const POSITION_NODES: (u64, u64) = (15_000, 100_000);
const LONGEST_WIN: u32 = 4;
/// Falls in the player's winning chance.
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;

/// The length of a forced win and an action that starts it, if there is one.
pub(crate) type ForcedWin<A> = Option<(u32, A)>;

/// A game that can be reviewed. With a prover, its reviews also mark forced wins.
pub(crate) trait Reviewable: Searchable {
    /// Looks for the mover's shortest forced win.
    fn seek_win(_game: &Timeline<Self>, _most_moves: u32) -> Option<Task<ForcedWin<Self::Action>>> {
        None
    }

    /// Works out whether the side to move can stop the other from winning within `moves`.
    fn seek_escape(_game: &Timeline<Self>, _moves: u32) -> Option<Task<bool>> {
        None
    }
}

/// As much of a review as is known. Both lists grow from the start of the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review<A> {
    /// White's winning chance, from 0 to 1, at the start and then after each ply.
    pub white_chances: Vec<f32>,
    /// One for each ply.
    pub notes: Vec<Note<A>>,
}

impl<A> Default for Review<A> {
    fn default() -> Review<A> {
        Review { white_chances: Vec::new(), notes: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note<A> {
    pub judgement: Judgement,
    /// What to have played instead. Only a fine action has none.
    pub better: Option<A>,
    /// After a faulty action, the opponent could force a win in this many.
    pub allows_win_in: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Fine,
    Mistake,
    Blunder,
    /// The better action forced a win in this many. The one played does not, even in two more.
    MissedWin(u32),
}

/// What is thought of one position.
struct Opinion<A> {
    white_chance: f32,
    /// `None` when the game is over.
    best: Option<A>,
    /// The length of the mover's proved win.
    win_in: Option<u32>,
}

impl<A> Opinion<A> {
    fn chance(&self, side: Side) -> f32 {
        if side == Side::White { self.white_chance } else { 1.0 - self.white_chance }
    }
}

/// Reviews a game, finished or not. The task's `latest` is the review so far.
pub(crate) fn review<G: Reviewable>(timeline: &Timeline<G>) -> Task<Review<G::Action>> {
    let actions: Vec<G::Action> = timeline.plies().iter().map(|ply| ply.action).collect();
    let game = Timeline::<G>::from_position(Arc::clone(timeline.rules()), timeline.position_after(0).clone());
    let nodes = (GAME_NODES / (actions.len() as u64 + 1)).clamp(POSITION_NODES.0, POSITION_NODES.1);
    Task::new(move |meter| Reviewer { game, meter, nodes }.run(actions))
}

struct Reviewer<G: Reviewable> {
    game: Timeline<G>,
    meter: Meter<Review<G::Action>>,
    nodes: u64,
}

impl<G: Reviewable> Reviewer<G> {
    async fn run(mut self, actions: Vec<G::Action>) -> Review<G::Action> {
        let mut before = self.opinion().await;
        let mut review = Review { white_chances: vec![before.white_chance], notes: Vec::new() };
        for action in actions {
            self.meter.publish(review.clone());
            let after = self.opinion_after(action).await;
            review.notes.push(self.judge(action, &before, &after).await);
            review.white_chances.push(after.white_chance);
            self.game.play(action).expect("the action was played once already");
            before = after;
        }
        review
    }

    async fn opinion(&mut self) -> Opinion<G::Action> {
        if let Some(outcome) = self.game.outcome() {
            let white_chance = outcome.winner.map_or(0.5, |winner| f32::from(winner == Side::White));
            return Opinion { white_chance, best: None, win_in: None };
        }
        let report = self.meter.best_of(analyse(&self.game, Level::Master), self.nodes).await;
        let sees_win = report.score > 0 && plies_to_end(report.score).is_some();
        let proof_nodes = if sees_win { self.nodes } else { self.nodes / 8 };
        let win = match G::seek_win(&self.game, LONGEST_WIN) {
            Some(mut seeking) => self.meter.run(&mut seeking, proof_nodes).await.flatten(),
            None => None,
        };
        let chance = if win.is_some() { 1.0 } else { winning_chance(report.score) };
        Opinion {
            white_chance: if self.game.side_to_move() == Side::White { chance } else { 1.0 - chance },
            best: Some(win.map_or(report.line[0], |(_, action)| action)),
            win_in: win.map(|(moves, _)| moves),
        }
    }

    async fn opinion_after(&mut self, action: G::Action) -> Opinion<G::Action> {
        self.game.play(action).expect("the action is legal");
        let opinion = self.opinion().await;
        self.game.undo();
        opinion
    }

    async fn judge(
        &mut self,
        action: G::Action,
        before: &Opinion<G::Action>,
        after: &Opinion<G::Action>,
    ) -> Note<G::Action> {
        let fine = Note { judgement: Judgement::Fine, better: None, allows_win_in: None };
        let side = self.game.side_to_move();
        let Some(better) = before.best.filter(|&best| !self.are_alike(best, action)) else { return fine };
        let allows_win_in = after.win_in;
        let fault = |judgement| Note { judgement, better: Some(better), allows_win_in };
        if let Some(moves) = before.win_in
            && self.lets_win_slip(action, moves).await
        {
            return fault(Judgement::MissedWin(moves));
        }
        if before.chance(side) - after.chance(side) < MISTAKE {
            return fine;
        }
        // The fall may only be the search seeing a ply further, so the better action gets the same look.
        let attainable = self.opinion_after(better).await.chance(side).min(before.chance(side));
        match attainable - after.chance(side) {
            BLUNDER.. => fault(Judgement::Blunder),
            MISTAKE.. => fault(Judgement::Mistake),
            _ => fine,
        }
    }

    /// A swap can be written from either end.
    fn are_alike(&self, one: G::Action, other: G::Action) -> bool {
        let (rules, position) = (self.game.rules(), self.game.position());
        rules.write_action(position, one) == rules.write_action(position, other)
    }

    /// Whether it is proved that after `action` a win in `moves` has gone, or takes over two actions longer.
    async fn lets_win_slip(&mut self, action: G::Action, moves: u32) -> bool {
        if let Some(outcome) = self.game.outcome_after(action) {
            return outcome.winner != Some(self.game.side_to_move());
        }
        self.game.play(action).expect("the action is legal");
        let seeking = G::seek_escape(&self.game, moves + 1);
        self.game.undo();
        let Some(mut seeking) = seeking else { return false };
        self.meter.run(&mut seeking, 4 * self.nodes).await == Some(true)
    }
}
