//! What the reviewer thinks of one position.

use std::sync::Arc;

use super::Reviewable;
use crate::core::game::Side;
use crate::core::search::level::Level;
use crate::core::search::score::{plies_to_end, winning_chance};
use crate::core::search::task::Meter;
use crate::core::search::thinker::analyse_among;
use crate::core::timeline::Timeline;

const LONGEST_WIN: u32 = 4;

/// The worker of a task that ends in a `T`. Its games are played with every piece in sight.
pub(super) struct Reviewer<G: Reviewable, T> {
    /// The rules as they were played, which decide what a player could have done.
    rules: Arc<G>,
    unveiled: Option<Arc<G>>,
    pub meter: Meter<T>,
    /// For one position.
    pub nodes: u64,
}

pub(super) struct Opinion<A> {
    pub white_chance: f32,
    /// `None` when the game is over.
    pub best: Option<A>,
    /// The length of the mover's proved win.
    pub win_in: Option<u32>,
    /// Who wins by force, and in how many of their actions, as far as the search can be trusted with that.
    pub seen_win: Option<(Side, u32)>,
}

impl<A> Opinion<A> {
    pub fn chance(&self, side: Side) -> f32 {
        if side == Side::White { self.white_chance } else { 1.0 - self.white_chance }
    }
}

impl<G: Reviewable, T> Reviewer<G, T> {
    pub fn new(rules: &Arc<G>, meter: Meter<T>, nodes: u64) -> Reviewer<G, T> {
        Reviewer { rules: Arc::clone(rules), unveiled: rules.unveiled().map(Arc::new), meter, nodes }
    }

    /// The first `count` actions of a game, ready to be searched.
    pub fn replay(&self, played: &Timeline<G>, count: usize) -> Timeline<G> {
        let rules = Arc::clone(self.unveiled.as_ref().unwrap_or(&self.rules));
        let mut game = Timeline::from_position(rules, played.position_after(0).clone());
        game.waive_draw();
        (0..count).for_each(|_| follow(&mut game, played));
        game
    }

    /// What the side to move may do. Under fog that leaves out placing a piece in the dark.
    pub fn actions(&self, game: &Timeline<G>) -> Vec<G::Action> {
        self.rules.actions(game.position())
    }

    pub async fn opinion(&mut self, game: &Timeline<G>, nodes: u64) -> Opinion<G::Action> {
        if let Some(outcome) = game.outcome() {
            let white_chance = outcome.winner.map_or(0.5, |winner| f32::from(winner == Side::White));
            return Opinion { white_chance, best: None, win_in: None, seen_win: outcome.winner.map(|side| (side, 0)) };
        }
        let allowed = if self.unveiled.is_some() { self.actions(game) } else { Vec::new() };
        let report = self.meter.best_of(analyse_among(game, Level::Master, &allowed), nodes).await;
        let (mover, moves_to_end) = (game.side_to_move(), plies_to_end(report.score).map(|plies| plies.div_ceil(2)));
        let sure = moves_to_end.filter(|&moves| moves <= self.rules.longest_sure_win());
        let proof_nodes = if report.score > 0 && moves_to_end.is_some() { nodes } else { nodes / 8 };
        let win = match G::seek_win(game, LONGEST_WIN) {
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
}

/// Plays the next action of `played`, and passes any draw that its players passed.
pub(super) fn follow<G: Reviewable>(game: &mut Timeline<G>, played: &Timeline<G>) {
    let count = game.plies().len();
    game.play(played.plies()[count].action).expect("the action was played once already");
    if count + 1 < played.plies().len() || played.has_waived_draw() {
        game.waive_draw();
    }
}

pub(super) fn after<G: Reviewable>(game: &Timeline<G>, action: G::Action) -> Timeline<G> {
    let mut game = game.clone();
    game.play(action).expect("the action is legal");
    game
}
