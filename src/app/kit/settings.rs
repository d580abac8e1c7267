//! What the player has chosen.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::store::Document;
use crate::core::Side;
use crate::core::play::TimeControl;
use crate::core::search::Level;
use crate::ui::theme::Theme;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Settings {
    /// In percent.
    pub volume: u8,
    /// The volume of the water, in percent.
    pub ambience: u8,
    /// The volume of the music and its weather, in percent, once the player has set it.
    pub music: Option<u8>,
    pub theme: String,
    /// `None` is the theme's own.
    pub piece_set: Option<String>,
    /// Ids. An empty or unknown one is the default.
    pub board_skin: String,
    pub effect_pack: String,
    /// The ids of what the player has earned, and seen in the gallery.
    pub seen_rewards: Vec<String>,
    /// The player was offered a flat board on a slow device, and declined.
    pub keeps_slow_3d: bool,
    pub larger_text: bool,
    pub high_contrast: bool,
    pub motion: MotionChoice,
    pub haptics: bool,
    pub default_level: u8,
    pub confirm_moves: bool,
    pub animation: Pace,
    pub coordinates: bool,
    pub show_threats: bool,
    /// Asks before an action that loses at once. Settings from before there was a guard are no new player's.
    #[serde(default)]
    pub ask_first: bool,
    pub rivals_speak: bool,
    /// The side last chosen against the computer; `None` is random.
    pub side: Option<Side>,
    pub clock: Option<TimeControl>,
    pub pie_rule: bool,
    pub across_table: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            volume: 70,
            ambience: 0,
            music: None,
            theme: Theme::all(false)[0].id.clone(),
            piece_set: None,
            board_skin: String::new(),
            effect_pack: String::new(),
            seen_rewards: Vec::new(),
            keeps_slow_3d: false,
            larger_text: false,
            high_contrast: false,
            motion: MotionChoice::System,
            haptics: true,
            default_level: Level::default().number(),
            confirm_moves: false,
            animation: Pace::Normal,
            coordinates: true,
            show_threats: false,
            ask_first: true,
            rivals_speak: true,
            side: Some(Side::White),
            clock: None,
            pie_rule: false,
            across_table: false,
        }
    }
}

impl Settings {
    /// Someone who has muted the game hears no music until they ask for it.
    pub fn music_volume(&self) -> u8 {
        const USUAL: u8 = 40;
        self.music.unwrap_or(self.volume.min(USUAL))
    }

    pub fn level(&self) -> Level {
        Level::from_number(self.default_level).unwrap_or_default()
    }
}

impl Document for Settings {
    const KEY: &str = "settings";
    const NAME: &str = text!("settings.settings");
    const VERSION: u32 = 1;

    /// What the player has changed here stays. A setting that is still at its default takes the other's value.
    fn merge(&mut self, imported: Settings) {
        let [mut own, imported, usual] = [&*self, &imported, &Settings::default()].map(|settings| json!(settings));
        for (name, value) in own.as_object_mut().into_iter().flatten().filter(|(name, value)| **value == usual[name]) {
            *value = imported[name].clone();
        }
        if let Ok(merged) = Settings::deserialize(&own) {
            *self = merged;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum Pace {
    Off,
    Fast,
    Normal,
    Slow,
}

impl Pace {
    /// How long a piece takes to move.
    pub fn seconds(self) -> f64 {
        match self {
            Pace::Off => 0.0,
            Pace::Fast => 0.14,
            Pace::Normal => 0.26,
            Pace::Slow => 0.5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum MotionChoice {
    /// As the device is set.
    System,
    Full,
    Reduced,
}
