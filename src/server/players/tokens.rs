//! Tokens, of which only the hashes are stored.

use sqlx::Row;

use super::{COLUMNS, lock, read};
use crate::core::online::{ApiError, ErrorCode, Player};
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::db::{Database, Transaction, in_time};
use crate::server::ids::{self, Id};
use crate::server::{Result, Shared, now, safety};

/// Whoever holds a valid token.
#[derive(Clone)]
pub(in crate::server) struct Caller {
    pub id: Id,
    pub player: Player,
    pub token_hash: String,
}

impl Caller {
    pub async fn with_token(db: &Database, token: &str) -> Result<Caller> {
        Caller::with_hash(db, ids::digest(token)).await
    }

    pub async fn with_hash(db: &Database, token_hash: String) -> Result<Caller> {
        let (caller, standing) = Caller::with_standing(db, token_hash).await?;
        standing.map(|()| caller)
    }

    pub async fn even_if_banned(db: &Database, token: &str) -> Result<Caller> {
        Ok(Caller::with_standing(db, ids::digest(token)).await?.0)
    }

    async fn with_standing(db: &Database, token_hash: String) -> Result<(Caller, Result<()>)> {
        let statement = format!(
            "SELECT {COLUMNS}, banned_until, ban_reason FROM tokens t JOIN players p ON p.id = t.player WHERE t.hash = $1"
        );
        let found = in_time(async { Ok(sql!(&statement, &token_hash).fetch_optional(db.pool()).await?) });
        let row = found.await?.ok_or_else(Caller::revoked)?;
        Ok((Caller { id: row.try_get(0)?, player: read(&row, 0)?, token_hash }, safety::refuse_if_banned(&row)))
    }

    pub fn missing() -> ApiError {
        ErrorCode::Unauthorized.because("this needs a token, which POST /api/v1/guests gives")
    }

    pub fn revoked() -> ApiError {
        ErrorCode::Unauthorized.because("the token has ended, or was not issued here")
    }
}

pub(super) async fn issue(tx: &mut Transaction, player: Id) -> Result<String> {
    let token = ids::new_token();
    let statement = "INSERT INTO tokens (hash, player, issued_at) VALUES ($1, $2, $3)";
    sql!(statement, ids::digest(&token), player, now()).execute(&mut **tx).await?;
    Ok(token)
}

/// Commits `tx` with the end of all the player's tokens but one, and closes their sockets.
pub(super) async fn commit_keeping_only(server: Shared, mut tx: Transaction, player: Id, hash: &str) -> Result<()> {
    sql!("DELETE FROM tokens WHERE player = $1 AND hash <> $2", player, hash).execute(&mut *tx).await?;
    commit_and_announce(server, tx, vec![Notice::Revoked { player }]).await
}

pub(in crate::server) async fn sign_out(server: Shared, caller: &Caller, everywhere: bool) -> Result<()> {
    let mut tx = lock(&server.db, [caller.id; 2]).await?;
    let statement = "DELETE FROM tokens WHERE player = $1 AND (hash = $2 OR $3 = 1)";
    sql!(statement, caller.id, &caller.token_hash, i64::from(everywhere)).execute(&mut *tx).await?;
    commit_and_announce(server, tx, vec![Notice::Revoked { player: caller.id }]).await
}
