//! Maps, the editor, and the player's library.

mod editor;
mod library;
pub(super) mod picker;
mod share;
mod shelves;
mod showcase;
#[cfg(test)]
mod tests;
mod watch;

use serde_json::Value;

use super::context::Context;
use super::host::LinkedFile;
use super::screens::MenuEntry;
use super::store::{Document, Store};
use crate::core::content::Content;
use crate::core::story::chapter::Chapter;
use crate::core::wachesaw::MapTheme;
use crate::core::workshop::{self, Genre, chapter, code, map};
use crate::ui::Icon;
use crate::ui::color::Color;
use crate::ui::widgets::Lead;
use editor::Editor;
use library::LibraryScreen;
use shelves::{Library, Recovery};
use showcase::Showcase;
#[cfg(test)]
pub(super) use tests::tour;
pub(super) use watch::Watch;

pub(super) fn menu_entries(cx: &mut Context) -> Vec<MenuEntry> {
    let detail = if cx.store.load::<Recovery>().drafts.is_empty() {
        text!("workshop.make_your_own")
    } else {
        text!("workshop.unsaved_work")
    };
    vec![MenuEntry::tile(Lead::Icon(Icon("pencil")), text!("workshop.workshop"), detail, open_library)]
}

/// Merges one document of a backup, if `key` is the library's.
pub(super) fn import(store: &mut Store, key: &str, value: &Value) -> Option<Result<(), String>> {
    match key {
        Library::KEY => Some(store.import::<Library>(value)),
        Recovery::KEY => Some(store.import::<Recovery>(value)),
        _ => None,
    }
}

pub(super) fn open_library(cx: &mut Context) {
    cx.open(LibraryScreen::default());
}

pub(super) fn edit_file(file: Box<dyn LinkedFile>, is_map: bool, cx: &mut Context) {
    open_library(cx);
    Editor::open_file(file, if is_map { map::blank() } else { chapter::blank() }, cx);
}

/// Plays a chapter from a step, and touches no saved progress.
fn rehearse(chapter: Chapter, step: usize, cx: &mut Context) {
    let screen = super::story::rehearse(chapter, step, cx);
    cx.open_boxed(screen);
}

/// Opens a share code or a link. Says whether `bytes` were meant as one.
pub(super) fn open_code(bytes: &[u8], cx: &mut Context) -> bool {
    let Some(unpacked) = crate::core::json::decode(bytes).ok().and_then(|text| code::read(&text)) else { return false };
    // Read as a file first, since that names every fault with its place.
    let playable = unpacked.and_then(|file| Content::read(&file).and_then(|_| workshop::read(&file)));
    match playable {
        Ok(work) => {
            cx.open(Showcase::new(work.clone(), None));
            if Genre::of(&work) == Some(Genre::Chapter) {
                showcase::play(&work, cx);
            }
        }
        Err(refusal) => cx.alert(text!("workshop.that_code_cannot"), refusal.to_string()),
    }
    true
}

/// The light and the dark squares of a map's theme, or `None` for the player's own.
pub(super) fn theme_squares(theme: MapTheme) -> Option<[Color; 2]> {
    let colors = match theme {
        MapTheme::Classic => return None,
        MapTheme::Sand => [0xf3e6c4, 0xd2b27c],
        MapTheme::Forest => [0xebecd0, 0xa9b98a],
        MapTheme::Stone => [0xe2e0da, 0xaaa9a6],
        MapTheme::Dusk => [0xe8dbe4, 0xa98fae],
    };
    Some(colors.map(Color::rgb))
}
