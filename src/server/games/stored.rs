//! Reading a game back from the database.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::journal::entries_after;
use super::no_such_game;
use super::table::{Setup, Table};
use crate::core::Side;
use crate::core::online::{Ending, GameCard, Rating, Seated};
use crate::server::db::{damaged, named};
use crate::server::ids::Id;
use crate::server::{Result, Server, from_json, players};

/// A game's row, with both players.
pub(super) const SELECT_GAMES: &str = "SELECT
    a.id, a.name, a.portrait, a.is_bot, a.login, g.first_rating, g.first_is_provisional, g.first_change,
    b.id, b.name, b.portrait, b.is_bot, b.login, g.second_rating, g.second_is_provisional, g.second_change,
    g.id AS game, g.rules, g.terms, g.origin, g.seed, g.started_at, g.winner, g.reason, g.plies, g.first_side
    FROM games g JOIN players a ON a.id = g.first_player JOIN players b ON b.id = g.second_player";
const SEAT_COLUMNS: [usize; 2] = [0, 8];

pub(super) async fn load(server: &Server, id: Id) -> Result<Table> {
    // The steps are read first, so that if they end the game, the row has its changes of rating.
    let entries = entries_after(&server.db, id, 0).await?;
    let statement = format!("{SELECT_GAMES} WHERE g.id = $1");
    let row = sql!(&statement, id).fetch_optional(server.db.pool()).await?.ok_or_else(no_such_game)?;
    let terms = from_json(&row.try_get::<String, _>("terms")?)?;
    let mut table = Table::new(Setup {
        id,
        ruleset: server.rulebook.stored(&server.db, &row.try_get::<String, _>("rules")?, &terms).await?,
        terms,
        origin: named(row.try_get("origin")?)?,
        seed: row.try_get::<i64, _>("seed")? as u64,
        started_at: row.try_get("started_at")?,
        players: [row.try_get(SEAT_COLUMNS[0])?, row.try_get(SEAT_COLUMNS[1])?],
        seated: both_seated(&row)?,
    });
    for entry in entries {
        table
            .apply(&entry.step, entry.at)
            .map_err(|cause| damaged(format!("game {id}, step {}: {cause}", entry.seq)))?;
    }
    Ok(table)
}

/// The card of a finished game, which needs no replay.
pub(super) fn finished_card(row: &AnyRow, player: Id) -> Result<GameCard> {
    let first_side: Side = named(row.try_get("first_side")?)?;
    let mut seated = both_seated(row)?;
    seated.swap(0, first_side.index());
    let [white, black] = seated;
    let winner = row.try_get::<Option<String>, _>("winner")?.map(named).transpose()?;
    Ok(GameCard {
        id: row.try_get::<Id, _>("game")?.to_string(),
        terms: from_json(&row.try_get::<String, _>("terms")?)?,
        white,
        black,
        side: Some(if row.try_get::<Id, _>(SEAT_COLUMNS[0])? == player { first_side } else { !first_side }),
        started_at: row.try_get::<i64, _>("started_at")? as u64,
        ply: row.try_get::<i64, _>("plies")? as u32,
        turn: None,
        clock: None,
        outcome: Some(Ending { winner, reason: named(row.try_get("reason")?)? }),
    })
}

fn both_seated(row: &AnyRow) -> Result<[Seated; 2]> {
    let seated = |first: usize| -> Result<Seated> {
        let (value, is_provisional): (i64, i64) = (row.try_get(first + 5)?, row.try_get(first + 6)?);
        Ok(Seated {
            player: players::read(row, first)?,
            rating: Rating { value: value as i32, provisional: is_provisional == 1 },
            rating_change: row.try_get::<Option<i64>, _>(first + 7)?.map(|change| change as i32),
        })
    };
    Ok([seated(SEAT_COLUMNS[0])?, seated(SEAT_COLUMNS[1])?])
}
