//! An author publishes a work, updates it and withdraws it.

use sqlx::Row;

use super::draft::Draft;
use super::{browsing, search, unknown};
use crate::core::online::{ErrorCode, Submission, WorkCard};
use crate::server::db::{Transaction, name_of};
use crate::server::ids::{self, Id};
use crate::server::limits::Address;
use crate::server::players::Caller;
use crate::server::{Result, Shared, now, players, to_json};

const MOST_WORKS: i64 = 50;
/// So that nobody can make the others wait long.
const MOST_CHECKS_EACH: i64 = 3;
const MOST_CHECKS: i64 = 500;

/// Without `work` it is a new one, unless the author has sent the same file before: a call may then be repeated.
pub(in crate::server) async fn submit(
    server: Shared,
    (author, from): (Id, Address),
    work: Option<Id>,
    submission: Submission,
) -> Result<WorkCard> {
    server.limits.submissions.spend(&author)?;
    server.limits.submissions_from.spend(&from)?;
    let draft = Draft::of(submission).await?;
    let mut tx = players::lock(&server.db, [author; 2]).await?;
    let work = match work {
        Some(work) => work,
        None => find_or_create(server, &mut tx, author, &draft).await?,
    };
    let (kind, edition) = claim(&mut tx, author, work).await?;
    if kind != name_of(draft.kind) {
        return Err(ErrorCode::Invalid.because(format!("a {kind} can be updated only by a {kind}")));
    }
    let statement = "SELECT id FROM works WHERE digest = $1 AND author <> $2 AND edition > 0 LIMIT 1";
    if sql!(statement, &draft.digest, author).fetch_optional(&mut *tx).await?.is_some() {
        return Err(ErrorCode::Invalid.because("another player has published this work already"));
    }
    if draft.look.puzzles == 0 {
        accept(&mut tx, work, &draft).await?;
    } else {
        if edition == 0 {
            store(&mut tx, work, &draft).await?;
        }
        enqueue(&mut tx, author, work, &draft).await?;
    }
    tx.commit().await?;
    Ok(browsing::look_up(server, Some(author), work).await?.card)
}

async fn find_or_create(server: Shared, tx: &mut Transaction, author: Id, draft: &Draft) -> Result<Id> {
    let statement = "SELECT id FROM works WHERE author = $1 AND digest = $2 LIMIT 1";
    if let Some(twin) = sql!(statement, author, &draft.digest).fetch_optional(&mut **tx).await? {
        return Ok(twin.try_get(0)?);
    }
    server.limits.creations.spend(&author)?;
    let statement = "SELECT (SELECT COUNT(*) FROM works WHERE author = $1) FROM players WHERE id = $1 AND name <> ''";
    let count = sql!(statement, author).fetch_optional(&mut **tx).await?.ok_or_else(Caller::missing)?;
    if count.try_get::<i64, _>(0)? >= MOST_WORKS {
        return Err(ErrorCode::TooMany.because(format!("you have {MOST_WORKS} works: withdraw one first")));
    }
    let (work, statement) =
        (ids::new_id(), "INSERT INTO works (id, author, kind, title, digest) VALUES ($1, $2, $3, $4, $5)");
    sql!(statement, work, author, name_of(draft.kind), &draft.title, &draft.digest).execute(&mut **tx).await?;
    Ok(work)
}

/// Sees that the work is the author's, and forgets its last submission. Gives its kind and its edition.
async fn claim(tx: &mut Transaction, author: Id, work: Id) -> Result<(String, i64)> {
    let statement = "SELECT author, kind, edition FROM works WHERE id = $1";
    let row = sql!(statement, work).fetch_optional(&mut **tx).await?.ok_or_else(unknown)?;
    if row.try_get::<Id, _>("author")? != author {
        return Err(ErrorCode::Forbidden.because("only its author can change a work"));
    }
    sql!("DELETE FROM work_checks WHERE work = $1", work).execute(&mut **tx).await?;
    sql!("UPDATE works SET problems = '[]' WHERE id = $1", work).execute(&mut **tx).await?;
    Ok((row.try_get("kind")?, row.try_get("edition")?))
}

async fn enqueue(tx: &mut Transaction, author: Id, work: Id, draft: &Draft) -> Result<()> {
    let statement = "SELECT (SELECT COUNT(*) FROM works JOIN work_checks ON work = id WHERE author = $1),
        (SELECT COUNT(*) FROM work_checks)";
    let waiting = sql!(statement, author).fetch_one(&mut **tx).await?;
    if waiting.try_get::<i64, _>(0)? >= MOST_CHECKS_EACH {
        let cause = format!("{MOST_CHECKS_EACH} of your chapters are being checked: wait for one of them");
        return Err(ErrorCode::TooMany.because(cause));
    }
    if waiting.try_get::<i64, _>(1)? >= MOST_CHECKS {
        return Err(ErrorCode::TooMany.because("too many chapters wait to be checked: try again later"));
    }
    let statement = "INSERT INTO work_checks (work, submission, draft) VALUES ($1, $2, $3)";
    sql!(statement, work, ids::new_id(), to_json(draft)).execute(&mut **tx).await?;
    Ok(())
}

async fn store(tx: &mut Transaction, work: Id, draft: &Draft) -> Result<()> {
    sql!("UPDATE works SET title = $2, digest = $3 WHERE id = $1", work, &draft.title, &draft.digest)
        .execute(&mut **tx)
        .await?;
    let statement = "INSERT INTO work_files (work, look, file) VALUES ($1, $2, $3)
        ON CONFLICT (work) DO UPDATE SET look = $2, file = $3";
    sql!(statement, work, to_json(&draft.look), &draft.file).execute(&mut **tx).await?;
    Ok(())
}

/// Makes the draft what everyone sees. An update keeps the work's ratings, and its place among the newest.
pub(super) async fn accept(tx: &mut Transaction, work: Id, draft: &Draft) -> Result<()> {
    let statement = "UPDATE works SET edition = edition + 1,
        published_at = CASE WHEN edition = 0 THEN $3 ELSE published_at END
        WHERE id = $1 AND (edition = 0 OR digest <> $2)";
    sql!(statement, work, &draft.digest, now()).execute(&mut **tx).await?;
    store(tx, work, draft).await?;
    search::index(tx, work, &draft.title, &draft.look.description).await
}

/// Copies that players have kept, and games on the map, are their own and stay as they are.
pub(in crate::server) async fn withdraw(server: Shared, author: Id, work: Id) -> Result<()> {
    let mut tx = players::lock(&server.db, [author; 2]).await?;
    claim(&mut tx, author, work).await?;
    for statement in [
        "DELETE FROM work_words WHERE work = $1",
        "DELETE FROM work_files WHERE work = $1",
        "DELETE FROM works WHERE id = $1",
    ] {
        sql!(statement, work).execute(&mut *tx).await?;
    }
    tx.commit().await
}
