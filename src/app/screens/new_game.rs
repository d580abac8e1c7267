//! The choices before a game of Wachesaw.

use std::sync::Arc;

use crate::app::kit::context::{Context, Screen};
use crate::app::kit::forms::choose_level;
use crate::app::kit::settings::Settings;
use crate::app::saves::games::Details;
use crate::app::screens::game::Contest;
use crate::app::screens::map_picker::{self as picker, MapPicker, Picked};
use crate::core::search::Level;
use crate::core::wachesaw::Rules;
use crate::core::{Pie, Player, Record, Side, Timeline};
use crate::ui::board::Figure;
use crate::ui::geometry::{Rect, point};
use crate::ui::text::Font;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Opponent {
    Computer,
    Friend,
}

/// Who plays whom, in any game.
pub(in crate::app) struct Seating {
    pub opponent: Opponent,
    pub level: Level,
    /// `None` is random.
    pub side: Option<Side>,
    pub across_table: bool,
}

impl Seating {
    pub fn new(opponent: Opponent, settings: &Settings) -> Seating {
        Seating { opponent, level: settings.level(), side: settings.side, across_table: settings.across_table }
    }

    pub fn choose_opponent(&mut self, ui: &mut Ui, column: &mut Rect) {
        ui.heading(column, text!("common.opponent"));
        ui.choices(
            column,
            &[(label!("new_game.computer"), Opponent::Computer), (label!("common.two_players"), Opponent::Friend)],
            2,
            &mut self.opponent,
        );
    }

    /// The choices that go with the opponent.
    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect) {
        if self.opponent == Opponent::Friend {
            column.cut_top(GAP);
            let detail = text!("new_game.turns_far_sides_pieces");
            ui.switch(column, label!("common.face_across_table"), detail, &mut self.across_table);
            return;
        }
        ui.heading(column, text!("common.level"));
        choose_level(ui, column, &mut self.level);
        ui.heading(column, text!("new_game.your_side"));
        let sides = [
            (label!("common.white"), Some(Side::White)),
            (label!("new_game.random"), None),
            (label!("common.black"), Some(Side::Black)),
        ];
        for ((label, side), area) in sides.into_iter().zip(column.cut_top(76.0).columns(sides.len(), GAP)) {
            if ui.choice_frame(area, label, self.side == side) {
                self.side = side;
            }
            let mut content = area.inset(4.0, 6.0);
            let ink = if self.side == side { ui.theme.text } else { ui.theme.muted };
            ui.text(content.cut_bottom(22.0), label.words, Font::bold(15.0), ink, Align::Center);
            let kings = side.map_or(vec![(Side::Black, 11.0), (Side::White, -11.0)], |side| vec![(side, 0.0)]);
            for (side, shift) in kings {
                Figure::new(side, "", '♔')
                    .draw_on_panel(ui, Rect::around(content.center() + point(shift, 0.0), 40.0, 40.0));
            }
        }
        column.cut_top(2.0 * GAP);
    }

    /// Seats the players in `record`, and remembers the choices for next time.
    pub fn seat<G: crate::core::Game>(&self, record: &mut Record<G>, cx: &mut Context) -> Details {
        cx.change_settings(|settings| (settings.side, settings.across_table) = (self.side, self.across_table));
        if self.opponent == Opponent::Computer {
            match self.side.or_else(|| cx.random.pick(&Side::BOTH)) {
                Some(Side::Black) => record.white = Player::Computer(self.level),
                _ => record.black = Player::Computer(self.level),
            }
        }
        Details { across_table: self.across_table && self.opponent == Opponent::Friend, ..Details::default() }
    }
}

pub(in crate::app) struct NewGame {
    page: Page,
    rules: Arc<Rules>,
    seating: Seating,
    pie_rule: bool,
    asks_for_opponent: bool,
    picker: Option<MapPicker>,
}

impl NewGame {
    pub fn new(rules: Arc<Rules>, opponent: Opponent, cx: &Context) -> NewGame {
        let seating = Seating::new(opponent, cx.settings());
        NewGame {
            page: Page::default(),
            rules,
            seating,
            pie_rule: cx.settings().pie_rule,
            asks_for_opponent: false,
            picker: None,
        }
    }

    pub fn with_either_opponent(rules: Arc<Rules>, cx: &Context) -> NewGame {
        NewGame { asks_for_opponent: true, ..NewGame::new(rules, Opponent::Computer, cx) }
    }

    fn start(&self, cx: &mut Context) {
        cx.change_settings(|settings| settings.pie_rule = self.pie_rule);
        let mut record = Record::new(Timeline::<Rules>::new(Arc::clone(&self.rules)));
        record.pie = if self.pie_rule { Pie::Open } else { Pie::Off };
        let details = self.seating.seat(&mut record, cx);
        let game = Contest::new(record, details, cx);
        cx.replace(game);
    }
}

impl Screen for NewGame {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let title = match self.seating.opponent {
            _ if self.asks_for_opponent => self.rules.name(),
            Opponent::Computer => text!("common.play_computer"),
            Opponent::Friend => text!("common.two_players"),
        };
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, title, |ui, column| {
            if self.asks_for_opponent {
                self.seating.choose_opponent(ui, column);
            } else if picker::current(ui, column, &self.rules) {
                self.picker = Some(MapPicker::new(cx));
            }
            self.seating.show(ui, column);
            ui.switch(
                column,
                label!("new_game.pie_rule"),
                text!("new_game.after_whites_first_move"),
                &mut self.pie_rule,
            );
        });
        if Button::primary(label!("common.start")).icon(Icon("play")).show(ui, footer) {
            self.start(cx);
        } else if leaves {
            cx.close();
        }
        if let Some(picked) = self.picker.as_mut().and_then(|picker| picker.show(ui, &self.rules)) {
            self.picker = None;
            if let Picked::Map(rules) = picked {
                self.rules = rules;
            }
        }
    }
}
