//! What History shows before it reads any page. All of it can be worked out again from the pages.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Details, Page};

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Catalog {
    /// For each page, when its latest game ended and how many games it holds.
    pub pages: Vec<(i64, usize)>,
    /// Games won, drawn and lost against each level of the computer.
    pub results: BTreeMap<u8, [usize; 3]>,
}

impl Catalog {
    pub fn describe(&mut self, number: usize, page: &Page) {
        if self.pages.len() <= number {
            self.pages.resize(number + 1, (0, 0));
        }
        let latest = page.games.iter().map(|entry| entry.details.time).max();
        self.pages[number] = (latest.unwrap_or(0), page.games.len());
    }

    /// Adds a game to the results, or with -1 takes it out.
    pub fn count(&mut self, details: &Details, change: isize) {
        let Some(computer) = details.computer.filter(|_| details.counts() && !details.is_on_ladder) else { return };
        let column = details.player_won().map_or(1, |won| if won { 0 } else { 2 });
        let count = &mut self.results.entry(computer.level).or_default()[column];
        *count = count.saturating_add_signed(change);
    }
}
