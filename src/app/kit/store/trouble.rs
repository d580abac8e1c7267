//! What the player is told when saving or loading goes wrong.

use std::fmt;

use crate::app::host::StorageError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) enum Trouble {
    Damaged { name: &'static str, recovered: bool },
    Newer { name: &'static str },
    NotSaved(StorageError),
}

impl Trouble {
    pub fn title(&self) -> &'static str {
        match self {
            Trouble::Damaged { .. } => text!("store.save_was_damaged"),
            Trouble::Newer { .. } => text!("store.saved_by_newer_version"),
            Trouble::NotSaved(_) => text!("store.your_progress_cannot"),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Trouble::Damaged { name, recovered: true } => f.write_str(&text!("store.file_with_your_could", name)),
            Trouble::Damaged { name, recovered: false } => f.write_str(&text!("store.file_with_your_could_not", name)),
            Trouble::Newer { name } => f.write_str(&text!("store.newer_wachesaw_wrote_file", name)),
            Trouble::NotSaved(StorageError::Full) => f.write_str(text!("store.storage_is_full")),
            Trouble::NotSaved(cause) => f.write_str(&text!("store.cause_you_can_play", cause = cause.to_string())),
        }
    }
}
