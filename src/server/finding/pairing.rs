//! Quick pairing. The seeks are in the database, and each server pairs those of its own sockets.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use sqlx::Row;
use sqlx::any::AnyRow;
use tokio::sync::Notify;

use super::matching::{Seeker, pairs};
use super::settle_terms;
use crate::core::online::{ErrorCode, Seek};
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::db::in_time;
use crate::server::games::{Beginning, Origin};
use crate::server::ids::{self, Id};
use crate::server::{Result, Shared, from_json, now, players, to_json};

const BETWEEN_ROUNDS: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(in crate::server) struct Pairing {
    has_seekers: Notify,
}

pub(in crate::server) async fn seek(server: Shared, player: Id, socket: Id, wish: Seek) -> Result<()> {
    server.limits.offers.spend(&player)?;
    let ruleset = server.rulebook.named(&wish.rules)?;
    let (_, terms) = settle_terms(Arc::clone(&ruleset), Some(wish.clock), wish.rated, false)?;
    let Some(rules) = ruleset.name.clone().filter(|_| ruleset.is_built_in && terms.is_live()) else {
        return Err(ErrorCode::Invalid.because("quick pairing needs built-in rules and a live clock"));
    };
    // Both names lead to the same rated game, and so to one queue.
    let rules = rules.strip_suffix("-fair").filter(|_| wish.rated).unwrap_or(&rules).to_owned();
    let [me, _] = players::seated(&server.db, [player; 2], terms.pool).await?;
    let statement = "SELECT (SELECT COALESCE(MAX(id), 0) FROM games WHERE first_player = $1),
        (SELECT COALESCE(MAX(id), 0) FROM games WHERE second_player = $1)";
    let latest = sql!(statement, player).fetch_one(server.db.pool()).await?;
    let (as_white, as_black): (Id, Id) = (latest.try_get(0)?, latest.try_get(1)?);

    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let earlier = sql!("DELETE FROM seeks WHERE player = $1 RETURNING socket", player).fetch_all(&mut *tx).await?;
    let statement = "INSERT INTO seeks (player, server, socket, seek, rating, is_bot, latest_game, since)
        SELECT $1, $2, $3, $4, $5, $6, $7, $8 WHERE NOT EXISTS (SELECT 1 FROM ongoing WHERE player = $1 AND is_live = 1)";
    let insertion = sql!(statement, player, server.id, socket, to_json(&Seek { rules, ..wish }))
        .bind(i64::from(me.rating.value))
        .bind(i64::from(me.player.bot))
        .bind(if as_white > as_black { as_white } else { -as_black })
        .bind(now());
    if insertion.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(ErrorCode::AlreadyPlaying.because("you are in a live game already"));
    }
    let replaced = earlier.first().map(|row| row.try_get::<Id, _>(0)).transpose()?.filter(|&other| other != socket);
    let notices = replaced.map(|socket| Notice::SeekEnded { player, socket }).into_iter().collect();
    let committed = commit_and_announce(server, tx, notices).await;
    server.pairing.has_seekers.notify_one();
    committed
}

pub(in crate::server) async fn unseek(server: Shared, player: Id, socket: Id) -> Result<()> {
    let mut tx = server.db.begin().await?;
    sql!("DELETE FROM seeks WHERE player = $1 AND socket = $2", player, socket).execute(&mut *tx).await?;
    tx.commit().await
}

pub(in crate::server) async fn keep_pairing(server: Shared) {
    loop {
        server.pairing.has_seekers.notified().await;
        // A task of its own, so that even a panic costs only this round.
        while !matches!(tokio::spawn(pair_off(server)).await, Ok(Ok(false))) {
            tokio::time::sleep(BETWEEN_ROUNDS).await;
        }
    }
}

/// Says whether anyone was waiting on this server.
async fn pair_off(server: Shared) -> Result<bool> {
    let statement = "SELECT player, server, socket, seek, rating, is_bot, latest_game, since FROM seeks
        WHERE server = $1 OR server IN (SELECT id FROM servers)";
    let rows = in_time(async { Ok(sql!(statement, server.id).fetch_all(server.db.pool()).await?) }).await?;
    let mut seekers = rows.iter().map(read).collect::<Result<Vec<_>>>()?;
    let is_ours = move |seeker: &Seeker| seeker.server == server.id;
    let has_seekers = seekers.iter().any(is_ours);
    // A socket that closed while the database was down has left its seek behind.
    let is_open = |seeker: &Seeker| server.sockets.of(seeker.player).iter().any(|link| link.id == seeker.socket);
    let gone: Vec<_> = seekers.extract_if(.., |seeker| is_ours(seeker) && !is_open(seeker)).collect();
    for seeker in gone {
        unseek(server, seeker.player, seeker.socket).await?;
    }
    in_time(note_blocks(server, &mut seekers)).await?;
    let mut pairs = pairs(seekers, now());
    pairs.retain(|[white, _]| is_ours(white));
    let starting = futures_util::stream::iter(pairs).for_each_concurrent(8, |pair| async move {
        // Those who are not paired now wait for the next round.
        drop(in_time(start(server, pair)).await);
    });
    starting.await;
    Ok(has_seekers)
}

async fn note_blocks(server: Shared, seekers: &mut [Seeker]) -> Result<()> {
    // `CROSS` keeps SQLite from beginning with all the blocks that there are.
    let statement = "SELECT blocks.player, blocked FROM seeks CROSS JOIN blocks
        WHERE blocks.player = seeks.player AND EXISTS (SELECT 1 FROM seeks other WHERE other.player = blocked)";
    for row in sql!(statement).fetch_all(server.db.pool()).await? {
        let (player, blocked): (Id, Id) = (row.try_get(0)?, row.try_get(1)?);
        seekers.iter_mut().filter(|seeker| seeker.player == player).for_each(|seeker| seeker.shuns.push(blocked));
    }
    Ok(())
}

fn read(row: &AnyRow) -> Result<Seeker> {
    Ok(Seeker {
        player: row.try_get("player")?,
        server: row.try_get("server")?,
        socket: row.try_get("socket")?,
        seek: row.try_get("seek")?,
        rating: row.try_get("rating")?,
        is_bot: row.try_get::<i64, _>("is_bot")? == 1,
        latest_game: row.try_get("latest_game")?,
        since: row.try_get("since")?,
        shuns: Vec::new(),
    })
}

async fn start(server: Shared, [white, black]: [Seeker; 2]) -> Result<()> {
    let (seek, seats): (Seek, _) = (from_json(&white.seek)?, [white.player, black.player]);
    let settled = settle_terms(server.rulebook.named(&seek.rules)?, Some(seek.clock), seek.rated, false)?;
    let beginning = Beginning::prepare(server, ids::new_id(), settled, Origin::Pairing, seats).await?;
    let mut tx = players::lock(&server.db, seats).await?;
    let removal = sql!("DELETE FROM seeks WHERE player IN ($1, $2) AND seek = $3", seats[0], seats[1], &white.seek);
    if removal.execute(&mut *tx).await?.rows_affected() == 2 {
        beginning.commit(server, tx, white.player, None).await?;
    }
    Ok(())
}
