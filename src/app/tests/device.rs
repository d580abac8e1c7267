//! A pretend device: storage that can fail and a clock that tests move.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::host::{Abilities, Clock, Habitat, Host, Storage, StorageError};

/// Clones share one storage and one clock, like two windows.
#[derive(Clone, Default)]
pub(in crate::app) struct Device {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// Makes every write fail; `Forbidden` makes reads fail too.
    pub fault: Rc<RefCell<Option<StorageError>>>,
    /// How many more writes succeed before the disk is full. Removing always does.
    pub room: Rc<Cell<Option<usize>>>,
    /// How many more writes and removals happen before the program is killed.
    pub life: Rc<Cell<Option<usize>>>,
    /// The bytes read and written so far, and those of the names listed.
    pub traffic: Rc<Cell<usize>>,
    pub seconds: Rc<Cell<f64>>,
    /// Added to the start of 2027 and to `seconds`.
    pub date_shift: Rc<Cell<i64>>,
    pub utc_offset: Rc<Cell<i32>>,
    /// Seconds added at each reading of the clock.
    pub extra_slowness: Rc<Cell<f64>>,
    pub habitat: Habitat,
    /// Seeds each start.
    pub starts: Rc<Cell<u64>>,
    pub server: Option<String>,
}

impl Device {
    pub fn living_in(habitat: Habitat) -> Device {
        Device { habitat, ..Device::default() }
    }

    pub fn host(&self) -> Host {
        self.starts.set(self.starts.get() + 1);
        let abilities = Abilities { files: true, full_screen: true, haptics: true, links: true, habitat: self.habitat };
        Host {
            storage: Box::new(self.clone()),
            clock: Box::new(self.clone()),
            seed: self.starts.get(),
            abilities,
            server: self.server.clone(),
        }
    }

    /// The names of the stored files that contain `part`.
    pub fn files_like(&self, part: &str) -> Vec<String> {
        self.files.borrow().keys().filter(|name| name.contains(part)).cloned().collect()
    }

    pub fn file(&self, name: &str) -> Vec<u8> {
        self.files.borrow()[name].clone()
    }

    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.files.borrow_mut().insert(name.to_owned(), bytes.to_vec());
    }

    fn carry(&self, bytes: usize) {
        self.traffic.set(self.traffic.get() + bytes);
    }

    fn check_readable(&self) -> Result<(), StorageError> {
        self.fault.borrow().clone().filter(|fault| *fault == StorageError::Forbidden).map_or(Ok(()), Err)
    }
}

fn spend(allowance: &Cell<Option<usize>>, error: StorageError) -> Result<(), StorageError> {
    allowance.get().map_or(Ok(()), |left| left.checked_sub(1).map(|left| allowance.set(Some(left))).ok_or(error))
}

impl Storage for Device {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.check_readable()?;
        Ok(self.files.borrow().get(key).cloned().inspect(|value| self.carry(value.len())))
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StorageError> {
        let is_name = |name: &str| name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '.'));
        assert!(key.splitn(2, '/').all(is_name), "bad key {key}");
        self.fault.borrow().clone().map_or(Ok(()), Err)?;
        spend(&self.room, StorageError::Full)?;
        spend(&self.life, StorageError::Other("killed".to_owned()))?;
        self.carry(value.len());
        self.put(key, value);
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.check_readable()?;
        spend(&self.life, StorageError::Other("killed".to_owned()))?;
        self.files.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        self.check_readable()?;
        let is_inside = |key: &&String| key.strip_prefix(folder).is_some_and(|name| !name.contains('/'));
        Ok(self.files.borrow().keys().filter(is_inside).inspect(|key| self.carry(key.len())).cloned().collect())
    }
}

impl Clock for Device {
    /// Each reading takes a little time, so that a frame's search budget runs out.
    fn seconds(&self) -> f64 {
        self.seconds.replace(self.seconds.get() + 0.0001 + self.extra_slowness.get())
    }

    fn unix_time(&self) -> i64 {
        1_798_761_600 + self.date_shift.get() + self.seconds.get() as i64
    }

    fn utc_offset(&self) -> i32 {
        self.utc_offset.get()
    }
}
