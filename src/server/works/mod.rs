//! Maps and chapters that players publish, browse and rate.

mod browsing;
mod draft;
mod proving;
mod publishing;
mod rating;
mod search;

pub(super) use browsing::{Order, Selection, browse, look_up, of_author};
pub(super) use proving::prove_what_waits;
pub(super) use publishing::{submit, withdraw};
pub(super) use rating::{count_play, rate};

use super::players::Holding;
use crate::core::online::{ApiError, ErrorCode};

pub(super) const HOLDING: Holding = Holding {
    exports: &[
        (
            "works",
            "SELECT CAST(id AS TEXT) AS id, kind, title, edition, plays, ratings, stars, look, file
                FROM works JOIN work_files ON work = id WHERE author = $1",
        ),
        (
            "works_in_checking",
            "SELECT CAST(work AS TEXT) AS id, draft FROM work_checks JOIN works ON id = work WHERE author = $1",
        ),
        ("works_played", "SELECT CAST(work AS TEXT) AS id, stars FROM work_plays WHERE player = $1"),
    ],
    erasures: &[
        "DELETE FROM work_checks WHERE work IN (SELECT id FROM works WHERE author = $1)",
        "DELETE FROM work_words WHERE work IN (SELECT id FROM works WHERE author = $1)",
        "DELETE FROM work_files WHERE work IN (SELECT id FROM works WHERE author = $1)",
        "DELETE FROM works WHERE author = $1",
        "UPDATE works SET plays = plays - 1, stars = works.stars - mine.stars,
            ratings = ratings - CASE WHEN mine.stars > 0 THEN 1 ELSE 0 END
            FROM work_plays AS mine WHERE mine.player = $1 AND mine.work = works.id",
        "DELETE FROM work_plays WHERE player = $1",
    ],
};

fn unknown() -> ApiError {
    ErrorCode::NotFound.because("there is no such work; it may have been withdrawn")
}
