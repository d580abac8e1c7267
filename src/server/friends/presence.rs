//! Who is online, on any server. Each server writes down its own comings and goings, many at a time.

use crate::server::db::in_time;
use crate::server::ids::Id;
use crate::server::{Result, Shared, to_json};

/// A condition on an expression that is a player's id.
pub(in crate::server) fn is_online(player: &str) -> String {
    format!(
        "EXISTS (SELECT 1 FROM presence JOIN servers ON servers.id = presence.server WHERE presence.player = {player})"
    )
}

pub(in crate::server) async fn record_presence(server: Shared) -> Result<()> {
    let players = server.sockets.take_comings_and_goings();
    if players.is_empty() {
        return Ok(());
    }
    let (here, gone) = players.iter().map(|&player| [player]).partition(|&[id]| !server.sockets.of(id).is_empty());
    in_time(record(server, here, gone)).await.inspect_err(|_| server.sockets.note_comings_and_goings(players))
}

async fn record(server: Shared, here: Vec<[Id; 1]>, gone: Vec<[Id; 1]>) -> Result<()> {
    let items = server.db.items();
    let mut tx = server.db.begin().await?;
    // Without a `WHERE`, SQLite takes `ON` for a part of a join.
    let statement = format!(
        "INSERT INTO presence (player, server) SELECT CAST(value ->> 0 AS BIGINT), $2 FROM {items} WHERE true
            ON CONFLICT DO NOTHING"
    );
    sql!(&statement, to_json(&here), server.id).execute(&mut *tx).await?;
    let statement = format!(
        "DELETE FROM presence WHERE server = $2 AND player IN (SELECT CAST(value ->> 0 AS BIGINT) FROM {items})"
    );
    sql!(&statement, to_json(&gone), server.id).execute(&mut *tx).await?;
    tx.commit().await
}
