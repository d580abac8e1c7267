//! Why an action was a fault. The search plays both sides on from it, and the reason is whatever then happens.

use super::judge::Lapse;
use super::opinion::{Opinion, Reviewer, after};
use super::{Fault, Judgement, Point, Reviewable};
use crate::core::game::Side;
use crate::core::timeline::{Ply, Timeline};

/// In plies. Between the two, a line goes on while something is being taken or the end is in sight.
const SHORTEST_LINE: usize = 4;
const LONGEST_LINE: usize = 14;
/// Of a line in which nothing happens.
const QUIET_LINE: usize = 3;

impl<G: Reviewable, T> Reviewer<G, T> {
    /// `game` ends with the faulty action, and `opinion` is of that position.
    pub async fn explain(
        &mut self,
        game: &Timeline<G>,
        judgement: Judgement,
        Lapse { ply, better, from, to }: Lapse<G::Action>,
        opinion: &Opinion<G::Action>,
    ) -> Fault<G::Action> {
        let (side, played) = (game.plies()[ply].side, game.plies()[ply].action);
        let is_forced = opinion.win_in.is_some() && game.side_to_move() != side;
        let sequel = match opinion.best {
            Some(reply) => self.played_on(game, reply, is_forced).await,
            None => game.clone(),
        };
        let (end, point) = if let Some(outcome) = sequel.outcome().filter(|outcome| outcome.winner != Some(side)) {
            (sequel.plies().len(), Point::Ends { is_forced: is_forced && outcome.winner.is_some() })
        } else if let Some((end, ply)) = lasting_loss(&sequel, ply, side) {
            (end, Point::Costs { ply })
        } else {
            let is_passed_up = gain(&**game.rules(), &game.plies()[ply], side) <= 0
                && self.wins_material(&game.cut_at(ply), better).await;
            (ply + 1 + QUIET_LINE, if is_passed_up { Point::PassesUp } else { Point::Slides { from, to } })
        };
        let line = sequel.plies().iter().take(end).skip(ply + 1).map(|ply| ply.action).collect();
        Fault { ply, side, judgement, played, better, line, point }
    }

    /// From `first` to the end of the game, if the side to move does win it.
    pub async fn winning_line(&mut self, game: &Timeline<G>, first: G::Action) -> Option<Vec<G::Action>> {
        let sequel = self.played_on(game, first, true).await;
        sequel.outcome().filter(|outcome| outcome.winner == Some(game.side_to_move()))?;
        Some(sequel.plies()[game.plies().len()..].iter().map(|ply| ply.action).collect())
    }

    async fn wins_material(&mut self, game: &Timeline<G>, action: G::Action) -> bool {
        let (ply, side) = (game.plies().len(), game.side_to_move());
        gain(&**game.rules(), &after(game, action).plies()[ply], side) > 0
            && lasting_loss(&self.played_on(game, action, false).await, ply, !side).is_some()
    }

    async fn played_on(&mut self, game: &Timeline<G>, first: G::Action, is_forced_win: bool) -> Timeline<G> {
        let nodes = if is_forced_win { self.nodes } else { self.nodes / 4 };
        let mut sequel = after(game, first);
        for length in 1..LONGEST_LINE {
            let opinion = self.opinion(&sequel, nodes).await;
            let Some(best) = opinion.best else { break };
            let ply = sequel.play(best).expect("the search's action is legal");
            let takes = gain(&**game.rules(), ply, ply.side) != 0;
            if length >= SHORTEST_LINE && !(takes || is_forced_win || opinion.win_in.is_some()) {
                sequel.undo();
                break;
            }
        }
        sequel
    }
}

/// What a ply wins for `side`, less what it wins for the other.
pub(super) fn gain<G: Reviewable>(rules: &G, ply: &Ply<G>, side: Side) -> i32 {
    let spoils = ply.events.iter().filter_map(|event| rules.spoil(ply.side, event));
    spoils.map(|spoil| if spoil.gainer == side { spoil.worth } else { -spoil.worth }).sum()
}

/// If from ply `first` on `side` falls behind in material and stays there: how many plies the game has once that
/// exchange is over, and which of them cost the most.
fn lasting_loss<G: Reviewable>(game: &Timeline<G>, first: usize, side: Side) -> Option<(usize, usize)> {
    let gains: Vec<i32> = game.plies()[first..].iter().map(|ply| gain(&**game.rules(), ply, side)).collect();
    let is_behind_after = |&count: &usize| gains[..count].iter().sum::<i32>() < 0;
    let behind_from = (1..=gains.len()).rev().take_while(is_behind_after).last()?;
    let length = behind_from + gains[behind_from..].iter().take_while(|&&gain| gain != 0).count();
    Some((first + length, first + (0..length).min_by_key(|&index| gains[index])?))
}
