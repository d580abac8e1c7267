//! One editor for chapters and maps: opening, saving, testing and leaving.

mod balance;
mod chapter;
pub(super) mod controls;
mod desk;
mod dialog;
mod easel;
mod goal;
mod home;
mod inspector;
mod map;
mod moves_grid;
mod panes;
mod piece;
mod place;
mod proof;
mod puzzle;
mod questions;
mod replies;
mod report;
mod view;

use serde_json::Value;

use super::shelves::{self, Address, Recovery, Unsaved};
use crate::app::host::LinkedFile;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::games::Details;
use crate::app::screens::game;
use crate::core::json::document;
use crate::core::story::chapter::Chapter;
use crate::core::wachesaw::Rules;
use crate::core::{Loaded, Player, Problem, Record, Refusal, Timeline, workshop};
use crate::ui::Ui;
use crate::ui::widgets::Scroll;
use desk::Desk;
use home::{Home, NotSaved, Target};
pub(super) use inspector::Inspector;
use place::Place;
use questions::Question;
use report::Report;

pub(super) struct Editor {
    desk: Desk,
    home: Home,
    /// The work's text as it is saved; for a new work, as it began.
    saved: String,
    /// For each depth of place, the place that was last there and how far it is scrolled.
    scrolls: [(Option<Place>, Scroll); 3],
    /// The form's height in the last pass. It shrinks when a phone's keyboard comes up.
    form_height: f32,
    question: Option<Question>,
}

impl Editor {
    fn new(work: Value, home: Home) -> Editor {
        let desk = Desk::new(work);
        Editor {
            saved: desk.draft.text().to_owned(),
            desk,
            home,
            scrolls: Default::default(),
            form_height: 0.0,
            question: None,
        }
    }

    /// Edits a work that joins the library when it is first saved.
    pub fn create(mut work: Value, cx: &mut Context) {
        workshop::chapter::identify(&mut work, shelves::new_id(cx));
        let target = Target::Library(shelves::new_id(cx));
        let editor = Editor::new(work, Home::new(target, cx));
        cx.open(editor);
    }

    pub fn open_item(id: &str, cx: &mut Context) {
        Editor::open(Target::Library(id.to_owned()), None, cx);
    }

    /// `blank` is the work to begin with if there is no such file yet.
    pub fn open_file(file: Box<dyn LinkedFile>, mut blank: Value, cx: &mut Context) {
        workshop::chapter::identify(&mut blank, shelves::new_id(cx));
        Editor::open(Target::File(file), Some(blank), cx);
    }

    fn open(target: Target, blank: Option<Value>, cx: &mut Context) {
        let home = Home::new(target, cx);
        let recovery = cx.store.load::<Recovery>();
        let unsaved = recovery.waiting().find(|draft| draft.address == home.address());
        Editor::load(home, blank, unsaved, cx);
    }

    /// A file cannot be reached from the library, so its unsaved work becomes a work of the library.
    pub fn recover(unsaved: &Unsaved, cx: &mut Context) {
        let id = match &unsaved.address {
            Address::Library(id) => id.clone(),
            Address::File(_) => shelves::new_id(cx),
        };
        let is_map = workshop::Genre::of(&unsaved.work) == Some(workshop::Genre::Map);
        let blank = if is_map { workshop::map::blank() } else { workshop::chapter::blank() };
        let home = Home::new(Target::Library(id), cx);
        Editor::load(home, Some(blank), Some(unsaved), cx);
    }

    fn load(mut home: Home, blank: Option<Value>, unsaved: Option<&Unsaved>, cx: &mut Context) {
        let read = home.read(cx).map_err(|cause| Problem::new("", cause).into()).and_then(|bytes| {
            home.acknowledge(bytes.as_deref());
            if bytes.as_deref().is_some_and(document::has_comments) {
                cx.alert(text!("editor.saving_will_drop_comments"), text!("editor.field_whose_name_starts"));
            }
            let missing = || Problem::new("", text!("editor.it_is_no_longer")).into();
            bytes.map_or_else(|| blank.ok_or_else(missing), |bytes| workshop::read(&bytes))
        });
        let mut editor = match read {
            Ok(work) => Editor::new(work, home),
            Err(refusal) => return cx.alert(text!("editor.it_cannot_be_edited"), Refusal::to_string(&refusal)),
        };
        if let Some(unsaved) = unsaved {
            // Not as a change: one Undo would take it all back, and leave nothing to ask about on leaving.
            editor.desk = Desk::new(unsaved.work.clone());
            editor.home.adopt(unsaved, cx);
            cx.notify(text!("editor.your_unsaved_work"));
        }
        cx.open(editor);
    }

    fn is_changed(&self) -> bool {
        self.desk.draft.text() != self.saved
    }

    fn is_saved(&self) -> bool {
        !self.is_changed() && self.home.based_on.is_some()
    }

    /// Says whether it was saved.
    fn save(&mut self, cx: &mut Context) -> bool {
        match self.home.save(self.desk.work(), cx) {
            Ok(()) => {
                self.saved = self.desk.draft.text().to_owned();
                return true;
            }
            Err(NotSaved::Changed) => self.question = Some(Question::conflict()),
            Err(NotSaved::Failed(cause)) => {
                cx.alert(text!("editor.it_was_not_saved"), text!("editor.your_work_is_still", cause))
            }
        }
        false
    }

    fn keep_copy(&mut self, at_once: bool, cx: &mut Context) {
        let unsaved = self.is_changed().then(|| self.desk.draft.work());
        self.home.keep_copy(self.desk.draft.revision(), unsaved, at_once, cx);
    }

    /// Closes without saving.
    fn close(&mut self, cx: &mut Context) {
        self.saved = self.desk.draft.text().to_owned();
        self.home.discard(cx);
        cx.close();
    }

    /// Plays the map, the step in view, or the whole chapter. The editor waits underneath.
    fn play_test(&self, cx: &mut Context) {
        if self.desk.is_map() {
            return match Rules::from_json(self.desk.draft.text().as_bytes()) {
                Ok(loaded) => {
                    let mut record = Record::new(Timeline::<Rules>::new(loaded.value.into()));
                    record.black = Player::Computer(cx.settings().level());
                    game::play(record, Details { is_trial: true, ..Details::default() }, cx);
                }
                refused => refuse(cx, &refused),
            };
        }
        let excerpt = self.desk.place.step().map(|step| workshop::chapter::excerpt(self.desk.work(), step));
        match Chapter::from_json(excerpt.as_ref().unwrap_or(self.desk.work()).to_string().as_bytes()) {
            Ok(loaded) => super::rehearse(loaded.value, 0, cx),
            refused => refuse(cx, &refused),
        }
    }
}

pub(super) fn refuse<T>(cx: &mut Context, reading: &Result<Loaded<T>, Refusal>) {
    let report = Report::of(reading);
    cx.alert(&report.headline, report.details.join("\n"));
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.view(ui, cx);
        if self.desk.inspector.has_work() || self.desk.balance.is_running() {
            ui.keep_moving();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.keep_copy(false, cx);
        self.desk.inspector.update(cx);
        self.desk.balance.update(&self.desk.rules.setup, cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        if self.is_changed() {
            self.home.restore_copy(self.desk.draft.work(), cx);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.keep_copy(true, cx);
        if !cx.is_paused {
            self.desk.fields.blur();
            self.pass_on_wishes(cx);
        }
    }
}
