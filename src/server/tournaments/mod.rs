//! Tournaments. Their rows are the whole truth, and any server may direct any of them.
//!
//! A transaction locks players first, then the tournament, and then its entrants and pairings.

mod director;
mod entering;
mod hosting;
mod schedule;
mod showing;
mod stored;

pub(super) use director::{direct, hear_result};
pub(super) use entering::{is_awaited, join, withdraw, withdraw_from_all};
pub(super) use hosting::{cancel, create, start};
pub(super) use schedule::keep_schedule;
pub(super) use showing::{Shelf, list, view};

use super::players::Holding;
use crate::core::online::{ApiError, ErrorCode};

pub(super) const HOLDING: Holding = Holding {
    exports: &[
        (
            "tournaments",
            "SELECT CAST(id AS TEXT) AS id, name, seed, rating, joined_at, is_withdrawn
                FROM entrants JOIN tournaments ON id = tournament WHERE player = $1 ORDER BY tournament",
        ),
        (
            "tournaments_hosted",
            "SELECT CAST(id AS TEXT) AS id, name, phase FROM tournaments WHERE host = $1 ORDER BY 1",
        ),
    ],
    // The results are the other entrants' too, and stay without the name.
    erasures: &[
        "UPDATE tournaments SET name = 'Tournament' WHERE host = $1",
        "UPDATE entrants SET is_withdrawn = 1, rating = 0, joined_at = 0 WHERE player = $1",
    ],
};

fn no_such_tournament() -> ApiError {
    ErrorCode::NotFound.because("there is no such tournament")
}
