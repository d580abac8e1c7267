//! Colours, read from a theme file, and the measures that every screen shares.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::color::Color;
use super::piece_set::PieceSet;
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
    pub id: String,
    pub name: String,
    /// The id of the set that goes with it.
    piece_set: String,
    /// Only a theme in 3D has one: the id of the flat theme that is most like it.
    pub flat_twin: Option<String>,
    #[serde(default)]
    pub outlined_controls: bool,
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
    pub board: BoardColors,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardColors {
    /// A board with a frame is engraved, and its water flows.
    pub frame: Option<Color>,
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

const FILES: [&str; 3] = [
    include_str!("../../data/themes/chess-classic.json"),
    include_str!("../../data/themes/river.json"),
    include_str!("../../data/themes/carved.json"),
];
/// The colours that high contrast replaces, in any theme.
const HIGH_CONTRAST: &str = include_str!("../../data/themes/high-contrast.json");

impl Theme {
    /// The default first.
    pub fn all(high_contrast: bool) -> &'static [Theme] {
        static THEMES: LazyLock<[[Theme; FILES.len()]; 2]> = LazyLock::new(|| {
            ["{}", HIGH_CONTRAST]
                .map(|changes| FILES.map(|file| read(file, changes).expect("the themes are checked by tests")))
        });
        &THEMES[usize::from(high_contrast)]
    }

    /// The default, if there is none of that id.
    pub fn named(id: &str, high_contrast: bool) -> &'static Theme {
        let themes = Theme::all(high_contrast);
        themes.iter().find(|theme| theme.id == id).unwrap_or(&themes[0])
    }

    pub fn pieces(&self) -> &'static PieceSet {
        PieceSet::named(&self.piece_set).unwrap_or(PieceSet::chess())
    }
}

fn read(file: &str, changes: &str) -> serde_json::Result<Theme> {
    let mut theme = serde_json::from_str(file)?;
    overlay(&mut theme, serde_json::from_str(changes)?);
    Theme::deserialize(&theme)
}

fn overlay(base: &mut Value, changes: Value) {
    match changes {
        Value::Object(fields) => fields.into_iter().for_each(|(key, value)| overlay(&mut base[key], value)),
        value => *base = value,
    }
}
