//! Guests and accounts: who is calling, and what is known of them.

mod accounts;
mod holdings;
mod leaving;
mod names;
mod passwords;
mod profiles;
mod ratings;
mod tokens;

pub(super) use accounts::{change_password, new_guest, recover, register, sign_in};
pub(super) use holdings::Holding;
pub(super) use leaving::{delete, export, withdraw};
pub(super) use names::login_of;
pub(super) use profiles::{change_profile, find, find_by, profile};
pub(super) use ratings::{count_result, rating_in, seated};
use sqlx::Row;
use sqlx::any::AnyRow;
pub(super) use tokens::{Caller, sign_out};

use super::Result;
use super::db::{Database, Transaction};
use super::ids::Id;
use crate::core::online::Player;

/// What [`read`] reads, of a table called `p`.
pub(super) const COLUMNS: &str = "p.id, p.name, p.portrait, p.is_bot, p.login";

/// How many they are.
pub(super) const WIDTH: usize = 5;

/// For a second player in the same row.
pub(super) fn columns_of(table: &str) -> String {
    COLUMNS.replace("p.", &format!("{table}."))
}

/// The player whose [`COLUMNS`] begin at `first`.
pub(super) fn read(row: &AnyRow, first: usize) -> Result<Player> {
    Ok(Player {
        id: row.try_get::<Id, _>(first)?.to_string(),
        name: row.try_get(first + 1)?,
        portrait: row.try_get(first + 2)?,
        bot: row.try_get::<i64, _>(first + 3)? == 1,
        guest: row.try_get::<Option<String>, _>(first + 4)?.is_none(),
    })
}

/// For words that the server itself puts together.
pub(super) fn shown_name(player: &Player) -> String {
    match &player.name {
        name if name.is_empty() => "A former player".to_owned(),
        name if player.bot => format!("BOT {name}"),
        name => name.clone(),
    }
}

/// Begins a transaction that has these players to itself. All that changes a player's games, offers, ratings or tokens
/// begins so, and therefore cannot deadlock.
pub(super) async fn lock(db: &Database, [one, other]: [Id; 2]) -> Result<Transaction> {
    let mut tx = db.begin().await?;
    if db.can_be_shared() {
        sql!("SELECT id FROM players WHERE id IN ($1, $2) ORDER BY id FOR UPDATE", one, other)
            .execute(&mut *tx)
            .await?;
    }
    Ok(tx)
}
