//! Steps on their way into the database. All that arrive during one commit share the next.

use std::collections::HashSet;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use sqlx::Row;
use tokio::sync::{Notify, oneshot};

use super::step::Step;
use crate::server::cluster::Letter;
use crate::server::db::{Database, Transaction, in_time, unavailable};
use crate::server::ids::Id;
use crate::server::{Millis, Result, Shared, from_json, to_json};

/// It keeps one commit's news well within what NATS carries.
const LARGEST_GROUP: usize = 2_000;

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::server) struct Entry {
    pub game: Id,
    pub seq: u32,
    pub at: Millis,
    pub step: Step,
}

#[derive(Default)]
pub(in crate::server) struct Journal {
    waiting: Mutex<Vec<(Entry, oneshot::Sender<bool>)>>,
    has_work: Notify,
}

impl Journal {
    /// Whether it was committed. If not, another server took its number first.
    pub(super) async fn append(&self, entry: Entry) -> Result<bool> {
        let (answer, hear) = oneshot::channel();
        self.waiting.lock().push((entry, answer));
        self.has_work.notify_one();
        hear.await.map_err(|_| unavailable())
    }

    pub async fn keep(server: Shared) {
        loop {
            let mut group: Vec<_> = {
                let mut waiting = server.journal.waiting.lock();
                let count = waiting.len().min(LARGEST_GROUP);
                waiting.drain(..count).collect()
            };
            if group.is_empty() {
                server.journal.has_work.notified().await;
                continue;
            }
            // Two servers that insert in the same order cannot deadlock.
            group.sort_unstable_by_key(|(entry, _)| entry.game);
            let (mut entries, answers): (Vec<_>, Vec<_>) = group.into_iter().unzip();
            let committed = in_time(async {
                let mut tx = server.db.begin().await?;
                let beaten = insert(&server.db, &mut tx, &entries).await?;
                tx.commit().await.map(|()| beaten)
            });
            if let Ok(beaten) = committed.await {
                entries.iter().zip(answers).for_each(|(entry, answer)| _ = answer.send(!beaten.contains(&entry.game)));
                entries.retain(|entry| !beaten.contains(&entry.game));
                server.bus.send(|| Letter::Steps(entries));
            }
        }
    }
}

/// Inserts steps of different games, and gives the games in which another step has the number already.
pub(super) async fn insert(db: &Database, tx: &mut Transaction, entries: &[Entry]) -> Result<HashSet<Id>> {
    let rows: Vec<_> = entries.iter().map(|entry| (entry.game, entry.seq, entry.at, to_json(&entry.step))).collect();
    let (rows, items) = (to_json(&rows), db.items());
    let ours = format!(
        "SELECT CAST(value ->> 0 AS BIGINT) AS game, CAST(value ->> 1 AS BIGINT) AS seq,
            CAST(value ->> 2 AS BIGINT) AS at, value ->> 3 AS step FROM {items}"
    );
    let statement = format!("INSERT INTO steps (game, seq, at, step) {ours} WHERE true ON CONFLICT DO NOTHING");
    if sql!(&statement, &rows).execute(&mut **tx).await?.rows_affected() == entries.len() as u64 {
        return Ok(HashSet::new());
    }
    if let [entry] = entries {
        return Ok(HashSet::from([entry.game]));
    }
    let statement = format!(
        "SELECT ours.game FROM ({ours}) AS ours JOIN steps ON steps.game = ours.game AND steps.seq = ours.seq
            WHERE steps.at <> ours.at OR steps.step <> ours.step"
    );
    sql!(&statement, &rows).fetch_all(&mut **tx).await?.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

pub(super) async fn entries_after(db: &Database, game: Id, seq: u32) -> Result<Vec<Entry>> {
    let statement = "SELECT seq, at, step FROM steps WHERE game = $1 AND seq > $2 ORDER BY seq";
    let rows = sql!(statement, game, i64::from(seq)).fetch_all(db.pool()).await?;
    let read = |row: &sqlx::any::AnyRow| {
        let step = from_json(&row.try_get::<String, _>(2)?)?;
        Ok(Entry { game, seq: row.try_get::<i64, _>(0)? as u32, at: row.try_get(1)?, step })
    };
    rows.iter().map(read).collect()
}
