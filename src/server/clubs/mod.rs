//! Clubs: their members, the table, and matches between them.
//!
//! A change locks its players first and its clubs second, each in the order of their ids, and so cannot deadlock.

mod boards;
mod charter;
mod lists;
mod matches;
mod members;
mod seats;

pub(super) use boards::{close_overdue, count_game};
pub(super) use charter::{amend, found};
pub(super) use lists::{match_view, matches_of, members_of, membership, table, view};
pub(super) use matches::{accept, decline, offer};
pub(super) use members::{appoint, join, leave};
pub(super) use seats::{pair_the_waiting, sit_down, stand_up};
use sqlx::Row;

use super::Result;
use super::cluster::Notice;
use super::db::{Database, Transaction, named};
use super::ids::Id;
use super::players::Holding;
use crate::core::online::{ApiError, CLUB_TOPIC, ClubRole, ErrorCode};

pub(super) const HOLDING: Holding = Holding {
    exports: &[(
        "clubs",
        "SELECT CAST(club AS TEXT) AS club, name, role, since, points, games
            FROM club_members JOIN clubs ON id = club WHERE player = $1",
    )],
    // They have left by now, which passes on their club. Their games stay in its matches, without their name.
    erasures: &["DELETE FROM club_seats WHERE player = $1"],
};

fn no_such_club() -> ApiError {
    ErrorCode::NotFound.because("there is no such club")
}

async fn lock(db: &Database, tx: &mut Transaction, [one, other]: [Id; 2]) -> Result<()> {
    if db.can_be_shared() {
        sql!("SELECT id FROM clubs WHERE id IN ($1, $2) ORDER BY id FOR UPDATE", one, other).execute(&mut **tx).await?;
    }
    Ok(())
}

/// The player's club, and their role in it.
async fn place_of(tx: &mut Transaction, player: Id) -> Result<Option<(Id, ClubRole)>> {
    let row = sql!("SELECT club, role FROM club_members WHERE player = $1", player).fetch_optional(&mut **tx).await?;
    row.map(|row| Ok((row.try_get(0)?, named(row.try_get(1)?)?))).transpose()
}

/// Gives the player's club and role, if it is one of these clubs and the role is high enough.
async fn require(tx: &mut Transaction, player: Id, clubs: &[Id], least: ClubRole) -> Result<(Id, ClubRole)> {
    let place = place_of(tx, player).await?.filter(|(club, role)| clubs.contains(club) && *role >= least);
    place.ok_or_else(|| {
        ErrorCode::Forbidden.because(match least {
            ClubRole::Leader => "only the club's leader can do that",
            ClubRole::Officer => "only the club's officers can do that",
            ClubRole::Member | ClubRole::Applicant => "only the club's members can do that",
        })
    })
}

/// For everyone in these clubs.
async fn changed(tx: &mut Transaction, [one, other]: [Id; 2]) -> Result<Notice> {
    let rows = sql!("SELECT player FROM club_members WHERE club IN ($1, $2)", one, other).fetch_all(&mut **tx).await?;
    Ok(Notice::changed(rows.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?, CLUB_TOPIC))
}
