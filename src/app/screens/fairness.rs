//! The switch that evens out a lopsided map or mode.

use crate::core::Record;
use crate::core::fair::{self, Means};
use crate::core::play::Viewable;
use crate::ui::Ui;
use crate::ui::geometry::Rect;

#[derive(Default)]
pub(super) struct Fairness {
    /// What would mend the chosen rules.
    remedy: Option<Means>,
    /// `None` until the player has touched the switch.
    choice: Option<bool>,
}

impl Fairness {
    pub fn of<G: Viewable>(rules: &G) -> Fairness {
        Fairness { remedy: fair::remedy(rules).map(|remedy| remedy.means), choice: None }
    }

    /// For a page with its own switch for the pie rule: says whether that is the remedy, and leaves it to the page.
    pub fn leave_pie(&mut self) -> bool {
        self.remedy.take_if(|means| *means == Means::Pie).is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, by_default: bool) {
        let Some(means) = self.remedy else { return };
        let detail = match means {
            Means::Pie => text!("new_game.after_whites_first_move"),
            Means::GoldForBlack => text!("fair.black_starts_richer"),
            Means::Decider => text!("fair.decider"),
            Means::Limit => text!("fair.limit"),
        };
        let mut is_on = self.choice.unwrap_or(by_default);
        if ui.switch(column, label!("fair.fair_game"), detail, &mut is_on) {
            self.choice = Some(is_on);
        }
    }

    pub fn apply<G: Viewable>(&self, record: &mut Record<G>, by_default: bool) {
        if self.remedy.is_some() && self.choice.unwrap_or(by_default) {
            fair::remedy(&**record.timeline.rules()).into_iter().for_each(|remedy| remedy.apply(record));
        }
    }
}
