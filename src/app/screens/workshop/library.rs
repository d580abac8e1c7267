//! The workshop's first screen: the player's maps and chapters.

use serde_json::Value;

use super::editor::Editor;
use super::editor::controls::{authored_row, button_row, note, wide_button};
use super::shelves::{Address, Library, Recovery, Unsaved};
use super::showcase::Showcase;
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::Place;
use crate::core::json::document::Lenient;
use crate::core::workshop::{self, Genre, chapter, map};
use crate::ui::geometry::Rect;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Lead, Page, Row};
use crate::ui::{Icon, Input, Label, Ui};

#[derive(Default)]
pub(super) struct LibraryScreen {
    page: Page,
    library: Library,
    recovery: Recovery,
}

/// What kind of work it is, and how large.
pub(super) fn summary(work: &Value) -> (Icon, String) {
    if Genre::of(work) == Some(Genre::Map) {
        let [width, height] = ["width", "height"].map(|side| work.field("board").field(side).count().unwrap_or(5));
        return (Icon("map"), text!("workshop.map_width_height", width, height));
    }
    match chapter::steps(work).len() {
        1 => (Icon("book"), text!("workshop.chapter_of_one_step").to_owned()),
        steps => (Icon("book"), text!("workshop.chapter_of_steps", steps)),
    }
}

fn entry(ui: &mut Ui, column: &mut Rect, label: Label, row: Row) -> bool {
    let area = column.cut_top(Row::HEIGHT);
    column.cut_top(GAP);
    ui.is_visible(area) && authored_row(ui, area, label, row)
}

fn draft_row(ui: &mut Ui, column: &mut Rect, label: Label, draft: &Unsaved, cx: &mut Context) {
    let detail = match &draft.address {
        Address::Library(_) => summary(&draft.work).1,
        Address::File(path) => text!("workshop.changes_to", path),
    };
    let (icon, tint) = if draft.is_discarded { ("bin", ui.theme.muted) } else { ("pencil", ui.theme.caution) };
    let title = workshop::title(&draft.work);
    if entry(ui, column, label, Row { tint: Some(tint), ..Row::new(Lead::Icon(Icon(icon)), &title, &detail) }) {
        Editor::recover(draft, cx);
    }
}

impl Screen for LibraryScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("workshop.workshop"), |ui, column| {
            let new = [
                Button::primary(label!("workshop.new_map")).icon(Icon("map")),
                Button::primary(label!("workshop.new_chapter")).icon(Icon("book")),
            ];
            if let Some(index) = button_row(ui, column, &new) {
                Editor::create(if index == 0 { map::blank() } else { chapter::blank() }, cx);
            }
            let bring = [
                Button::new(label!("workshop.paste_code")).icon(Icon("paste")),
                Button::new(label!("workshop.open_file")).icon(Icon("import")),
            ];
            if let Some(index) = button_row(ui, column, &bring[..1 + usize::from(cx.abilities.files)]) {
                cx.request(if index == 0 { Request::Paste } else { Request::OpenFile });
            }
            let browse = Button::new(label!("works.browse")).icon(Icon("globe"));
            if cx.online.server().is_some() && wide_button(ui, column, browse) {
                cx.go_online(Place::Works);
            }
            let (discarded, waiting): (Vec<_>, Vec<_>) =
                self.recovery.drafts.iter().partition(|draft| draft.is_discarded);
            if !waiting.is_empty() {
                ui.heading(column, text!("workshop.not_saved_yet"));
            }
            for (number, draft) in (1..).zip(waiting) {
                draft_row(ui, column, label!("workshop.draft_number", number).keyed(number), draft, cx);
            }
            ui.heading(column, text!("workshop.your_library"));
            if self.library.items.is_empty() {
                note(ui, column, text!("workshop.maps_and_chapters"));
            }
            for (number, item) in (1..).zip(&self.library.items) {
                let ((icon, detail), title) = (summary(&item.work), workshop::title(&item.work));
                if entry(
                    ui,
                    column,
                    label!("workshop.work_number", number).keyed(number),
                    Row::new(Lead::Icon(icon), &title, &detail),
                ) {
                    cx.open(Showcase::new(item.work.clone(), Some(item.id.clone())));
                }
            }
            if !discarded.is_empty() {
                ui.heading(column, text!("workshop.discarded_lately"));
            }
            for (number, draft) in (1..).zip(discarded) {
                draft_row(ui, column, label!("workshop.discarded_number", number).keyed(number), draft, cx);
            }
        });
        // Here a map or a chapter is meant for the library, rather than for playing at once.
        let brought = ui.take(|input| match input {
            Input::Pasted(text) => workshop::read(text.as_bytes()).ok(),
            Input::File(bytes) => workshop::read(bytes).ok(),
            _ => None,
        });
        if let Some(work) = brought {
            cx.open(Showcase::new(work, None));
        } else if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        (self.library, self.recovery) = (cx.store.load(), cx.store.load());
    }
}
