//! Plays and ratings. Works are played offline, so a play is the player's own word, and each player counts once.

use sqlx::Row;

use super::{browsing, unknown};
use crate::core::online::{ErrorCode, WORK_STARS};
use crate::server::ids::Id;
use crate::server::{Result, Shared, players, safety};

/// Of a work that the player may see.
async fn author_of(server: Shared, player: Id, work: Id) -> Result<Id> {
    let statement = format!("SELECT author FROM works w WHERE id = $1 AND {}", browsing::is_public());
    let author = sql!(&statement, work).fetch_optional(server.db.pool()).await?.ok_or_else(unknown)?.try_get(0)?;
    safety::refuse_if_blocked(&server.db, player, author).await.map(|()| author)
}

pub(in crate::server) async fn count_play(server: Shared, player: Id, work: Id) -> Result<()> {
    if author_of(server, player, work).await? == player {
        return Ok(());
    }
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let statement = "INSERT INTO work_plays (player, work, stars) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING";
    if sql!(statement, player, work).execute(&mut *tx).await?.rows_affected() == 1 {
        sql!("UPDATE works SET plays = plays + 1 WHERE id = $1", work).execute(&mut *tx).await?;
    }
    tx.commit().await
}

/// A later rating replaces the player's earlier one.
pub(in crate::server) async fn rate(server: Shared, player: Id, work: Id, stars: u8) -> Result<()> {
    if !WORK_STARS.contains(&stars) {
        return Err(ErrorCode::Invalid.because("a rating is from 1 to 5 stars"));
    }
    if author_of(server, player, work).await? == player {
        return Err(ErrorCode::Forbidden.because("an author cannot rate their own work"));
    }
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let play = sql!("SELECT stars FROM work_plays WHERE player = $1 AND work = $2", player, work);
    let play = play.fetch_optional(&mut *tx).await?;
    let earlier: i64 = play.ok_or_else(|| ErrorCode::NotNow.because("play a work before you rate it"))?.try_get(0)?;
    let stars = i64::from(stars);
    sql!("UPDATE work_plays SET stars = $3 WHERE player = $1 AND work = $2", player, work, stars)
        .execute(&mut *tx)
        .await?;
    let statement = "UPDATE works SET stars = stars + $2, ratings = ratings + $3 WHERE id = $1";
    sql!(statement, work, stars - earlier, i64::from(earlier == 0)).execute(&mut *tx).await?;
    tx.commit().await
}
