//! What anyone may read of a player, and the part of it that they choose.

use skillratings::glicko2::Glicko2Rating;
use sqlx::{Any, Executor, Row};

use super::{COLUMNS, names, ratings, read};
use crate::core::online::{ApiError, EXPRESSIONS, ErrorCode, PORTRAITS, Pool, PoolRating, Profile, ProfileChange};
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::db::{Database, named};
use crate::server::ids::Id;
use crate::server::{Result, Shared, leaderboards};

fn no_such_player() -> ApiError {
    ErrorCode::NotFound.because("there is no such player")
}

/// By id, or by an account's name.
pub(in crate::server) async fn find(db: &Database, who: &str) -> Result<Id> {
    find_by(db.pool(), who).await
}

pub(in crate::server) async fn find_by(connection: impl Executor<'_, Database = Any>, who: &str) -> Result<Id> {
    let query = match who.parse::<Id>() {
        Ok(id) => sql!("SELECT id FROM players WHERE id = $1 AND name <> ''", id),
        Err(_) => sql!("SELECT id FROM players WHERE login = $1", names::login_of(who).map_err(|_| no_such_player())?),
    };
    Ok(query.fetch_optional(connection).await?.ok_or_else(no_such_player)?.try_get(0)?)
}

pub(in crate::server) async fn profile(db: &Database, player: Id) -> Result<Profile> {
    let statement = format!(
        "SELECT {COLUMNS}, joined_at, wins, losses, draws, pool, rating, deviation, volatility, games, rated_at
            FROM players p LEFT JOIN ratings r ON r.player = p.id WHERE p.id = $1"
    );
    let rows = sql!(&statement, player).fetch_all(db.pool()).await?;
    let mut pools = Pool::ALL.map(|pool| PoolRating { pool, rating: ratings::shown(Glicko2Rating::new()), games: 0 });
    for row in &rows {
        if let Some(pool) = row.try_get::<Option<String>, _>("pool")?.map(named::<Pool>).transpose()? {
            let games = row.try_get::<i64, _>("games")? as u32;
            pools[pool as usize] = PoolRating { pool, rating: ratings::rating_in(row)?, games };
        }
    }
    let row = rows.first().ok_or_else(no_such_player)?;
    let number = |column: &str| row.try_get::<i64, _>(column);
    Ok(Profile {
        player: read(row, 0)?,
        joined_at: number("joined_at")? as u64,
        wins: number("wins")? as u32,
        losses: number("losses")? as u32,
        draws: number("draws")? as u32,
        ratings: pools.into(),
    })
}

pub(in crate::server) async fn change_profile(server: Shared, player: Id, change: ProfileChange) -> Result<Profile> {
    if !change.portrait.as_deref().is_none_or(is_portrait) {
        let (faces, moods) = (PORTRAITS.join(", "), EXPRESSIONS.join(", "));
        return Err(
            ErrorCode::Invalid.because(format!("a portrait is one of {faces}, alone or with _ and one of {moods}"))
        );
    }
    server.limits.offers.spend(&player)?;
    let mut tx = server.db.begin().await?;
    let statement = "UPDATE players SET portrait = COALESCE($2, portrait), is_bot = is_bot | $3 WHERE id = $1";
    sql!(statement, player, change.portrait, i64::from(change.bot)).execute(&mut *tx).await?;
    if change.bot {
        leaderboards::take_off(server, &mut tx, player).await?;
    }
    commit_and_announce(server, tx, vec![Notice::Changed { player }]).await?;
    profile(&server.db, player).await
}

fn is_portrait(name: &str) -> bool {
    let (face, expression) = name.split_once('_').unwrap_or((name, EXPRESSIONS[0]));
    PORTRAITS.contains(&face) && EXPRESSIONS.contains(&expression)
}
