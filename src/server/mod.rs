//! `wachesaw-server`: online play, on the game's own rules and `Match`.
//!
//! The database is the truth and memory is a cache. Nothing is shown to anyone before it is committed.

/// A statement, with its values bound to `$1`, `$2` and so on. Both databases take the same text.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query::<sqlx::Any>($text)$(.bind($value))* };
}

mod chores;
mod clubs;
mod cluster;
mod db;
mod finding;
mod friends;
mod games;
mod http;
mod ids;
mod leaderboards;
mod limits;
mod metrics;
mod options;
mod paging;
mod players;
mod push;
mod replay;
mod rulebook;
mod safety;
mod socket;
mod start;
mod sync;
mod tournaments;
mod works;

use std::time::{SystemTime, UNIX_EPOCH};

use serde::Serialize;
use serde::de::DeserializeOwned;
pub(crate) use start::main;

use crate::core::online::ApiError;

/// A moment, counted from 1970 so that all servers agree on it, or a length of time.
type Millis = i64;
type Result<T, E = ApiError> = std::result::Result<T, E>;

const SECOND: Millis = 1_000;
const DAY: Millis = 86_400 * SECOND;

/// All that one process shares. It lasts as long as the process.
struct Server {
    /// New at each start.
    id: ids::Id,
    options: options::Options,
    db: db::Database,
    rulebook: rulebook::Rulebook,
    hall: games::Hall,
    journal: games::Journal,
    pairing: finding::Pairing,
    lobby: finding::LobbyWatchers,
    sockets: socket::Sockets,
    pulse: cluster::Pulse,
    bus: cluster::Bus,
    push: push::Push,
    limits: limits::Limits,
    metrics: metrics::Metrics,
}

type Shared = &'static Server;

fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as Millis)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our own types have only text for keys")
}

/// Reads what [`to_json`] put in the database.
fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, sqlx::Error> {
    serde_json::from_str(text).map_err(|cause| sqlx::Error::Decode(cause.into()))
}
