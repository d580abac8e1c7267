//! The choices before a game of Wachesaw.

use std::sync::Arc;

use super::fairness::Fairness;
use super::map_picker::{self as picker, MapPicker, Picked};
use super::seating::{Opponent, Seating};
use crate::app::kit::context::{Context, Screen};
use crate::core::wachesaw::Rules;
use crate::core::{Pie, Record, Timeline};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Icon, Ui};

pub(in crate::app) struct NewGame {
    page: Page,
    rules: Arc<Rules>,
    seating: Seating,
    /// `None` until the player has touched the switch.
    pie_rule: Option<bool>,
    needs_pie: bool,
    asks_for_opponent: bool,
    picker: Option<MapPicker>,
}

impl NewGame {
    pub fn new(rules: Arc<Rules>, opponent: Opponent, cx: &Context) -> NewGame {
        let seating = Seating::new(opponent, cx.settings());
        let mut screen = NewGame {
            page: Page::default(),
            rules: Arc::clone(&rules),
            seating,
            pie_rule: None,
            needs_pie: false,
            asks_for_opponent: false,
            picker: None,
        };
        screen.choose(rules);
        screen
    }

    fn choose(&mut self, rules: Arc<Rules>) {
        self.seating.fairness = Fairness::of(&*rules);
        (self.needs_pie, self.rules) = (self.seating.fairness.leave_pie(), rules);
    }

    fn has_pie(&self, cx: &Context) -> bool {
        self.pie_rule.unwrap_or(cx.settings().pie_rule || self.needs_pie && self.seating.is_serious())
    }

    pub fn with_either_opponent(rules: Arc<Rules>, cx: &Context) -> NewGame {
        NewGame { asks_for_opponent: true, ..NewGame::new(rules, Opponent::Computer, cx) }
    }

    fn start(&self, cx: &mut Context) {
        cx.change_settings(|settings| settings.pie_rule = self.pie_rule.unwrap_or(settings.pie_rule));
        let mut record = Record::new(Timeline::<Rules>::new(Arc::clone(&self.rules)));
        record.pie = if self.has_pie(cx) { Pie::Open } else { Pie::Off };
        cx.close();
        self.seating.start(record, cx);
    }
}

impl Screen for NewGame {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let title = match self.seating.opponent {
            _ if self.asks_for_opponent => self.rules.name(),
            Opponent::Computer => text!("common.play_computer"),
            Opponent::Friend => text!("common.two_players"),
            Opponent::Online => text!("online.challenge_a_friend"),
            Opponent::Link => text!("link.play_by_link"),
        };
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let mut has_pie = self.has_pie(cx);
        let leaves = self.page.show(ui, area, title, |ui, column| {
            if self.asks_for_opponent {
                self.seating.choose_opponent(ui, column);
            } else if picker::current(ui, column, &self.rules) {
                self.picker = Some(MapPicker::new(&self.rules, cx));
            }
            self.seating.show(ui, column, &*self.rules);
            let is_forced = self.needs_pie && self.seating.is_rated(&*self.rules);
            let detail = text!("new_game.after_whites_first_move");
            if !is_forced && ui.switch(column, label!("new_game.pie_rule"), detail, &mut has_pie) {
                self.pie_rule = Some(has_pie);
            }
        });
        if Button::primary(label!("common.start")).icon(Icon("play")).show(ui, footer) {
            self.start(cx);
        } else if leaves {
            cx.close();
        }
        if let Some(picked) = self.picker.as_mut().and_then(|picker| picker.show(ui, &self.rules)) {
            self.picker = None;
            if let Picked::Map(rules) = picked {
                self.choose(rules);
            }
        }
    }
}
