//! Seeded random openings.

use std::collections::HashSet;
use std::sync::Arc;

use crate::core::Timeline;
use crate::core::random::{Random, scramble};
use crate::core::search::{Level, Searchable, analyse, plies_to_end};

/// An opening is passed over if this search sees it decided, since it would tell nothing of the players.
const SCREENING_LEVEL: Level = Level::Medium;
const ATTEMPTS: usize = 200;

pub(super) struct Openings<G: Searchable> {
    rules: Arc<G>,
    plies: u8,
    random: Random,
    /// The seed of the latest start, for rules with chance in them.
    starts: u64,
    used: HashSet<u64>,
}

impl<G: Searchable> Openings<G> {
    pub fn new(rules: Arc<G>, plies: u8, seed: u64) -> Openings<G> {
        Openings { rules, plies, random: Random::new(seed), starts: scramble(seed) >> 1, used: HashSet::new() }
    }

    /// A position that has not been used, until they run out and start again.
    pub fn next(&mut self) -> Result<Timeline<G>, String> {
        for attempt in 0..2 * ATTEMPTS {
            if attempt == ATTEMPTS {
                self.used.clear();
            }
            self.starts += 1;
            let start = self.rules.seeded_start(self.starts);
            let mut game = Timeline::<G>::from_position(Arc::clone(&self.rules), start);
            while game.plies().len() < self.plies.into()
                && let Some(action) = self.random.pick(&game.actions())
                && game.play(action).is_ok()
            {}
            let is_open = || plies_to_end(analyse(&game, SCREENING_LEVEL).finish().score).is_none();
            if game.outcome().is_none()
                && (self.plies == 0 || self.used.insert(self.rules.key(game.position())) && is_open())
            {
                return Ok(game);
            }
        }
        Err(format!("every random opening of {} plies was already decided; try fewer --opening-plies", self.plies))
    }
}
