//! Maps, the editor, and the player's library.

mod editor;
mod library;
mod share;
mod showcase;
#[cfg(test)]
mod tests;

use super::map_picker as picker;
use crate::app::host::LinkedFile;
use crate::app::kit::context::Context;
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::saves::shelves::{self, Recovery};
use crate::core::content::Content;
use crate::core::story::chapter::Chapter;
use crate::core::workshop::{self, Genre, chapter, code, map};
use crate::ui::Icon;
use crate::ui::widgets::Lead;
use editor::Editor;
use library::LibraryScreen;
use showcase::Showcase;
#[cfg(test)]
pub(in crate::app) use tests::tour;

pub(in crate::app) fn menu_entries(cx: &mut Context) -> Vec<MenuEntry> {
    let detail = if cx.store.load::<Recovery>().waiting().next().is_none() {
        text!("workshop.make_your_own")
    } else {
        text!("workshop.unsaved_work")
    };
    vec![MenuEntry::tile(Lead::Icon(Icon("pencil")), label!("workshop.workshop"), detail, open_library)]
}

pub(in crate::app) fn open_library(cx: &mut Context) {
    cx.open(LibraryScreen::default());
}

pub(in crate::app) fn edit_file(file: Box<dyn LinkedFile>, is_map: bool, cx: &mut Context) {
    open_library(cx);
    Editor::open_file(file, if is_map { map::blank() } else { chapter::blank() }, cx);
}

/// Plays a chapter from a step, and touches no saved progress.
pub(in crate::app) fn rehearse(chapter: Chapter, step: usize, cx: &mut Context) {
    let screen = crate::app::screens::story::rehearse(chapter, step, cx);
    cx.open_boxed(screen);
}

/// Opens a share code or a link. A chapter plays at once, so it is kept unasked. Says whether `bytes` were meant as one.
pub(in crate::app) fn open_code(bytes: &[u8], cx: &mut Context) -> bool {
    let Some(unpacked) = crate::core::json::decode(bytes).ok().and_then(|text| code::read(&text)) else { return false };
    // Read as a file first, since that names every fault with its place.
    let playable = unpacked.and_then(|file| Content::read(&file).and_then(|_| workshop::read(&file)));
    match playable {
        Ok(work) if Genre::of(&work) == Some(Genre::Chapter) => {
            let id = shelves::shelve_once(cx, &work);
            cx.open(Showcase::new(work.clone(), Some(id)));
            showcase::play(&work, cx);
        }
        Ok(work) => cx.open(Showcase::new(work, None)),
        Err(refusal) => cx.alert(text!("workshop.that_code_cannot"), refusal.to_string()),
    }
    true
}
