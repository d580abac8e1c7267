//! One club offers another a match, and its officers answer.

use sqlx::{Any, Executor, Row};

use super::{changed, lock, no_such_club, place_of, require};
use crate::core::online::{ApiError, ClubMatchStage, ClubRole, ErrorCode, MATCH_BOARDS, NewClubMatch, Terms};
use crate::server::cluster::commit_and_announce;
use crate::server::db::{Transaction, named};
use crate::server::ids::{self, Id};
use crate::server::{DAY, Millis, Result, Shared, finding, from_json, now, players, safety, to_json};

/// How long an offer stands, and then for how long games may begin.
const OPEN_FOR: Millis = 7 * DAY;
/// Those that a club has offered or is playing. What others offer it does not count against it.
const MOST_OPEN: i64 = 10;

pub(super) struct Fixture {
    pub id: Id,
    /// Home, and away.
    pub clubs: [Id; 2],
    pub terms: Terms,
    pub boards: i64,
    pub stage: ClubMatchStage,
    pub closes_at: Millis,
}

pub(super) fn no_such_match() -> ApiError {
    ErrorCode::NotFound.because("there is no such match; it may have been declined")
}

impl Fixture {
    pub async fn read(connection: impl Executor<'_, Database = Any>, id: Id) -> Result<Fixture> {
        let selection = sql!("SELECT home, away, terms, boards, stage, closes_at FROM club_matches WHERE id = $1", id);
        let row = selection.fetch_optional(connection).await?.ok_or_else(no_such_match)?;
        Ok(Fixture {
            id,
            clubs: [row.try_get(0)?, row.try_get(1)?],
            terms: from_json(&row.try_get::<String, _>(2)?)?,
            boards: row.try_get(3)?,
            stage: named(row.try_get(4)?)?,
            closes_at: row.try_get(5)?,
        })
    }

    /// As it is once both clubs are locked.
    pub async fn lock(server: Shared, tx: &mut Transaction, id: Id) -> Result<Fixture> {
        let clubs = Fixture::read(&mut **tx, id).await?.clubs;
        lock(&server.db, tx, clubs).await?;
        Fixture::read(&mut **tx, id).await
    }

    pub async fn commit(&self, server: Shared, mut tx: Transaction) -> Result<()> {
        let notice = changed(&mut tx, self.clubs).await?;
        commit_and_announce(server, tx, vec![notice]).await
    }
}

pub(in crate::server) async fn offer(server: Shared, player: Id, wish: NewClubMatch) -> Result<Id> {
    if !MATCH_BOARDS.contains(&wish.boards) {
        let (fewest, most) = MATCH_BOARDS.into_inner();
        return Err(ErrorCode::Invalid.because(format!("a match has {fewest} to {most} boards")));
    }
    let (ruleset, terms) =
        finding::settle_terms(server.rulebook.named(&wish.rules)?, Some(wish.clock), wish.rated, false)?;
    if !ruleset.is_built_in {
        return Err(ErrorCode::Invalid.because("a match needs built-in rules"));
    }
    let (id, away) = (ids::new_id(), wish.against.parse().map_err(|_| no_such_club())?);
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let home = place_of(&mut tx, player).await?.map_or(0, |(club, _)| club);
    lock(&server.db, &mut tx, [home, away]).await?;
    require(&mut tx, player, &[home], ClubRole::Officer).await?;
    check_opponent(&mut tx, player, [home, away]).await?;
    let statement = "INSERT INTO club_matches (id, home, away, terms, boards, stage, closes_at)
        VALUES ($1, $2, $3, $4, $5, 'offered', $6)";
    sql!(statement, id, home, away, to_json(&terms), i64::from(wish.boards), now() + OPEN_FOR)
        .execute(&mut *tx)
        .await?;
    check_load(&mut tx, home).await?;
    server.limits.creations.spend(&player)?;
    let notice = changed(&mut tx, [home, away]).await?;
    commit_and_announce(server, tx, vec![notice]).await.map(|()| id)
}

async fn check_opponent(tx: &mut Transaction, player: Id, [home, away]: [Id; 2]) -> Result<()> {
    if home == away {
        return Err(ErrorCode::Invalid.because("a club cannot play itself"));
    }
    let statement = "SELECT leader FROM clubs WHERE id = $1 AND members > 0 AND is_hidden = 0";
    let leader = sql!(statement, away).fetch_optional(&mut **tx).await?.ok_or_else(no_such_club)?.try_get(0)?;
    safety::refuse_if_blocked_in(&mut **tx, player, leader).await?;
    if sql!(statement, home).fetch_optional(&mut **tx).await?.is_none() {
        return Err(ErrorCode::Forbidden.because("the operator has hidden your club"));
    }
    let statement = "SELECT id FROM club_matches WHERE home IN ($1, $2) AND away IN ($1, $2) AND stage <> 'over'";
    match sql!(statement, home, away).fetch_optional(&mut **tx).await? {
        Some(_) => Err(ErrorCode::NotNow.because("the two clubs have a match, or an offer of one, already")),
        None => Ok(()),
    }
}

async fn check_load(tx: &mut Transaction, club: Id) -> Result<()> {
    let statement =
        "SELECT COUNT(*) FROM club_matches WHERE (home = $1 AND stage <> 'over') OR (away = $1 AND stage = 'playing')";
    match sql!(statement, club).fetch_one(&mut **tx).await?.try_get::<i64, _>(0)? {
        ..=MOST_OPEN => Ok(()),
        _ => Err(ErrorCode::TooMany.because(format!("a club may have {MOST_OPEN} matches open at once"))),
    }
}

pub(in crate::server) async fn accept(server: Shared, player: Id, id: Id) -> Result<()> {
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let fixture = Fixture::lock(server, &mut tx, id).await?;
    require(&mut tx, player, &fixture.clubs[1..], ClubRole::Officer).await?;
    match fixture.stage {
        ClubMatchStage::Offered if fixture.closes_at <= now() => return Err(no_such_match()),
        ClubMatchStage::Offered => {}
        ClubMatchStage::Playing | ClubMatchStage::Over => return Ok(()),
    }
    let statement = "UPDATE club_matches SET stage = 'playing', closes_at = $2 WHERE id = $1";
    sql!(statement, id, now() + OPEN_FOR).execute(&mut *tx).await?;
    check_load(&mut tx, fixture.clubs[1]).await?;
    fixture.commit(server, tx).await
}

/// Or withdraws it: an officer of either club may.
pub(in crate::server) async fn decline(server: Shared, player: Id, id: Id) -> Result<()> {
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let fixture = Fixture::lock(server, &mut tx, id).await?;
    require(&mut tx, player, &fixture.clubs, ClubRole::Officer).await?;
    if fixture.stage != ClubMatchStage::Offered {
        return Err(ErrorCode::NotNow.because("the match has begun"));
    }
    sql!("DELETE FROM club_matches WHERE id = $1", id).execute(&mut *tx).await?;
    fixture.commit(server, tx).await
}
