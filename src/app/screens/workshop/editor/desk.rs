//! The work on the author's desk, and everything that the forms share.

use std::sync::Arc;

use serde_json::Value;

use super::balance::BalanceTest;
use super::easel::Easel;
use super::inspector::Inspector;
use super::moves_grid::MovesGrid;
use super::place::{MapTab, Place};
use super::replies::Rehearsal;
use crate::app::kit::context::Context;
use crate::app::screens::workshop::share;
use crate::core::json::document::Lenient;
use crate::core::wachesaw::{Rules, Setup};
use crate::core::workshop::draft::Draft;
use crate::core::workshop::{Genre, board, chapter, map};
use crate::strings::capitalised;
use crate::ui::Ui;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{TextField, TextFields};

/// Changes that are undone together.
#[derive(Clone, Copy, Debug)]
pub(super) enum Run {
    Alone,
    /// The word being typed.
    Word,
    /// The stroke being painted.
    Stroke,
}

pub(super) struct Desk {
    pub draft: Draft<Place>,
    pub place: Place,
    /// The map being edited, which may not be playable, or the rules of the step in view.
    pub rules: Arc<Rules>,
    pub fields: TextFields,
    pub easel: Easel,
    pub inspector: Inspector,
    pub rehearsal: Rehearsal,
    pub moves_grid: MovesGrid,
    pub balance: BalanceTest,
    /// The entry of the list in view that shows its tools.
    pub arranged: Option<usize>,
    /// A form has asked for the map picker.
    pub wants_map: bool,
    /// Something to tell the author about the last change.
    pub notice: Option<String>,
    /// What `rules` were read from.
    rules_source: Value,
}

impl Desk {
    pub fn new(work: Value) -> Desk {
        let mut desk = Desk {
            place: Desk::first_place(&work),
            draft: Draft::new(work),
            rules: Rules::classic(),
            fields: TextFields::default(),
            easel: Easel::default(),
            inspector: Inspector::default(),
            rehearsal: Rehearsal::default(),
            moves_grid: MovesGrid::default(),
            balance: BalanceTest::default(),
            arranged: None,
            wants_map: false,
            notice: None,
            rules_source: Value::Null,
        };
        desk.follow_work();
        desk
    }

    fn first_place(work: &Value) -> Place {
        if Genre::of(work) == Some(Genre::Map) { Place::Map(MapTab::Board) } else { Place::Chapter }
    }

    pub fn work(&self) -> &Value {
        self.draft.work()
    }

    pub fn is_map(&self) -> bool {
        matches!(self.place, Place::Map(_) | Place::Piece(_))
    }

    /// The step in view, or null.
    pub fn step(&self) -> &Value {
        self.place.step().and_then(|index| chapter::steps(self.work()).get(index)).unwrap_or(&Value::Null)
    }

    /// What the form in view is about: a line, a step or the whole work.
    pub fn subject(&self) -> &Value {
        match self.place {
            Place::Line(_, line) => &self.step().field("lines")[line],
            place if place.step().is_some() => self.step(),
            _ => self.work(),
        }
    }

    pub fn go(&mut self, place: Place) {
        if place != self.place {
            if place.step() != self.place.step() {
                self.easel.reset();
            }
            (self.place, self.arranged, self.moves_grid) = (place, None, MovesGrid::default());
            self.fields.blur();
        }
        self.follow_work();
    }

    /// Keeps the place and the rules true to the work.
    fn follow_work(&mut self) {
        if self.is_map() != (Genre::of(self.work()) == Some(Genre::Map)) {
            self.place = Desk::first_place(self.work());
        }
        let source = if self.is_map() { self.work() } else { self.step().field("rules") };
        if *source != self.rules_source {
            self.rules_source = source.clone();
            if !self.is_map() {
                self.rules = board::rules_of(self.step());
            } else if let Ok(setup) = map::read_setup(self.draft.text().as_bytes()) {
                self.rules = Arc::new(Rules::compile(setup));
            }
        }
        self.place = self.place.within(self.draft.work(), self.rules.setup.pieces.len());
    }

    pub fn undo(&mut self) {
        let place = self.draft.undo();
        self.show_change(place);
    }

    pub fn redo(&mut self) {
        let place = self.draft.redo();
        self.show_change(place);
    }

    fn show_change(&mut self, place: Option<Place>) {
        self.fields.reload();
        self.arranged = None;
        self.go(place.unwrap_or(self.place));
    }

    /// Puts another version of the work on the desk. Undo brings this one back.
    pub fn replace(&mut self, work: Value) {
        let place = Desk::first_place(&work);
        self.draft.edit(place, None, |own| *own = work);
        self.show_change(Some(place));
    }

    fn edit_work(&mut self, run: Run, change: impl FnOnce(&mut Value)) {
        let run = match run {
            Run::Alone => None,
            Run::Word => Some(2 * self.fields.word()),
            Run::Stroke => Some(2 * self.easel.touches + 1),
        };
        self.draft.edit(self.place, run, change);
        self.follow_work();
    }

    /// Changes the [`Desk::subject`].
    pub fn edit(&mut self, run: Run, change: impl FnOnce(&mut Value)) {
        let place = self.place;
        self.edit_work(run, |work| {
            let subject = match (place, place.step()) {
                (_, None) => Some(work),
                (Place::Line(_, line), Some(step)) => {
                    chapter::step_mut(work, step).and_then(|step| step.field_mut("lines").get_mut(line))
                }
                (_, Some(step)) => chapter::step_mut(work, step),
            };
            subject.map(change);
        });
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.edit(Run::Alone, |subject| *subject.field_mut(key) = value.into());
    }

    /// A change that no file could hold is not made, and the author is told why.
    pub fn edit_map(&mut self, run: Run, change: impl FnOnce(&mut Setup)) {
        let (mut setup, mut work) = (self.rules.setup.clone(), self.work().clone());
        change(&mut setup);
        if setup != self.rules.setup {
            map::record(&mut work, &self.rules.setup, &setup);
            match map::read_setup(work.to_string().as_bytes()) {
                Ok(_) => self.edit_work(run, |own| *own = work),
                Err(refusal) => {
                    self.notice = refusal.errors.first().map(|fault| format!("{}.", capitalised(&fault.cause)))
                }
            }
        }
    }

    /// Makes a change that may take pieces off the board as a side effect, and says if it did.
    pub fn reshape(&mut self, change: impl FnOnce(&mut Desk)) {
        let count = |desk: &Desk| match desk.is_map() {
            true => desk.rules.setup.start.len(),
            false => board::pieces(desk.step().field("board"), &desk.rules.setup).len(),
        };
        let before = count(self);
        change(self);
        self.notice = match before.saturating_sub(count(self)) {
            0 => self.notice.take(),
            1 => Some(text!("editor.one_piece_was_removed").to_owned()),
            count => Some(text!("editor.pieces_were_removed", count)),
        };
    }

    /// The buttons that share `part` of the work.
    pub fn share(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        heading: &str,
        cx: &mut Context,
        part: impl Fn(&Value) -> Value,
    ) {
        if let Some(shared) = share::controls(ui, column, heading, cx, || part(self.work())) {
            self.inspector.look_over(&shared);
        }
    }

    /// A field for a name that a file cannot be without. While it is empty, the name is `unnamed`.
    pub fn name(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        field: TextField,
        name: &str,
        unnamed: &str,
    ) -> Option<String> {
        let typed = self.fields.show(ui, column, field, if name == unnamed { "" } else { name })?;
        Some(if typed.trim().is_empty() { unnamed.to_owned() } else { typed })
    }

    /// A text field for one field of the subject.
    pub fn text(&mut self, ui: &mut Ui, column: &mut Rect, field: TextField, key: &str) {
        let value = self.subject().field(key).words();
        if let Some(text) = self.fields.show(ui, column, field, &value) {
            // Other programs expect a title or a hint to be text, and take a null speaker for narration.
            let is_null = text.is_empty() && matches!(self.place, Place::Line(..));
            self.edit(Run::Word, |subject| *subject.field_mut(key) = if is_null { Value::Null } else { text.into() });
        }
    }
}
