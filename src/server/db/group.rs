//! Group commit for SQLite. Writers take turns inside one transaction, and then share one write to the disk.

use std::sync::Arc;

use sqlx::{AnyConnection, Executor};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard, oneshot};

use super::unavailable;
use crate::server::Result;

/// `FULL` makes a commit survive a power cut.
pub(super) const SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;
    PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432; PRAGMA secure_delete = FAST";

pub(super) struct Group {
    writer: Arc<Mutex<Writer>>,
    has_work: Arc<Notify>,
}

struct Writer {
    connection: AnyConnection,
    /// In a transaction, which has a savepoint after its last finished turn.
    is_open: bool,
    /// A turn was begun and not finished.
    is_spoilt: bool,
    /// The finished turns. Dropping one tells it that it failed.
    waiting: Vec<oneshot::Sender<()>>,
}

impl Group {
    pub fn start(connection: AnyConnection) -> Group {
        let writer = Arc::new(Mutex::new(Writer { connection, is_open: false, is_spoilt: false, waiting: Vec::new() }));
        let has_work = Arc::new(Notify::new());
        let group = Group { writer: Arc::clone(&writer), has_work: Arc::clone(&has_work) };
        tokio::spawn(async move {
            loop {
                has_work.notified().await;
                // The lock is fair, so all who are waiting for a turn have it before this commit.
                writer.lock().await.commit().await;
            }
        });
        group
    }

    pub async fn join(&self) -> Result<Turn> {
        let mut turn =
            Turn { writer: Arc::clone(&self.writer).lock_owned().await, has_work: Arc::clone(&self.has_work) };
        let writer = &mut *turn.writer;
        writer.undo_spoilt_turn().await;
        writer.is_spoilt = true;
        if !std::mem::replace(&mut writer.is_open, true) {
            writer.connection.execute("BEGIN IMMEDIATE; SAVEPOINT turn").await?;
        }
        Ok(turn)
    }

    /// Leaves everything in the one file.
    pub async fn close(&self) {
        let mut writer = self.writer.lock().await;
        writer.commit().await;
        drop(writer.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").await);
    }
}

impl Writer {
    async fn undo_spoilt_turn(&mut self) {
        // A full disk can undo the whole transaction, savepoint and all.
        if self.is_spoilt && self.connection.execute("ROLLBACK TO turn").await.is_err() {
            self.give_up().await;
        }
        self.is_spoilt = false;
    }

    async fn commit(&mut self) {
        self.undo_spoilt_turn().await;
        if !self.is_open {
            return;
        }
        match self.connection.execute("COMMIT").await {
            Ok(_) => self.waiting.drain(..).for_each(|turn| _ = turn.send(())),
            Err(cause) => {
                tracing::error!(%cause, "a commit failed");
                self.give_up().await;
            }
        }
        self.is_open = false;
    }

    async fn give_up(&mut self) {
        self.waiting.clear();
        drop(self.connection.execute("ROLLBACK").await);
        self.is_open = false;
    }
}

pub(in crate::server) struct Turn {
    writer: OwnedMutexGuard<Writer>,
    has_work: Arc<Notify>,
}

impl Turn {
    pub(super) fn connection(&self) -> &AnyConnection {
        &self.writer.connection
    }

    pub(super) fn connection_mut(&mut self) -> &mut AnyConnection {
        &mut self.writer.connection
    }

    pub(super) async fn commit(mut self) -> Result<()> {
        self.writer.connection.execute("RELEASE turn; SAVEPOINT turn").await?;
        let (committed, hear) = oneshot::channel();
        self.writer.is_spoilt = false;
        self.writer.waiting.push(committed);
        drop(self);
        hear.await.map_err(|_| unavailable())
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.has_work.notify_one();
    }
}
