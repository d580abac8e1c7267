//! SQLite or PostgreSQL, behind one set of statements.

mod backup;
mod group;
mod location;
mod schema;

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

pub(super) use backup::back_up;
pub(super) use location::Location;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor};

use self::group::{Group, Turn};
use super::Result;
use crate::core::online::{ApiError, ErrorCode};

/// A database that takes longer than this counts as down.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Database {
    pool: AnyPool,
    /// SQLite has one writer, so we group its commits. PostgreSQL groups its own.
    group: Option<Group>,
    _lock: Option<File>,
}

impl Database {
    pub async fn open(location: &Location) -> Result<Database, Box<dyn Error>> {
        let lock = location.claim()?;
        let url = location.url()?;
        let mut first = AnyConnection::connect(&url).await?;
        let pool = AnyPoolOptions::new().test_before_acquire(false);
        if lock.is_none() {
            schema::migrate(&mut first).await?;
            first.close().await?;
            let pool = pool.max_connections(16).acquire_timeout(PATIENCE / 2).before_acquire(|connection, about| {
                // One that has lain idle may have outlived a restart.
                Box::pin(async move { Ok(about.idle_for.as_millis() < 250 || connection.ping().await.is_ok()) })
            });
            return Ok(Database { pool: pool.connect_lazy(&url)?, group: None, _lock: None });
        }
        first.execute(group::SETTINGS).await?;
        schema::migrate(&mut first).await?;
        let pool = pool.max_connections(3).acquire_timeout(PATIENCE).after_connect(|connection, _| {
            Box::pin(
                async move { connection.execute("PRAGMA query_only = ON; PRAGMA cache_size = -500").await.map(drop) },
            )
        });
        Ok(Database { pool: pool.connect_lazy(&url)?, group: Some(Group::start(first)), _lock: lock })
    }

    /// For reading.
    pub fn pool(&self) -> &AnyPool {
        &self.pool
    }

    /// Whether other servers may be using it too.
    pub fn can_be_shared(&self) -> bool {
        self.group.is_none()
    }

    /// Ends a selection of rows to change, so that it passes over those that another server is changing.
    pub fn skip_locked(&self) -> &'static str {
        if self.can_be_shared() { "FOR UPDATE SKIP LOCKED" } else { "" }
    }

    /// A table with a `value` for each item of the JSON array in `$1`.
    pub fn items(&self) -> &'static str {
        if self.can_be_shared() { "json_array_elements(CAST($1 AS json))" } else { "json_each($1)" }
    }

    /// On SQLite every other writer waits for it, so do nothing slow before its commit.
    pub async fn begin(&self) -> Result<Transaction> {
        Ok(match &self.group {
            Some(group) => Transaction::Grouped(group.join().await?),
            None => Transaction::Own(self.pool.begin().await?),
        })
    }

    pub async fn close(&self) {
        self.pool.close().await;
        if let Some(group) = &self.group {
            group.close().await;
        }
    }
}

/// Dropping it undoes it.
pub(super) enum Transaction {
    Own(sqlx::Transaction<'static, Any>),
    Grouped(Turn),
}

impl Transaction {
    /// It is on the disk when this returns.
    pub async fn commit(self) -> Result<()> {
        match self {
            Transaction::Own(own) => Ok(own.commit().await?),
            Transaction::Grouped(turn) => turn.commit().await,
        }
    }
}

impl Deref for Transaction {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        match self {
            Transaction::Own(own) => own,
            Transaction::Grouped(turn) => turn.connection(),
        }
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        match self {
            Transaction::Own(own) => own,
            Transaction::Grouped(turn) => turn.connection_mut(),
        }
    }
}

/// Gives up on a database that neither answers nor fails.
pub(super) async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work).await.unwrap_or_else(|_| Err(unavailable()))
}

pub(super) fn unavailable() -> ApiError {
    ErrorCode::Unavailable.because("the server's database is down or full; games will go on when it is back")
}

/// Something stored cannot be read.
pub(super) fn damaged(cause: impl Display) -> ApiError {
    sqlx::Error::Decode(cause.to_string().into()).into()
}

impl From<sqlx::Error> for ApiError {
    fn from(cause: sqlx::Error) -> ApiError {
        tracing::error!(cause = ?cause.to_string(), "the database failed");
        unavailable()
    }
}

/// A variant as a column holds it: by its name in the interface.
pub(super) fn name_of(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

pub(super) fn named<T: DeserializeOwned>(name: String) -> Result<T> {
    serde_json::from_value(name.into()).map_err(damaged)
}
