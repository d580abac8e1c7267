//! Proves the puzzles of submitted chapters. The queue is in the database, and each server takes one at a time.

use sqlx::Row;
use tokio::sync::oneshot;

use super::draft::{Draft, first_few};
use super::publishing;
use crate::core::Problem;
use crate::core::problem::quoted;
use crate::core::story::chapter::Chapter;
use crate::core::story::verdict;
use crate::server::ids::Id;
use crate::server::{Millis, Result, SECOND, Shared, from_json, now, players, to_json};

/// A server that has been silent this long loses what it had taken on.
const SILENCE: Millis = 5 * SECOND;
/// Of a check that the server `$1` may take. Its own is one whose result it failed to store.
const IS_FREE: &str =
    "(checker IS NULL OR checker = $1 OR checker NOT IN (SELECT id FROM servers WHERE alive_at > $2))";

pub(in crate::server) async fn prove_what_waits(server: Shared) -> Result<()> {
    let next = format!(
        "SELECT work, submission, author, draft FROM work_checks JOIN works ON id = work
            WHERE submission = (SELECT MIN(submission) FROM work_checks WHERE {IS_FREE})"
    );
    while let Some(row) = sql!(&next, server.id, now() - SILENCE).fetch_optional(server.db.pool()).await? {
        let (work, submission, author): (Id, Id, Id) = (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?);
        if !take_on(server, submission).await? {
            continue;
        }
        let draft: Draft = from_json(&row.try_get::<String, _>(3)?)?;
        let (file, nodes) = (draft.file.clone(), server.options.proof_nodes);
        let problems = aside(move || faults(&file, nodes)).await;
        let problems = problems.unwrap_or_else(|| vec![Problem::new("", "the server failed to check it")]);

        let mut tx = players::lock(&server.db, [author; 2]).await?;
        // Meanwhile it may have been replaced or withdrawn, or checked by another server.
        let removal = sql!("DELETE FROM work_checks WHERE work = $1 AND submission = $2", work, submission);
        match removal.execute(&mut *tx).await?.rows_affected() {
            0 => {}
            _ if problems.is_empty() => publishing::accept(&mut tx, work, &draft).await?,
            _ => {
                let statement = "UPDATE works SET problems = $2 WHERE id = $1";
                sql!(statement, work, to_json(&first_few(&problems))).execute(&mut *tx).await?;
            }
        }
        tx.commit().await?;
    }
    Ok(())
}

async fn take_on(server: Shared, submission: Id) -> Result<bool> {
    let statement = format!("UPDATE work_checks SET checker = $1 WHERE submission = $3 AND {IS_FREE}");
    let mut tx = server.db.begin().await?;
    let taken = sql!(&statement, server.id, now() - SILENCE, submission).execute(&mut *tx).await?;
    tx.commit().await.map(|()| taken.rows_affected() > 0)
}

/// Runs `work` on a thread of its own, which does not hold up the server's stop. `None` if it panicked.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (tell, told) = oneshot::channel();
    std::thread::spawn(move || {
        // Only on Linux has a thread a priority of its own.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        drop(tell.send(work()));
    });
    told.await.ok()
}

/// What `wachesaw check` calls errors, and each puzzle that the budget leaves unproved.
fn faults(file: &str, nodes: u64) -> Vec<Problem> {
    let review = match Chapter::from_json(file.as_bytes()) {
        Ok(loaded) => verdict::review(&loaded.value, nodes, |_, _| {}),
        Err(refusal) => return refusal.errors,
    };
    let cause = "it is too deep for this server to prove: try fewer pieces or fewer actions";
    let too_deep = review.too_deep.iter().map(|id| Problem::new(format!("puzzle {}", quoted(id)), cause));
    review.errors.into_iter().chain(too_deep).collect()
}
