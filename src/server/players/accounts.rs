//! Becoming a guest, making that an account, and getting back into it.

use sqlx::Row;

use super::tokens::{self, Caller};
use super::{COLUMNS, lock, names, passwords, read};
use crate::core::online::{
    ApiError, Credentials, ErrorCode, PORTRAITS, PasswordChange, Player, Recovery, Registered, Session,
};
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::ids::{self, Id};
use crate::server::limits::Address;
use crate::server::{Result, Shared, now, safety};

pub(in crate::server) async fn new_guest(server: Shared, from: Address, bot: bool) -> Result<Session> {
    server.limits.guests.spend(&from)?;
    let (id, name, portrait) = (ids::new_id(), names::for_a_guest(), PORTRAITS[0]);
    let mut tx = server.db.begin().await?;
    let statement = "INSERT INTO players (id, name, portrait, is_bot, joined_at) VALUES ($1, $2, $3, $4, $5)";
    sql!(statement, id, &name, portrait, i64::from(bot), now()).execute(&mut *tx).await?;
    let token = tokens::issue(&mut tx, id).await?;
    tx.commit().await?;
    let player = Player { id: id.to_string(), name, portrait: portrait.to_owned(), guest: true, bot };
    Ok(Session { token, player, recovery_code: None })
}

pub(in crate::server) async fn register(
    server: Shared,
    from: Address,
    caller: Caller,
    Credentials { name, password }: Credentials,
) -> Result<Registered> {
    let has_account = || ErrorCode::NotNow.because("you have an account already");
    if !caller.player.guest {
        return Err(has_account());
    }
    let (login, name) = (names::login_of(&name)?, name.trim().to_owned());
    server.limits.passwords.spend(&from)?;
    safety::check_name(&name)?;
    let password_hash = passwords::hash(password).await?;
    let (recovery_code, recovery_hash) = new_recovery_code();
    let mut tx = server.db.begin().await?;
    let statement = "UPDATE players SET name = $2, login = $3, password_hash = $4, recovery_hash = $5
        WHERE id = $1 AND login IS NULL AND name <> ''";
    match sql!(statement, caller.id, &name, login, password_hash, recovery_hash).execute(&mut *tx).await {
        Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => {
            return Err(ErrorCode::NameTaken.because(format!("the name {name} is taken")));
        }
        Ok(done) if done.rows_affected() == 0 => return Err(has_account()),
        done => done?,
    };
    commit_and_announce(server, tx, vec![Notice::Changed { player: caller.id }]).await?;
    Ok(Registered { player: Player { name, guest: false, ..caller.player }, recovery_code })
}

pub(in crate::server) async fn sign_in(server: Shared, from: Address, credentials: Credentials) -> Result<Session> {
    let account = Account::with_password(server, from, &credentials.name, credentials.password).await?;
    let mut tx = lock(&server.db, [account.id; 2]).await?;
    // The password may have been changed while it was being checked.
    let statement = "SELECT id FROM players WHERE id = $1 AND password_hash = $2";
    sql!(statement, account.id, &account.password_hash).fetch_optional(&mut *tx).await?.ok_or_else(wrong_password)?;
    let token = tokens::issue(&mut tx, account.id).await?;
    tx.commit().await?;
    Ok(Session { token, player: account.player, recovery_code: None })
}

pub(in crate::server) async fn change_password(
    server: Shared,
    from: Address,
    caller: &Caller,
    change: PasswordChange,
) -> Result<()> {
    if caller.player.guest {
        return Err(ErrorCode::Forbidden.because("a guest has no password"));
    }
    let account = Account::with_password(server, from, &caller.player.name, change.password).await?;
    let new_hash = passwords::hash(change.new_password).await?;
    let mut tx = server.db.begin().await?;
    let statement = "UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2 RETURNING id";
    let changed = sql!(statement, account.id, account.password_hash, new_hash).fetch_all(&mut *tx).await?;
    changed.first().ok_or_else(wrong_password)?;
    tokens::commit_keeping_only(server, tx, account.id, &caller.token_hash).await
}

pub(in crate::server) async fn recover(server: Shared, from: Address, recovery: Recovery) -> Result<Session> {
    let wrong = || ErrorCode::WrongCredentials.because("the name or the recovery code is wrong");
    let given = ids::digest(&ids::normal_code(&recovery.recovery_code));
    let account = Account::try_at(server, from, &recovery.name).await?;
    let account = account.filter(|account| account.recovery_hash == given).ok_or_else(wrong)?;
    let password_hash = passwords::hash(recovery.new_password).await?;
    let (recovery_code, recovery_hash) = new_recovery_code();
    let mut tx = server.db.begin().await?;
    let statement =
        "UPDATE players SET password_hash = $3, recovery_hash = $4 WHERE id = $1 AND recovery_hash = $2 RETURNING id";
    let changed = sql!(statement, account.id, given, password_hash, recovery_hash).fetch_all(&mut *tx).await?;
    changed.first().ok_or_else(wrong)?;
    let token = tokens::issue(&mut tx, account.id).await?;
    tokens::commit_keeping_only(server, tx, account.id, &ids::digest(&token)).await?;
    Ok(Session { token, player: account.player, recovery_code: Some(recovery_code) })
}

pub(super) struct Account {
    id: Id,
    player: Player,
    password_hash: String,
    recovery_hash: String,
}

impl Account {
    pub async fn with_password(server: Shared, from: Address, name: &str, password: String) -> Result<Account> {
        // Names are public, so a quick refusal of an unknown one gives nothing away.
        let account = Account::try_at(server, from, name).await?.ok_or_else(wrong_password)?;
        let is_right = passwords::matches(password, account.password_hash.clone()).await;
        is_right.then_some(account).ok_or_else(wrong_password)
    }

    /// Counts one try at the account's secrets.
    async fn try_at(server: Shared, from: Address, name: &str) -> Result<Option<Account>> {
        server.limits.passwords.spend(&from)?;
        let Ok(login) = names::login_of(name) else { return Ok(None) };
        server.limits.passwords_at_a_name.spend(&(from, login.clone()))?;
        let statement = format!("SELECT {COLUMNS}, password_hash, recovery_hash FROM players p WHERE login = $1");
        let Some(row) = sql!(&statement, login).fetch_optional(server.db.pool()).await? else { return Ok(None) };
        Ok(Some(Account {
            id: row.try_get("id")?,
            player: read(&row, 0)?,
            password_hash: row.try_get("password_hash")?,
            recovery_hash: row.try_get("recovery_hash")?,
        }))
    }
}

fn wrong_password() -> ApiError {
    ErrorCode::WrongCredentials.because("the name or the password is wrong")
}

/// The code, of 100 bits, and its hash.
fn new_recovery_code() -> (String, String) {
    let groups = [(); 4].map(|()| ids::new_code::<5>());
    (groups.join("-"), ids::digest(&groups.concat()))
}
