//! Glicko-2, with each game as a rating period.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{COLUMNS, read};
use crate::core::online::{Pool, Rating, Seated};
use crate::core::play::Seat;
use crate::server::db::{Database, Transaction, damaged, name_of};
use crate::server::ids::Id;
use crate::server::{DAY, Millis, Result, Shared, leaderboards, now};

/// A rating with a greater deviation is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// Each such time without a game makes a rating less certain.
const IDLE_PERIOD: Millis = 5 * DAY;

/// The rating in a row that has the columns of `ratings`, which are null for a player who has none.
fn current(row: &AnyRow) -> Result<Glicko2Rating> {
    let Some(rated_at) = row.try_get::<Option<Millis>, _>("rated_at")? else { return Ok(Glicko2Rating::new()) };
    let (rating, deviation) = (row.try_get("rating")?, row.try_get("deviation")?);
    let stored = Glicko2Rating { rating, deviation, volatility: row.try_get("volatility")? };
    Ok((0..(now() - rated_at) / IDLE_PERIOD).fold(stored, |rating, _| decay_deviation(&rating)))
}

pub(super) fn shown(rating: Glicko2Rating) -> Rating {
    Rating { value: rating.rating.round() as i32, provisional: rating.deviation > SETTLED_DEVIATION }
}

pub(in crate::server) fn rating_in(row: &AnyRow) -> Result<Rating> {
    current(row).map(shown)
}

fn select_both() -> String {
    format!(
        "SELECT {COLUMNS}, rating, deviation, volatility, rated_at
            FROM players p LEFT JOIN ratings r ON r.player = p.id AND r.pool = $3 WHERE p.id IN ($1, $2)"
    )
}

fn row_of(rows: &[AnyRow], player: Id) -> Result<&AnyRow> {
    let row = rows.iter().find(|row| row.try_get::<Id, _>(0).is_ok_and(|id| id == player));
    row.ok_or_else(|| damaged(format!("player {player} is missing")))
}

pub(in crate::server) async fn seated(db: &Database, [one, other]: [Id; 2], pool: Pool) -> Result<[Seated; 2]> {
    let statement = select_both();
    let rows = sql!(&statement, one, other, name_of(pool)).fetch_all(db.pool()).await?;
    let seated = |player| -> Result<Seated> {
        let row = row_of(&rows, player)?;
        Ok(Seated { player: read(row, 0)?, rating: rating_in(row)?, rating_change: None })
    };
    Ok([seated(one)?, seated(other)?])
}

/// Adds a game to both players' results, and gives their changes of rating if it counts in a pool.
///
/// It starts from the ratings as they now are, so games that overlap all count.
pub(in crate::server) async fn count_result(
    server: Shared,
    tx: &mut Transaction,
    players: [Id; 2],
    winner: Option<Seat>,
    pool: Option<Pool>,
) -> Result<[Option<i32>; 2]> {
    let [one, other] = players;
    let statement = "UPDATE players SET wins = wins + CASE $3 WHEN id THEN 1 ELSE 0 END,
        losses = losses + CASE WHEN $3 IN (id, 0) THEN 0 ELSE 1 END, draws = draws + CASE $3 WHEN 0 THEN 1 ELSE 0 END
        WHERE id IN ($1, $2)";
    sql!(statement, one, other, winner.map_or(0, |seat| players[seat.index()])).execute(&mut **tx).await?;
    let Some(pool) = pool else { return Ok([None; 2]) };

    let statement = select_both();
    let rows = sql!(&statement, one, other, name_of(pool)).fetch_all(&mut **tx).await?;
    let before = [current(row_of(&rows, one)?)?, current(row_of(&rows, other)?)?];
    let outcome = winner.map_or(Outcomes::DRAW, |seat| [Outcomes::WIN, Outcomes::LOSS][seat.index()]);
    let after: [_; 2] = glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
    for (player, Glicko2Rating { rating, deviation, volatility }) in players.into_iter().zip(after) {
        let statement = "INSERT INTO ratings (player, pool, rating, deviation, volatility, games, rated_at)
            VALUES ($1, $2, $3, $4, $5, 1, $6) ON CONFLICT (player, pool)
            DO UPDATE SET rating = $3, deviation = $4, volatility = $5, games = ratings.games + 1, rated_at = $6";
        sql!(statement, player, name_of(pool), rating, deviation, volatility, now()).execute(&mut **tx).await?;
    }
    leaderboards::note_ratings(server, tx, pool, [(one, shown(after[0])), (other, shown(after[1]))]).await?;
    Ok([0, 1].map(|seat| Some(shown(after[seat]).value - shown(before[seat]).value)))
}
