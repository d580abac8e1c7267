//! What a shell and the game say to each other: a JSON object with a `type`, and bytes beside it for
//! files and sounds. Places and sizes are in physical pixels.

use serde::{Deserialize, Serialize};

#[cfg(any(test, target_arch = "wasm32"))]
use crate::platform::gamepad::Reading;
use crate::platform::keys::Modifiers;
use crate::platform::sound::Take;
use crate::ui::input::Phase;

/// From the shell to the game.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Message {
    /// Comes before the game starts, as does the first `Viewport`.
    Setup(Setup),
    Viewport {
        width: f32,
        height: f32,
        density: f32,
        /// Left, top, right and bottom.
        insets: [f32; 4],
    },
    /// The mouse, when there is no `finger`.
    Pointer {
        finger: Option<u64>,
        #[serde(with = "PhaseName")]
        phase: Phase,
        x: f32,
        y: f32,
    },
    Wheel {
        x: f32,
        y: f32,
        lines: f32,
    },
    /// Named as in a browser's `KeyboardEvent.key`.
    Key {
        name: String,
        #[serde(default)]
        held: Modifiers,
    },
    Typed {
        text: String,
    },
    /// Every pad, whether or not it has changed. `seconds` are from any fixed moment.
    #[cfg(any(test, target_arch = "wasm32"))]
    Gamepads {
        pads: Vec<Reading>,
        seconds: f64,
    },
    /// A screen reader pressed a region.
    Activate {
        id: String,
    },
    /// A screen reader went to a region.
    Focus {
        id: String,
    },
    ReducedMotion {
        reduced: bool,
    },
    Back,
    Paused,
    Resumed,
    Pasted {
        text: String,
    },
    /// The bytes are the file's contents.
    File {
        name: String,
    },
    /// The same, for a watched file.
    FileChanged {
        name: String,
        step: Option<String>,
    },
    /// A link that was followed to the installed app, or text that was shared to it.
    #[cfg(not(target_arch = "wasm32"))]
    Link {
        text: String,
    },
    /// How a phone's `Command::SaveFile` ended, unless it was cancelled.
    #[cfg(not(target_arch = "wasm32"))]
    Saved {
        name: String,
        failure: Option<String>,
    },
    #[cfg(not(target_arch = "wasm32"))]
    NotOpened {
        name: String,
        failure: String,
    },
    /// The phone has no app for choosing a file, or none to share with.
    #[cfg(not(target_arch = "wasm32"))]
    NoApp,
    Notice {
        text: String,
    },
    #[cfg(target_arch = "wasm32")]
    Network {
        heard: crate::ui::input::Incoming,
    },
    TurnNotices {
        permit: crate::ui::input::Permit,
    },
    /// The GL context is a new, empty one.
    GraphicsLost,
    /// The time named by `Command::Wake` has come.
    Tick,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Setup {
    /// Where saves go on a phone.
    #[cfg(not(target_arch = "wasm32"))]
    pub folder: std::path::PathBuf,
    /// The folder that the page was served from.
    #[cfg(target_arch = "wasm32")]
    pub server: Option<String>,
    pub full_screen: bool,
    pub haptics: bool,
    pub links: bool,
    pub habitat: crate::app::host::Habitat,
    /// Asks for `Command::Mirror`.
    pub mirror: bool,
    /// Asks for `Command::Probe` after each frame.
    pub probe: bool,
}

/// From the game to the shell.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Command<'a> {
    /// Ends each frame: the next is due after `seconds`, or when that is null, after a message.
    Wake {
        seconds: Option<f64>,
    },
    /// The bytes are a WAV file.
    LoadSound {
        name: String,
    },
    Play {
        name: String,
        volume: f32,
    },
    /// The next `Ambience` is of another track, which the page is to ask for.
    #[cfg(target_arch = "wasm32")]
    Track,
    /// The bytes are its WAV file.
    #[cfg(target_arch = "wasm32")]
    LoadTrack,
    /// Any bytes are a WAV file to loop in place of the last. Zero stops it, and the shell does so itself during a pause.
    Ambience {
        volume: f32,
    },
    Announce {
        text: &'a str,
    },
    /// The bytes are the JSON of mirror.rs. It comes when the regions or the focus have changed.
    Mirror,
    Haptic,
    Copy {
        text: &'a str,
    },
    CopyLink {
        code: &'a str,
    },
    Share {
        message: &'a str,
        code: &'a str,
    },
    /// A phone gets this instead, with the link already made.
    #[cfg(not(target_arch = "wasm32"))]
    ShareText {
        text: &'a str,
    },
    Secret {
        secret: bool,
    },
    Paste,
    /// The bytes are the file's contents.
    SaveFile {
        name: &'a str,
    },
    OpenFile,
    /// Comes first: the shell reads no more than this of any file that is chosen or dropped.
    LimitFiles {
        bytes: usize,
    },
    ToggleFullScreen,
    Keyboard {
        shown: bool,
    },
    Leave,
    TurnNotices(&'a crate::app::host::TurnNotices),
    #[cfg(target_arch = "wasm32")]
    Network {
        errand: &'a crate::app::host::Outgoing,
    },
    /// The bytes are the probe's JSON.
    Probe,
    #[cfg(target_arch = "wasm32")]
    Crashed {
        text: &'a str,
    },
}

#[derive(Deserialize)]
#[serde(remote = "Phase", rename_all = "camelCase")]
pub(super) enum PhaseName {
    Down,
    Move,
    Up,
    Cancel,
}

pub(super) fn sound_name(Take { sound, number }: Take) -> String {
    format!("{sound:?}-{number}").to_lowercase()
}
