//! All that a server does unasked.

use std::time::Duration;

use super::cluster::{self, Bus, Pulse};
use super::games::{self, Journal};
use super::{DAY, Result, SECOND, Shared, clubs, finding, friends, leaderboards, now, push, safety, tournaments};

pub(super) fn start(server: Shared) {
    tokio::spawn(Journal::keep(server));
    tokio::spawn(Bus::carry(server));
    tokio::spawn(finding::keep_pairing(server));
    every(server, 100, games::look_over);
    every(server, 500, Pulse::beat);
    every(server, 500, super::works::prove_what_waits);
    every(server, 250, cluster::recover_lost_news);
    every(server, 1_000, games::sweep);
    every(server, 1_000, finding::show_lobby);
    every(server, 1_000, safety::carry_out_rulings);
    every(server, 1_000, friends::record_presence);
    every(server, 2_000, clubs::pair_the_waiting);
    every(server, 5_000, clubs::close_overdue);
    every(server, 1_000, push::queue_turns);
    every(server, 1_000, push::send_due);
    every(server, 250, tournaments::direct);
    every(server, 2_000, tournaments::keep_schedule);
    every(server, 4_000, finding::keep_challenges_listed);
    every(server, 5_000, leaderboards::drop_old_boards);
    every(server, 60_000, tidy);
}

fn every<F>(server: Shared, milliseconds: u64, chore: fn(Shared) -> F)
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(Duration::from_millis(milliseconds)).await;
            // A task of its own, so that even a panic costs only this round. A failure is logged where it arises.
            drop(tokio::spawn(chore(server)).await);
        }
    });
}

async fn tidy(server: Shared) -> Result<()> {
    server.limits.forget_the_idle();
    let now = now();
    let mut tx = server.db.begin().await?;
    sql!("DELETE FROM challenges WHERE expires_at < $1", now).execute(&mut *tx).await?;
    sql!("DELETE FROM rules WHERE keep_until < $1", now).execute(&mut *tx).await?;
    sql!("DELETE FROM notices WHERE at < $1", now - 600 * SECOND).execute(&mut *tx).await?;
    sql!("DELETE FROM outages WHERE ended_at < $1", now - cluster::OUTAGES_MATTER_FOR).execute(&mut *tx).await?;
    sql!("DELETE FROM presence WHERE server NOT IN (SELECT id FROM servers)").execute(&mut *tx).await?;
    sql!("DELETE FROM seeks WHERE since < $1 AND server NOT IN (SELECT id FROM servers)", now - DAY / 24)
        .execute(&mut *tx)
        .await?;
    tx.commit().await
}
