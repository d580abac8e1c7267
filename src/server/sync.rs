//! Keeps what an account carries between devices, and the order in which it changed.
//!
//! Only a device that has seen every change may make one, so none is ever overwritten unmerged.

use sqlx::{AnyConnection, Row};

use super::ids::Id;
use super::players::{self, Caller, Holding};
use super::{Result, Shared, now};
use crate::core::online::{
    ErrorCode, LARGEST_SYNC_PART, MOST_SYNC_PARTS, SYNC_BATCH_BYTES, SyncChanges, SyncPage, SyncPart, Synced,
};

const LONGEST_KEY: usize = 128;
const LARGEST_ACCOUNT: i64 = 64 << 20;
/// What a part costs beside its text, so that the account's size bounds their number too.
const OVERHEAD: i64 = 256;
/// A device that has missed an older one keeps what was removed.
const REMOVALS_KEPT: i64 = 5_000;

pub(super) const HOLDING: Holding = Holding {
    exports: &[(
        "synced",
        "SELECT name AS key, body AS text FROM sync_parts WHERE player = $1 AND size > 0 ORDER BY revision",
    )],
    erasures: &["DELETE FROM sync_parts WHERE player = $1", "DELETE FROM sync_accounts WHERE player = $1"],
};

fn check_account(is_account: bool) -> Result<()> {
    is_account.then_some(()).ok_or_else(|| ErrorCode::Forbidden.because("only an account can sync, not a guest"))
}

pub(super) async fn changes_after(server: Shared, caller: &Caller, after: u64) -> Result<SyncPage> {
    check_account(!caller.player.guest)?;
    let (pool, player) = (server.db.pool(), caller.id);
    let account = sql!("SELECT revision FROM sync_accounts WHERE player = $1", player).fetch_optional(pool).await?;
    let latest: i64 = account.map_or(Ok(0), |row| row.try_get(0))?;
    let Some(after) = i64::try_from(after).ok().filter(|&after| after < latest) else {
        return Ok(SyncPage { parts: Vec::new(), revision: latest as u64, next: None });
    };
    // The sizes first, so that no more text is read than is sent.
    let statement = "SELECT revision, size FROM sync_parts WHERE player = $1 AND revision > $2 AND revision <= $3
        ORDER BY revision LIMIT $4";
    let sizes = sql!(statement, player, after, latest, MOST_SYNC_PARTS as i64).fetch_all(pool).await?;
    let (mut reach, mut bytes) = (latest, 0);
    for (count, row) in (1..).zip(&sizes) {
        bytes += row.try_get::<i64, _>(1)?;
        if bytes >= SYNC_BATCH_BYTES as i64 || count == MOST_SYNC_PARTS {
            reach = row.try_get(0)?;
            break;
        }
    }
    let statement =
        "SELECT name, body FROM sync_parts WHERE player = $1 AND revision > $2 AND revision <= $3 ORDER BY revision";
    let rows = sql!(statement, player, after, reach).fetch_all(pool).await?;
    let parts = rows.iter().map(|row| Ok(SyncPart { key: row.try_get(0)?, text: row.try_get(1)? }));
    let next = (reach < latest).then(|| reach.to_string());
    Ok(SyncPage { parts: parts.collect::<Result<_>>()?, revision: reach as u64, next })
}

/// Makes all of the changes, or none.
pub(super) async fn change(server: Shared, caller: &Caller, changes: SyncChanges) -> Result<Synced> {
    check_parts(&changes.parts)?;
    let player = caller.id;
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    // Asked under the lock, so that nothing is added to an account that has just been deleted.
    let statement = "SELECT COALESCE(s.revision, 0), COALESCE(s.size, 0) FROM players p
        LEFT JOIN sync_accounts s ON s.player = p.id WHERE p.id = $1 AND p.login IS NOT NULL";
    let account = sql!(statement, player).fetch_optional(&mut *tx).await?;
    check_account(account.is_some())?;
    let [latest, mut size] = [0, 1].map(|column| account.as_ref().map_or(0, |row| row.get::<i64, _>(column)));
    if changes.after != latest as u64 {
        return Err(ErrorCode::NotNow.because("`after` is not the latest revision: fetch the changes, and merge them"));
    }
    // Revisions rise with time, so that a database restored from a backup gives none out again.
    let mut revision = if changes.parts.is_empty() { latest } else { latest.max(now()) };
    for part in &changes.parts {
        revision += 1;
        size += put(&mut tx, player, revision, part).await?;
    }
    if size > LARGEST_ACCOUNT {
        return Err(ErrorCode::TooMany.because(format!("an account holds at most {} MiB", LARGEST_ACCOUNT >> 20)));
    }
    if changes.parts.iter().any(|part| part.text.is_none()) {
        let statement = "DELETE FROM sync_parts WHERE player = $1 AND size = 0 AND revision <= (SELECT revision
            FROM sync_parts WHERE player = $1 AND size = 0 ORDER BY revision DESC LIMIT 1 OFFSET $2)";
        sql!(statement, player, REMOVALS_KEPT).execute(&mut *tx).await?;
    }
    let statement = "INSERT INTO sync_accounts (player, revision, size) VALUES ($1, $2, $3)
        ON CONFLICT (player) DO UPDATE SET revision = $2, size = $3";
    sql!(statement, player, revision, size).execute(&mut *tx).await?;
    tx.commit().await?;
    Ok(Synced { revision: revision as u64 })
}

/// Gives how much the account grows by it.
async fn put(tx: &mut AnyConnection, player: Id, revision: i64, SyncPart { key, text }: &SyncPart) -> Result<i64> {
    let statement = "DELETE FROM sync_parts WHERE player = $1 AND name = $2 RETURNING size";
    let before = sql!(statement, player, key).fetch_optional(&mut *tx).await?;
    let size = text.as_ref().map_or(0, |text| text.len() as i64 + OVERHEAD);
    let statement = "INSERT INTO sync_parts (player, name, revision, size, body) VALUES ($1, $2, $3, $4, $5)";
    sql!(statement, player, key, revision, size, text.as_deref()).execute(tx).await?;
    Ok(size - before.map_or(Ok(0), |row| row.try_get::<i64, _>(0))?)
}

fn check_parts(parts: &[SyncPart]) -> Result<()> {
    if parts.len() > MOST_SYNC_PARTS {
        return Err(ErrorCode::TooLarge.because(format!("a call holds at most {MOST_SYNC_PARTS} parts")));
    }
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.' | b'/');
    parts.iter().try_for_each(|SyncPart { key, text }| match text.as_deref().unwrap_or_default() {
        _ if !(1..=LONGEST_KEY).contains(&key.len()) || !key.bytes().all(is_allowed) => Err(ErrorCode::Invalid
            .because(format!("a key is 1 to {LONGEST_KEY} lower-case letters, digits, hyphens, dots and slashes"))),
        text if text.len() > LARGEST_SYNC_PART => {
            Err(ErrorCode::TooLarge.because(format!("{key} is over the {LARGEST_SYNC_PART} bytes that a part holds")))
        }
        text if text.contains('\0') => Err(ErrorCode::Invalid.because(format!("{key} holds a NUL character"))),
        _ => Ok(()),
    })
}
