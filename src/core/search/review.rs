//! Going over a game: who was winning at each turn, and which actions threw something away.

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
/// The least fall that can be named as the turning point of a game that slid away.
const SLIP: f32 = 0.03;

/// The length of a forced win and an action that starts it, if there is one.
pub(crate) type ForcedWin<A> = Option<(u32, A)>;

/// A game that can be reviewed. Without a prover, its forced wins are those that the search sees.
pub(crate) trait Reviewable: Searchable {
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
    /// The better action forced a win in this many. The one played does not, even in two more; or it
    /// passes over a mate in one.
    MissedWin(u32),
}

/// What is thought of one position.
struct Opinion<A> {
    white_chance: f32,
    /// `None` when the game is over.
    best: Option<A>,
    /// The length of the mover's proved win.
    win_in: Option<u32>,
    /// Who wins by force, and in how many of their actions, as far as the search can be trusted with that.
    seen_win: Option<(Side, u32)>,
}

impl<A> Opinion<A> {
    fn chance(&self, side: Side) -> f32 {
        if side == Side::White { self.white_chance } else { 1.0 - self.white_chance }
    }
}

/// Reviews a game, finished or not. The task's `latest` is the review so far.
pub(crate) fn review<G: Reviewable>(timeline: &Timeline<G>) -> Task<Review<G::Action>> {
    let actions: Vec<G::Action> = timeline.plies().iter().map(|ply| ply.action).collect();
    let game = timeline.cut_at(0);
    let is_final_draw_waived = timeline.has_waived_draw();
    let nodes = (GAME_NODES / (actions.len() as u64 + 1)).clamp(POSITION_NODES.0, POSITION_NODES.1);
    Task::new(move |meter| Reviewer { game, meter, nodes, slips: Vec::new() }.run(actions, is_final_draw_waived))
}

struct Reviewer<G: Reviewable> {
    game: Timeline<G>,
    meter: Meter<Review<G::Action>>,
    nodes: u64,
    /// The actions that cost too little to be mistakes: each one's index, its cost, and the better action.
    slips: Vec<(usize, f32, G::Action)>,
}

impl<G: Reviewable> Reviewer<G> {
    async fn run(mut self, actions: Vec<G::Action>, is_final_draw_waived: bool) -> Review<G::Action> {
        let mut before = self.opinion().await;
        let mut review = Review { white_chances: vec![before.white_chance], notes: Vec::new() };
        for (index, &action) in actions.iter().enumerate() {
            self.meter.publish(review.clone());
            let goes_on = index + 1 < actions.len() || is_final_draw_waived;
            self.replay(action, goes_on);
            let after = self.opinion().await;
            self.game.undo();
            review.notes.push(self.judge(action, &before, &after).await);
            review.white_chances.push(after.white_chance);
            self.replay(action, goes_on);
            before = after;
        }
        self.mark_turning_point(&mut review);
        review
    }

    fn replay(&mut self, action: G::Action, goes_on: bool) {
        self.game.play(action).expect("the action was played once already");
        if goes_on {
            self.game.waive_draw();
        }
    }

    async fn opinion(&mut self) -> Opinion<G::Action> {
        if let Some(outcome) = self.game.outcome() {
            let white_chance = outcome.winner.map_or(0.5, |winner| f32::from(winner == Side::White));
            return Opinion { white_chance, best: None, win_in: None, seen_win: outcome.winner.map(|side| (side, 0)) };
        }
        let report = self.meter.best_of(analyse(&self.game, Level::Master), self.nodes).await;
        let (mover, moves_to_end) =
            (self.game.side_to_move(), plies_to_end(report.score).map(|plies| plies.div_ceil(2)));
        let sure = moves_to_end.filter(|&moves| moves <= self.game.rules().longest_sure_win());
        let proof_nodes = if report.score > 0 && moves_to_end.is_some() { self.nodes } else { self.nodes / 8 };
        let win = match G::seek_win(&self.game, LONGEST_WIN) {
            Some(mut seeking) => self.meter.run(&mut seeking, proof_nodes).await.flatten(),
            None => sure.filter(|&moves| report.score > 0 && moves <= LONGEST_WIN).map(|moves| (moves, report.line[0])),
        };
        let chance = if win.is_some() { 1.0 } else { winning_chance(report.score) };
        Opinion {
            white_chance: if mover == Side::White { chance } else { 1.0 - chance },
            best: Some(win.map_or(report.line[0], |(_, action)| action)),
            win_in: win.map(|(moves, _)| moves),
            seen_win: sure.map(|moves| (if report.score > 0 { mover } else { !mover }, moves)),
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
        let (rules, side) = (self.game.rules(), self.game.side_to_move());
        let Some(better) = before.best.filter(|&best| !self.are_alike(best, action)) else { return fine };
        let has_ended_turn = rules.side_to_move(&rules.play(self.game.position(), action)) != side;
        let allows_win_in = after.win_in.filter(|_| has_ended_turn);
        let fault = |judgement| Note { judgement, better: Some(better), allows_win_in };
        if let Some(moves) = before.win_in
            && self.lets_win_slip(action, moves, after).await
        {
            return fault(Judgement::MissedWin(moves));
        }
        let fall = before.chance(side) - after.chance(side);
        if fall < MISTAKE && allows_win_in != Some(1) {
            self.slips.push((self.game.plies().len(), fall, better));
            return fine;
        }
        // The fall may only be the search seeing a ply further, so the better action gets the same look.
        let instead = self.opinion_after(better).await;
        let is_lost_anyway = instead.chance(side) == 0.0 && (instead.win_in.is_some() || instead.best.is_none());
        match instead.chance(side).min(before.chance(side)) - after.chance(side) {
            BLUNDER.. => fault(Judgement::Blunder),
            MISTAKE.. => fault(Judgement::Mistake),
            // However bad things looked, the game need not have ended here.
            _ if allows_win_in == Some(1) && !is_lost_anyway => fault(Judgement::Mistake),
            fall => {
                self.slips.push((self.game.plies().len(), fall, better));
                fine
            }
        }
    }

    /// A side that lost a game it had a chance in made a mistake, though no one action cost enough to count.
    fn mark_turning_point(&self, review: &mut Review<G::Action>) {
        let (first, last) = (review.white_chances[0], review.white_chances[review.notes.len()]);
        let loser = if last < 0.5 { Side::White } else { Side::Black };
        let is_losers = |index: usize| self.game.plies()[index].side == loser;
        let has_fault = review.notes.iter().enumerate().any(|(index, note)| is_losers(index) && note.better.is_some());
        let slips = self.slips.iter().filter(|&&(index, fall, _)| is_losers(index) && fall >= SLIP);
        if let Some(&(index, _, better)) = slips.max_by(|one, other| one.1.total_cmp(&other.1))
            && !has_fault
            && last.min(1.0 - last) < MISTAKE
            && (first - last).abs() >= MISTAKE
        {
            review.notes[index] = Note { judgement: Judgement::Mistake, better: Some(better), allows_win_in: None };
        }
    }

    /// A swap can be written from either end.
    fn are_alike(&self, one: G::Action, other: G::Action) -> bool {
        let (rules, position) = (self.game.rules(), self.game.position());
        rules.write_action(position, one) == rules.write_action(position, other)
    }

    /// Whether after `action` a win in `moves` has gone, or takes over two actions longer.
    async fn lets_win_slip(&mut self, action: G::Action, moves: u32, after: &Opinion<G::Action>) -> bool {
        let side = self.game.side_to_move();
        if let Some(outcome) = self.game.outcome_after(action) {
            return outcome.winner != Some(side);
        }
        self.game.play(action).expect("the action is legal");
        let seeking = G::seek_escape(&self.game, moves + 1);
        self.game.undo();
        let Some(mut seeking) = seeking else {
            // An action that keeps the turn keeps a win in one, which `after` then has too.
            let is_soon = |more| if moves == 1 { after.win_in == Some(1) } else { more <= moves + 1 };
            return !after.seen_win.is_some_and(|(winner, more)| winner == side && is_soon(more));
        };
        self.meter.run(&mut seeking, 4 * self.nodes).await == Some(true)
    }
}
