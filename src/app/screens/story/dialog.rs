//! A conversation, one line at a time. A tap hurries the line, and the next tap moves on.

use super::art::{self, Portrait};
use super::blocking::{self, Shot};
use super::run::Stage;
use crate::app::host::Track;
use crate::app::kit::context::{Context, Screen};
use crate::core::story::chapter::{Background, Line};
use crate::core::story::progress::Mark;
use crate::ui::geometry::Rect;
use crate::ui::input::Key;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, MARGIN, SMALL, STRONG, TOUCH};
use crate::ui::widgets::{Button, HEADER};
use crate::ui::{Align, Icon, Ui};

const LETTERS_PER_SECOND: f64 = 70.0;
const WIDEST: f32 = 640.0;
const NAME_ROW: f32 = 28.0;
const TALLEST_PORTRAIT: f32 = 250.0;
const DISSOLVE_SECONDS: f64 = 0.7;

pub(super) struct DialogScreen {
    stage: Stage,
    lines: Vec<Line>,
    shots: Vec<Shot>,
    current: usize,
    /// The scene that is giving way, and since when.
    dissolve: Option<(Background, f64)>,
    /// The first wrapped row in view, of a line that is too long for the panel.
    first_row: usize,
    /// When the words in view began to appear.
    since: f64,
}

struct Layout {
    panel: Rect,
    font: Font,
    rows: usize,
}

impl Layout {
    fn new(mut area: Rect) -> Layout {
        let is_low = area.h < 420.0;
        area = area.inset(GAP, if is_low { GAP } else { MARGIN }).narrowed_to(WIDEST);
        let font = Font::regular(if area.w < 340.0 || is_low { 16.0 } else { 18.0 });
        let rows = match area.w {
            ..500.0 => 4,
            _ if is_low => 2,
            _ => 3,
        };
        let panel = area.cut_bottom(NAME_ROW + rows as f32 * font.line_height() + 3.0 * GAP);
        Layout { panel, font, rows }
    }
}

impl DialogScreen {
    pub fn new(stage: Stage, mut lines: Vec<Line>, now: f64) -> DialogScreen {
        if lines.is_empty() {
            lines.push(Line::default());
        }
        let shots = blocking::shots(&lines, stage.step().background);
        DialogScreen { stage, lines, shots, dissolve: None, current: 0, first_row: 0, since: now }
    }

    fn turn_to(&mut self, line: usize, first_row: usize, now: f64) {
        let scene = self.shots[self.current].background;
        if self.shots[line].background != scene {
            self.dissolve = Some((scene, now));
        }
        (self.current, self.first_row, self.since) = (line, first_row, now);
    }

    fn header(&self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let skip = Rect::around(area.cut_right(72.0 + 2.0 * GAP).center(), 72.0, TOUCH);
        if Button::new(label!("common.skip")).show(ui, skip) {
            self.stage.finish(Mark::Done, cx);
        }
        if ui.header(area, self.stage.title()) {
            cx.close();
        }
    }

    fn setting(&self, ui: &mut Ui) {
        let scene = self.shots[self.current].background;
        let (from, since) = self.dissolve.filter(|_| !ui.calm).unwrap_or((scene, f64::NEG_INFINITY));
        let progress = ui.progress(since, DISSOLVE_SECONDS);
        art::changing_setting(ui, from, scene, progress);
    }

    fn people(&self, ui: &mut Ui, mut above: Rect) {
        let Shot { people, speaker, .. } = self.shots[self.current];
        let width = (above.h.min(TALLEST_PORTRAIT) * Portrait::SHAPE).min(above.w * 0.5);
        for (side, place) in [above.cut_left(width), above.cut_right(width)].into_iter().enumerate() {
            if let Some(person) = people[side] {
                person.draw_in_company(ui, place, side > 0, speaker == Some(side));
            }
        }
    }

    /// Draws the first `letters` of `rows`.
    fn panel(&self, ui: &mut Ui, layout: &Layout, line: &Line, rows: &[String], mut letters: usize) {
        ui.fill(layout.panel, 14.0, ui.theme.panel);
        ui.outline(layout.panel, 14.0, 1.0, ui.theme.text.faded(0.14));
        let mut column = layout.panel.inset(MARGIN, GAP);
        let mut name_row = column.cut_top(NAME_ROW);
        ui.icon(Icon("next"), name_row.cut_right(16.0).center(), 16.0, ui.theme.muted);
        let count = match self.current {
            0 => text!("story.tap_to_go_on").to_owned(),
            current => format!("{} / {}", current + 1, self.lines.len()),
        };
        ui.text(name_row.cut_right(SMALL.width(&count) + 4.0), &count, SMALL, ui.theme.muted, Align::Left);
        if let Some(speaker) = &line.speaker {
            ui.fitted_text(name_row, speaker, STRONG, ui.theme.caution, Align::Left);
        }
        let ink = if line.speaker.is_some() { ui.theme.text } else { ui.theme.text.mix(ui.theme.caution, 0.3) };
        for row in rows {
            let shown: String = row.chars().take(letters).collect();
            letters = letters.saturating_sub(row.chars().count());
            ui.text(column.cut_top(layout.font.line_height()), &shown, layout.font, ink, Align::Left);
        }
        let words = rows.join(" ");
        let said = line.speaker.as_ref().map_or(words.clone(), |speaker| format!("{speaker}: {words}"));
        ui.status(layout.panel, &said);
        ui.announce(&said);
    }
}

impl Screen for DialogScreen {
    fn music(&self) -> Option<Track> {
        Some(art::track(self.shots[self.current].background))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let line = self.lines[self.current].clone();
        self.setting(ui);
        let mut area = ui.safe;
        self.header(ui, cx, area.cut_top(HEADER));
        let is_tapped = ui.region(area, label!("common.next_line"), Role::Button, true).clicked;
        ui.prefer(label!("common.next_line").id);

        let layout = Layout::new(area);
        let all_rows = layout.font.wrap(line.text.as_deref().unwrap_or("…"), layout.panel.w - 2.0 * MARGIN);
        // Turning the device may leave fewer rows than were already read.
        let first_row = self.first_row.min(all_rows.len().saturating_sub(1));
        let rows = &all_rows[first_row..all_rows.len().min(first_row + layout.rows)];
        let letters: usize = rows.iter().map(|row| row.chars().count()).sum();
        let is_animated = !ui.calm && cx.settings().animation.seconds() > 0.0;
        let written = if is_animated { ui.progress(self.since, letters as f64 / LETTERS_PER_SECOND) } else { 1.0 };
        let above = Rect { y: area.y, h: layout.panel.y - area.y + 1.0, ..layout.panel.inset(GAP / 2.0, 0.0) };
        self.people(ui, above);
        self.panel(ui, &layout, &line, rows, (letters as f32 * written).ceil() as usize);

        if is_tapped || [Key::Enter, Key::Space, Key::Right].into_iter().any(|key| ui.spare_key(key)) {
            match first_row + rows.len() {
                _ if written < 1.0 => self.since = f64::NEG_INFINITY,
                next_row if next_row < all_rows.len() => self.turn_to(self.current, next_row, ui.now),
                _ if self.current + 1 < self.lines.len() => self.turn_to(self.current + 1, 0, ui.now),
                _ => self.stage.finish(Mark::Done, cx),
            }
        } else if ui.spare_key(Key::Left) {
            self.turn_to(self.current.saturating_sub(1), 0, f64::NEG_INFINITY);
        }
    }
}
