//! The functions that web/src/game.js calls and provides.

use std::cell::Cell;
use std::panic;

use super::protocol::Command;
use super::{INBOX, Shell, to_json};
use crate::app::host::{Clock, Host, Storage, StorageError, Track};
use crate::core::search::benchmark;
use crate::core::wachesaw::Rules;
use crate::platform::game_loop;
use crate::platform::sound::{self, track};

/// What a storage call returns in place of a length. web/src/storage.js has the same numbers.
const ABSENT: i32 = -1;
const FULL: i32 = -2;
const FORBIDDEN: i32 = -3;

thread_local!(static TRACK: Cell<Track> = Cell::default());

#[link(wasm_import_module = "shell")]
unsafe extern "C" {
    fn perform(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    /// Copies out the bytes whose length the page has just announced.
    fn take(destination: *mut u8);
    fn storage_read(key: *const u8, key_length: usize) -> i32;
    fn storage_write(key: *const u8, key_length: usize, value: *const u8, length: usize) -> i32;
    fn storage_remove(key: *const u8, key_length: usize) -> i32;
    /// Announces the folder's keys, one on each line.
    fn storage_keys(folder: *const u8, length: usize) -> i32;
    /// How many changes the database has yet to confirm.
    safe fn storage_backlog() -> i32;
    safe fn seconds() -> f64;
    safe fn unix_time() -> f64;
    safe fn utc_offset() -> i32;
    safe fn random() -> f64;
}

#[unsafe(no_mangle)]
extern "C" fn wachesaw_start() {
    game_loop::open(miniquad::conf::Conf::default(), None, || {
        // This replaces miniquad's hook, which drops the message.
        panic::set_hook(Box::new(|panic| link(&Command::Crashed { text: &panic.to_string() }, &[])));
        let shell = Shell::new(INBOX.clone(), link);
        let host = Host {
            storage: Box::new(PageStorage),
            clock: Box::new(PageClock),
            seed: random().to_bits(),
            abilities: shell.abilities(),
            server: INBOX.lock().setup.server.take(),
        };
        (shell, host)
    });
}

#[unsafe(no_mangle)]
extern "C" fn wachesaw_load_sounds() {
    super::load_sounds(link);
}

/// Makes the track that `Command::Track` last named.
#[unsafe(no_mangle)]
extern "C" fn wachesaw_load_track() {
    link(&Command::LoadTrack, &sound::wav(&track::looped(TRACK.get())));
}

impl Shell {
    /// The page asks for the file once it may make a sound, and between frames.
    pub(super) fn introduce(&self, track: Track) -> Vec<u8> {
        TRACK.set(track);
        link(&Command::Track, &[]);
        Vec::new()
    }
}

/// Announces a message: its JSON, with its bytes straight after. Says whether any input awaits a frame.
#[unsafe(no_mangle)]
extern "C" fn wachesaw_deliver(json_length: usize, length: usize) -> bool {
    let mut json = announced(json_length + length);
    let bytes = json.split_off(json_length);
    let mut inbox = INBOX.lock();
    inbox.receive(&json, bytes);
    !inbox.events.is_empty()
}

/// The fixed work of `wachesaw bench`, for tests/browser/benchmark.js. Gives the nodes searched in a second.
#[unsafe(no_mangle)]
extern "C" fn wachesaw_benchmark(positions: usize, nodes_each: u32) -> f64 {
    let games = benchmark::games(&Rules::classic(), positions);
    let started = seconds();
    benchmark::search(&games, nodes_each.into()) as f64 / (seconds() - started)
}

fn link(command: &Command, bytes: &[u8]) {
    let json = to_json(command);
    // SAFETY: here and below, the page reads only the ranges that it is given, and only during the call.
    unsafe { perform(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
}

fn announced(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes exactly the length that it announced.
    unsafe { take(bytes.as_mut_ptr()) };
    bytes
}

struct PageStorage;

impl Storage for PageStorage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(outcome(unsafe { storage_read(key.as_ptr(), key.len()) })?.map(announced))
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StorageError> {
        outcome(unsafe { storage_write(key.as_ptr(), key.len(), value.as_ptr(), value.len()) }).map(drop)
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        outcome(unsafe { storage_remove(key.as_ptr(), key.len()) }).map(drop)
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let lines = outcome(unsafe { storage_keys(folder.as_ptr(), folder.len()) })?.map(announced).unwrap_or_default();
        Ok(String::from_utf8_lossy(&lines).lines().map(str::to_owned).collect())
    }

    /// A database is whole or gone, so a copy in it would only halve the room.
    fn wants_copies(&self) -> bool {
        false
    }

    fn is_writing(&self) -> Result<bool, StorageError> {
        outcome(storage_backlog()).map(|changes| changes > Some(0))
    }
}

fn outcome(code: i32) -> Result<Option<usize>, StorageError> {
    match code {
        0.. => Ok(Some(code as usize)),
        ABSENT => Ok(None),
        FULL => Err(StorageError::Full),
        FORBIDDEN => Err(StorageError::Forbidden),
        _ => Err(StorageError::Other("the browser's database has failed".to_owned())),
    }
}

struct PageClock;

impl Clock for PageClock {
    fn seconds(&self) -> f64 {
        seconds()
    }

    fn unix_time(&self) -> i64 {
        unix_time() as i64
    }

    fn utc_offset(&self) -> i32 {
        utc_offset()
    }
}
