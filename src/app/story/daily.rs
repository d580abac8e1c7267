//! The daily puzzle's page: the streak, the last week, and the way in.

use std::sync::Arc;

use super::art;
use super::occasion::Occasion;
use super::puzzle::PuzzleScreen;
use crate::app::context::{Context, Screen};
use crate::core::story::chapter::Background;
use crate::core::story::daily::{Calendar, Day};
use crate::core::story::progress::Progress;
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, MARGIN, SMALL};
use crate::ui::widgets::{Button, Lead, Page, Row};
use crate::ui::{Align, Icon, Ui};

#[derive(Default)]
pub(super) struct DailyScreen {
    calendar: Calendar,
    page: Page,
}

pub(super) fn today(cx: &Context) -> Day {
    Day::at(cx.clock.unix_time(), cx.clock.utc_offset())
}

pub(super) fn days(count: u32) -> String {
    if count == 1 { "1 day".to_owned() } else { format!("{count} days") }
}

fn open(day: Day, cx: &mut Context) {
    cx.open(PuzzleScreen::new(Occasion::Daily(day), Arc::new(day.puzzle().puzzle())));
}

fn streak(ui: &mut Ui, column: &mut Rect, calendar: &Calendar, today: Day) {
    let (streak, best) = (calendar.streak(today), calendar.best_streak());
    if ui.safe.h > 480.0 {
        let ink = if streak > 0 { ui.theme.caution } else { ui.theme.muted };
        ui.icon(Icon("flame"), column.cut_top(96.0).center(), 64.0, ink);
    }
    let heading = if streak > 0 { format!("Streak: {}", days(streak)) } else { "Start a streak".to_owned() };
    ui.paragraph(column, &heading, Font::bold(24.0), ui.theme.text, Align::Center);
    if best > streak {
        ui.paragraph(column, &format!("Your best is {}.", days(best)), BODY, ui.theme.muted, Align::Center);
    }
}

fn week(ui: &mut Ui, area: Rect, calendar: &Calendar, today: Day) {
    for (day, mut place) in (-6..=0).map(|back| today.plus(back)).zip(area.narrowed_to(360.0).columns(7, 0.0)) {
        let is_solved = calendar.is_solved(day);
        ui.status(place, &format!("{}: {}", day.weekday(), if is_solved { "solved" } else { "not solved" }));
        ui.text(place.cut_bottom(20.0), &day.weekday()[..3], SMALL, ui.theme.muted, Align::Center);
        ui.disc(place.center(), 32.0, if is_solved { ui.theme.accent } else { ui.theme.control });
        if is_solved {
            ui.icon(Icon("check"), place.center(), 18.0, ui.theme.on_accent);
        }
        if day == today {
            ui.outline(Rect::around(place.center(), 38.0, 38.0), 19.0, 2.0, ui.theme.text);
        }
    }
}

impl Screen for DailyScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        art::backdrop(ui, Background::River);
        let (today, calendar, mut area) = (today(cx), &self.calendar, Page::area(ui));
        let is_solved = calendar.is_solved(today);
        let play = if is_solved { Button::new("Play it again") } else { Button::primary("Play").icon(Icon("play")) };
        if play.show(ui, Page::footer(&mut area)) {
            open(today, cx);
        }
        let leaves = self.page.show(ui, area, "Daily puzzle", |ui, column| {
            streak(ui, column, calendar, today);
            column.cut_top(GAP);
            week(ui, column.cut_top(62.0), calendar, today);
            column.cut_top(MARGIN);
            let about = match (today.puzzle(), is_solved) {
                (_, true) => "Solved. The next one comes at midnight.".to_owned(),
                (entry, false) => format!("{}: win in {} actions.", entry.grade(), entry.actions),
            };
            ui.paragraph(column, &format!("{today}. {about}"), BODY, ui.theme.text, Align::Center);
            if let Some(day) = calendar.day_to_catch_up(today) {
                column.cut_top(MARGIN);
                let detail = format!("{} keeps your streak", day.weekday());
                if Row::new(Lead::Icon(Icon("history")), "Catch up", &detail).show(ui, column.cut_top(Row::HEIGHT)) {
                    open(day, cx);
                }
            }
        });
        if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.calendar = cx.store.load::<Progress>().daily;
    }
}
