//! The player's rating against the rivals, and the marks won from each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Rival;
use crate::core::game::Side;

const FIRST_RATING: u16 = 500;
const RATINGS: (f64, f64) = (100.0, 3000.0);
const REMEMBERED_GAMES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ladder {
    standing: Standing,
    /// By the rival's id.
    marks: BTreeMap<String, Marks>,
}

/// Ordered so that the one with more games behind it is the greater.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
struct Standing {
    played: u32,
    /// The latest games, oldest first.
    recent: Vec<Rated>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Rated {
    /// Seconds since 1970.
    time: i64,
    game: String,
    rating: u16,
}

/// Each is for a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Marks {
    pub won: bool,
    pub unaided: bool,
    pub as_black: bool,
}

/// A finished game against a rival.
pub(crate) struct Bout<'a> {
    /// The same for every ending of one game.
    pub game: String,
    pub time: i64,
    pub rival: &'a Rival,
    pub player: Side,
    pub winner: Option<Side>,
    pub is_aided: bool,
}

impl Marks {
    fn add(&mut self, more: Marks) {
        self.won |= more.won;
        self.unaided |= more.unaided;
        self.as_black |= more.as_black;
    }
}

impl Ladder {
    pub fn rating(&self) -> u16 {
        self.standing.recent.last().map_or(FIRST_RATING, |rated| rated.rating)
    }

    /// When each of the latest games ended, and the rating after it.
    pub fn ratings(&self) -> impl Iterator<Item = (i64, u16)> {
        self.standing.recent.iter().map(|rated| (rated.time, rated.rating))
    }

    pub fn marks(&self, rival: &Rival) -> Marks {
        self.marks.get(&rival.id).copied().unwrap_or_default()
    }

    /// The rival above the strongest that has been beaten.
    pub fn next(&self) -> &'static Rival {
        let ladder = Rival::ladder();
        let above = ladder.iter().rposition(|rival| self.marks(rival).won).map_or(0, |beaten| beaten + 1);
        &ladder[above.min(ladder.len() - 1)]
    }

    /// Moves the rating as Elo's system does, faster while it is new. Only a game's first ending is rated, and an
    /// aided win counts as a draw.
    pub fn record(&mut self, bout: Bout) {
        let has_won = bout.winner == Some(bout.player);
        if has_won {
            let marks = Marks { won: true, unaided: !bout.is_aided, as_black: bout.player == Side::Black };
            self.marks.entry(bout.rival.id.clone()).or_default().add(marks);
        }
        if self.standing.recent.iter().any(|rated| rated.game == bout.game) {
            return;
        }
        let points = match bout.winner {
            Some(_) if !has_won => 0.0,
            Some(_) if !bout.is_aided => 1.0,
            _ => 0.5,
        };
        let before = f64::from(self.rating());
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(bout.rival.rating) - before) / 400.0));
        let pace = 32.0 + 128.0 / (1.0 + f64::from(self.standing.played) / 5.0);
        // A win never costs rating.
        let change = (pace * (points - expected)).max(if has_won { 0.0 } else { f64::MIN });
        let rating = (before + change).clamp(RATINGS.0, RATINGS.1).round() as u16;
        let Standing { played, recent } = &mut self.standing;
        *played = played.saturating_add(1);
        recent.push(Rated { time: bout.time, game: bout.game, rating });
        recent.drain(..recent.len().saturating_sub(REMEMBERED_GAMES));
    }

    /// Takes in another window's or a backup's. Order and repetition make no difference.
    pub fn merge(&mut self, other: Ladder) {
        self.standing = other.standing.max(std::mem::take(&mut self.standing));
        for (id, marks) in other.marks {
            self.marks.entry(id).or_default().add(marks);
        }
    }
}
