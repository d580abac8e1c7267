//! A player's clock, beside their name.

use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

/// Below this a clock is red, and sounds once.
const LOW_MS: u64 = 15_000;
const TENTHS_BELOW_MS: u64 = 10_000;
const MINUTE_MS: u64 = 60_000;
const HOUR_MS: u64 = 60 * MINUTE_MS;
const DIGITS: Font = Font::bold(18.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct ClockFace {
    pub left_ms: u64,
    pub is_running: bool,
}

impl ClockFace {
    pub fn is_low(self) -> bool {
        self.left_ms < LOW_MS
    }

    /// The least time that it shows. It rounds up, so that 0:00 means that the time is gone.
    fn step_ms(self) -> u64 {
        match self.left_ms {
            ..TENTHS_BELOW_MS => 100,
            TENTHS_BELOW_MS..HOUR_MS => 1000,
            _ => MINUTE_MS,
        }
    }

    pub fn seconds_to_next_tick(self) -> f64 {
        ((self.left_ms.max(1) - 1) % self.step_ms() + 1) as f64 / 1000.0
    }

    pub fn text(self) -> String {
        let shown = self.left_ms.next_multiple_of(self.step_ms());
        let (hours, minutes, seconds) = (shown / HOUR_MS, shown / MINUTE_MS % 60, shown / 1000 % 60);
        match self.left_ms {
            ..TENTHS_BELOW_MS => format!("0:{seconds:02}.{}", shown / 100 % 10),
            TENTHS_BELOW_MS..HOUR_MS => format!("{}:{seconds:02}", shown / MINUTE_MS),
            _ if hours >= 24 => text!("game.days_hours", days = hours / 24, hours = hours % 24),
            _ => text!("game.hours_minutes", hours, minutes),
        }
    }

    /// Without the tenths, which would keep a screen reader busy.
    pub(super) fn spoken(self) -> String {
        let time = match self.left_ms {
            ..TENTHS_BELOW_MS => format!("0:{:02}", self.left_ms.div_ceil(1000)),
            _ => self.text(),
        };
        text!("game.time_left", time)
    }

    /// Cuts its place from the right of `row`.
    pub(super) fn show(self, ui: &mut Ui, row: &mut Rect) {
        let text = self.text();
        // Digits differ in width, and the face must not shake.
        let widest: String = text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
        let place = row.cut_right(DIGITS.width(&widest) + 16.0);
        row.cut_right(6.0);
        let face = Rect::around(place.center(), place.w, place.h.min(32.0) - 2.0);
        let (ground, ink) = match (self.is_running, self.is_low()) {
            (true, true) => (ui.theme.bad, ui.theme.panel),
            (true, false) => (ui.theme.accent, ui.theme.on_accent),
            (false, true) => (ui.theme.panel, ui.theme.bad),
            (false, false) => (ui.theme.panel, ui.theme.muted),
        };
        ui.fill(face, 6.0, ground);
        ui.text(face.inset(7.0, 0.0), &text, DIGITS, ink, Align::Left);
    }
}
