//! The forms for a dialog and for each of its lines.

use serde_json::Value;

use super::controls::{self, ListAction, Summary, cells, wide_button};
use super::desk::{Desk, Run};
use super::place::Place;
use crate::app::screens::story::art::{self, Portrait};
use crate::core::json::document::Lenient;
use crate::core::json::normal_name;
use crate::core::story::chapter::Background;
use crate::core::workshop::chapter;
use crate::strings::capitalised;
use crate::ui::geometry::{Rect, rect};
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, MARGIN, RADIUS, STRONG};
use crate::ui::widgets::{Button, Lead, TextField};
use crate::ui::{Align, Icon, Id, Label, Ui};

const MOODS: [&str; 5] = ["calm", "happy", "sad", "stern", "surprised"];

impl Desk {
    pub(super) fn dialog_form(&mut self, ui: &mut Ui, column: &mut Rect, step: usize) {
        ui.heading(column, text!("edit_dialog.lines"));
        let lines = chapter::steps(self.draft.work())[step].field("lines").items();
        let summary = |_: &Ui, index: usize| {
            let (speaker, detail) = (lines[index].field("speaker").words(), lines[index].field("text").words());
            let (icon, title) = if speaker.is_empty() {
                ("book", text!("edit_dialog.narration").to_owned())
            } else {
                ("person", speaker)
            };
            Summary { lead: Lead::Icon(Icon(icon)), title, detail, tint: None }
        };
        match controls::list(ui, column, (label!("edit_dialog.line"), lines.len()), &mut self.arranged, summary) {
            Some((line, ListAction::Open)) => return self.go(Place::Line(step, line)),
            Some((line, action)) => self.edit(Run::Alone, |step| {
                let lines = step.field_mut("lines").items_mut();
                match action {
                    ListAction::MoveTo(other) => lines.swap(line, other),
                    ListAction::Duplicate => lines.insert(line, lines[line].clone()),
                    _ => drop(lines.remove(line)),
                }
            }),
            None => {}
        }
        if wide_button(ui, column, Button::new(label!("edit_dialog.add_line")).icon(Icon("add"))) {
            return self.add_line(step);
        }
        self.background_choice(ui, column);
        self.text(
            ui,
            column,
            TextField::line(label!("common.title"), text!("edit_dialog.shown_in_chapters_list")),
            "title",
        );
    }

    fn add_line(&mut self, step: usize) {
        self.go(Place::Dialog(step));
        let count = self.step().field("lines").items().len();
        self.edit(Run::Alone, |step| step.field_mut("lines").items_mut().push(chapter::blank_line()));
        self.go(Place::Line(step, count));
    }

    pub(super) fn line_form(&mut self, ui: &mut Ui, column: &mut Rect, step: usize, line: usize) {
        self.text(
            ui,
            column,
            TextField::line(label!("edit_dialog.speaker"), text!("edit_dialog.nobody_this_is_narration")),
            "speaker",
        );
        self.text(
            ui,
            column,
            TextField::paragraph(label!("edit_dialog.text"), text!("edit_dialog.what_is_said")),
            "text",
        );
        self.portrait_choice(ui, column);
        let is_last = line + 1 >= self.step().field("lines").items().len();
        let next = if is_last {
            Button::new(label!("edit_dialog.add_line")).icon(Icon("add"))
        } else {
            Button::new(label!("common.next_line"))
        };
        match controls::button_row(
            ui,
            column,
            &[Button::new(label!("edit_dialog.previous_line")).enabled(line > 0), next],
        ) {
            Some(0) => self.go(Place::Line(step, line - 1)),
            Some(_) if is_last => self.add_line(step),
            Some(_) => self.go(Place::Line(step, line + 1)),
            None => {}
        }
    }

    fn portrait_choice(&mut self, ui: &mut Ui, column: &mut Rect) {
        ui.heading(column, text!("edit_dialog.portrait"));
        let chosen = normal_name(&self.subject().field("portrait").words());
        let (person, mood) = chosen.split_once('_').unwrap_or((&chosen, MOODS[0]));
        let people = [text!("edit_dialog.none")].into_iter().chain(art::CAST).chain([text!("edit_dialog.neutral")]);
        let is_in_cast = art::CAST.iter().any(|name| name.eq_ignore_ascii_case(person));
        for (name, area) in people.zip(cells(column, art::CAST.len() + 2, 56.0, 68.0)) {
            let (id, is_chosen) = match name {
                text!("edit_dialog.none") => (String::new(), chosen.is_empty()),
                text!("edit_dialog.neutral") => ("neutral".to_owned(), !chosen.is_empty() && !is_in_cast),
                _ => (format!("{}_{}", name.to_lowercase(), MOODS[0]), name.eq_ignore_ascii_case(person)),
            };
            self.portrait_button(ui, area, Id::new("person").keyed(&id).saying(name), &id, is_chosen);
        }
        for (name, area) in MOODS.into_iter().zip(cells(column, if is_in_cast { MOODS.len() } else { 0 }, 52.0, 68.0)) {
            let words = capitalised(name);
            self.portrait_button(
                ui,
                area,
                Id::new("mood").keyed(name).saying(&words),
                &format!("{person}_{name}"),
                name == mood,
            );
        }
        column.cut_top(GAP);
    }

    fn portrait_button(&mut self, ui: &mut Ui, mut area: Rect, label: Label, id: &str, is_chosen: bool) {
        if ui.choice_frame(area, label, is_chosen) && !is_chosen {
            self.edit(Run::Alone, |line| choose_portrait(line, id));
        }
        area = area.inset(2.0, 3.0);
        ui.fitted_text(area.cut_bottom(16.0), label.words, Font::regular(11.0), ui.theme.muted, Align::Center);
        if !id.is_empty() && ui.is_visible(area) {
            Portrait::named(id).draw(ui, area);
        }
    }

    /// The line much as a player will see it.
    pub(super) fn line_picture(&self, ui: &mut Ui, area: Rect) {
        let [speaker, portrait, text] = ["speaker", "portrait", "text"].map(|key| self.subject().field(key).words());
        ui.clipped(area, |ui| {
            let own = self.subject().field("background").choice(&Background::NAMES);
            art::scene(ui, area, own.unwrap_or(self.background()));
            let mut room = area.inset(GAP, GAP);
            let name_height = if speaker.is_empty() { 0.0 } else { STRONG.line_height() };
            let height = BODY.height_of(&text, room.w - 2.0 * MARGIN) + name_height + 2.0 * MARGIN;
            let panel = room.cut_bottom(height.min(room.h * 0.6));
            if !portrait.is_empty() {
                let side = room.h.min(room.w * 0.5);
                Portrait::named(&portrait).draw(ui, rect(room.x, room.bottom() - side, side, side));
            }
            ui.fill(panel, RADIUS, ui.theme.panel);
            let mut words = panel.inset(MARGIN, MARGIN);
            ui.text(words.cut_top(name_height), &STRONG.elide(&speaker, words.w), STRONG, ui.theme.good, Align::Left);
            ui.clipped(panel, |ui| ui.paragraph(&mut words, &text, BODY, ui.theme.text, Align::Left));
        });
    }
}

/// The speaker follows the portrait, unless the author has given another name.
fn choose_portrait(line: &mut Value, portrait: &str) {
    let person = |portrait: &str| capitalised(portrait.split('_').next().unwrap_or_default());
    let speaker = line.field("speaker").words();
    let follows = speaker.trim().is_empty() || speaker == person(&line.field("portrait").words());
    if follows && portrait.contains('_') {
        *line.field_mut("speaker") = person(portrait).into();
    }
    *line.field_mut("portrait") = if portrait.is_empty() { Value::Null } else { portrait.into() };
}
