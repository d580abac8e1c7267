//! NATS carries the news between servers. Whatever it loses is found in the database a little later.

use std::collections::HashMap;
use std::error::Error;

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, ServerAddr};
use futures_util::StreamExt;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use sqlx::Row;
use tokio::sync::mpsc;

use super::notice::{Notice, deliver};
use crate::server::games::{self, Entry};
use crate::server::ids::Id;
use crate::server::{Millis, Result, SECOND, Shared, from_json, now, to_json};

const SUBJECT: &str = "wachesaw.news";
/// How long a notice may take from its writing to its commit.
const NOTICES_STRAGGLE_FOR: Millis = 6 * SECOND;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::server) enum Letter {
    /// They are committed.
    Steps(Vec<Entry>),
    Notice {
        server: Id,
        id: Id,
        notice: Notice,
    },
}

pub(in crate::server) struct Bus {
    nats: Option<(Client, mpsc::Sender<String>)>,
    /// When each recent notice, by server and id, was delivered.
    delivered: Mutex<HashMap<(Id, Id), Millis>>,
    recovered_at: Mutex<Millis>,
}

impl Bus {
    pub async fn connect(url: Option<&str>) -> Result<Bus, Box<dyn Error>> {
        let mut bus = Bus { nats: None, delivered: Mutex::default(), recovered_at: Mutex::new(now()) };
        let Some(url) = url else { return Ok(bus) };
        let addresses = url.split(',').map(str::parse).collect::<Result<Vec<ServerAddr>, _>>()?;
        let mut options = ConnectOptions::new().no_echo().retry_on_initial_connect();
        if let Some((user, password)) = addresses[0].username().zip(addresses[0].password()) {
            options = options.user_and_password(user.to_owned(), password.to_owned());
        }
        let client = options.connect(addresses).await?;
        let (sender, mut letters) = mpsc::channel::<String>(4096);
        bus.nats = Some((client.clone(), sender));
        tokio::spawn(async move {
            while let Some(letter) = letters.recv().await {
                drop(client.publish(SUBJECT, letter.into()).await);
            }
        });
        Ok(bus)
    }

    /// It never waits: a letter that cannot go now is dropped.
    pub fn send(&self, letter: impl FnOnce() -> Letter) {
        if let Some((_, sender)) = self.nats.as_ref().filter(|_| self.is_connected()) {
            drop(sender.try_send(to_json(&letter())));
        }
    }

    pub fn is_connected(&self) -> bool {
        self.nats.as_ref().is_some_and(|(client, _)| client.connection_state() == State::Connected)
    }

    pub async fn carry(server: Shared) {
        let Some((client, _)) = &server.bus.nats else { return };
        let Ok(mut letters) = client.subscribe(SUBJECT).await else { return };
        while let Some(letter) = letters.next().await {
            match serde_json::from_slice(&letter.payload) {
                Ok(Letter::Steps(entries)) => entries.into_iter().for_each(|entry| games::hear_of(server, entry)),
                Ok(Letter::Notice { server: from, id, notice }) => deliver_once(server, (from, id), notice),
                // From a later version, in the middle of an upgrade.
                Err(_) => {}
            }
        }
    }
}

fn deliver_once(server: Shared, key: (Id, Id), notice: Notice) {
    if server.bus.delivered.lock().insert(key, now()).is_none() {
        deliver(server, notice);
    }
}

/// Asks the database for what other servers have done: seldom while NATS is up, and at every call while it is not.
pub(in crate::server) async fn recover_lost_news(server: Shared) -> Result<()> {
    let (bus, began_at) = (&server.bus, now());
    let last = *bus.recovered_at.lock();
    if bus.is_connected() && began_at - last < 2 * SECOND {
        return Ok(());
    }
    if server.may_have_peers() {
        let since = last - NOTICES_STRAGGLE_FOR;
        let statement = "SELECT server, id, notice FROM notices WHERE at > $1 AND server <> $2 ORDER BY id";
        for row in sql!(statement, since, server.id).fetch_all(server.db.pool()).await? {
            if let Ok(notice) = from_json(&row.try_get::<String, _>(2)?) {
                deliver_once(server, (row.try_get(0)?, row.try_get(1)?), notice);
            }
        }
        bus.delivered.lock().retain(|_, at| *at > since - NOTICES_STRAGGLE_FOR);
        games::find_missed_steps(server).await?;
    }
    *bus.recovered_at.lock() = began_at;
    Ok(())
}
