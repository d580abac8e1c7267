//! What the app needs from a platform, and what it asks of it. Tests supply their own.

use std::fmt;

use crate::ui::scene::Scene;

pub(crate) struct Host {
    pub storage: Box<dyn Storage>,
    pub clock: Box<dyn Clock>,
    /// Differs from run to run.
    pub seed: u64,
    pub abilities: Abilities,
    /// The server to play online at, until the player names another.
    pub server: Option<String>,
}

/// What this platform can do, so that screens offer nothing else.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Abilities {
    /// `Request::SaveFile` and `Request::OpenFile` work.
    pub files: bool,
    pub full_screen: bool,
    pub haptics: bool,
    /// `Request::CopyLink` works.
    pub links: bool,
    pub habitat: Habitat,
}

/// Where the game runs, as far as that decides what becomes of its saves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Habitat {
    #[default]
    Lasting,
    /// Safari, and every browser on iOS, deletes the saves after seven days of use without a visit.
    SafariTab,
    /// The site was added to the Home Screen or the Dock, where it has storage apart from the browser's.
    HomeScreen,
}

/// The largest file that the game opens, which a backup of some 200,000 games would be.
pub(crate) const MOST_FILE_BYTES: usize = 128 << 20;

/// Small named documents. A key holds lower-case letters, digits, `-` and `.`, and may start with one `folder/`.
pub(crate) trait Storage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError>;
    /// Atomic: after a crash the key holds the old value or the new one.
    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StorageError>;
    /// Removing a key that is absent succeeds.
    fn remove(&mut self, key: &str) -> Result<(), StorageError>;
    /// The whole keys in `folder`, which ends with `/`, or is empty for those in none.
    fn keys(&self, folder: &str) -> Result<Vec<String>, StorageError>;

    /// Whether one value can be damaged while the others survive, so that a second copy is worth its room.
    fn wants_copies(&self) -> bool {
        true
    }

    /// Keeps other windows waiting at their own `set_locked(true)`.
    fn set_locked(&mut self, _is_locked: bool) {}

    /// For storage that finishes its writes later: whether some are under way, or why it is still trying.
    fn is_writing(&self) -> Result<bool, StorageError> {
        Ok(false)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StorageError {
    Full,
    Forbidden,
    Other(String),
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StorageError::Full => f.write_str("storage is full"),
            StorageError::Forbidden => f.write_str("storage is not allowed"),
            StorageError::Other(cause) => f.write_str(cause),
        }
    }
}

/// A file that was named on the command line, to edit or to watch. Errors are whole clauses.
pub(crate) trait LinkedFile {
    /// The same from any working folder.
    fn path(&self) -> String;
    /// `None` if there is no such file.
    fn read(&self) -> Result<Option<Vec<u8>>, String>;
    /// Atomic: after a crash the file holds the old contents or the new.
    fn write(&mut self, contents: &str) -> Result<(), String>;
}

pub(crate) trait Clock {
    /// Seconds from any fixed moment. It never runs backwards, and moves within a frame too.
    fn seconds(&self) -> f64;
    /// Seconds since 1970 in UTC, by the device's clock.
    fn unix_time(&self) -> i64;
    /// Seconds that local time is ahead of UTC.
    fn utc_offset(&self) -> i32;
}

/// The app's answer to one turn of the loop.
pub(crate) struct Frame {
    pub scene: Scene,
    pub requests: Vec<Request>,
    /// Seconds until the next frame is due without input: zero while something moves or thinks,
    /// and `None` when the game is idle.
    pub wake_in: Option<f64>,
    /// Seconds of this frame that went into search.
    pub search_time: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// `volume` is above 0 and at most 1.
    Play {
        sound: Sound,
        volume: f32,
    },
    /// A light tick in the hand.
    Haptic,
    Copy(String),
    /// Copies an address at which the game opens this share code.
    CopyLink(String),
    /// Offers a message and a link to this code to the share sheet. Without a sheet it is copied, and answered by
    /// `Event::Notice`. Without a web address the bare code stands for the link. A code may be a whole link already.
    Share {
        message: String,
        code: String,
    },
    /// Whether the screen holds one player's secrets. While it does, the app switcher must not show it, and
    /// afterwards a screen reader's log must forget it.
    Secret(bool),
    /// Answered by `Event::Pasted`, or by `Event::Notice` when there is nothing to paste.
    Paste,
    /// Answered by `Event::Notice`, unless the player cancels.
    SaveFile {
        name: String,
        contents: String,
    },
    /// The same, for a file that is not text.
    SavePicture {
        name: &'static str,
        contents: Vec<u8>,
    },
    /// Paints a scene off screen, at this size in pixels. The next frame has `Event::Captured`.
    Capture {
        scene: Scene,
        size: [u16; 2],
    },
    /// Answered by `Event::TurnNotices`, unless it is to stop them.
    TurnNotices(TurnNotices),
    /// Words for a player who is in another window. A platform with turn notices of its own ignores them.
    Nudge(String),
    /// Answered by `Event::FileOpened`, unless the player cancels.
    OpenFile,
    /// Shows or hides a phone's keyboard.
    Keyboard(bool),
    ToggleFullScreen,
    /// Words for a screen reader to say once it has finished speaking. Desktops ignore them.
    Announce(String),
    /// Loops a track in place of the last, at a volume from 0, which stops it, to 1. The platform silences it during
    /// a pause.
    Ambience(Track, f32),
    Network(Outgoing),
    /// Back was pressed on the first screen. Only Android acts on it.
    Leave,
}

/// Whose slow games to tell of while the game is closed.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct TurnNotices {
    /// What the address of each call begins with.
    pub api: String,
    pub token: String,
    pub wish: NoticeWish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum NoticeWish {
    /// The system may put its question to the player.
    Ask,
    /// As at the last run, with no question.
    Keep,
    Stop,
}

/// Work for the network, which no frame waits for. What comes of it is an `Event::Network`.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Outgoing {
    /// A POST of JSON if there is a body, and otherwise a GET. It follows no redirect, and is always answered.
    Call {
        call: u32,
        url: String,
        headers: Vec<(&'static str, String)>,
        body: Option<String>,
    },
    /// Opens a WebSocket in place of any earlier one.
    Connect {
        socket: u32,
        url: String,
    },
    /// It waits for the socket to open.
    Send(String),
    Disconnect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Move,
    Capture,
    Swap,
    /// Gold is spent.
    Coin,
    Check,
    /// A box opens, or the centre pulses.
    Reveal,
    LowTime,
    Win,
    Loss,
    Draw,
}

pub(crate) struct OpenedFile {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The id of the chapter step to open.
    pub step: Option<String>,
}

/// The river alone, or music with its weather.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Track {
    #[default]
    Water,
    Calm,
    Night,
    Wind,
    Storm,
}
