//! As many puzzles as the player can solve in three minutes. Each is a little harder than the last.

use std::time::Duration;

use crate::core::random::Random;
use crate::core::sorting::Sorting;
use crate::core::story::pool::{self, Entry};

pub(crate) const LENGTH: Duration = Duration::from_secs(180);
pub(crate) const COST_OF_A_MISS: Duration = Duration::from_secs(10);
const FIRST_RATING: usize = 450;
const RISE: usize = 25;
/// A puzzle is drawn from this many of the nearest in rating.
const VARIETY: usize = 40;

pub(crate) struct PuzzleRun {
    random: Random,
    /// Each finished puzzle, and whether it was solved.
    results: Vec<(&'static Entry, bool)>,
    time_left: Duration,
}

impl PuzzleRun {
    pub fn new(seed: u64) -> PuzzleRun {
        PuzzleRun { random: Random::new(seed), results: Vec::new(), time_left: LENGTH }
    }

    /// One that this run has not had. None is a daily puzzle of the coming week, which it would give away.
    pub fn draw(&mut self, spared: &[&Entry]) -> &'static Entry {
        let target = FIRST_RATING + RISE * self.score() as usize;
        let is_fresh = |entry: &&Entry| !spared.contains(entry) && self.results.iter().all(|(met, _)| met != entry);
        let mut entries: Vec<&Entry> = pool::entries().iter().filter(is_fresh).collect();
        entries.order_by(|entry| target.abs_diff(entry.rating.into()));
        entries[self.random.below(VARIETY)]
    }

    pub fn record(&mut self, entry: &'static Entry, is_solved: bool) {
        self.results.push((entry, is_solved));
        if !is_solved {
            self.pass_time(COST_OF_A_MISS);
        }
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.time_left = self.time_left.saturating_sub(time);
    }

    pub fn time_left(&self) -> Duration {
        self.time_left
    }

    pub fn score(&self) -> u32 {
        self.results.iter().filter(|&&(_, is_solved)| is_solved).count() as u32
    }

    pub fn missed(&self) -> impl Iterator<Item = &'static Entry> {
        self.results.iter().filter(|&&(_, is_solved)| !is_solved).map(|&(entry, _)| entry)
    }
}
