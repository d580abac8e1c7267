//! Where the database is.

use std::error::Error;
use std::fmt;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, ConnectOptions, Connection};

pub(in crate::server) enum Location {
    File(PathBuf),
    Postgres(String),
}

impl Location {
    pub fn of(option: Option<&str>) -> Result<Location, Box<dyn Error>> {
        let Some(text) = option else {
            let data = etcetera::base_strategy::choose_native_strategy()?.data_dir();
            return Ok(Location::File(data.join("wachesaw").join("server.sqlite")));
        };
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Location::Postgres(text.to_owned())),
            Some((scheme, _)) => Err(format!("--database takes a path or postgres://…, not {scheme}://…").into()),
            None => Ok(Location::File(std::path::absolute(text).map_err(|cause| format!("--database: {cause}"))?)),
        }
    }

    pub(super) fn url(&self) -> Result<String, Box<dyn Error>> {
        Ok(match self {
            Location::File(path) => {
                SqliteConnectOptions::new().filename(path).create_if_missing(true).to_url_lossy().into()
            }
            Location::Postgres(url) => url.clone(),
        })
    }

    /// For a command, beside any servers that run on it. It makes no new file.
    pub async fn visit(&self) -> Result<AnyConnection, Box<dyn Error>> {
        if let Location::File(path) = self {
            fs::metadata(path)?;
        }
        Ok(AnyConnection::connect(&self.url()?).await?)
    }

    /// Keeps a second server off a SQLite file, for as long as the result is held.
    pub(super) fn claim(&self) -> Result<Option<File>, Box<dyn Error>> {
        let Location::File(path) = self else { return Ok(None) };
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let lock = File::create(path.with_added_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                Err("another server is using it, and only PostgreSQL can be shared".into())
            }
            locked => Ok(locked.map(|()| Some(lock))?),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::File(path) => path.display().fmt(f),
            // Its address may hold a password.
            Location::Postgres(_) => f.write_str("the PostgreSQL database"),
        }
    }
}
