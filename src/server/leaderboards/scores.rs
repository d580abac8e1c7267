//! Changing scores, and their counts with them. Each change is made under the lock on its player.

use std::collections::BTreeMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::board::{Board, merit_of_rating};
use crate::core::online::{Pool, Rating, Region};
use crate::server::db::{Transaction, name_of};
use crate::server::ids::Id;
use crate::server::{Result, Shared, players, safety, to_json};

/// What stands for every region in `score_counts`.
pub(super) const EVERYWHERE: &str = "";
const DROPPED_AT_ONCE: i64 = 1_000;

/// Changes to the counts, by board, region and merit. All transactions make them in that order, so none deadlock.
#[derive(Default)]
struct Recount(BTreeMap<(i64, String, i64), i64>);

impl Recount {
    /// Each row has a score's board, region and merit.
    fn add(&mut self, scores: &[AnyRow], change: i64) -> Result<()> {
        for score in scores {
            let (board, region, merit): (i64, String, i64) = (score.try_get(0)?, score.try_get(1)?, score.try_get(2)?);
            for region in [EVERYWHERE].into_iter().chain((region != EVERYWHERE).then_some(&*region)) {
                *self.0.entry((board, region.to_owned(), merit)).or_default() += change;
            }
        }
        Ok(())
    }

    async fn store(self, server: Shared, tx: &mut Transaction) -> Result<()> {
        let changes = self.0.into_iter().filter(|&(_, change)| change != 0);
        let changes: Vec<_> = changes.map(|((board, region, merit), change)| (board, region, merit, change)).collect();
        let statement = format!(
            "INSERT INTO score_counts (board, region, merit, players)
                SELECT CAST(value ->> 0 AS BIGINT), value ->> 1, CAST(value ->> 2 AS BIGINT), CAST(value ->> 3 AS BIGINT)
                FROM {} WHERE true
                ON CONFLICT (board, region, merit) DO UPDATE SET players = score_counts.players + excluded.players",
            server.db.items()
        );
        sql!(&statement, to_json(&changes)).execute(&mut **tx).await?;
        Ok(())
    }
}

/// Bots, and players who are banned or gone, get no score.
pub(super) async fn set(server: Shared, tx: &mut Transaction, board: Board, merits: &[(Id, i64)]) -> Result<()> {
    let removal = "DELETE FROM scores WHERE player = $1 AND board = $2 RETURNING board, region, merit";
    let insertion = format!(
        "INSERT INTO scores (player, board, merit, region) SELECT id, $2, $3, region FROM players p
            WHERE id = $1 AND is_bot = 0 AND name <> '' AND {} RETURNING board, region, merit",
        safety::not_banned("p")
    );
    let mut recount = Recount::default();
    for &(player, merit) in merits {
        recount.add(&sql!(removal, player, board.0).fetch_all(&mut **tx).await?, -1)?;
        recount.add(&sql!(&insertion, player, board.0, merit).fetch_all(&mut **tx).await?, 1)?;
    }
    recount.store(server, tx).await
}

pub(in crate::server) async fn note_ratings(
    server: Shared,
    tx: &mut Transaction,
    pool: Pool,
    ratings: [(Id, Rating); 2],
) -> Result<()> {
    set(server, tx, Board::of_pool(pool), &ratings.map(|(player, rating)| (player, merit_of_rating(rating)))).await
}

/// Takes a player off every board.
pub(in crate::server) async fn take_off(server: Shared, tx: &mut Transaction, player: Id) -> Result<()> {
    let mut recount = Recount::default();
    let removal = sql!("DELETE FROM scores WHERE player = $1 RETURNING board, region, merit", player);
    recount.add(&removal.fetch_all(&mut **tx).await?, -1)?;
    recount.store(server, tx).await
}

/// The player's scores move with them.
pub(in crate::server) async fn choose_region(server: Shared, player: Id, region: Option<Region>) -> Result<()> {
    server.limits.offers.spend(&player)?;
    let (region, mut recount) = (region.map(name_of).unwrap_or_default(), Recount::default());
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    sql!("UPDATE players SET region = $2 WHERE id = $1", player, &region).execute(&mut *tx).await?;
    let before = sql!("SELECT board, region, merit FROM scores WHERE player = $1", player);
    recount.add(&before.fetch_all(&mut *tx).await?, -1)?;
    let after = sql!("UPDATE scores SET region = $2 WHERE player = $1 RETURNING board, region, merit", player, &region);
    recount.add(&after.fetch_all(&mut *tx).await?, 1)?;
    recount.store(server, &mut tx).await?;
    tx.commit().await
}

/// A little at a time, so that no game waits for it.
pub(in crate::server) async fn drop_old_boards(server: Shared) -> Result<()> {
    for (table, key) in [("scores", "player, board"), ("score_counts", "board, region, merit")] {
        for boards in Board::expired(server) {
            let old = format!("SELECT {key} FROM {table} WHERE board >= $1 AND board < $2 ORDER BY board LIMIT $3");
            if sql!(&old, boards.start, boards.end, 1_i64).fetch_optional(server.db.pool()).await?.is_some() {
                let mut tx = server.db.begin().await?;
                let removal = format!("DELETE FROM {table} WHERE ({key}) IN ({old})");
                sql!(&removal, boards.start, boards.end, DROPPED_AT_ONCE).execute(&mut *tx).await?;
                tx.commit().await?;
            }
        }
    }
    Ok(())
}
