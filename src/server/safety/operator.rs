//! The operator's commands. They work on the database, beside any servers that are running on it.

use clap::Subcommand;
use sqlx::{AnyConnection, Connection, Row};

use super::bans::FOR_GOOD;
use super::content::{self, Content, Found};
use super::wording::one_line;
use crate::core::online::{ErrorCode, Reportable};
use crate::server::db::name_of;
use crate::server::ids::{self, Id};
use crate::server::{DAY, Millis, Result, now, players};

const NOTES_SHOWN: i64 = 5;

#[derive(Subcommand)]
pub(in crate::server) enum Ruling {
    /// Lists what players have reported, the most reported first
    Reports {
        /// How many things to list
        #[arg(long, default_value_t = 50)]
        limit: u32,
    },
    /// Closes the reports of something, and leaves it as it is
    Dismiss { kind: Reportable, id: String },
    /// Takes a club, a tournament or a work out of sight
    Hide { kind: Reportable, id: String },
    /// Shows it again
    Unhide { kind: Reportable, id: String },
    /// Gives something another name. An account signs in by its new one
    Rename { kind: Reportable, id: String, name: String },
    /// Shuts a player out, and gives up their games in progress
    Ban {
        /// An id, or an account's name
        player: String,
        /// For how long [default: for good]
        #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
        days: Option<u16>,
        /// What the player is told
        #[arg(long)]
        reason: Option<String>,
    },
    /// Lets a player back in
    Unban { player: String },
}

/// Gives what to print. Players' text is quoted and escaped in it.
pub(in crate::server) async fn rule(db: &mut AnyConnection, ruling: &Ruling) -> Result<String> {
    let (kind, id) = match ruling {
        Ruling::Reports { limit } => return list_reports(db, *limit).await,
        Ruling::Ban { player, .. } | Ruling::Unban { player } => (Reportable::Player, player),
        Ruling::Dismiss { kind, id }
        | Ruling::Hide { kind, id }
        | Ruling::Unhide { kind, id }
        | Ruling::Rename { kind, id, .. } => (*kind, id),
    };
    let id = if kind == Reportable::Player { players::find_by(&mut *db, id).await?.to_string() } else { id.clone() };
    let found = content::find(db, kind, &id).await?;
    let mut tx = db.begin().await?;
    let done = match ruling {
        Ruling::Hide { .. } => set_hidden(&mut tx, &found, true).await.map(|()| "is hidden")?,
        Ruling::Unhide { .. } => set_hidden(&mut tx, &found, false).await.map(|()| "is shown again")?,
        Ruling::Rename { name, .. } => rename(&mut tx, &found, name).await.map(|()| "is renamed")?,
        Ruling::Ban { days, reason, .. } => {
            let until = days.map_or(FOR_GOOD, |days| now() + Millis::from(days) * DAY);
            let reason = reason.as_deref().map(|reason| one_line("a reason", reason, 1..=200)).transpose()?;
            set_ban(&mut tx, found.id, until, reason).await.map(|()| "is banned")?
        }
        Ruling::Unban { .. } => set_ban(&mut tx, found.id, 0, None).await.map(|()| "may play again")?,
        Ruling::Dismiss { .. } | Ruling::Reports { .. } => "stays as it is",
    };
    if kind == Reportable::Player {
        sql!("INSERT INTO rulings (id, player) VALUES ($1, $2)", ids::new_id(), found.id).execute(&mut *tx).await?;
    }
    let closing = sql!("DELETE FROM reports WHERE kind = $1 AND subject = $2", name_of(kind), found.id);
    let closed = closing.execute(&mut *tx).await?.rows_affected();
    tx.commit().await?;
    Ok(format!("{} {} {:?} {done}. Reports closed: {closed}", name_of(kind), found.id, found.name))
}

async fn set_hidden(db: &mut AnyConnection, found: &Found, is_hidden: bool) -> Result<()> {
    if found.content.kind == Reportable::Player {
        return Err(ErrorCode::Invalid.because("a player cannot be hidden: rename or ban them"));
    }
    let statement = format!("UPDATE {} SET is_hidden = $2 WHERE id = $1", found.content.table);
    Ok(sql!(&statement, found.id, i64::from(is_hidden)).execute(db).await.map(drop)?)
}

async fn rename(db: &mut AnyConnection, found: &Found, name: &str) -> Result<()> {
    let Content { kind, table, name: column, .. } = found.content;
    let name = one_line("a name", name, 3..=24)?;
    let renamed = if *kind == Reportable::Player {
        let statement = "UPDATE players SET name = $2, login = CASE WHEN login IS NOT NULL THEN $3 END WHERE id = $1";
        sql!(statement, found.id, &name, players::login_of(&name)?).execute(db).await
    } else {
        sql!(&format!("UPDATE {table} SET {column} = $2 WHERE id = $1"), found.id, &name).execute(db).await
    };
    match renamed {
        Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => {
            Err(ErrorCode::NameTaken.because(format!("the name {name} is taken")))
        }
        renamed => Ok(renamed.map(drop)?),
    }
}

async fn set_ban(db: &mut AnyConnection, player: Id, until: Millis, reason: Option<String>) -> Result<()> {
    let statement = "UPDATE players SET banned_until = $2, ban_reason = $3 WHERE id = $1";
    Ok(sql!(statement, player, until, reason).execute(db).await.map(drop)?)
}

async fn list_reports(db: &mut AnyConnection, limit: u32) -> Result<String> {
    let statement = "SELECT kind, subject, COUNT(*) FROM reports GROUP BY kind, subject
        ORDER BY COUNT(*) DESC, MIN(at) LIMIT $1";
    let mut lines = Vec::new();
    for subject in sql!(statement, i64::from(limit)).fetch_all(&mut *db).await? {
        let (kind, id, count): (String, Id, i64) = (subject.try_get(0)?, subject.try_get(1)?, subject.try_get(2)?);
        let statement = "SELECT name, owner, reporter, reason, note, at FROM reports WHERE kind = $1 AND subject = $2
            ORDER BY at DESC LIMIT $3";
        let reports = sql!(statement, &kind, id, NOTES_SHOWN).fetch_all(&mut *db).await?;
        let Some(latest) = reports.first() else { continue };
        let (name, owner): (String, Id) = (latest.try_get(0)?, latest.try_get(1)?);
        let by = if owner == id { String::new() } else { format!(" by player {owner}") };
        lines.push(format!("{kind} {id} {name:?}{by}. Reports: {count}"));
        for report in &reports {
            let (reporter, reason, note): (Id, String, String) =
                (report.try_get(2)?, report.try_get(3)?, report.try_get(4)?);
            let hours = (now() - report.try_get::<Millis, _>(5)?) * 24 / DAY;
            let note = if note.is_empty() { note } else { format!(": {note:?}") };
            lines.push(format!("  {reason}, from player {reporter}, {hours} h ago{note}"));
        }
    }
    Ok(if lines.is_empty() { "There are no reports.".to_owned() } else { lines.join("\n") })
}
