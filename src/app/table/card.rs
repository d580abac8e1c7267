//! The message beside the board: the selected piece, a hint, the result.

use crate::ui::board::Figure;
use crate::ui::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS, Theme};
use crate::ui::widgets::Lead;
use crate::ui::{Align, Icon, Ui};

const SMALLEST: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Mood {
    Plain,
    Good,
    Caution,
    Bad,
}

impl Mood {
    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Mood::Plain => theme.text,
            Mood::Good => theme.good,
            Mood::Caution => theme.caution,
            Mood::Bad => theme.bad,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct Card {
    pub lead: Lead,
    pub title: String,
    pub body: String,
    pub mood: Mood,
}

impl Card {
    pub fn new(icon: Icon, title: impl Into<String>, body: impl Into<String>) -> Card {
        Card { lead: Lead::Icon(icon), title: title.into(), body: body.into(), mood: Mood::Plain }
    }

    pub fn about(figure: Figure, title: impl Into<String>, body: impl Into<String>) -> Card {
        Card { lead: Lead::Figure(figure), title: title.into(), body: body.into(), mood: Mood::Plain }
    }

    pub fn mood(self, mood: Mood) -> Card {
        Card { mood, ..self }
    }

    /// Says whether the player tapped it to read what did not fit.
    pub(super) fn show(&self, ui: &mut Ui, area: Rect) -> bool {
        let ink = self.mood.color(ui.theme);
        ui.fill(area, RADIUS, ui.theme.panel);
        if self.mood != Mood::Plain {
            ui.outline(area, RADIUS, 1.5, ink.faded(0.7));
        }
        let is_roomy = area.w > 340.0 && area.h > 72.0;
        let mut content = if is_roomy { area.inset(12.0, 8.0) } else { area.inset(GAP, 4.0) };
        let fonts = |size: f32| (Font::bold(size + 2.0), Font::regular(size));
        let room = content.h;
        let lines_that_fit =
            |size| ((room - fonts(size).0.line_height()) / fonts(size).1.line_height() + 0.01) as usize;
        let wrap = |size, width| if self.body.is_empty() { Vec::new() } else { fonts(size).1.wrap(&self.body, width) };
        let fits = |size, width| {
            let lines = wrap(size, width);
            lines.len() <= lines_that_fit(size)
                && lines.iter().all(|line| fonts(size).1.width(line) <= width)
                && Font::bold(size - 1.0).width(&self.title) <= width
        };
        // The picture gives way before the words do.
        let (picture, gap) = if is_roomy { (44.0, 10.0) } else { (30.0, 6.0) };
        if fits(SMALLEST, content.w - picture - gap) {
            self.lead.draw(ui, content.cut_left(picture), ink);
            content.cut_left(gap);
        }
        let size = [15.0, 14.0, 13.0].into_iter().find(|&size| fits(size, content.w)).unwrap_or(SMALLEST);
        let ((title_font, body_font), mut lines) = (fonts(size), wrap(size, content.w));
        let rest = lines.split_off(lines.len().min(lines_that_fit(size)));
        if let Some((last, next)) = lines.last_mut().zip(rest.first()) {
            *last = format!("{last} {next}…");
        }
        let height = title_font.line_height() + lines.len() as f32 * body_font.line_height();
        let mut column = Rect::around(content.center(), content.w, height);
        ui.fitted_text(column.cut_top(title_font.line_height()), &self.title, title_font, ink, Align::Left);
        for line in &lines {
            ui.text(column.cut_top(body_font.line_height()), line, body_font, ui.theme.muted, Align::Left);
        }
        let stop = if self.title.ends_with(['.', '!', '?']) { "" } else { "." };
        let words = format!("{}{stop} {}", self.title, self.body);
        ui.status(area, words.trim_end());
        ui.announce(words.trim_end());
        !rest.is_empty() && ui.region(area, label!("game.read_whole_message"), Role::Button, true).clicked
    }
}
