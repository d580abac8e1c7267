//! A player takes their data away, or has it deleted.

use sqlx::Row;

use super::accounts::Account;
use super::{Caller, holdings, profile};
use crate::core::online::{ErrorCode, Export, PORTRAITS};
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::games::{self, Deed};
use crate::server::ids::Id;
use crate::server::limits::Address;
use crate::server::{Result, Shared, clubs, finding, leaderboards, tournaments};

pub(in crate::server) async fn export(server: Shared, player: Id) -> Result<Export> {
    server.limits.exports.spend(&player)?;
    let statement = "SELECT issued_at FROM tokens WHERE player = $1 ORDER BY issued_at";
    let tokens = sql!(statement, player).fetch_all(server.db.pool()).await?;
    let signed_in_at = tokens.iter().map(|row| Ok(row.try_get::<i64, _>(0)? as u64)).collect::<Result<_>>()?;
    Ok(Export {
        format: "wachesaw-export".to_owned(),
        version: 1,
        profile: profile(&server.db, player).await?,
        signed_in_at,
        challenges: finding::open_challenges(server, player).await?,
        games: games::export(server, player).await?,
        community: holdings::export(&server.db, player).await?,
    })
}

/// Their games are their opponents' too, and stay without the name.
pub(in crate::server) async fn delete(
    server: Shared,
    from: Address,
    caller: Caller,
    password: Option<String>,
) -> Result<()> {
    if !caller.player.guest {
        Account::with_password(server, from, &caller.player.name, password.unwrap_or_default()).await?;
    }
    let player = caller.id;
    withdraw(server, player).await?;
    let mut tx = server.db.begin().await?;
    let statement = "UPDATE players SET name = '', portrait = $2, is_bot = 0, joined_at = 0, wins = 0, losses = 0,
        draws = 0, login = NULL, password_hash = NULL, recovery_hash = NULL WHERE id = $1";
    sql!(statement, player, PORTRAITS[0]).execute(&mut *tx).await?;
    // A game that was given up just now has put them back on.
    leaderboards::take_off(server, &mut tx, player).await?;
    holdings::erase(&mut tx, player).await?;
    for statement in [
        "DELETE FROM tokens WHERE player = $1",
        "DELETE FROM ratings WHERE player = $1",
        "DELETE FROM seeks WHERE player = $1",
        "DELETE FROM challenges WHERE challenger = $1",
    ] {
        sql!(statement, player).execute(&mut *tx).await?;
    }
    commit_and_announce(server, tx, vec![Notice::Revoked { player }, Notice::Changed { player }]).await
}

/// Takes a player who is leaving, or is banned, out of all that others would wait for them in.
pub(in crate::server) async fn withdraw(server: Shared, player: Id) -> Result<()> {
    let mut tx = super::lock(&server.db, [player; 2]).await?;
    sql!("DELETE FROM seeks WHERE player = $1", player).execute(&mut *tx).await?;
    sql!("DELETE FROM challenges WHERE challenger = $1 AND game IS NULL", player).execute(&mut *tx).await?;
    leaderboards::take_off(server, &mut tx, player).await?;
    tournaments::withdraw_from_all(&mut tx, player).await?;
    tx.commit().await?;
    for row in sql!("SELECT game FROM ongoing WHERE player = $1", player).fetch_all(server.db.pool()).await? {
        give_up(server, row.try_get(0)?, player).await?;
    }
    clubs::leave(server, player).await
}

async fn give_up(server: Shared, game: Id, player: Id) -> Result<()> {
    let slot = server.hall.slot(game);
    let mut sitting = slot.visit(server).await?;
    let deed = if sitting.table().is_under_way() { Deed::Resign } else { Deed::Abort };
    sitting.play(player, &deed).await.or_else(|refusal| match refusal.code {
        ErrorCode::GameOver => Ok(()),
        _ => Err(refusal),
    })
}
