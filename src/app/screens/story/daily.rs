//! The daily puzzle's page: the streak, the last week, and the way in.

use super::calendar::CalendarScreen;
use super::occasion::Occasion;
use super::puzzle::PuzzleScreen;
use super::{art, daily_share, words};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::forms::leaderboard_button;
use crate::app::saves::results;
use crate::core::story::chapter::Background;
use crate::core::story::daily::{Calendar, Day};
use crate::core::story::progress::Progress;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, MARGIN, SMALL, TITLE, TOUCH};
use crate::ui::widgets::{Button, HEADER, Page};
use crate::ui::{Align, Icon, Ui};

const STREAK_ROW: f32 = 40.0;
const WEEK_ROW: f32 = 64.0;

#[derive(Default)]
pub(super) struct DailyScreen {
    calendar: Calendar,
}

pub(in crate::app) fn today(cx: &Context) -> Day {
    Day::at(cx.clock.unix_time(), cx.clock.utc_offset())
}

/// The Unix time at which words about the streak stop being true. Without a streak, an idle game can sleep on.
pub(super) fn streak_changes_at(calendar: &Calendar, cx: &Context) -> Option<i64> {
    (calendar.streak(today(cx)) > 0).then(|| today(cx).plus(1).start(cx.clock.utc_offset()))
}

pub(super) fn open(day: Day, cx: &mut Context) {
    results::see_daily(day, cx);
    cx.open(PuzzleScreen::new(Occasion::Daily(day), words::hinted_puzzle(day.puzzle())));
}

fn streak(ui: &mut Ui, mut row: Rect, calendar: &Calendar, today: Day) {
    let (streak, best) = (calendar.streak(today), calendar.best_streak());
    let heading = if streak > 0 {
        text!("daily.streak", days = words::days(streak))
    } else {
        text!("daily.start_streak").to_owned()
    };
    let record = if best > streak { text!("daily.best", best) } else { String::new() };
    ui.status(row, format!("{heading}. {record}").trim_end());
    let ink = if streak > 0 { ui.theme.caution } else { ui.theme.muted };
    ui.icon(Icon("flame"), row.cut_left(28.0).center(), 26.0, ink);
    row.cut_left(GAP);
    ui.text(row.cut_right(SMALL.width(&record)), &record, SMALL, ui.theme.muted, Align::Right);
    ui.fitted_text(row, &heading, TITLE, ui.theme.text, Align::Left);
}

fn week(ui: &mut Ui, area: Rect, calendar: &Calendar, today: Day) {
    for (day, mut place) in (-6..=0).map(|back| today.plus(back)).zip(area.columns(7, 0.0)) {
        let is_solved = calendar.is_solved(day);
        ui.status(
            place,
            &format!(
                "{}: {}",
                words::weekday(day),
                if is_solved { text!("common.solved") } else { text!("daily.not_solved") }
            ),
        );
        ui.text(
            place.cut_bottom(20.0),
            &words::weekday(day).chars().take(3).collect::<String>(),
            SMALL,
            ui.theme.muted,
            Align::Center,
        );
        ui.disc(place.center(), 28.0, if is_solved { ui.theme.accent } else { ui.theme.control });
        if is_solved {
            ui.icon(Icon("check"), place.center(), 18.0, ui.theme.on_accent);
        }
        if day == today {
            ui.outline(Rect::around(place.center(), 35.0, 35.0), 17.5, 2.0, ui.theme.text);
        }
    }
}

impl Screen for DailyScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        art::setting(ui, Background::River);
        let (today, calendar, mut area) = (today(cx), &self.calendar, ui.safe);
        let mut header = area.cut_top(HEADER);
        let mut corner = || Rect::around(header.cut_right(TOUCH + 4.0).center(), TOUCH, TOUCH);
        if Button::icon_only(label!("daily.calendar"), Icon("calendar")).show(ui, corner()) {
            cx.open(CalendarScreen::new(cx));
        }
        if calendar.is_solved(today) && Button::icon_only(label!("daily.share"), Icon("share")).show(ui, corner()) {
            daily_share::share(today, cx);
        }
        if ui.header(header, text!("common.daily_puzzle")) {
            cx.close();
        }
        area = area.narrowed_to(Page::area(ui).w);
        let (is_solved, missed) = (calendar.is_solved(today), calendar.day_to_catch_up(today));
        let has_two = missed.is_some() || cx.online.server().is_some();
        let mut places: Vec<Rect> = Page::footer(&mut area).columns(1 + usize::from(has_two), GAP).collect();
        let play = if is_solved {
            Button::new(label!("daily.play_again"))
        } else {
            Button::primary(label!("common.play")).icon(Icon("play"))
        };
        if places.pop().is_some_and(|place| play.show(ui, place)) {
            open(today, cx);
        }
        match (missed, places.pop()) {
            (Some(day), Some(place)) if Button::new(label!("daily.catch_up")).show(ui, place) => open(day, cx),
            (None, Some(place)) => leaderboard_button(ui, place, "daily", cx),
            _ => {}
        }

        let about = match (missed, is_solved, today.puzzle()) {
            (Some(day), ..) => text!("daily.you_missed", weekday = words::weekday(day)),
            (None, true, _) => text!("daily.todays_is_solved").to_owned(),
            (None, false, entry) => {
                text!(
                    "daily.today_grade_actions",
                    today = words::date(today),
                    grade = words::grade(entry),
                    count = entry.actions
                )
            }
        };
        let text_height = BODY.height_of(&about, area.w - 4.0 * MARGIN);
        let panel = area.cut_bottom(STREAK_ROW + WEEK_ROW + text_height + 4.0 * GAP).inset(MARGIN, 0.0);
        ui.fill(panel, 14.0, ui.theme.panel);
        let mut column = panel.inset(MARGIN, GAP);
        streak(ui, column.cut_top(STREAK_ROW), calendar, today);
        week(ui, column.cut_top(WEEK_ROW), calendar, today);
        column.cut_top(GAP);
        ui.paragraph(&mut column, &about, BODY, ui.theme.text, Align::Center);
    }

    fn update(&mut self, cx: &mut Context) {
        streak_changes_at(&self.calendar, cx).into_iter().for_each(|time| cx.wake_at_date(time));
    }

    fn resume(&mut self, cx: &mut Context) {
        self.calendar = cx.store.load::<Progress>().daily;
    }
}
