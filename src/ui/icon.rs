//! The interface's icons.

use std::sync::LazyLock;

use super::picture::{Album, Picture};

/// The name of a picture in `assets/art/icons.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Icon(pub &'static str);

impl Icon {
    pub fn picture(self) -> &'static Picture {
        static ICONS: LazyLock<Album> = LazyLock::new(|| Album::parse(include_str!("../../assets/art/icons.json")));
        ICONS.get(self.0).unwrap_or_else(|| panic!("there is no icon called {}", self.0))
    }
}
