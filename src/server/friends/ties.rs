//! Two players are friends once each has asked for it.

use sqlx::Row;

use super::changed_for;
use crate::core::online::{ErrorCode, News};
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::db::Transaction;
use crate::server::ids::Id;
use crate::server::players::{self, Caller};
use crate::server::{Result, Shared, now, safety};

const MOST_FRIENDS: i64 = 500;
/// From one player, and to one.
const MOST_REQUESTS: i64 = 100;

/// Asks, or accepts if the other has asked.
pub(in crate::server) async fn befriend(server: Shared, caller: Caller, other: Id) -> Result<()> {
    let player = caller.id;
    if player == other {
        return Err(ErrorCode::Invalid.because("that is you: add someone else"));
    }
    server.limits.offers.spend(&player)?;
    let mut tx = players::lock(&server.db, [player, other]).await?;
    safety::refuse_if_blocked_in(&mut *tx, player, other).await?;
    let friendship = sql!("SELECT 1 FROM friendships WHERE player = $1 AND friend = $2", player, other);
    if friendship.fetch_optional(&mut *tx).await?.is_some() {
        return Ok(());
    }
    let mut notices = vec![changed_for(&[player, other])];
    let theirs = sql!("DELETE FROM friend_requests WHERE sender = $1 AND recipient = $2", other, player);
    if theirs.execute(&mut *tx).await?.rows_affected() == 1 {
        join(&mut tx, player, other).await?;
    } else if ask(&mut tx, player, other).await? {
        notices.push(Notice::Tell { players: vec![other], news: News::FriendRequest { player: caller.player } });
    }
    commit_and_announce(server, tx, notices).await
}

/// Says whether the request is new.
async fn ask(tx: &mut Transaction, sender: Id, recipient: Id) -> Result<bool> {
    let statement = "INSERT INTO friend_requests (sender, recipient, since) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    let is_new = sql!(statement, sender, recipient, now()).execute(&mut **tx).await?.rows_affected() == 1;
    let sent = sql!("SELECT COUNT(*) FROM friend_requests WHERE sender = $1", sender).fetch_one(&mut **tx).await?;
    if sent.try_get::<i64, _>(0)? > MOST_REQUESTS {
        let cause = format!("{MOST_REQUESTS} requests of yours are unanswered: withdraw one first");
        return Err(ErrorCode::TooMany.because(cause));
    }
    // The oldest make way, so that strangers cannot fill the list and shut a real friend out.
    let statement = "DELETE FROM friend_requests WHERE recipient = $1 AND sender NOT IN
        (SELECT sender FROM friend_requests WHERE recipient = $1 ORDER BY since DESC LIMIT $2)";
    sql!(statement, recipient, MOST_REQUESTS).execute(&mut **tx).await?;
    Ok(is_new)
}

/// Their score begins with the games that they have played already.
async fn join(tx: &mut Transaction, one: Id, other: Id) -> Result<()> {
    let statement = "SELECT player FROM friendships WHERE player IN ($1, $2) GROUP BY player HAVING COUNT(*) >= $3";
    if !sql!(statement, one, other, MOST_FRIENDS).fetch_all(&mut **tx).await?.is_empty() {
        return Err(ErrorCode::TooMany.because(format!("a player may have at most {MOST_FRIENDS} friends")));
    }
    let statement =
        "SELECT COUNT(CASE WHEN (winner = first_side) = (first_player = $1) THEN 1 END), COUNT(winner), COUNT(*)
        FROM games WHERE reason <> 'aborted'
        AND ((first_player = $1 AND second_player = $2) OR (first_player = $2 AND second_player = $1))";
    let row = sql!(statement, one, other).fetch_one(&mut **tx).await?;
    let (wins, decided, games): (i64, i64, i64) = (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?);
    let statement = "INSERT INTO friendships (player, friend, since, wins, losses, draws)
        VALUES ($1, $2, $3, $4, $5, $6), ($2, $1, $3, $5, $4, $6)";
    sql!(statement, one, other, now(), wins, decided - wins, games - decided).execute(&mut **tx).await?;
    Ok(())
}

/// Removes a friend, declines their request, or withdraws mine.
pub(in crate::server) async fn unfriend(server: Shared, player: Id, other: Id) -> Result<()> {
    let mut tx = players::lock(&server.db, [player, other]).await?;
    let notices = cut_ties(&mut tx, player, other).await?;
    commit_and_announce(server, tx, notices).await
}

/// `tx` holds the lock on both. The other hears of it only if there was a tie.
pub(in crate::server) async fn cut_ties(tx: &mut Transaction, player: Id, other: Id) -> Result<Vec<Notice>> {
    let mut cut = 0;
    for statement in [
        "DELETE FROM friendships WHERE (player = $1 AND friend = $2) OR (player = $2 AND friend = $1)",
        "DELETE FROM friend_requests WHERE (sender = $1 AND recipient = $2) OR (sender = $2 AND recipient = $1)",
    ] {
        cut += sql!(statement, player, other).execute(&mut **tx).await?.rows_affected();
    }
    let mut notices = vec![if cut > 0 { changed_for(&[player, other]) } else { changed_for(&[player]) }];
    let statement = "DELETE FROM challenges WHERE game IS NULL AND challenger IN ($1, $2) AND invitee IN ($1, $2)
        RETURNING challenger, code";
    for row in sql!(statement, player, other).fetch_all(&mut **tx).await? {
        notices.push(Notice::Tell { players: vec![row.try_get(0)?], news: News::Declined { code: row.try_get(1)? } });
    }
    Ok(notices)
}

/// Adds a finished game to the score of two players, if they are friends.
pub(in crate::server) async fn count_game(
    tx: &mut Transaction,
    [one, other]: [Id; 2],
    winner: Option<Id>,
) -> Result<()> {
    let statement = "UPDATE friendships SET played_at = $4, wins = wins + CASE $3 WHEN player THEN 1 ELSE 0 END,
        losses = losses + CASE $3 WHEN friend THEN 1 ELSE 0 END, draws = draws + CASE $3 WHEN 0 THEN 1 ELSE 0 END
        WHERE player IN ($1, $2) AND friend IN ($1, $2)";
    sql!(statement, one, other, winner.unwrap_or(0), now()).execute(&mut **tx).await?;
    Ok(())
}
