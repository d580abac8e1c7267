//! One work, from the library or just received: play it, edit it, share it.

use serde_json::Value;

use super::editor::controls::{button_row, note, wide_button};
use super::editor::{Editor, Inspector, refuse};
use super::shelves::{self, Library};
use super::{library, picker, share};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::Place;
use crate::app::saves::copies;
use crate::app::screens::NewGame;
use crate::app::screens::story;
use crate::app::table::Present;
use crate::core::Game;
use crate::core::content::Content;
use crate::core::json::document::Lenient;
use crate::core::workshop::{self, Genre, chapter};
use crate::ui::board::{Board, BoardModel};
use crate::ui::geometry::Rect;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Answer, Button, Dialog, Page};
use crate::ui::{Icon, Ui};

pub(super) struct Showcase {
    work: Value,
    /// Its id in the library, if it is there.
    id: Option<String>,
    /// The map, or the chapter's first puzzle.
    preview: Option<BoardModel>,
    about: String,
    /// The published work that it is a copy of.
    original: Option<String>,
    inspector: Inspector,
    page: Page,
    deleting: Option<Dialog>,
}

impl Showcase {
    pub fn new(work: Value, id: Option<String>) -> Showcase {
        let inspector = Inspector::default();
        Showcase {
            work,
            id,
            preview: None,
            about: String::new(),
            original: None,
            inspector,
            page: Page::default(),
            deleting: None,
        }
    }

    fn keep(&mut self, cx: &mut Context) -> String {
        self.id.get_or_insert_with(|| shelves::shelve(cx, &self.work)).clone()
    }

    fn duplicate(&self, cx: &mut Context) {
        let mut copy = self.work.clone();
        let title: String = workshop::title(&copy).chars().take(50).collect();
        let key = if Genre::of(&copy) == Some(Genre::Map) { "name" } else { "title" };
        *copy.field_mut(key) = text!("workshop.title_copy", title).into();
        chapter::identify(&mut copy, shelves::new_id(cx));
        shelves::shelve(cx, &copy);
        cx.close();
    }

    fn confirm_deletion(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(dialog) = &mut self.deleting else { return };
        let buttons = [Button::new(label!("common.cancel")), Button::primary(label!("common.delete"))];
        let Some(answer) =
            dialog.ask(ui, text!("workshop.delete_it"), text!("workshop.this_cannot_be_undone"), &buttons)
        else {
            return;
        };
        self.deleting = None;
        if answer == Answer::Button(1) {
            cx.store.update(|library: &mut Library| library.items.retain(|item| Some(&item.id) != self.id.as_ref()));
            cx.close();
        }
    }
}

/// A copy of a published work leads to its page. Any other work can be published.
fn go_online(ui: &mut Ui, column: &mut Rect, work: &Value, original: Option<&str>, cx: &mut Context) {
    let label = if original.is_some() { label!("works.its_page") } else { label!("works.publish") };
    if wide_button(ui, column, Button::new(label).icon(Icon("globe"))) {
        cx.go_online(original.map_or_else(|| Place::Publishing(work.clone()), |id| Place::Work(id.to_owned())));
    }
}

pub(super) fn play(work: &Value, cx: &mut Context) {
    let file = work.to_string();
    let reading = Content::read(file.as_bytes());
    if reading.is_err() {
        return refuse(cx, &reading);
    }
    match reading.map(|loaded| loaded.value) {
        Ok(Content::Rules(rules)) => {
            let screen = NewGame::with_either_opponent(rules, cx);
            cx.open(screen);
        }
        // Progress is worth keeping only where there is more than one step, or a rating waits for it.
        Ok(Content::Chapter(chapter)) if chapter.steps.len() == 1 && copies::source(work).is_none() => {
            super::rehearse(chapter, 0, cx)
        }
        Ok(Content::Chapter(chapter)) => story::open_chapter(chapter, &file, None, cx),
        _ => {}
    }
}

impl Screen for Showcase {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let mut footer = Page::footer(&mut area);
        let title = workshop::title(&self.work);
        let mut tapped = None;
        let leaves = self.page.show(ui, area, &title, |ui, column| {
            if let Some(preview) = &self.preview {
                Board::diagram(ui, column.cut_top((area.h * 0.45).min(column.w)), preview, None);
                column.cut_top(2.0 * GAP);
            }
            note(ui, column, &self.about);
            if cx.online.server().is_some() {
                go_online(ui, column, &self.work, self.original.as_deref(), cx);
            }
            tapped = match self.id {
                None => button_row(ui, column, &[Button::new(label!("workshop.keep_in_my_library")).icon(Icon("add"))]),
                Some(_) => {
                    let buttons = [
                        Button::new(label!("common.duplicate")).icon(Icon("copy")),
                        Button::new(label!("common.delete")).icon(Icon("bin")),
                    ];
                    button_row(ui, column, &buttons)
                }
            };
            share::controls(ui, column, text!("workshop.share"), cx, || self.work.clone())
                .into_iter()
                .for_each(|shared| self.inspector.look_over(&shared));
        });
        ui.excuse_cut(&title);
        let edit = footer.cut_left((footer.w - GAP) / 2.0);
        footer.cut_left(GAP);
        if Button::new(label!("workshop.edit")).icon(Icon("pencil")).show(ui, edit) {
            Editor::open_item(&self.keep(cx), cx);
        }
        if Button::primary(label!("common.play")).icon(Icon("play")).show(ui, footer) {
            play(&self.work, cx);
        }
        match tapped {
            Some(_) if self.id.is_none() => {
                self.keep(cx);
                cx.notify_if_saved::<Library>(text!("workshop.it_is"));
            }
            Some(0) => self.duplicate(cx),
            Some(_) => self.deleting = Some(Dialog::default()),
            None if leaves => cx.close(),
            None => {}
        }
        self.confirm_deletion(ui, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.inspector.update(cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        let library = cx.store.load::<Library>();
        let is_this = |item: &&shelves::Item| self.id.as_ref().map_or(item.work == self.work, |id| *id == item.id);
        let item = library.items.iter().find(is_this);
        self.id = item.map(|item| item.id.clone());
        item.into_iter().for_each(|item| self.work.clone_from(&item.work));
        self.original = copies::original(&self.work).map(str::to_owned);
        (self.preview, self.about) = match Content::read(self.work.to_string().as_bytes()).map(|loaded| loaded.value) {
            Ok(Content::Rules(rules)) => {
                let description: String = rules.setup.description.chars().take(400).collect();
                (
                    Some(rules.board(&rules.start())),
                    format!("{}\n{description}", picker::outline(&rules)).trim().to_owned(),
                )
            }
            Ok(Content::Chapter(chapter)) => {
                let first = chapter.steps.iter().find_map(|step| step.puzzle());
                (first.map(|puzzle| puzzle.rules.board(&puzzle.start)), library::summary(&self.work).1)
            }
            _ => (None, text!("workshop.it_cannot_be_played").to_owned()),
        };
    }
}
