//! Lays the editor out around the form for the place in view.

use super::desk::Desk;
use super::panes::Panes;
use super::place::{MapTab, Place};
use super::questions::Question;
use super::report::Report;
use super::{Editor, controls};
use crate::app::host::Request;
use crate::app::kit::context::Context;
use crate::app::table::Present;
use crate::core::{Game, workshop};
use crate::ui::board::Board;
use crate::ui::geometry::Rect;
use crate::ui::input::Key;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, MARGIN, TOUCH};
use crate::ui::widgets::{Button, Scroll, TextWish};
use crate::ui::{Align, Icon, Ui};

impl Editor {
    pub(super) fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.desk.inspector.begin_pass();
        self.desk.fields.begin(ui);
        let (place, is_typing) = (self.desk.place, self.desk.fields.has_focus());
        let shape = match place {
            Place::Piece(_) => 1.0,
            Place::Line(..) => 0.6,
            _ => f32::from(self.desk.rules.height()) / f32::from(self.desk.rules.width()),
        };
        let panes = Panes::new(ui.safe, place, shape, is_typing);
        // The prover takes puzzles in the order in which they are asked about.
        let report = self.report();
        if let Some(area) = panes.picture {
            self.desk.picture(ui, area);
        }
        self.form(ui, panes.form, cx);
        if let Some(tab) = panes.tabs.and_then(|area| controls::tabs(ui, area, &place.tabs(), place)) {
            self.desk.go(tab);
        }
        match is_typing {
            true => self.desk.fields.bar(ui, panes.footer),
            false => self.footer(ui, panes.footer, &report, cx),
        }
        if let Some(area) = panes.header {
            self.header(ui, area, cx);
        }
        self.pass_on_wishes(cx);
        self.desk.notice.take().into_iter().for_each(|notice| cx.notify(notice));
        if std::mem::take(&mut self.desk.wants_map) {
            self.question = Some(Question::map(&self.desk.rules, cx));
        }
        self.ask(ui, &report, cx);
    }

    pub(super) fn pass_on_wishes(&mut self, cx: &mut Context) {
        for wish in self.desk.fields.end() {
            cx.request(match wish {
                TextWish::Keyboard(is_shown) => Request::Keyboard(is_shown),
                TextWish::Copy(text) => Request::Copy(text),
                TextWish::Paste => Request::Paste,
            });
        }
    }

    fn report(&mut self) -> Report {
        let desk = &mut self.desk;
        match (desk.place, desk.is_map()) {
            (Place::Puzzle(step, _), _) => desk.puzzle_report(step),
            // A long chapter is not read again for each letter.
            (_, false) if desk.fields.has_focus() => Report::default(),
            _ => desk.inspector.whole(desk.draft.revision(), desk.draft.work()),
        }
    }

    fn form(&mut self, ui: &mut Ui, area: Rect, cx: &mut Context) {
        let (desk, mut top) = (&mut self.desk, 0.0);
        let (scrolled, scroll) = &mut self.scrolls[desk.place.depth()];
        if scrolled.replace(desk.place) != Some(desk.place) {
            *scroll = Scroll::default();
        }
        scroll.vertical(ui, area, label!("editor.form"), |ui, column| {
            let mut inner = Rect { x: column.x + MARGIN, w: column.w - 2.0 * MARGIN, ..*column };
            top = column.y;
            desk.form(ui, &mut inner, cx);
            column.cut_top(inner.y - top + GAP);
        });
        let has_resized = std::mem::replace(&mut self.form_height, area.h) != area.h;
        if let Some(caret) = desk.fields.caret_to_reveal(has_resized) {
            scroll.reveal(caret.y - top - MARGIN, caret.h + 2.0 * MARGIN);
            ui.keep_moving();
        }
    }

    fn header(&mut self, ui: &mut Ui, mut area: Rect, cx: &mut Context) {
        area.cut_right(GAP);
        let [save, redo, undo] =
            [68.0, TOUCH, TOUCH].map(|width| Rect::around(area.cut_right(width).center(), width, TOUCH));
        let button = if self.is_saved() {
            Button::new(label!("editor.saved")).enabled(false)
        } else {
            Button::new(label!("editor.save"))
        };
        let draft = &self.desk.draft;
        let undoes = Button::icon_only(label!("common.undo"), Icon("undo")).enabled(draft.can_undo()).show(ui, undo);
        let redoes = Button::icon_only(label!("editor.redo"), Icon("redo")).enabled(draft.can_redo()).show(ui, redo);
        let title = self.desk.place.title().unwrap_or_else(|| workshop::title(self.desk.work()));
        let leaves = ui.header(area, &title);
        ui.excuse_cut(&title);
        if button.show(ui, save) || ui.key(Key::Save) && !self.is_saved() {
            self.save(cx);
        } else if undoes || ui.key(Key::Undo) {
            self.desk.undo();
        } else if redoes || ui.key(Key::Redo) {
            self.desk.redo();
        } else if leaves {
            match self.desk.place.parent() {
                Some(parent) => self.desk.go(parent),
                None if self.is_changed() => self.question = Some(Question::leave()),
                None => self.close(cx),
            }
        }
    }

    fn footer(&mut self, ui: &mut Ui, mut area: Rect, report: &Report, cx: &mut Context) {
        if Button::primary(label!("editor.test")).icon(Icon("play")).show(ui, area.cut_right(88.0)) {
            self.play_test(cx);
        }
        area.cut_right(GAP);
        let touch = ui.region(
            area,
            label!("editor.verdict", verdict = report.headline),
            Role::Button,
            !report.details.is_empty(),
        );
        ui.surface(area, Some(ui.theme.panel), touch);
        let (mut content, (icon, color), font) = (area.inset(GAP, 0.0), report.look(ui.theme), Font::bold(13.0));
        ui.icon(icon, content.cut_left(22.0).center(), 20.0, color);
        content.cut_left(GAP - 2.0);
        if !report.details.is_empty() {
            ui.icon(Icon("next"), content.cut_right(12.0).center(), 16.0, ui.theme.muted);
        }
        let mut words = Rect::around(content.center(), content.w, font.height_of(&report.headline, content.w));
        for line in font.wrap(&report.headline, words.w) {
            ui.text(words.cut_top(font.line_height()), &line, font, ui.theme.text, Align::Left);
        }
        if touch.clicked {
            self.question = Some(Question::details());
        }
    }
}

impl Desk {
    fn picture(&mut self, ui: &mut Ui, area: Rect) {
        match self.place {
            Place::Chapter | Place::Dialog(_) => {}
            Place::Line(..) => self.line_picture(ui, area),
            Place::Puzzle(step, tab) => self.puzzle_picture(ui, area, step, tab),
            Place::Match(_) => Board::diagram(ui, area, &self.rules.board(&self.rules.start()), None),
            Place::Map(_) => self.map_picture(ui, area),
            Place::Piece(kind) => self.piece_picture(ui, area, kind),
        }
    }

    fn form(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        match self.place {
            Place::Chapter => self.chapter_form(ui, column, cx),
            Place::Dialog(step) => self.dialog_form(ui, column, step),
            Place::Line(step, line) => self.line_form(ui, column, step, line),
            Place::Puzzle(step, tab) => self.puzzle_form(ui, column, step, tab, cx),
            Place::Match(_) => self.match_form(ui, column),
            Place::Map(MapTab::Board) => self.map_board_form(ui, column),
            Place::Map(MapTab::Pieces) => self.pieces_form(ui, column),
            Place::Map(MapTab::Rules) => self.rules_form(ui, column),
            Place::Map(MapTab::Balance) => self.balance_form(ui, column, cx),
            Place::Map(MapTab::About) => self.about_form(ui, column, cx),
            Place::Piece(kind) => self.piece_form(ui, column, kind),
        }
    }
}
