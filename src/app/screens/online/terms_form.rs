//! The terms of a game with a friend, or of a match between clubs: a built-in map or mode, and a clock.

use super::quick::Quick;
use crate::app::kit::context::Context;
use crate::app::screens::challenge_form::choose_online_clock;
use crate::core::online::Seek;
use crate::core::play::TimeControl;
use crate::ui::Ui;
use crate::ui::geometry::Rect;

pub(super) struct TermsForm {
    /// Its `pick` must follow the rest of the screen.
    pub rules: Quick,
    clock: TimeControl,
}

impl TermsForm {
    pub fn new(clock: TimeControl, cx: &mut Context) -> TermsForm {
        TermsForm { rules: Quick::new(cx), clock }
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        self.rules.choose(ui, column, cx);
        let mut clock = Some(self.clock);
        choose_online_clock(ui, column, &mut clock, false);
        self.clock = clock.unwrap_or(self.clock);
    }

    pub fn wish(&self) -> Seek {
        self.rules.seek(self.clock)
    }
}
