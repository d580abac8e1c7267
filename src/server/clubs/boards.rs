//! A match's score, from each game's end to the table.

use std::cmp::Ordering;

use sqlx::Row;

use super::changed;
use super::matches::Fixture;
use crate::core::online::ClubMatchStage;
use crate::core::{Outcome, Reason};
use crate::server::cluster::Notice;
use crate::server::db::Transaction;
use crate::server::ids::Id;
use crate::server::{Result, Shared, now};

const WIN: i64 = 2;

/// In the transaction that ends a match's game, so that it counts once.
pub(in crate::server) async fn count_game(
    server: Shared,
    tx: &mut Transaction,
    game: Id,
    outcome: Outcome,
    winner: Option<Id>,
) -> Result<Notice> {
    let selection = sql!("SELECT club_match, home_player, away_player FROM club_boards WHERE game = $1", game);
    let board = selection.fetch_one(&mut **tx).await?;
    let (id, home, away): (Id, Id, Id) = (board.try_get(0)?, board.try_get(1)?, board.try_get(2)?);
    let fixture = Fixture::lock(server, tx, id).await?;
    if outcome.reason == Reason::Aborted {
        sql!("DELETE FROM club_boards WHERE game = $1", game).execute(&mut **tx).await?;
    } else {
        let score = winner.map_or(WIN / 2, |winner| if winner == home { WIN } else { 0 });
        sql!("UPDATE club_boards SET home_score = $2 WHERE game = $1", game, score).execute(&mut **tx).await?;
        let statement =
            "UPDATE club_matches SET home_score = home_score + $2, away_score = away_score + $3 WHERE id = $1";
        sql!(statement, id, score, WIN - score).execute(&mut **tx).await?;
        for (player, club, score) in [(home, fixture.clubs[0], score), (away, fixture.clubs[1], WIN - score)] {
            let statement =
                "UPDATE club_members SET points = points + $3, games = games + 1 WHERE player = $1 AND club = $2";
            sql!(statement, player, club, score).execute(&mut **tx).await?;
        }
    }
    conclude_if_done(tx, &fixture).await?;
    changed(tx, fixture.clubs).await
}

/// A match waits for its last game. One in which nobody played counts for nothing.
async fn conclude_if_done(tx: &mut Transaction, fixture: &Fixture) -> Result<()> {
    let statement = "SELECT COUNT(*), COUNT(home_score), CAST(COALESCE(SUM(home_score), 0) AS BIGINT)
        FROM club_boards WHERE club_match = $1";
    let row = sql!(statement, fixture.id).fetch_one(&mut **tx).await?;
    let (begun, ended, home_score): (i64, i64, i64) = (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?);
    if fixture.stage == ClubMatchStage::Over || ended < begun || (begun < fixture.boards && fixture.closes_at > now()) {
        return Ok(());
    }
    sql!("DELETE FROM club_seats WHERE club_match = $1", fixture.id).execute(&mut **tx).await?;
    if ended == 0 {
        sql!("DELETE FROM club_matches WHERE id = $1", fixture.id).execute(&mut **tx).await?;
        return Ok(());
    }
    sql!("UPDATE club_matches SET stage = 'over' WHERE id = $1", fixture.id).execute(&mut **tx).await?;
    let results = match home_score.cmp(&(ended * WIN - home_score)) {
        Ordering::Greater => ["wins", "losses"],
        Ordering::Equal => ["draws"; 2],
        Ordering::Less => ["losses", "wins"],
    };
    for (club, result) in fixture.clubs.into_iter().zip(results) {
        sql!(&format!("UPDATE clubs SET {result} = {result} + 1 WHERE id = $1"), club).execute(&mut **tx).await?;
    }
    Ok(())
}

/// Offers lapse, and matches whose time is up end with the score as it stands.
pub(in crate::server) async fn close_overdue(server: Shared) -> Result<()> {
    let statement = "SELECT id FROM club_matches m WHERE stage <> 'over' AND closes_at <= $1
        AND NOT EXISTS (SELECT 1 FROM club_boards WHERE club_match = m.id AND club_boards.home_score IS NULL) LIMIT 100";
    for row in sql!(statement, now()).fetch_all(server.db.pool()).await? {
        let mut tx = server.db.begin().await?;
        let fixture = Fixture::lock(server, &mut tx, row.try_get(0)?).await?;
        conclude_if_done(&mut tx, &fixture).await?;
        fixture.commit(server, tx).await?;
    }
    Ok(())
}
