//! What happens to games without a player's asking: flags, departures, and news from other servers.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use futures_util::StreamExt;
use sqlx::Row;

use super::hall::Slot;
use super::journal::Entry;
use super::table::Table;
use crate::core::Side;
use crate::core::online::{Emote, GameCard, News};
use crate::server::ids::Id;
use crate::server::socket::Link;
use crate::server::{DAY, Millis, Result, SECOND, Shared, now, safety, to_json};

/// Some server looks at every live game this often, so its flag falls even if the server that had it has died.
const SWEEP_EVERY: Millis = 20 * SECOND;
const SWEPT_AT_ONCE: i64 = 1_000;

/// Settles each game in memory whose time has come.
pub(in crate::server) async fn look_over(server: Shared) -> Result<()> {
    for slot in server.hall.take_due(now()) {
        tokio::spawn(async move {
            let mut sitting = slot.lock(server).await;
            sitting.load().await?;
            sitting.settle().await
        });
    }
    Ok(())
}

/// No later than the first moment at which the game can run out of time with nobody there to see it.
pub(super) fn next_sweep(table: &Table) -> Millis {
    let soon = now() + SWEEP_EVERY;
    // In a slow game no later turn can expire before this one would have.
    let expiry = table.expiry().map_or(soon + 7 * DAY, |(expires_at, _)| expires_at - SECOND);
    if table.setup.terms.is_live() { soon } else { expiry.max(soon) }
}

/// Brings into memory the games that are due in the database. Moving a game's time on claims it for this server.
pub(in crate::server) async fn sweep(server: Shared) -> Result<()> {
    let mut tx = server.db.begin().await?;
    let skip_locked = server.db.skip_locked();
    let statement = format!(
        "UPDATE ongoing SET due_at = $2 WHERE due_at <= $1 AND game IN
            (SELECT game FROM ongoing WHERE due_at <= $1 ORDER BY due_at LIMIT $3 {skip_locked}) RETURNING game"
    );
    let rows = sql!(&statement, now(), now() + SWEEP_EVERY, SWEPT_AT_ONCE).fetch_all(&mut *tx).await?;
    tx.commit().await?;
    let games = rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<Id>, _>>()?;
    let sweeping = futures_util::stream::iter(games).for_each_concurrent(2, |game| async move {
        drop(sweep_game(server, game).await);
    });
    sweeping.await;
    Ok(())
}

async fn sweep_game(server: Shared, game: Id) -> Result<()> {
    let slot = server.hall.slot(game);
    let due_at = next_sweep(slot.enter(server).await?.table());
    if due_at > now() + SWEEP_EVERY {
        let mut tx = server.db.begin().await?;
        let statement = "UPDATE ongoing SET due_at = $2 WHERE game = $1 AND due_at IS NOT NULL";
        sql!(statement, game, due_at).execute(&mut *tx).await?;
        tx.commit().await?;
    }
    Ok(())
}

/// Another server has committed a step.
pub(in crate::server) fn hear_of(server: Shared, entry: Entry) {
    let Some(slot) = server.hall.find(entry.game) else { return };
    tokio::spawn(async move {
        let mut sitting = slot.lock(server).await;
        sitting.load().await?;
        sitting.take_in(&entry).await?;
        if sitting.table().steps < entry.seq { sitting.catch_up().await.map(drop) } else { Ok(()) }
    });
}

/// Catches up with each game in memory that has moved on in the database.
pub(in crate::server) async fn find_missed_steps(server: Shared) -> Result<()> {
    let next_steps = server.hall.gather(|slot| Some((slot.id, slot.steps.load(Relaxed) + 1)));
    let statement = format!(
        "SELECT game FROM {} JOIN steps ON game = CAST(value ->> 0 AS BIGINT) AND seq = CAST(value ->> 1 AS BIGINT)",
        server.db.items()
    );
    let rows = sql!(&statement, to_json(&next_steps)).fetch_all(server.db.pool()).await?;
    let next_steps: HashMap<_, _> = next_steps.into_iter().collect();
    for row in rows {
        let Some(slot) = server.hall.find(row.try_get(0)?) else { continue };
        // A busy game has usually heard by now.
        if next_steps.get(&slot.id).is_some_and(|&seq| slot.steps.load(Relaxed) < seq) {
            tokio::spawn(async move {
                let mut sitting = slot.lock(server).await;
                sitting.load().await?;
                sitting.catch_up().await
            });
        }
    }
    Ok(())
}

impl Slot {
    pub async fn remove_watcher(&self, server: Shared, link: &Link) {
        let mut sitting = self.lock(server).await;
        sitting.remove_watcher(link);
        // What fails here is tried again when the game is next looked over.
        if sitting.load().await.is_ok() {
            drop(sitting.settle().await);
        }
    }
}

/// Sends each of the players who is connected here their own card of the game.
pub(in crate::server) async fn send_cards(
    server: Shared,
    game: Id,
    players: &[Id],
    news: impl Fn(Box<GameCard>) -> News,
) {
    let links: Vec<_> = players.iter().flat_map(|&player| server.sockets.of(player)).collect();
    if links.is_empty() {
        return;
    }
    let slot = server.hall.slot(game);
    if let Ok(sitting) = slot.visit(server).await {
        links.iter().for_each(|link| link.send(&news(Box::new(sitting.card(link.player)))));
    }
}

pub(in crate::server) async fn show_emote(server: Shared, game: Id, side: Side, emote: Emote) {
    if let Some(slot) = server.hall.find(game)
        && let Some(&[one, other]) = slot.players.get()
        && safety::is_blocked(&server.db, one, other).await != Ok(true)
    {
        slot.lock(server).await.tell_watchers(&News::Emote { game: game.to_string(), side, emote });
    }
}

/// So that they are read again, with the player as they now are.
pub(in crate::server) async fn forget_games_of(server: Shared, player: Id) {
    let is_theirs = |slot: &Arc<Slot>| slot.players.get().is_some_and(|players| players.contains(&player));
    for slot in server.hall.gather(|slot| is_theirs(slot).then(|| Arc::clone(slot))) {
        slot.lock(server).await.forget();
    }
}
