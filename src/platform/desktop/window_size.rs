//! Remembers the window's size from one run to the next.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::platform::files::write_without_waiting;

/// The underscore keeps the file out of the app's storage keys, and so out of exported progress.
const FILE_NAME: &str = "window_size.json";
const VERSION: u32 = 1;
const USABLE: RangeInclusive<u32> = 240..=8192;

/// In the units that the system sizes windows by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct WindowSize {
    version: u32,
    pub width: u32,
    pub height: u32,
}

impl WindowSize {
    pub const fn new(width: u32, height: u32) -> WindowSize {
        WindowSize { version: VERSION, width, height }
    }

    pub fn load(folder: &Path) -> Option<WindowSize> {
        let size: WindowSize = serde_json::from_slice(&fs::read(folder.join(FILE_NAME)).ok()?).ok()?;
        size.is_usable().then_some(size)
    }

    /// A size that cannot be saved is not worth troubling the player with.
    pub fn save(self, folder: &Path) {
        if let (true, Ok(json)) = (self.is_usable(), serde_json::to_vec(&self)) {
            fs::create_dir_all(folder).and_then(|()| write_without_waiting(&folder.join(FILE_NAME), &json)).ok();
        }
    }

    fn is_usable(self) -> bool {
        self.version == VERSION && USABLE.contains(&self.width) && USABLE.contains(&self.height)
    }
}

#[cfg(test)]
mod tests;
