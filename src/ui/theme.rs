//! Colours, read from a theme file, and the measures that every screen shares.

use std::sync::LazyLock;

use serde::Deserialize;

use super::color::Color;
use super::picture::Inks;
use super::text::Font;

/// The least width and height of anything that a finger must hit.
pub(crate) const TOUCH: f32 = 44.0;
pub(crate) const GAP: f32 = 8.0;
pub(crate) const MARGIN: f32 = 16.0;
pub(crate) const RADIUS: f32 = 10.0;

pub(crate) const TITLE: Font = Font::bold(19.0);
pub(crate) const STRONG: Font = Font::bold(16.0);
pub(crate) const BODY: Font = Font::regular(15.0);
pub(crate) const SMALL: Font = Font::regular(13.0);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    pub background: Color,
    pub panel: Color,
    pub control: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub good: Color,
    pub caution: Color,
    pub bad: Color,
    pub info: Color,
    pub pieces: PieceInks,
    pub board: BoardColors,
}

/// Body, outline and detail.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceInks {
    pub white: Inks,
    pub black: Inks,
    pub white_on_panel: Inks,
    pub black_on_panel: Inks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardColors {
    pub light: Color,
    pub dark: Color,
    /// Each kind of ground on a light square, then on a dark one.
    pub water: [Color; 2],
    pub bluff: [Color; 2],
    pub marsh: [Color; 2],
    pub fire: [Color; 2],
    pub selected: Marker,
    pub partner: Marker,
    pub last_action: Marker,
    pub capture: Marker,
    pub target: Color,
    pub advice: Color,
    pub danger: Color,
    pub plan: Color,
}

/// A tint over the square, and a dark shape that stays visible without colour.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Marker {
    pub wash: Color,
    pub edge: Color,
}

impl Theme {
    pub fn chess_classic() -> &'static Theme {
        static THEME: LazyLock<Theme> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../data/themes/chess-classic.json"))
                .expect("the theme is checked by tests")
        });
        &THEME
    }
}
