//! The switch that evens out a lopsided map or mode.

use crate::core::Record;
use crate::core::fair::{self, Means, Remedy};
use crate::core::play::Viewable;
use crate::ui::Ui;
use crate::ui::geometry::Rect;

#[derive(Default)]
pub(super) struct Fairness {
    /// What would mend the chosen rules.
    means: Option<Means>,
    has_pie: bool,
    /// `None` until the player has touched the switch.
    choice: Option<bool>,
}

impl Fairness {
    pub fn of<G: Viewable>(rules: &G) -> Fairness {
        let Some(Remedy { change, has_pie }) = fair::remedy(rules) else { return Fairness::default() };
        Fairness { means: change.map(|(means, _)| means), has_pie, choice: None }
    }

    /// For a page with its own switch for the pie rule: says whether the remedy has it, and leaves it to the page.
    pub fn leave_pie(&mut self) -> bool {
        std::mem::take(&mut self.has_pie)
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, by_default: bool) {
        let change = self.means.map(|means| match means {
            Means::GoldForBlack => text!("fair.black_starts_richer"),
            Means::Decider => text!("fair.decider"),
            Means::QuickerHunt => text!("fair.quicker_hunt"),
        });
        let pie = self.has_pie.then_some(text!("new_game.after_whites_first_move"));
        let detail = pie.into_iter().chain(change).collect::<Vec<_>>().join(" ");
        if detail.is_empty() {
            return;
        }
        let mut is_on = self.choice.unwrap_or(by_default);
        if ui.switch(column, label!("fair.fair_game"), &detail, &mut is_on) {
            self.choice = Some(is_on);
        }
    }

    pub fn apply<G: Viewable>(&self, record: &mut Record<G>, by_default: bool) {
        let is_on = (self.means.is_some() || self.has_pie) && self.choice.unwrap_or(by_default);
        if let Some(remedy) = fair::remedy(&**record.timeline.rules()).filter(|_| is_on) {
            Remedy { has_pie: self.has_pie, ..remedy }.apply(record);
        }
    }
}
