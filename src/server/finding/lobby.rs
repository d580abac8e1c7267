//! Who is about, and what is on offer.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::challenges;
use crate::core::online::{Lobby, News, Queue};
use crate::server::ids::Id;
use crate::server::socket::{Link, Text, encode};
use crate::server::{Millis, Result, SECOND, Shared, from_json, now, to_json};

/// How long a live challenge stays listed after its challenger was last seen online.
pub(super) const LISTED_FOR: Millis = 10 * SECOND;
const MOST_LISTED: i64 = 50;
const MANY_GAMES: u32 = 500;

#[derive(Default)]
pub(in crate::server) struct LobbyWatchers {
    /// Each socket that watches the lobby, and what it was last sent.
    links: Mutex<HashMap<Id, (Arc<Link>, Text)>>,
    /// The latest count, and its time.
    live_games: Mutex<(u32, Millis)>,
}

impl LobbyWatchers {
    pub fn add(&self, link: &Arc<Link>, lobby: Lobby) {
        let text = encode(&News::Lobby(lobby));
        link.send_text(text.clone());
        self.links.lock().insert(link.id, (Arc::clone(link), text));
    }

    pub fn remove(&self, link: &Link) {
        self.links.lock().remove(&link.id);
    }
}

/// Without the challenges of those who are blocked from the viewer.
pub(in crate::server) async fn lobby(server: Shared, viewer: Option<Id>) -> Result<Lobby> {
    let lobby = whole_lobby(server).await?;
    let hidden = hidden_from(server, &lobby, viewer.into_iter()).await?;
    Ok(without(&lobby, hidden.values().next().map_or(&[], Vec::as_slice)))
}

/// For those of the viewers who must not see some of the challengers: their ids.
async fn hidden_from(server: Shared, lobby: &Lobby, viewers: impl Iterator<Item = Id>) -> Result<HashMap<Id, Vec<Id>>> {
    let challengers = lobby.challenges.iter().filter_map(|challenge| Some([challenge.challenger.id.parse().ok()?]));
    let (challengers, viewers): (Vec<[Id; 1]>, HashSet<Id>) = (challengers.collect(), viewers.collect());
    let mut hidden = HashMap::<_, Vec<_>>::new();
    if challengers.is_empty() || viewers.is_empty() {
        return Ok(hidden);
    }
    let listed = format!("(SELECT CAST(value ->> 0 AS BIGINT) FROM {})", server.db.items());
    let statement = format!(
        "SELECT blocked, player FROM blocks WHERE player IN {listed}
            UNION ALL SELECT player, blocked FROM blocks WHERE blocked IN {listed}"
    );
    for row in sql!(&statement, to_json(&challengers)).fetch_all(server.db.pool()).await? {
        if let Some(&viewer) = viewers.get(&row.try_get(0)?) {
            hidden.entry(viewer).or_default().push(row.try_get(1)?);
        }
    }
    Ok(hidden)
}

fn without(lobby: &Lobby, challengers: &[Id]) -> Lobby {
    let mut lobby = lobby.clone();
    lobby.challenges.retain(|challenge| challenge.challenger.id.parse().is_ok_and(|id| !challengers.contains(&id)));
    lobby
}

async fn whole_lobby(server: Shared) -> Result<Lobby> {
    let pool = server.db.pool();
    let statement = "SELECT seek, COUNT(*) FROM seeks WHERE is_bot = 0 AND server IN (SELECT id FROM servers)
        GROUP BY seek ORDER BY COUNT(*) DESC, seek LIMIT 100";
    let queues = sql!(statement).fetch_all(pool).await?;
    let statement =
        challenges::select("game IS NULL AND is_public = 1 AND listed_until > $1 ORDER BY created_at DESC LIMIT $2");
    let listed = sql!(&statement, now(), MOST_LISTED).fetch_all(pool).await?;
    let queue = |row: &AnyRow| {
        Ok(Queue { seek: from_json(&row.try_get::<String, _>(0)?)?, waiting: row.try_get::<i64, _>(1)? as u32 })
    };
    Ok(Lobby {
        online: (server.sockets.players_online() + server.pulse.online_elsewhere()) as u32,
        playing: live_games(server).await?,
        queues: queues.iter().map(queue).collect::<Result<_>>()?,
        challenges: listed.iter().map(challenges::read).collect::<Result<_>>()?,
    })
}

/// Counting takes longer the more there are, so a large count is good for a few seconds.
async fn live_games(server: Shared) -> Result<u32> {
    let (count, counted_at) = *server.lobby.live_games.lock();
    if count >= MANY_GAMES && now() - counted_at < 5 * SECOND {
        return Ok(count);
    }
    let row = sql!("SELECT COUNT(*) / 2 FROM ongoing WHERE is_live = 1").fetch_one(server.db.pool()).await?;
    let count = row.try_get::<i64, _>(0)? as u32;
    *server.lobby.live_games.lock() = (count, now());
    Ok(count)
}

pub(in crate::server) async fn show_lobby(server: Shared) -> Result<()> {
    if server.lobby.links.lock().is_empty() {
        return Ok(());
    }
    let lobby = whole_lobby(server).await?;
    let viewers: Vec<_> = server.lobby.links.lock().values().filter_map(|(link, _)| link.player).collect();
    let hidden = hidden_from(server, &lobby, viewers.into_iter()).await?;
    let whole = encode(&News::Lobby(lobby.clone()));
    for (link, shown) in server.lobby.links.lock().values_mut() {
        let hidden = link.player.and_then(|viewer| hidden.get(&viewer));
        let text = hidden.map_or_else(|| whole.clone(), |hidden| encode(&News::Lobby(without(&lobby, hidden))));
        if *shown != text {
            link.send_text(text.clone());
            *shown = text;
        }
    }
    Ok(())
}

pub(in crate::server) async fn keep_challenges_listed(server: Shared) -> Result<()> {
    const LISTABLE: &str = "game IS NULL AND is_public = 1 AND is_live = 1";
    let statement = format!("SELECT DISTINCT challenger FROM challenges WHERE {LISTABLE}");
    let rows = sql!(&statement).fetch_all(server.db.pool()).await?;
    let mut online =
        rows.iter().map(|row| row.try_get(0).map(|player| [player])).collect::<Result<Vec<[Id; 1]>, _>>()?;
    online.retain(|&[player]| !server.sockets.of(player).is_empty());
    if online.is_empty() {
        return Ok(());
    }
    let statement = format!(
        "UPDATE challenges SET listed_until = $2 WHERE code IN (SELECT code FROM challenges
            WHERE {LISTABLE} AND challenger IN (SELECT CAST(value ->> 0 AS BIGINT) FROM {}) {})",
        server.db.items(),
        server.db.skip_locked()
    );
    let mut tx = server.db.begin().await?;
    sql!(&statement, to_json(&online), now() + LISTED_FOR).execute(&mut *tx).await?;
    tx.commit().await
}
