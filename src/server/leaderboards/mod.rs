//! Leaderboards. Beside the scores, the database counts how many players have each, so a place never counts players.

mod board;
mod entries;
mod places;
mod scores;

pub(super) use entries::{enter_daily, enter_weekly};
pub(super) use places::page;
pub(super) use scores::{choose_region, drop_old_boards, note_ratings, take_off};

use super::players::Holding;

pub(super) const HOLDING: Holding = Holding {
    exports: &[
        ("region", "SELECT region FROM players WHERE id = $1 AND region <> ''"),
        (
            "daily_puzzles",
            "SELECT board - 1000000 AS day, 0 - merit AS seconds FROM scores WHERE player = $1 AND board / 1000000 = 1",
        ),
        (
            "weekly_challenges",
            "SELECT board - 2000000 AS week, 0 - merit AS actions FROM scores WHERE player = $1 AND board / 1000000 = 2",
        ),
    ],
    // The scores go by `take_off`, which keeps their counts right.
    erasures: &["UPDATE players SET region = '' WHERE id = $1"],
};
