//! Results that were played on a device. Each is replayed before it counts, on a thread that serves no game.

use sqlx::{AnyConnection, Row};
use tokio::sync::Semaphore;

use super::board::{Board, merit_of_cost};
use super::scores;
use crate::core::online::{
    DailyEntry, ErrorCode, MOST_WEEKLY_ACTIONS, Ranking, SLIP_SECONDS, SLOWEST_SECONDS, WeeklyEntry,
};
use crate::core::replaying;
use crate::server::ids::Id;
use crate::server::players::Caller;
use crate::server::{Result, Shared, players};

/// One replay runs at a time, and so many may be in hand.
static IN_HAND: Semaphore = Semaphore::const_new(32);
static RUNNING: Semaphore = Semaphore::const_new(1);

struct Claim {
    board: Board,
    merit: i64,
    /// Whether it replaces a worse result.
    improves: bool,
}

pub(in crate::server) async fn enter_daily(server: Shared, caller: &Caller, entry: DailyEntry) -> Result<()> {
    let seconds = entry.seconds.saturating_add(entry.slips.saturating_mul(SLIP_SECONDS)).clamp(1, SLOWEST_SECONDS);
    let board = Board::to_enter(server, Ranking::Daily, entry.day)?;
    enter(server, caller, Claim { board, merit: merit_of_cost(seconds), improves: false }, move || {
        replaying::daily(&entry)
    })
    .await
}

pub(in crate::server) async fn enter_weekly(server: Shared, caller: &Caller, entry: WeeklyEntry) -> Result<()> {
    if entry.actions.len() > MOST_WEEKLY_ACTIONS {
        return Err(
            ErrorCode::Invalid.because(format!("a game that is sent in has at most {MOST_WEEKLY_ACTIONS} actions"))
        );
    }
    let merit = merit_of_cost(entry.actions.len().div_ceil(2) as u32);
    let board = Board::to_enter(server, Ranking::Weekly, entry.week)?;
    enter(server, caller, Claim { board, merit, improves: true }, move || replaying::weekly(&entry)).await
}

async fn enter(
    server: Shared,
    caller: &Caller,
    claim: Claim,
    replay: impl FnOnce() -> Result<(), String> + Send + 'static,
) -> Result<()> {
    if caller.player.bot {
        return Err(ErrorCode::Forbidden.because("leaderboards are not for bots"));
    }
    server.limits.results.spend(&caller.id)?;
    if !claim.would_count(&mut *server.db.pool().acquire().await?, caller.id).await? {
        return Ok(());
    }
    in_turn(replay)
        .await?
        .map_err(|cause| ErrorCode::Illegal.because(format!("the result does not replay: {cause}")))?;
    let mut tx = players::lock(&server.db, [caller.id; 2]).await?;
    if claim.would_count(&mut tx, caller.id).await? {
        scores::set(server, &mut tx, claim.board, &[(caller.id, claim.merit)]).await?;
    }
    tx.commit().await
}

async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let busy = |_| ErrorCode::TooFast.because("too many results are being replayed: try again in 5 s");
    let _in_hand = IN_HAND.try_acquire().map_err(busy)?;
    let _running = RUNNING.acquire().await;
    Ok(tokio::task::spawn_blocking(work).await.expect("a replay does not panic"))
}

impl Claim {
    async fn would_count(&self, connection: &mut AnyConnection, player: Id) -> Result<bool> {
        let standing = sql!("SELECT merit FROM scores WHERE player = $1 AND board = $2", player, self.board.0);
        let standing: Option<i64> = standing.fetch_optional(connection).await?.map(|row| row.try_get(0)).transpose()?;
        Ok(standing.is_none_or(|standing| self.improves && self.merit > standing))
    }
}
