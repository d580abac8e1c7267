//! The computer under the pie rule: after White's first action, the second player may take over White.
//!
//! Both tasks end by themselves, and can be hurried. The game must not be over.

use super::level::Level;
use super::score::Score;
use super::task::Task;
use super::thinker::analyse;
use super::tree::Searchable;
use crate::core::game::Side;
use crate::core::random::Random;
use crate::core::timeline::Timeline;

/// What the game gives to each of the two decisions.
pub(crate) const MOST_NODES: u64 = 1_500_000;
/// First actions this close to the fairest count as equally fair, so that games differ.
const FAIR_ENOUGH: Score = 12;

/// Whether the computer, as the second player, takes over White after the action just played.
pub(crate) fn takes_white<G: Searchable>(timeline: &Timeline<G>, level: Level, seed: u64, nodes: u64) -> Task<bool> {
    let mut random = Random::new(seed);
    let whim = (random.below(100) < timeline.rules().style(level).random_percent).then(|| random.below(2) == 0);
    let (mut analysis, mover) = (analyse(timeline, level), timeline.side_to_move());
    let prefers_white = move |score: Score| whim.unwrap_or(if mover == Side::White { score > 0 } else { score < 0 });
    Task::new(move |mut meter| async move {
        let mut report = None;
        for share in 1..=100 {
            let is_done = meter.run(&mut analysis, nodes * share / 100).await.is_some();
            report = analysis.latest();
            report.iter().for_each(|report| meter.publish(prefers_white(report.score)));
            if is_done {
                break;
            }
        }
        prefers_white(report.unwrap_or_else(|| analysis.hurry()).score)
    })
}

/// A first action that leaves the game as even as this level can tell, so that neither colour is a prize.
pub(crate) fn fair_first_action<G: Searchable>(
    timeline: &Timeline<G>,
    level: Level,
    seed: u64,
    nodes: u64,
) -> Task<G::Action> {
    let (mut game, style) = (timeline.clone(), timeline.rules().style(level));
    Task::new(move |mut meter| async move {
        let mut random = Random::new(seed);
        let actions = game.actions();
        let mut choice = random.pick(&actions).expect("the game is not over");
        meter.publish(choice);
        if random.below(100) < style.random_percent {
            return choice;
        }
        // A quick pass first, in case time runs out.
        for nodes in [nodes / 16, nodes] {
            let mut tilts = Vec::new();
            for &action in &actions {
                if game.play(action).is_ok() {
                    if game.outcome().is_none() {
                        let report = meter.best_of(analyse(&game, level), nodes / actions.len() as u64).await;
                        tilts.push((action, report.score.abs()));
                    }
                    game.undo();
                }
            }
            let least = tilts.iter().map(|&(_, tilt)| tilt).min().unwrap_or(0);
            tilts.retain(|&(_, tilt)| tilt <= least + FAIR_ENOUGH);
            choice = random.pick(&tilts).map_or(choice, |(action, _)| action);
            meter.publish(choice);
        }
        choice
    })
}
