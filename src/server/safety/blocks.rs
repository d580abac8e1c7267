//! A block keeps two players apart, whichever of them made it.

use sqlx::{Any, Executor, Row};

use crate::core::online::{ErrorCode, Paged, Player};
use crate::server::cluster::commit_and_announce;
use crate::server::db::Database;
use crate::server::ids::Id;
use crate::server::paging::{self, Cursor};
use crate::server::{Result, Shared, friends, now, players};

const MOST_BLOCKED: i64 = 1_000;

/// A condition on two expressions that are players' ids.
pub(in crate::server) fn not_blocked(one: &str, other: &str) -> String {
    format!(
        "NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player = {one} AND blocks.blocked = {other})
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player = {other} AND blocks.blocked = {one})"
    )
}

pub(in crate::server) async fn is_blocked(db: &Database, one: Id, other: Id) -> Result<bool> {
    is_blocked_in(db.pool(), one, other).await
}

async fn is_blocked_in(connection: impl Executor<'_, Database = Any>, one: Id, other: Id) -> Result<bool> {
    let statement = format!("SELECT 1 WHERE {}", not_blocked("$1", "$2"));
    Ok(sql!(&statement, one, other).fetch_optional(connection).await?.is_none())
}

pub(in crate::server) async fn refuse_if_blocked(db: &Database, one: Id, other: Id) -> Result<()> {
    refuse_if_blocked_in(db.pool(), one, other).await
}

/// For a transaction, which must not read from the pool.
pub(in crate::server) async fn refuse_if_blocked_in(
    connection: impl Executor<'_, Database = Any>,
    one: Id,
    other: Id,
) -> Result<()> {
    match is_blocked_in(connection, one, other).await? {
        true => Err(ErrorCode::Blocked.because("one of you has blocked the other")),
        false => Ok(()),
    }
}

/// It ends their friendship, and any request or invitation between them.
pub(in crate::server) async fn block(server: Shared, player: Id, other: Id) -> Result<()> {
    if player == other {
        return Err(ErrorCode::Invalid.because("you cannot block yourself"));
    }
    let mut tx = players::lock(&server.db, [player, other]).await?;
    let statement = "INSERT INTO blocks (player, blocked, since) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    sql!(statement, player, other, now()).execute(&mut *tx).await?;
    let count = sql!("SELECT COUNT(*) FROM blocks WHERE player = $1", player).fetch_one(&mut *tx).await?;
    if count.try_get::<i64, _>(0)? > MOST_BLOCKED {
        return Err(ErrorCode::TooMany.because(format!("you have blocked {MOST_BLOCKED} players: unblock one first")));
    }
    let notices = friends::cut_ties(&mut tx, player, other).await?;
    commit_and_announce(server, tx, notices).await
}

pub(in crate::server) async fn unblock(server: Shared, player: Id, other: Id) -> Result<()> {
    let mut tx = server.db.begin().await?;
    sql!("DELETE FROM blocks WHERE player = $1 AND blocked = $2", player, other).execute(&mut *tx).await?;
    commit_and_announce(server, tx, vec![friends::changed_for(&[player])]).await
}

/// The latest first.
pub(in crate::server) async fn blocked_by(db: &Database, player: Id, before: Cursor) -> Result<Paged<Player>> {
    let statement = format!(
        "SELECT {}, since AS page_key, blocked AS page_id FROM blocks JOIN players p ON p.id = blocked
            WHERE player = $1 AND (since, blocked) < ($2, $3) ORDER BY since DESC, blocked DESC LIMIT $4",
        players::COLUMNS
    );
    let rows = sql!(&statement, player, before.key, before.id, paging::ROWS).fetch_all(db.pool()).await?;
    paging::page(&rows, |row| players::read(row, 0))
}
