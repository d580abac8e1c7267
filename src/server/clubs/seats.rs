//! Members sit down to a match when they like, and each meets whoever has waited longest on the other side.

use sqlx::Row;

use super::matches::Fixture;
use super::{changed, require};
use crate::core::online::{ClubMatchStage, ClubRole, ErrorCode};
use crate::server::cluster::announce;
use crate::server::db::Transaction;
use crate::server::games::{Beginning, Origin};
use crate::server::ids::{self, Id};
use crate::server::{Millis, Result, SECOND, Shared, friends, now, players, safety};

/// After this, a live game would take its player by surprise.
const LIVE_SEAT_LASTS: Millis = 600 * SECOND;

pub(in crate::server) async fn sit_down(server: Shared, player: Id, id: Id) -> Result<()> {
    server.limits.offers.spend(&player)?;
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let fixture = Fixture::lock(server, &mut tx, id).await?;
    let (club, _) = require(&mut tx, player, &fixture.clubs, ClubRole::Member).await?;
    check_room(&mut tx, &fixture).await?;
    let statement =
        "SELECT home_player, home_score FROM club_boards WHERE club_match = $1 AND $2 IN (home_player, away_player)";
    for board in sql!(statement, id, player).fetch_all(&mut *tx).await? {
        if (board.try_get::<Id, _>(0)? == player) != (club == fixture.clubs[0]) {
            return Err(ErrorCode::Forbidden.because("you have played for the other club in this match"));
        }
        if board.try_get::<Option<i64>, _>(1)?.is_none() {
            return Err(ErrorCode::NotNow.because("finish your game in this match first"));
        }
    }
    let kept_until = if fixture.terms.is_live() { now() + LIVE_SEAT_LASTS } else { fixture.closes_at };
    let statement = "INSERT INTO club_seats (club_match, player, club, kept_until, since) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (club_match, player) DO UPDATE SET kept_until = $4";
    sql!(statement, id, player, club, kept_until, now()).execute(&mut *tx).await?;
    fixture.commit(server, tx).await?;
    // The seat holds even if this fails, and is tried again with all the others.
    drop(pair(server, &fixture).await);
    Ok(())
}

pub(in crate::server) async fn stand_up(server: Shared, player: Id, id: Id) -> Result<()> {
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let fixture = Fixture::lock(server, &mut tx, id).await?;
    require(&mut tx, player, &fixture.clubs, ClubRole::Member).await?;
    sql!("DELETE FROM club_seats WHERE club_match = $1 AND player = $2", id, player).execute(&mut *tx).await?;
    fixture.commit(server, tx).await
}

/// Gives how many boards are taken.
async fn check_room(tx: &mut Transaction, fixture: &Fixture) -> Result<i64> {
    let taken = sql!("SELECT COUNT(*) FROM club_boards WHERE club_match = $1", fixture.id).fetch_one(&mut **tx).await?;
    let taken: i64 = taken.try_get(0)?;
    Err(ErrorCode::NotNow.because(match fixture.stage {
        ClubMatchStage::Offered => "the match has not been accepted yet",
        ClubMatchStage::Playing if fixture.closes_at > now() && taken < fixture.boards => return Ok(taken),
        _ => "no more games begin in this match",
    }))
}

/// For those who could not meet as they sat down, such as a player who was in another live game.
pub(in crate::server) async fn pair_the_waiting(server: Shared) -> Result<()> {
    let statement =
        "SELECT club_match FROM club_seats WHERE kept_until > $1 GROUP BY club_match HAVING MIN(club) < MAX(club)";
    for row in sql!(statement, now()).fetch_all(server.db.pool()).await? {
        drop(pair(server, &Fixture::read(server.db.pool(), row.try_get(0)?).await?).await);
    }
    Ok(())
}

/// Home and away.
async fn next_pair(server: Shared, fixture: &Fixture) -> Result<Option<[Id; 2]>> {
    let is_ready = |seat: &str| {
        let is_free = format!("NOT EXISTS (SELECT 1 FROM ongoing WHERE player = {seat}.player AND is_live = 1)");
        format!(
            "{seat}.kept_until > $4 AND ($5 = 0 OR ({is_free} AND {}))",
            friends::is_online(&format!("{seat}.player"))
        )
    };
    let statement = format!(
        "SELECT h.player, a.player FROM club_seats h JOIN club_seats a ON a.club_match = $1 AND a.club = $3
            WHERE h.club_match = $1 AND h.club = $2 AND {} AND {} AND {} ORDER BY h.since, a.since LIMIT 1",
        is_ready("h"),
        is_ready("a"),
        safety::not_blocked("h.player", "a.player")
    );
    let ([home, away], is_live) = (fixture.clubs, i64::from(fixture.terms.is_live()));
    let row = sql!(&statement, fixture.id, home, away, now(), is_live).fetch_optional(server.db.pool()).await?;
    row.map(|row| Ok([row.try_get(0)?, row.try_get(1)?])).transpose()
}

/// The home club has White on the first board, and then on every other.
async fn pair(server: Shared, fixture: &Fixture) -> Result<()> {
    let Some([home, away]) = next_pair(server, fixture).await? else { return Ok(()) };
    let counting = sql!("SELECT COUNT(*) FROM club_boards WHERE club_match = $1", fixture.id);
    let taken: i64 = counting.fetch_one(server.db.pool()).await?.try_get(0)?;
    let (game, seats) = (ids::new_id(), if taken % 2 == 0 { [home, away] } else { [away, home] });
    let ruleset = server.rulebook.named(fixture.terms.rules.as_deref().unwrap_or_default())?;
    let beginning = Beginning::prepare(server, game, (ruleset, fixture.terms.clone()), Origin::Club, seats).await?;

    let mut tx = players::lock(&server.db, seats).await?;
    let fixture = Fixture::lock(server, &mut tx, fixture.id).await?;
    let removal = sql!("DELETE FROM club_seats WHERE club_match = $1 AND player IN ($2, $3)", fixture.id, home, away);
    if check_room(&mut tx, &fixture).await? != taken || removal.execute(&mut *tx).await?.rows_affected() != 2 {
        return Ok(());
    }
    let statement = "INSERT INTO club_boards (game, club_match, home_player, away_player) VALUES ($1, $2, $3, $4)";
    sql!(statement, game, fixture.id, home, away).execute(&mut *tx).await?;
    if taken + 1 == fixture.boards {
        sql!("DELETE FROM club_seats WHERE club_match = $1", fixture.id).execute(&mut *tx).await?;
    }
    let notice = changed(&mut tx, fixture.clubs).await?;
    // Neither is the caller, so a slow game ends nobody's seek.
    beginning.commit(server, tx, 0, None).await?;
    announce(server, notice);
    Ok(())
}
