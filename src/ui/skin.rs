//! Board skins: the colours of the plain squares and the frame, and a motif cut into each square.

use std::sync::LazyLock;

use serde::Deserialize;

use super::color::Color;
use super::feat::Feat;
use super::picture::Picture;
use crate::core::json;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Skin {
    pub id: String,
    pub name: String,
    /// Without one it is free.
    pub earned_by: Option<Feat>,
    /// `None` leaves them to the theme and the map.
    pub colors: Option<SkinColors>,
    pub motif: Picture,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SkinColors {
    /// Light, then dark.
    pub squares: [Color; 2],
    pub frame: Color,
}

impl Skin {
    /// The default first.
    pub fn all() -> &'static [Skin] {
        static SKINS: LazyLock<Vec<Skin>> = LazyLock::new(|| {
            json::typed(include_str!("../../data/board-skins.json")).expect("the skins are checked by tests")
        });
        &SKINS
    }

    /// The default, if there is none of that id.
    pub fn named(id: &str) -> &'static Skin {
        Skin::all().iter().find(|skin| skin.id == id).unwrap_or(&Skin::all()[0])
    }
}
