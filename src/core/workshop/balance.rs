//! How fair a map is, by letting the computer play itself.

use std::sync::Arc;

use crate::core::random::Random;
use crate::core::search::{Level, Task, analyse};
use crate::core::wachesaw::Rules;
use crate::core::{Reason, Side, Timeline};

pub(crate) const GAMES: u32 = 100;
const ACTION_NODES: u64 = 1000;
const RANDOM_PLIES: usize = 2;
/// After the opening, one action in this many is random, so that few games are alike on a small map.
const RANDOM_ONE_IN: usize = 40;
const MOST_PLIES: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub games: u32,
    /// White's, then Black's. The other games were stopped unfinished.
    pub wins: [u32; 2],
    pub crossings: u32,
    pub captures: u32,
    pub plies: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Balance {
    Even,
    /// Outside 40–60%, but chance could explain it.
    Leans(Side),
    Favours(Side),
    /// Most games did not end.
    Stalls,
}

impl Tally {
    /// White's share of the finished games, and how far chance may have moved it (95%).
    pub fn white_share(&self) -> (f32, f32) {
        let finished = (self.wins[0] + self.wins[1]).max(1) as f32;
        (self.wins[0] as f32 / finished, (1.0 / finished.sqrt()).min(0.5))
    }

    pub fn balance(&self) -> Balance {
        let (share, margin) = self.white_share();
        let leader = if share > 0.5 { Side::White } else { Side::Black };
        match (share - 0.5).abs() {
            _ if 2 * (self.wins[0] + self.wins[1]) < self.games => Balance::Stalls,
            lead if lead <= 0.101 => Balance::Even,
            lead if lead <= 0.1 + margin => Balance::Leans(leader),
            _ => Balance::Favours(leader),
        }
    }
}

/// Plays `games` quick games. Interim results come after each one.
pub(crate) fn test(rules: Arc<Rules>, games: u32, seed: u64) -> Task<Tally> {
    Task::new(move |mut meter| async move {
        let (mut tally, mut random) = (Tally::default(), Random::new(seed));
        while tally.games < games {
            let mut game = Timeline::<Rules>::new(Arc::clone(&rules));
            while game.outcome().is_none() && game.plies().len() < MOST_PLIES {
                let is_random = game.plies().len() < RANDOM_PLIES || random.below(RANDOM_ONE_IN) == 0;
                let action = match random.pick(&game.actions()).filter(|_| is_random) {
                    Some(action) => action,
                    None => meter.best_of(analyse(&game, Level::Master), ACTION_NODES).await.line[0],
                };
                game.play(action).expect("the action was among the legal ones");
            }
            tally.games += 1;
            tally.plies += game.plies().len() as u32;
            if let Some((outcome, winner)) = game.outcome().and_then(|outcome| Some((outcome, outcome.winner?))) {
                tally.wins[winner.index()] += 1;
                tally.crossings += u32::from(outcome.reason == Reason::Crossed);
                tally.captures += u32::from(outcome.reason == Reason::LeaderCaptured);
            }
            meter.publish(tally.clone());
        }
        tally
    })
}
