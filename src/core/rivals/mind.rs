//! How a rival chooses an action. It never acts at random: it likes some actions more than they deserve, cuts a
//! line short, or fails to see a threat.

use serde::Deserialize;

use super::Rival;
use crate::core::random::Random;
use crate::core::search::{Score, Searchable, Temper, Thinker};
use crate::core::timeline::Timeline;

/// A hasty turn gets this part of the usual nodes.
const HASTY_SHARE: u64 = 8;

/// What an action looks like, whatever it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Manner {
    /// It captures, or closes in on the enemy's leader.
    Charge,
    /// It takes the lead in the race to the far row.
    Race,
    /// It puts a piece where it can be taken, at a price.
    Trade,
    Swap,
    /// It leaves a piece at home, guarded and out of reach.
    Guard,
}

impl Manner {
    pub const NAMES: [(&str, Manner); 5] = [
        ("charge", Manner::Charge),
        ("race", Manner::Race),
        ("trade", Manner::Trade),
        ("swap", Manner::Swap),
        ("guard", Manner::Guard),
    ];
}

/// A game that the rivals play.
pub(crate) trait Mannered: Searchable {
    const IS_CHESS: bool = false;

    /// The latest position, with a guess in place of whatever is hidden from the side to move.
    fn as_mover_knows(timeline: &Timeline<Self>) -> Self::Position {
        timeline.position().clone()
    }

    fn has_manner(&self, position: &Self::Position, action: Self::Action, manner: Manner) -> bool;

    /// Whether a legal action loses the Chief or the king by the end of the reply.
    fn gives_leader_away(&self, position: &Self::Position, action: Self::Action) -> bool;
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Mind {
    /// The plies of a plain search. Without it the search is Master's, for `nodes`.
    depth: Option<u32>,
    nodes: Option<u64>,
    /// How many turns in a hundred are cut short: by a ply, or to a part of the nodes.
    haste: usize,
    /// How many threats in a hundred a plain search overlooks.
    oversight: usize,
    /// The most that is added by chance to an action's score.
    whim: usize,
}

impl Rival {
    /// Starts to think for the side to move. The same game and seed give the same action.
    pub fn think<G: Mannered>(&self, timeline: &Timeline<G>, seed: u64) -> Thinker<G> {
        let Some(mind) = (if G::IS_CHESS { &self.chess_gold } else { &self.wachesaw }) else {
            return Thinker::new(timeline, self.level, seed);
        };
        let (rules, position, mut random) = (timeline.rules(), G::as_mover_knows(timeline), Random::new(!seed));
        let mut actions = timeline.actions();
        let keeps_leader = |&action: &G::Action| !rules.gives_leader_away(&position, action);
        if actions.iter().any(keeps_leader) {
            actions.retain(keeps_leader);
        }
        let is_hasty = random.below(100) < mind.haste;
        let with_lean = |action| {
            let tastes = self.tastes.iter().filter(|&(&manner, _)| rules.has_manner(&position, action, manner));
            (action, tastes.map(|(_, lean)| lean).sum::<Score>() + random.below(mind.whim + 1) as Score)
        };
        let temper = Temper {
            depth: mind.depth.map(|depth| (depth - u32::from(is_hasty)).max(1)),
            most_nodes: mind.nodes.map(|nodes| if is_hasty { nodes / HASTY_SHARE } else { nodes }),
            is_plain: mind.depth.is_some(),
            oversight_percent: mind.oversight,
            choices: actions.into_iter().map(with_lean).collect(),
        };
        Thinker::tempered(timeline, temper, seed)
    }
}
