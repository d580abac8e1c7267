//! Which actions were faults, and which were finds.

use super::opinion::{Opinion, Reviewer, after, follow};
use super::{Fault, Find, Judgement, Point, Review, Reviewable};
use crate::core::game::Side;
use crate::core::search::level::Level;
use crate::core::search::score::winning_chance;
use crate::core::search::thinker::{analyse, analyse_among};
use crate::core::timeline::Timeline;

/// Falls in the player's winning chance.
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;
/// The least fall that can be named as the turning point of a game that slid away, and the least lead of a find.
const SLIP: f32 = 0.03;

/// One action of the game, and what is thought on either side of it.
struct Turn<'a, G: Reviewable> {
    /// Up to and including the action.
    game: &'a Timeline<G>,
    before: &'a Opinion<G::Action>,
    after: &'a Opinion<G::Action>,
}

/// An action that was not the best, and what it did to the player's winning chance.
#[derive(Clone, Copy)]
pub(super) struct Lapse<A> {
    pub ply: usize,
    pub better: A,
    pub from: f32,
    pub to: f32,
}

enum Verdict<A> {
    Best,
    /// It cost too little to be a mistake.
    Slip(Lapse<A>),
    Fault(Fault<A>),
}

impl<G: Reviewable> Reviewer<G, Review<G::Action>> {
    pub async fn review(mut self, played: &Timeline<G>) -> Review<G::Action> {
        let mut game = self.replay(played, 0);
        if played.plies().is_empty() {
            played.outcome().into_iter().for_each(|outcome| game.end(outcome));
        }
        let mut before = self.opinion(&game, self.nodes).await;
        let mut review = Review { white_chances: vec![before.white_chance], ..Review::default() };
        let mut slips = Vec::new();
        for ply in played.plies() {
            self.meter.publish(review.clone());
            follow(&mut game, played);
            let after = self.opinion(&game, self.nodes).await;
            let turn = Turn { game: &game, before: &before, after: &after };
            let mut fault = None;
            match self.judge(&turn).await {
                Verdict::Fault(found) => fault = Some(found),
                Verdict::Slip(slip) => slips.push(slip),
                Verdict::Best => {
                    let (find, best) = (self.weigh_find(&turn).await, &mut review.finds[ply.side.index()]);
                    *best =
                        best.iter().chain(&find).copied().max_by(|one, other| one.merit().total_cmp(&other.merit()));
                }
            }
            review.faults.push(fault);
            review.white_chances.push(after.white_chance);
            before = after;
        }
        if let Some(slip) = decisive_slip(&review, played, &slips) {
            let game = self.replay(played, slip.ply + 1);
            let after = self.opinion(&game, self.nodes).await;
            review.faults[slip.ply] = Some(self.explain(&game, Judgement::Mistake, slip, &after).await);
        }
        review
    }
}

impl<G: Reviewable, T> Reviewer<G, T> {
    pub async fn judge_latest(mut self, played: &Timeline<G>) -> Option<Fault<G::Action>> {
        let mut game = self.replay(played, played.plies().len().checked_sub(1)?);
        let before = self.opinion(&game, self.nodes).await;
        follow(&mut game, played);
        let after = self.opinion(&game, self.nodes).await;
        match self.judge(&Turn { game: &game, before: &before, after: &after }).await {
            Verdict::Fault(fault) => Some(fault),
            Verdict::Best | Verdict::Slip(_) => None,
        }
    }

    async fn judge(&mut self, turn: &Turn<'_, G>) -> Verdict<G::Action> {
        let &Turn { game, before, after: afterwards } = turn;
        let ply = game.plies().len() - 1;
        let (side, played) = (game.plies()[ply].side, game.plies()[ply].action);
        // A swap can be written from either end.
        let written = |action| game.rules().write_action(game.position_after(ply), action);
        let Some(better) = before.best.filter(|&best| written(best) != written(played)) else { return Verdict::Best };
        if let Some(moves) = before.win_in
            && self.lets_win_slip(game, moves, afterwards).await
            && let Some(line) = self.winning_line(&game.cut_at(ply), better).await
        {
            let (judgement, point) = (Judgement::MissedWin(moves), Point::Ends { is_forced: true });
            return Verdict::Fault(Fault { ply, side, judgement, played, better, line, point });
        }
        let mut lapse = Lapse { ply, better, from: before.chance(side), to: afterwards.chance(side) };
        let loses_at_once = game.side_to_move() != side && afterwards.win_in == Some(1);
        if lapse.from - lapse.to < MISTAKE && !loses_at_once {
            return Verdict::Slip(lapse);
        }
        // The fall may only be the search seeing a ply further, so the better action gets the same look.
        let instead = self.opinion(&after(&game.cut_at(ply), better), self.nodes).await;
        let is_lost_anyway = instead.chance(side) == 0.0 && (instead.win_in.is_some() || instead.best.is_none());
        lapse.from = lapse.from.min(instead.chance(side));
        let judgement = match lapse.from - lapse.to {
            BLUNDER.. => Judgement::Blunder,
            MISTAKE.. => Judgement::Mistake,
            // However bad things looked, the game need not have ended here.
            _ if loses_at_once && !is_lost_anyway => Judgement::Mistake,
            _ => return Verdict::Slip(lapse),
        };
        Verdict::Fault(self.explain(game, judgement, lapse, afterwards).await)
    }

    /// Whether after the latest action a win in `moves` has gone, or takes over two actions longer.
    async fn lets_win_slip(&mut self, game: &Timeline<G>, moves: u32, after: &Opinion<G::Action>) -> bool {
        let side = game.plies()[game.plies().len() - 1].side;
        if let Some(outcome) = game.outcome() {
            return outcome.winner != Some(side);
        }
        let Some(mut seeking) = G::seek_escape(game, moves + 1) else {
            // An action that keeps the turn keeps a win in one, which `after` then has too.
            let is_soon = |more| if moves == 1 { after.win_in == Some(1) } else { more <= moves + 1 };
            return !after.seen_win.is_some_and(|(winner, more)| winner == side && is_soon(more));
        };
        self.meter.run(&mut seeking, 4 * self.nodes).await == Some(true)
    }

    /// How far the latest action, which was the best, stood above the rest.
    async fn weigh_find(&mut self, turn: &Turn<'_, G>) -> Option<Find> {
        let ply = turn.game.plies().len() - 1;
        let (side, game) = (turn.game.plies()[ply].side, turn.game.cut_at(ply));
        let written = |action| game.rules().write_action(game.position(), action);
        let played = written(turn.game.plies()[ply].action);
        let others: Vec<_> = self.actions(&game).into_iter().filter(|&other| written(other) != played).collect();
        others.first()?;
        let next_best = self.meter.best_of(analyse_among(&game, Level::Master, &others), self.nodes / 3).await;
        let chance = turn.before.chance(side).min(turn.after.chance(side));
        let otherwise = Some(winning_chance(next_best.score)).filter(|&otherwise| chance - otherwise >= SLIP)?;
        let at_a_glance = self.meter.best_of(analyse(&game, Level::Easy), self.nodes / 3).await;
        Some(Find { ply, chance, otherwise, is_obvious: written(at_a_glance.line[0]) == played })
    }
}

impl Find {
    fn merit(self) -> f32 {
        (self.chance - self.otherwise) * if self.is_obvious { 0.25 } else { 1.0 }
    }
}

/// A side that lost a game it had a chance in made a mistake, though no one action cost enough to count.
fn decisive_slip<G: Reviewable>(
    review: &Review<G::Action>,
    game: &Timeline<G>,
    slips: &[Lapse<G::Action>],
) -> Option<Lapse<G::Action>> {
    let (first, last) = (review.white_chances[0], review.white_chances[review.faults.len()]);
    let loser = if last < 0.5 { Side::White } else { Side::Black };
    let has_slid = last.min(1.0 - last) < MISTAKE && (first - last).abs() >= MISTAKE;
    let cost = |slip: &Lapse<G::Action>| slip.from - slip.to;
    let slips = slips.iter().copied().filter(|slip| game.plies()[slip.ply].side == loser && cost(slip) >= SLIP);
    let costliest = slips.max_by(|one, other| cost(one).total_cmp(&cost(other)));
    costliest.filter(|_| has_slid && review.all_faults().all(|fault| fault.side != loser))
}
