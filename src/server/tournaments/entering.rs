//! Joining a tournament, and leaving it.

use sqlx::{AnyConnection, Row};

use super::no_such_tournament;
use super::stored::Head;
use crate::core::online::{ErrorCode, Format, MOST_ENTRANTS, Phase};
use crate::server::db::Transaction;
use crate::server::ids::Id;
use crate::server::{Result, Shared, now, players, safety};

const MOST_AT_ONCE: i64 = 10;

/// Whether a tournament may call the player to a game.
pub(in crate::server) async fn is_awaited(server: Shared, player: Id) -> Result<bool> {
    Ok(count_current(&mut *server.db.pool().acquire().await?, player).await? > 0)
}

/// A host's row stays until the start even if they withdraw, so this counts the tournaments that they host too.
async fn count_current(connection: &mut AnyConnection, player: Id) -> Result<i64> {
    let statement =
        "SELECT COUNT(*) FROM entrants WHERE player = $1 AND is_over = 0 AND (is_withdrawn = 0 OR seed = 0)";
    Ok(sql!(statement, player).fetch_one(connection).await?.try_get(0)?)
}

/// A Swiss takes latecomers, and those who come back.
pub(in crate::server) async fn join(server: Shared, id: Id, player: Id) -> Result<()> {
    let head = Head::load(&mut *server.db.pool().acquire().await?, id, "").await?;
    let [me, _] = players::seated(&server.db, [player; 2], head.terms.pool).await?;
    match head.host {
        _ if head.is_hidden => return Err(no_such_tournament()),
        Some(host) => safety::refuse_if_blocked(&server.db, host, player).await?,
        None if me.player.bot => return Err(ErrorCode::Forbidden.because("regular tournaments are not for bots")),
        None => {}
    }
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let head = Head::lock(server, &mut tx, id).await?;
    let members = head.members(&mut tx).await?;
    let own = members.iter().find(|member| member.id == player);
    let seed = match (head.phase, head.format) {
        (Phase::Finished | Phase::Cancelled, _) => return Err(ErrorCode::NotNow.because("the tournament is over")),
        _ if own.is_some_and(|own| !own.is_withdrawn) => return tx.commit().await,
        (Phase::Playing, Format::Knockout) => return Err(ErrorCode::NotNow.because("the bracket has been drawn")),
        _ if own.is_none() && members.len() >= MOST_ENTRANTS as usize => {
            return Err(ErrorCode::TooMany.because(format!("the tournament is full, with {MOST_ENTRANTS} players")));
        }
        (Phase::Playing, Format::Swiss) => members.len() as i64 + 1,
        (Phase::Open, _) => 0,
    };
    enter(&mut tx, id, player, seed, me.rating.value).await?;
    head.commit(server, tx).await
}

/// One who comes back keeps their seed.
pub(super) async fn enter(tx: &mut Transaction, id: Id, player: Id, seed: i64, rating: i32) -> Result<()> {
    let statement = "INSERT INTO entrants (tournament, player, seed, rating, joined_at) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (tournament, player) DO UPDATE SET is_withdrawn = 0";
    sql!(statement, id, player, seed, i64::from(rating), now()).execute(&mut **tx).await?;
    if count_current(tx, player).await? > MOST_AT_ONCE {
        return Err(ErrorCode::TooMany.because(format!("you are in {MOST_AT_ONCE} tournaments: leave one first")));
    }
    Ok(())
}

/// A game that has begun is still to be played out, or resigned.
pub(in crate::server) async fn withdraw(server: Shared, id: Id, player: Id) -> Result<()> {
    let mut tx = server.db.begin().await?;
    let head = Head::lock(server, &mut tx, id).await?;
    let statement = match head.phase {
        Phase::Finished | Phase::Cancelled => return Err(ErrorCode::NotNow.because("the tournament is over")),
        Phase::Open if head.host != Some(player) => "DELETE FROM entrants WHERE tournament = $1 AND player = $2",
        _ => "UPDATE entrants SET is_withdrawn = 1 WHERE tournament = $1 AND player = $2",
    };
    match sql!(statement, id, player).execute(&mut *tx).await?.rows_affected() {
        0 => Err(ErrorCode::Forbidden.because("you are not in this tournament")),
        _ => head.commit(server, tx).await,
    }
}

/// For a player who is leaving the server, or is banned from it.
pub(in crate::server) async fn withdraw_from_all(tx: &mut Transaction, player: Id) -> Result<()> {
    sql!("UPDATE entrants SET is_withdrawn = 1 WHERE player = $1 AND is_over = 0", player).execute(&mut **tx).await?;
    Ok(())
}
