//! Lists of games.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::showing::Timing;
use super::stored::{self, SELECT_GAMES};
use crate::core::online::{ExportedGame, GameCard, GameList};
use crate::server::ids::Id;
use crate::server::{Result, Shared, now};

const PAGE: usize = 30;

/// First those where it is the player's turn, and among them the live one.
pub(in crate::server) async fn in_progress(server: Shared, player: Id) -> Result<Vec<GameCard>> {
    let rows =
        sql!("SELECT game FROM ongoing WHERE player = $1 ORDER BY game", player).fetch_all(server.db.pool()).await?;
    let mut cards = cards_in_progress(server, &rows, Some(player)).await?;
    cards.sort_by_key(|card| (!card.is_my_turn(), !card.terms.is_live()));
    Ok(cards)
}

pub(in crate::server) async fn to_watch(server: Shared) -> Result<Vec<GameCard>> {
    let statement =
        "SELECT game FROM ongoing WHERE is_live = 1 AND due_at IS NOT NULL ORDER BY rating DESC, game DESC LIMIT $1";
    cards_in_progress(server, &sql!(statement, PAGE as i64).fetch_all(server.db.pool()).await?, None).await
}

async fn cards_in_progress(server: Shared, games: &[AnyRow], player: Option<Id>) -> Result<Vec<GameCard>> {
    let mut cards = Vec::new();
    for game in games {
        let slot = server.hall.slot(game.try_get(0)?);
        cards.push(slot.visit(server).await?.card(player));
    }
    cards.retain(|card| card.outcome.is_none());
    Ok(cards)
}

/// A page of the player's finished games, without those that were aborted.
pub(in crate::server) async fn past(server: Shared, player: Id, before: Option<Id>) -> Result<GameList> {
    let latest_as = |seat: &str| {
        format!(
            "SELECT id FROM (SELECT id FROM games WHERE {seat}_player = $1 AND id < $2 AND reason <> 'aborted'
                ORDER BY id DESC LIMIT $3) AS {seat}_games"
        )
    };
    let (first, second) = (latest_as("first"), latest_as("second"));
    let statement = format!("{SELECT_GAMES} WHERE g.id IN ({first} UNION ALL {second}) ORDER BY g.id DESC LIMIT $3");
    let rows = sql!(&statement, player, before.unwrap_or(Id::MAX), PAGE as i64 + 1).fetch_all(server.db.pool()).await?;
    let games = rows.iter().take(PAGE).map(|row| stored::finished_card(row, player)).collect::<Result<Vec<_>>>()?;
    let next = games.last().filter(|_| rows.len() > PAGE).map(|last| last.id.clone());
    Ok(GameList { games, next })
}

/// Every game of the player's, newest first. They do not stay in memory.
pub(in crate::server) async fn export(server: Shared, player: Id) -> Result<Vec<ExportedGame>> {
    let statement = "SELECT id FROM games WHERE first_player = $1 OR second_player = $1 ORDER BY id DESC";
    let mut games = Vec::new();
    for row in sql!(statement, player).fetch_all(server.db.pool()).await? {
        let table = stored::load(server, row.try_get(0)?).await?;
        let (viewer, now) = (table.seat_of_player(Some(player)), now());
        let actions = table.view(viewer, Timing { now, live_grace: 0 }).actions;
        games.push(ExportedGame { card: table.card(viewer, now), actions });
    }
    Ok(games)
}
