//! What a ban does. The operator's command only records it, so that it holds whether or not a server is running.

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::core::online::ErrorCode;
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::ids::Id;
use crate::server::{DAY, Millis, Result, Shared, now, players};

pub(super) const FOR_GOOD: Millis = 1 << 52;

/// A condition on a row of `players`.
pub(in crate::server) fn not_banned(players: &str) -> String {
    // The time is the database's own, so that the text stays the same and is prepared only once.
    format!("{players}.banned_until <= (SELECT MAX(alive_at) FROM servers)")
}

/// The row has a player's `banned_until` and `ban_reason`.
pub(in crate::server) fn refuse_if_banned(row: &AnyRow) -> Result<()> {
    let until: Millis = row.try_get("banned_until")?;
    let term = match (until - now() + DAY - 1) / DAY {
        ..=0 => return Ok(()),
        _ if until == FOR_GOOD => String::new(),
        1 => " for up to a day".to_owned(),
        days => format!(" for {days} more days"),
    };
    let reason = row.try_get::<Option<String>, _>("ban_reason")?.map(|reason| format!(": {reason}"));
    Err(ErrorCode::Banned.because(format!("you are banned from this server{term}{}", reason.unwrap_or_default())))
}

/// Any number of servers may do this at once, and it may be done twice.
pub(in crate::server) async fn carry_out_rulings(server: Shared) -> Result<()> {
    let statement = "SELECT r.id, player, banned_until FROM rulings r JOIN players p ON p.id = player LIMIT 100";
    for row in sql!(statement).fetch_all(server.db.pool()).await? {
        let (ruling, player): (Id, Id) = (row.try_get(0)?, row.try_get(1)?);
        if row.try_get::<Millis, _>(2)? > now() {
            players::withdraw(server, player).await?;
        }
        let mut tx = server.db.begin().await?;
        sql!("DELETE FROM rulings WHERE id = $1", ruling).execute(&mut *tx).await?;
        commit_and_announce(server, tx, vec![Notice::Revoked { player }, Notice::Changed { player }]).await?;
    }
    Ok(())
}
