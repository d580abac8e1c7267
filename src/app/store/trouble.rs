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
            Trouble::Damaged { .. } => "A save was damaged",
            Trouble::Newer { .. } => "Saved by a newer version",
            Trouble::NotSaved(_) => "Your progress cannot be saved",
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Trouble::Damaged { name, recovered: true } => {
                write!(
                    f,
                    "The file with your {name} could not be read. It was set aside, and the last good copy was loaded."
                )
            }
            Trouble::Damaged { name, recovered: false } => {
                write!(f, "The file with your {name} could not be read, and there is no good copy. It was set aside.")
            }
            Trouble::Newer { name } => {
                write!(
                    f,
                    "A newer Wachesaw wrote the file with your {name}. It is left untouched: update the game to use it."
                )
            }
            Trouble::NotSaved(cause) => {
                write!(f, "The cause: {cause}. You can play on, but what you do is lost when the game closes.")
            }
        }
    }
}
