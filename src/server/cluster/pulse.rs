//! Each server's heartbeat in the database. A gap in one is an outage, and no clock is charged for it.

use std::time::Duration;

use sqlx::Row;
use tokio::sync::watch;

use crate::server::db::{Transaction, in_time, unavailable};
use crate::server::ids::Id;
use crate::server::{DAY, Millis, Result, SECOND, Shared, now};

/// Longer than any turn.
pub(in crate::server) const OUTAGES_MATTER_FOR: Millis = 30 * DAY;
/// A longer silence is an outage.
const LONGEST_GAP: Millis = 3 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::server) struct Outage {
    pub server: Id,
    pub began_at: Millis,
    pub ended_at: Millis,
    /// No other server was serving meanwhile.
    pub is_total: bool,
}

pub(in crate::server) struct Pulse {
    started_at: Millis,
    known: watch::Sender<Known>,
}

/// As of this server's latest beat.
#[derive(Default)]
struct Known {
    beat_at: Millis,
    /// Every outage that began before this is on record.
    vouched_until: Millis,
    peers: usize,
    online_elsewhere: i64,
    /// In the order of their ends.
    outages: Vec<Outage>,
}

struct Heartbeat {
    server: Id,
    started_at: Millis,
    alive_at: Millis,
    online: i64,
}

impl Pulse {
    pub fn new() -> Pulse {
        Pulse { started_at: now(), known: watch::Sender::default() }
    }

    pub async fn beat(server: Shared) -> Result<()> {
        let (at, peers, outages) = in_time(record_beat(server)).await?;
        let mut has_news = false;
        server.pulse.known.send_modify(|known| {
            known.beat_at = at;
            known.vouched_until = peers.iter().map(|peer| peer.alive_at).fold(at, Millis::min);
            known.peers = peers.len();
            known.online_elsewhere = peers.iter().map(|peer| peer.online).sum();
            for outage in outages {
                if !known.outages.iter().rev().any(|known| *known == outage) {
                    known.outages.push(outage);
                    has_news = true;
                }
            }
            if has_news {
                known.outages.retain(|outage| outage.ended_at > at - OUTAGES_MATTER_FOR);
                known.outages.sort_by_key(|outage| outage.ended_at);
            }
        });
        if has_news {
            server.hall.wake_all();
        }
        Ok(())
    }

    /// If not, this server is in an outage that is not yet on record, and must not judge any clock.
    pub fn is_steady(&self) -> bool {
        now() - self.known.borrow().beat_at <= LONGEST_GAP
    }

    pub fn vouches_for(&self, moment: Millis) -> bool {
        self.known.borrow().vouched_until >= moment
    }

    pub async fn until_steady(&self) -> Result<()> {
        if self.is_steady() {
            return Ok(());
        }
        self.until(SECOND, |known| now() - known.beat_at <= LONGEST_GAP).await
    }

    pub async fn until_vouched_for(&self, moment: Millis) -> Result<()> {
        self.until(LONGEST_GAP + SECOND, |known| known.vouched_until >= moment).await
    }

    async fn until(&self, patience: Millis, holds: impl FnMut(&Known) -> bool) -> Result<()> {
        let mut known = self.known.subscribe();
        let waited = tokio::time::timeout(Duration::from_millis(patience as u64), known.wait_for(holds)).await;
        waited.map(drop).map_err(|_| unavailable())
    }

    /// Those that ended after `moment`, in that order.
    pub fn outages_after(&self, moment: Millis) -> Vec<Outage> {
        let outages = &self.known.borrow().outages;
        outages[outages.partition_point(|outage| outage.ended_at <= moment)..].to_vec()
    }

    pub fn sees_peers(&self) -> bool {
        self.known.borrow().peers > 0
    }

    pub fn online_elsewhere(&self) -> usize {
        self.known.borrow().online_elsewhere as usize
    }
}

/// Gives the time of the beat, the other living servers, and the outages that may be news.
async fn record_beat(server: Shared) -> Result<(Millis, Vec<Heartbeat>, Vec<Outage>)> {
    let (started_at, last_beat) = (server.pulse.started_at, server.pulse.known.borrow().beat_at);
    let mut tx = server.db.begin().await?;
    let others = other_heartbeats(server, &mut tx).await?;
    let at = now();
    let (peers, silent): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|other| server.db.can_be_shared() && at - other.alive_at <= LONGEST_GAP);
    let was_cut_off = last_beat > 0 && at - last_beat > LONGEST_GAP;
    let mut gaps: Vec<_> = was_cut_off.then_some((server.id, last_beat)).into_iter().collect();
    let statement = "INSERT INTO servers (id, started_at, alive_at, online) VALUES ($1, $2, $3, $4)
        ON CONFLICT (id) DO UPDATE SET alive_at = $3, online = $4";
    sql!(statement, server.id, started_at, at, server.sockets.players_online() as i64).execute(&mut *tx).await?;
    for other in silent {
        // Whoever removes the row records the outage.
        let removal = sql!("DELETE FROM servers WHERE id = $1 AND alive_at = $2", other.server, other.alive_at);
        if removal.execute(&mut *tx).await?.rows_affected() == 1 {
            gaps.push((other.server, other.alive_at));
        }
    }
    for (id, began_at) in gaps {
        let was_served =
            (!was_cut_off && started_at <= began_at) || peers.iter().any(|peer| peer.started_at <= began_at);
        tracing::info!(server = id, milliseconds = at - began_at, "an outage is over, and the clocks get it back");
        let statement = "INSERT INTO outages (server, began_at, ended_at, is_total) VALUES ($1, $2, $3, $4)";
        sql!(statement, id, began_at, at, i64::from(!was_served)).execute(&mut *tx).await?;
    }
    let outages = outages_since(&mut tx, last_beat - 20 * SECOND).await?;
    tx.commit().await?;
    Ok((at, peers, outages))
}

async fn other_heartbeats(server: Shared, tx: &mut Transaction) -> Result<Vec<Heartbeat>> {
    let statement = "SELECT id, started_at, alive_at, online FROM servers WHERE id <> $1 ORDER BY id";
    let rows = sql!(statement, server.id).fetch_all(&mut **tx).await?;
    let read = |row: &sqlx::any::AnyRow| {
        let (server, started_at) = (row.try_get(0)?, row.try_get(1)?);
        Ok(Heartbeat { server, started_at, alive_at: row.try_get(2)?, online: row.try_get(3)? })
    };
    rows.iter().map(read).collect()
}

async fn outages_since(tx: &mut Transaction, moment: Millis) -> Result<Vec<Outage>> {
    let statement = "SELECT server, began_at, ended_at, is_total FROM outages WHERE ended_at > $1";
    let rows = sql!(statement, moment).fetch_all(&mut **tx).await?;
    let read = |row: &sqlx::any::AnyRow| {
        let is_total = row.try_get::<i64, _>(3)? == 1;
        Ok(Outage { server: row.try_get(0)?, began_at: row.try_get(1)?, ended_at: row.try_get(2)?, is_total })
    };
    rows.iter().map(read).collect()
}
