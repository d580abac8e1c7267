//! What a key means with the modifiers held, the same on every platform.

use serde::Deserialize;

use crate::ui::input::Key;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    /// Command on a Mac.
    pub meta: bool,
}

impl Modifiers {
    /// Control with Alt is AltGr, which types characters.
    pub fn is_command(self) -> bool {
        (self.control && !self.alt) || self.meta
    }
}

/// `name` is as in a browser's `KeyboardEvent.key`.
pub(super) fn key_named(name: &str, held: Modifiers) -> Option<Key> {
    let moving = |plain, shifted| if held.shift { shifted } else { plain };
    let by_words = held.control || held.alt;
    Some(match name {
        "Escape" => Key::Escape,
        "Enter" => Key::Enter,
        " " => Key::Space,
        "Tab" => moving(Key::Tab, Key::BackTab),
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "ArrowLeft" if held.meta => moving(Key::Home, Key::SelectHome),
        "ArrowRight" if held.meta => moving(Key::End, Key::SelectEnd),
        "ArrowLeft" => moving(if by_words { Key::WordLeft } else { Key::Left }, Key::SelectLeft),
        "ArrowRight" => moving(if by_words { Key::WordRight } else { Key::Right }, Key::SelectRight),
        "ArrowUp" => moving(Key::Up, Key::SelectUp),
        "ArrowDown" => moving(Key::Down, Key::SelectDown),
        "Home" => moving(Key::Home, Key::SelectHome),
        "End" => moving(Key::End, Key::SelectEnd),
        _ if !held.is_command() => return None,
        "a" | "A" => Key::SelectAll,
        "c" | "C" => Key::Copy,
        "x" | "X" => Key::Cut,
        "s" | "S" => Key::Save,
        "z" | "Z" if !held.shift => Key::Undo,
        "z" | "Z" | "y" | "Y" => Key::Redo,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
