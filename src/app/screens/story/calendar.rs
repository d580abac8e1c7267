//! A month of daily puzzles, any of which can still be played.

use std::collections::BTreeSet;

use super::daily::{self, today};
use super::words;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::achievements::Standing;
use crate::core::story::daily::Day;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::theme::{BODY, GAP, MARGIN, SMALL, STRONG, TOUCH};
use crate::ui::widgets::Page;
use crate::ui::{Align, Id, Ui};

/// No puzzle returns within this time, so none in the calendar gives a coming one away.
const DAYS_BACK: i32 = 365;

pub(super) struct CalendarScreen {
    page: Page,
    /// The first day of the month in view.
    month: Day,
    solved: BTreeSet<Day>,
}

fn first_of_month(day: Day) -> Day {
    day.plus(1 - day.date().2 as i32)
}

impl CalendarScreen {
    pub fn new(cx: &Context) -> CalendarScreen {
        CalendarScreen { page: Page::default(), month: first_of_month(today(cx)), solved: BTreeSet::new() }
    }
}

/// Says whether it was chosen.
fn cell(ui: &mut Ui, area: Rect, day: Day, is_solved: bool, today: Day) -> bool {
    let state = if is_solved { text!("common.solved") } else { text!("daily.not_solved") };
    let words = format!("{}, {state}", words::date(day));
    let touch =
        ui.region(area, Id::new("daily.day").keyed(day.days_since(today)).saying(&words), Role::Button, day <= today);
    ui.surface(area, None, touch);
    if day <= today {
        ui.disc(area.center(), 36.0, if is_solved { ui.theme.accent } else { ui.theme.panel });
    }
    if day == today {
        ui.outline(Rect::around(area.center(), 42.0, 42.0), 21.0, 2.0, ui.theme.text);
    }
    let (font, ink) = match (is_solved, day <= today) {
        (true, true) => (STRONG, ui.theme.on_accent),
        (_, true) => (BODY, ui.theme.text),
        (_, false) => (BODY, ui.theme.muted.faded(0.6)),
    };
    ui.text(area, &day.date().2.to_string(), font, ink, Align::Center);
    touch.clicked
}

impl Screen for CalendarScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (today, month, mut step) = (today(cx), self.month, 0);
        let next_month = first_of_month(month.plus(31));
        let days: Vec<Day> = (0..next_month.days_since(month)).map(|days| month.plus(days)).collect();
        let leaves = self.page.show(ui, Page::area(ui), text!("daily.calendar"), |ui, column| {
            let arrows = [
                (label!("daily.month_before"), today.days_since(month) < DAYS_BACK),
                (label!("daily.month_after"), next_month <= today),
            ];
            step = ui.pager(column.cut_top(TOUCH), &words::month(month), arrows);
            // Seven fingers' widths need the margins of the narrowest phone.
            let mut line = |height| column.cut_top(height).inset(-MARGIN, 0.0).narrowed_to(7.0 * 60.0).columns(7, 0.0);
            for (weekday, place) in (0..).map(|days| Day::monday_of(0).plus(days)).zip(line(24.0)) {
                let name: String = words::weekday(weekday).chars().take(3).collect();
                ui.text(place, &name, SMALL, ui.theme.muted, Align::Center);
            }
            for week in days.chunk_by(|day, next| day.week() == next.week()) {
                for (&day, place) in week.iter().zip(line(48.0).skip(week[0].weekday())) {
                    if cell(ui, place, day, self.solved.contains(&day), today) {
                        daily::open(day, cx);
                    }
                }
            }
            column.cut_top(GAP);
            let count = days.iter().filter(|day| self.solved.contains(day)).count();
            ui.paragraph(column, &text!("daily.solved_in_month", count), BODY, ui.theme.muted, Align::Center);
        });
        match step {
            0 if leaves => cx.close(),
            0 => {}
            1 => self.month = next_month,
            _ => self.month = first_of_month(month.plus(-1)),
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.solved = Standing::load(cx).dailies();
    }
}
