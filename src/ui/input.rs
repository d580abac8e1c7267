//! Raw input as the platform reports it, in order. Positions are in physical pixels.

use super::geometry::Point;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Pointer {
        pointer: Pointer,
        phase: Phase,
        at: Point,
    },
    /// Positive `lines` move the content up, as when reading on.
    Wheel {
        at: Point,
        lines: f32,
    },
    Key(Key),
    Typed(char),
    /// A screen reader pressed the region with this id.
    #[cfg_attr(all(desktop, not(test)), expect(dead_code, reason = "only a shell reports it"))]
    Activate(String),
    /// A screen reader went to the region with this id, and the keyboard's focus should follow.
    #[cfg_attr(all(desktop, not(test)), expect(dead_code, reason = "only a shell reports it"))]
    Focus(String),
    /// Whether the system asks for less motion: at the start, and again if that changes.
    ReducedMotion(bool),
    /// Android's Back, or a mouse's back button.
    Back,
    /// The window lost focus or the app left the foreground. Any press in progress is void.
    Paused,
    Resumed,
    Resized(Viewport),
    /// Text from the clipboard, after the paste shortcut or `Request::Paste`.
    Pasted(String),
    /// A file that the player dropped on the window, or chose after `Request::OpenFile`.
    FileOpened {
        name: String,
        bytes: Vec<u8>,
    },
    /// A watched file, when watching starts and after each save.
    #[cfg_attr(all(desktop, not(test)), expect(dead_code, reason = "only a shell reports it"))]
    FileChanged {
        name: String,
        bytes: Vec<u8>,
        /// The id of the chapter step to show.
        step: Option<String>,
    },
    /// What came of a request that ends outside the game, such as where a file was saved.
    Notice(String),
    Network(Incoming),
    /// The answer to `Request::Capture`, row by row from the top.
    Captured(Vec<super::gif::Pixel>),
    TurnNotices(Permit),
}

/// What came of asking for `Request::TurnNotices`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Permit {
    Granted,
    /// Only `Request::Nudge` can tell the player.
    WhileRunning,
    /// By the player, in the system's own question or settings.
    Forbidden,
    Unsupported,
    /// It may work later.
    Failed,
}

/// What came of a `Request::Network`.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Incoming {
    /// The status is 0 if no reply came.
    Reply {
        call: u32,
        status: u16,
        body: String,
    },
    Text {
        socket: u32,
        text: String,
    },
    /// It closed, or never opened.
    Closed {
        socket: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    /// The mouse and its main button. It moves without being down.
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Escape,
    Enter,
    Tab,
    /// Shift+Tab, or a gamepad's left shoulder.
    BackTab,
    /// Also a gamepad's left trigger.
    PageUp,
    /// Also a gamepad's right trigger.
    PageDown,
    Backspace,
    Delete,
    Space,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    WordLeft,
    WordRight,
    SelectLeft,
    SelectRight,
    SelectUp,
    SelectDown,
    SelectHome,
    SelectEnd,
    SelectAll,
    Copy,
    Cut,
    Undo,
    Redo,
    Save,
}

/// The drawing surface, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub width: f32,
    pub height: f32,
    /// Physical pixels to a point, as the system reports it.
    pub density: f32,
    /// What notches and system bars cover.
    pub insets: Insets,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}
