//! A small picture with a number: a purse, a price, a countdown.

use crate::ui::board::Figure;
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

const CHANGE_SECONDS: f64 = 1.1;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct Badge {
    pub figure: Option<Figure>,
    pub text: String,
    /// In words: "4 gold".
    pub spoken: String,
}

impl Badge {
    fn picture_width(&self, font: Font) -> f32 {
        if self.figure.is_some() { font.size + 3.0 } else { 0.0 }
    }

    pub(super) fn width(&self, font: Font) -> f32 {
        self.picture_width(font) + font.width(&self.text) + 2.5
    }

    pub(super) fn draw(&self, ui: &mut Ui, mut area: Rect, font: Font, ink: Color) {
        let size = self.picture_width(font);
        if let Some(figure) = &self.figure {
            figure.draw_on_panel(ui, Rect::around(area.cut_left(size).center(), size, size));
        }
        ui.text(area, &self.text, font, ink, Align::Right);
    }
}

/// What a player has off the board.
#[derive(Default)]
pub(in crate::app) struct Standing {
    /// With its amount, unless that is hidden.
    pub purse: Option<(Badge, Option<f32>)>,
    /// Progress towards a win, such as boxes opened.
    pub tally: Option<Badge>,
    pub inventory: Vec<Figure>,
}

/// Notices when a purse changes, and shows the difference for a moment.
#[derive(Default)]
pub(super) struct PurseWatch {
    amount: Option<f32>,
    /// The difference, and when it came.
    change: Option<(f32, f64)>,
}

impl PurseWatch {
    pub fn follow(&mut self, amount: Option<f32>, now: f64, is_animated: bool) {
        match std::mem::replace(&mut self.amount, amount).zip(amount) {
            Some((old, new)) if old != new => self.change = is_animated.then_some((new - old, now)),
            Some(_) => {}
            None => self.change = None,
        }
    }

    /// The purse takes the colour of a change, and the difference rises through `margin` if there is one.
    pub fn draw(&self, ui: &mut Ui, purse: &Badge, font: Font, area: Rect, margin: Option<Rect>) {
        let progress = self.change.map_or(1.0, |(_, since)| ui.progress(since, CHANGE_SECONDS));
        let Some((difference, _)) = self.change.filter(|_| progress < 1.0) else {
            return purse.draw(ui, area, font, ui.theme.caution);
        };
        let (sign, ink) = if difference > 0.0 { ('+', ui.theme.good) } else { ('−', ui.theme.bad) };
        let strength = ((1.0 - progress) * 3.0).min(1.0);
        let halo = Rect::around(area.center(), area.w + 4.0, 26.0);
        ui.fill(halo, 13.0, ink.faded(0.25 * strength));
        purse.draw(ui, area, font, ui.theme.caution.mix(ink, strength));
        if let Some(margin) = margin {
            let (text, small) = (format!("{sign}{}", difference.abs()), Font::bold(13.0));
            let rise = point(-4.0, 5.0 - 8.0 * (1.0 - (1.0 - progress).powi(3)));
            let place = Rect { x: margin.right() - small.width(&text), w: small.width(&text), ..margin };
            ui.text(place.shifted(rise), &text, small, ink.faded(strength), Align::Right);
        }
    }
}
