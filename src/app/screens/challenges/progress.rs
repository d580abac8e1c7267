//! The player's progress over time.

use std::collections::BTreeMap;

use super::chart;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::achievements::Standing;
use crate::app::saves::games::History;
use crate::app::screens::story;
use crate::core::challenges::weekly::Week;
use crate::core::story::daily::Day;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::Page;
use crate::ui::{Align, Ui};

const WEEKS: usize = 12;
/// How much of History is read in a frame.
const ROWS_IN_A_FRAME: usize = 200;

#[derive(Default)]
pub(super) struct ProgressPage {
    page: Page,
    standing: Standing,
    history: History,
    /// The next row of History to count, until one is too old.
    next_row: Option<usize>,
    /// Games won, lost and others in each week, this one last.
    weeks: [[usize; 3]; WEEKS],
    lines: Vec<(&'static str, Vec<(Day, u32)>)>,
}

fn day_of(time: i64, cx: &Context) -> Day {
    Day::at(time, cx.clock.utc_offset())
}

impl ProgressPage {
    /// Counts one more game, and says whether there may be others.
    fn count_game(&mut self, cx: &mut Context) -> Option<()> {
        let row = self.next_row.take()?;
        let (_, details) = self.history.row(&mut cx.store, row)?;
        let age = Week::of(story::today(cx)).0.saturating_sub(Week::of(day_of(details.time, cx)).0).max(0) as usize;
        let week = &mut self.weeks[WEEKS.checked_sub(age + 1)?];
        week[details.player_won().map_or(2, |has_won| usize::from(!has_won))] += usize::from(details.counts());
        self.next_row = Some(row + 1);
        Some(())
    }
}

impl Screen for ProgressPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (standing, today) = (&self.standing, story::today(cx));
        let leaves = self.page.show(ui, Page::area(ui), text!("progress.progress"), |ui, column| {
            let totals = [
                (text!("progress.games"), self.history.len()),
                (text!("progress.dailies"), standing.dailies().len()),
                (text!("achievements.achievements"), standing.earned()),
            ];
            column.cut_top(GAP);
            chart::figures(ui, column, &totals.map(|(name, count)| (name, count.to_string())));
            let first = Week(Week::of(today).0 + 1 - WEEKS as i32).monday();
            chart::weeks(ui, column, text!("progress.games_by_week"), &self.weeks, [first, today]);
            self.lines.iter().for_each(|(title, values)| chart::line(ui, column, title, values));
            if self.lines.iter().any(|(_, values)| values.is_empty()) {
                ui.paragraph(column, text!("progress.more_to_come"), BODY, ui.theme.muted, Align::Left);
            }
        });
        if leaves {
            cx.close();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if (0..ROWS_IN_A_FRAME).all(|_| self.count_game(cx).is_some()) {
            cx.wake_by(cx.now);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.standing = Standing::load(cx);
        (self.history, self.next_row, self.weeks) = (History::open(&mut cx.store), Some(0), Default::default());
        let Standing { journal, ladder, .. } = &self.standing;
        let mut by_day = BTreeMap::<Day, u32>::new();
        by_day.extend(ladder.ratings().map(|(time, rating)| (day_of(time, cx), rating.into())));
        let puzzles = journal.puzzle_ratings.iter().map(|(&day, (_, rating))| (day, rating.into()));
        self.lines = vec![
            (text!("progress.rating_against_rivals"), by_day.into_iter().collect()),
            (text!("progress.puzzle_rating"), puzzles.collect()),
            (text!("progress.best_run_of_day"), journal.runs.iter().map(|(&day, solved)| (day, solved)).collect()),
        ];
        self.update(cx);
    }
}
