//! The weekly challenge's page. The weeks before stay open, so staying away costs nothing.

use std::sync::Arc;

use crate::app::kit::context::{Context, Screen};
use crate::app::kit::forms::leaderboard_button;
use crate::app::saves::games::{self, Details, Origin};
use crate::app::screens::game;
use crate::app::screens::story::{self, words};
use crate::app::table::Present;
use crate::core::Game;
use crate::core::challenges::journal::{Journal, Medal};
use crate::core::challenges::weekly::Week;
use crate::core::wachesaw::Rules;
use crate::ui::board::{Board, BoardModel};
use crate::ui::theme::{BODY, GAP, STRONG, TITLE, TOUCH};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

const WEEKS_BACK: i32 = 52;

pub(super) struct WeeklyPage {
    page: Page,
    week: Week,
    rules: Arc<Rules>,
    board: BoardModel,
    medal: Option<Medal>,
    /// The id of its game in progress.
    unfinished: Option<String>,
}

/// For the list of challenges.
pub(super) fn summary(week: Week, journal: &Journal) -> String {
    match journal.weeks.get(&week) {
        Some(Medal::Won | Medal::Unaided) => text!("weekly.name_won", name = week.rules().name()),
        _ => text!("weekly.name_against", name = week.rules().name(), rival = week.rival().name),
    }
}

impl WeeklyPage {
    pub fn new(week: Week) -> WeeklyPage {
        let rules = week.rules();
        WeeklyPage {
            page: Page::default(),
            week,
            board: rules.board(&rules.start()),
            rules,
            medal: None,
            unfinished: None,
        }
    }

    fn standing(&self) -> String {
        let rival = &self.week.rival().name;
        match self.medal {
            None => text!("weekly.you_play_white", rival),
            Some(Medal::Tried) => text!("weekly.not_beaten_yet", rival),
            Some(Medal::Won) => text!("weekly.won_with_help", rival),
            Some(Medal::Unaided) => text!("weekly.won_unaided", rival),
        }
    }
}

impl Screen for WeeklyPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let mut footer = Page::footer(&mut area);
        let (age, standing, mut step) = (Week::of(story::today(cx)).0 - self.week.0, self.standing(), 0);
        let leaves = self.page.show(ui, area, text!("weekly.weekly_challenge"), |ui, column| {
            let when = match age {
                0 => text!("run.this_week").to_owned(),
                _ => text!("weekly.week_of", date = words::short_date(self.week.monday())),
            };
            let arrows = [(label!("weekly.week_before"), age < WEEKS_BACK), (label!("weekly.week_after"), age > 0)];
            step = ui.pager(column.cut_top(TOUCH), &when, arrows);
            Board::diagram(ui, column.cut_top((area.h - 250.0).clamp(150.0, 420.0).min(column.w)), &self.board, None);
            column.cut_top(GAP);
            ui.paragraph(column, self.rules.name(), TITLE, ui.theme.text, Align::Center);
            ui.paragraph(column, &self.rules.setup.description, BODY, ui.theme.muted, Align::Center);
            column.cut_top(GAP);
            let ink = if self.medal >= Some(Medal::Won) { ui.theme.good } else { ui.theme.text };
            ui.paragraph(column, &standing, STRONG, ink, Align::Center);
        });
        if age == 0 && cx.online.server().is_some() {
            leaderboard_button(ui, footer.cut_left((footer.w - GAP) / 2.0), "weekly", cx);
            footer.cut_left(GAP);
        }
        let play = if self.unfinished.is_some() { label!("common.continue") } else { label!("common.play") };
        if Button::primary(play).icon(Icon("play")).show(ui, footer) {
            match &self.unfinished {
                Some(id) => cx.open_saved(id),
                None => game::play(
                    self.week.game(),
                    Details { origin: Some(Origin::of_week(self.week)), ..Details::default() },
                    cx,
                ),
            }
        } else if step != 0 {
            *self = WeeklyPage::new(Week(self.week.0 + step));
            self.resume(cx);
        } else if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.medal = cx.store.load::<Journal>().weeks.get(&self.week);
        let mut unfinished = games::unfinished(&mut cx.store).into_iter();
        let ours = unfinished.find(|game| game.details.origin.as_ref().and_then(Origin::week) == Some(self.week));
        self.unfinished = ours.map(|game| game.id);
    }
}
