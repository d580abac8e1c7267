//! Fixed work for timing the search. It has no clock, and is the same on every platform.

use std::sync::Arc;

use super::level::Level;
use super::task::SLICE_NODES;
use super::thinker::Thinker;
use super::tree::Searchable;
use crate::core::timeline::Timeline;

/// Unfinished games to think about: every third turn of seeded games between two Easy players.
pub(crate) fn games<G: Searchable>(rules: &Arc<G>, count: usize) -> Vec<Timeline<G>> {
    let mut games = Vec::new();
    let mut game = Timeline::<G>::new(Arc::clone(rules));
    for seed in 0.. {
        if games.len() == count {
            break;
        }
        if game.outcome().is_some() || game.plies().len() > 30 {
            game.rewind_to(0);
        }
        if seed % 3 == 0 {
            games.push(game.clone());
        }
        let mut thinker = Thinker::new(&game, Level::Easy, seed);
        thinker.step(u32::MAX);
        game.play(thinker.hurry()).expect("the search chooses legal actions");
    }
    games
}

/// Has Master think about each game for at most `nodes_each`, in a frame's slices. Gives the nodes searched.
pub(crate) fn search<G: Searchable>(games: &[Timeline<G>], nodes_each: u64) -> u64 {
    let think = |game| {
        let mut thinker = Thinker::new(game, Level::Master, 0);
        while thinker.step(SLICE_NODES).is_none() && thinker.nodes() < nodes_each {}
        thinker.nodes()
    };
    games.iter().map(think).sum()
}
