//! Joining and leaving a club, and the roles in it.

use sqlx::Row;

use super::{changed, lock, no_such_club, place_of, require};
use crate::core::online::{ClubRole, ErrorCode};
use crate::server::cluster::commit_and_announce;
use crate::server::db::{Transaction, name_of};
use crate::server::ids::Id;
use crate::server::{Result, Shared, now, players, safety};

const MOST_MEMBERS: i64 = 100;
const MOST_APPLICANTS: i64 = 50;

/// A closed club gets an applicant.
pub(in crate::server) async fn join(server: Shared, player: Id, club: Id) -> Result<()> {
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    lock(&server.db, &mut tx, [club; 2]).await?;
    let statement = "SELECT leader, is_closed FROM clubs WHERE id = $1 AND members > 0 AND is_hidden = 0";
    let row = sql!(statement, club).fetch_optional(&mut *tx).await?.ok_or_else(no_such_club)?;
    let role = if row.try_get::<i64, _>(1)? == 1 { ClubRole::Applicant } else { ClubRole::Member };
    match place_of(&mut tx, player).await? {
        Some((own, held)) if own == club && held >= role => return Ok(()),
        // It has opened since they asked.
        Some((own, _)) if own == club => set_role(&mut tx, player, role).await?,
        _ => enrol(&mut tx, player, club, role).await?,
    }
    safety::refuse_if_blocked_in(&mut *tx, player, row.try_get(0)?).await?;
    recount(&mut tx, club).await?;
    let notice = changed(&mut tx, [club; 2]).await?;
    commit_and_announce(server, tx, vec![notice]).await
}

pub(super) async fn enrol(tx: &mut Transaction, player: Id, club: Id, role: ClubRole) -> Result<()> {
    let statement =
        "INSERT INTO club_members (player, club, role, since) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    match sql!(statement, player, club, name_of(role), now()).execute(&mut **tx).await?.rows_affected() {
        0 => Err(ErrorCode::NotNow.because("you are in a club, or have asked to join one: leave that first")),
        _ => Ok(()),
    }
}

/// Whichever club they are in, or have asked to join.
pub(in crate::server) async fn leave(server: Shared, player: Id) -> Result<()> {
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let Some((club, _)) = place_of(&mut tx, player).await? else { return Ok(()) };
    lock(&server.db, &mut tx, [club; 2]).await?;
    let notice = changed(&mut tx, [club; 2]).await?;
    remove(&mut tx, player).await?;
    // The leader if they are still there; else the longest-standing officer, or member.
    let statement = "SELECT player FROM club_members WHERE club = $1 AND role <> 'applicant'
        ORDER BY role = 'leader' DESC, role = 'officer' DESC, since, player LIMIT 1";
    match sql!(statement, club).fetch_optional(&mut *tx).await? {
        Some(row) => crown(&mut tx, club, row.try_get(0)?).await?,
        None => disband(&mut tx, club).await?,
    }
    recount(&mut tx, club).await?;
    commit_and_announce(server, tx, vec![notice]).await
}

/// Officers admit and remove those below them. The leader gives any role, and steps down by giving their own.
pub(in crate::server) async fn appoint(
    server: Shared,
    player: Id,
    club: Id,
    other: Id,
    role: Option<ClubRole>,
) -> Result<()> {
    let mut tx = players::lock(&server.db, [player, other]).await?;
    lock(&server.db, &mut tx, [club; 2]).await?;
    let least = if role > Some(ClubRole::Member) { ClubRole::Leader } else { ClubRole::Officer };
    let (_, mine) = require(&mut tx, player, &[club], least).await?;
    let place = place_of(&mut tx, other).await?.filter(|&(theirs, _)| theirs == club);
    let (_, held) = place.ok_or_else(|| ErrorCode::NotFound.because("that player is not in the club"))?;
    if held >= mine {
        return Err(ErrorCode::Forbidden.because("you can change only the roles below your own"));
    }
    let notice = changed(&mut tx, [club; 2]).await?;
    match role {
        None => remove(&mut tx, other).await?,
        Some(ClubRole::Applicant) => return Err(ErrorCode::Invalid.because("only a player can apply for themselves")),
        Some(ClubRole::Leader) => {
            set_role(&mut tx, player, ClubRole::Officer).await?;
            crown(&mut tx, club, other).await?;
        }
        Some(role) => set_role(&mut tx, other, role).await?,
    }
    recount(&mut tx, club).await?;
    commit_and_announce(server, tx, vec![notice]).await
}

async fn set_role(tx: &mut Transaction, player: Id, role: ClubRole) -> Result<()> {
    sql!("UPDATE club_members SET role = $2 WHERE player = $1", player, name_of(role)).execute(&mut **tx).await?;
    Ok(())
}

async fn crown(tx: &mut Transaction, club: Id, leader: Id) -> Result<()> {
    sql!("UPDATE clubs SET leader = $2 WHERE id = $1", club, leader).execute(&mut **tx).await?;
    set_role(tx, leader, ClubRole::Leader).await
}

async fn remove(tx: &mut Transaction, player: Id) -> Result<()> {
    for statement in ["DELETE FROM club_members WHERE player = $1", "DELETE FROM club_seats WHERE player = $1"] {
        sql!(statement, player).execute(&mut **tx).await?;
    }
    Ok(())
}

/// Its matches close at once, and end with the games that are being played.
async fn disband(tx: &mut Transaction, club: Id) -> Result<()> {
    for statement in [
        "DELETE FROM club_members WHERE club = $1",
        "DELETE FROM reports WHERE kind = 'club' AND subject = $1",
        "UPDATE clubs SET name = '', motto = '', leader = 0 WHERE id = $1",
        "UPDATE club_matches SET closes_at = 0 WHERE (home = $1 OR away = $1) AND stage <> 'over'",
    ] {
        sql!(statement, club).execute(&mut **tx).await?;
    }
    Ok(())
}

/// Refuses a change that has overfilled the club.
async fn recount(tx: &mut Transaction, club: Id) -> Result<()> {
    let statement =
        "SELECT COUNT(CASE WHEN role <> 'applicant' THEN 1 END), COUNT(*) FROM club_members WHERE club = $1";
    let row = sql!(statement, club).fetch_one(&mut **tx).await?;
    let (members, all): (i64, i64) = (row.try_get(0)?, row.try_get(1)?);
    if members > MOST_MEMBERS {
        return Err(ErrorCode::TooMany.because(format!("the club is full, with {MOST_MEMBERS} members")));
    }
    if all - members > MOST_APPLICANTS {
        return Err(
            ErrorCode::TooMany.because(format!("{MOST_APPLICANTS} players are waiting to join the club already"))
        );
    }
    sql!("UPDATE clubs SET members = $2 WHERE id = $1", club, members).execute(&mut **tx).await?;
    Ok(())
}
