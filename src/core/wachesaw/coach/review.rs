//! Going over a game: who was winning at each turn, and which actions threw something away.

use std::sync::Arc;

use super::forced_win;
use crate::core::search::{Level, Meter, Task, analyse, plies_to_end, winning_chance};
use crate::core::wachesaw::prover::{self, Proof};
use crate::core::wachesaw::{Action, Goal, Rules};
use crate::core::{Game, Side, Timeline};

/// Shared among the positions, within the bounds below.
const GAME_NODES: u64 = 2_400_000;
const POSITION_NODES: (u64, u64) = (15_000, 100_000);
const LONGEST_WIN: u32 = 4;
/// Falls in the player's winning chance.
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;

/// As much of a review as is known. Both lists grow from the start of the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review<A = Action> {
    /// White's winning chance, from 0 to 1, at the start and then after each ply.
    pub white_chances: Vec<f32>,
    /// One for each ply.
    pub notes: Vec<Note<A>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note<A = Action> {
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
struct Opinion {
    white_chance: f32,
    /// `None` when the game is over.
    best: Option<Action>,
    /// The mover's proved win.
    win: Option<Proof>,
}

impl Opinion {
    fn chance(&self, side: Side) -> f32 {
        if side == Side::White { self.white_chance } else { 1.0 - self.white_chance }
    }
}

/// Reviews a game, finished or not. The task's `latest` is the review so far.
pub(crate) fn review(timeline: &Timeline<Rules>) -> Task<Review> {
    let actions: Vec<Action> = timeline.plies().iter().map(|ply| ply.action).collect();
    let game = Timeline::from_position(Arc::clone(timeline.rules()), *timeline.position_after(0));
    let nodes = (GAME_NODES / (actions.len() as u64 + 1)).clamp(POSITION_NODES.0, POSITION_NODES.1);
    Task::new(move |meter| Reviewer { game, meter, nodes }.run(actions))
}

struct Reviewer {
    game: Timeline<Rules>,
    meter: Meter<Review>,
    nodes: u64,
}

impl Reviewer {
    async fn run(mut self, actions: Vec<Action>) -> Review {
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

    async fn opinion(&mut self) -> Opinion {
        if let Some(outcome) = self.game.outcome() {
            return Opinion { white_chance: f32::from(outcome.winner == Some(Side::White)), best: None, win: None };
        }
        let report = self.meter.best_of(analyse(&self.game, Level::Master), self.nodes).await;
        let sees_win = report.score > 0 && plies_to_end(report.score).is_some();
        let proof_nodes = if sees_win { self.nodes } else { self.nodes / 8 };
        let win = forced_win(&mut self.meter, &self.game, LONGEST_WIN, proof_nodes).await;
        let chance = if win.is_some() { 1.0 } else { winning_chance(report.score) };
        Opinion {
            white_chance: if self.game.side_to_move() == Side::White { chance } else { 1.0 - chance },
            best: Some(win.as_ref().map_or(report.line[0], |proof| proof.actions[0])),
            win,
        }
    }

    async fn opinion_after(&mut self, action: Action) -> Opinion {
        self.game.play(action).expect("the action is legal");
        let opinion = self.opinion().await;
        self.game.undo();
        opinion
    }

    async fn judge(&mut self, action: Action, before: &Opinion, after: &Opinion) -> Note {
        let fine = Note { judgement: Judgement::Fine, better: None, allows_win_in: None };
        let side = self.game.side_to_move();
        let Some(better) = before.best.filter(|&best| best != self.game.position().listed(action)) else { return fine };
        let allows_win_in = after.win.as_ref().and_then(|proof| proof.win_in);
        let fault = |judgement| Note { judgement, better: Some(better), allows_win_in };
        if let Some(moves) = before.win.as_ref().and_then(|proof| proof.win_in)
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

    /// Whether it is proved that after `action` a win in `moves` has gone, or takes over two actions longer.
    async fn lets_win_slip(&mut self, action: Action, moves: u32) -> bool {
        if let Some(outcome) = self.game.outcome_after(action) {
            return outcome.winner != Some(self.game.side_to_move());
        }
        let after = self.game.rules().play(self.game.position(), action);
        let mut defending = prover::defend(self.game.rules(), &after, Goal::Any, moves + 1);
        self.meter.run(&mut defending, 4 * self.nodes).await.is_some_and(|defence| defence.loses_in.is_none())
    }
}
