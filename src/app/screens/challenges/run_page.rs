//! The puzzle run's page: the personal bests, how the last run went, and the way in.

use std::cell::RefCell;
use std::rc::Rc;

use super::chart;
use super::run::RunScreen;
use crate::app::kit::context::{Context, Screen};
use crate::app::screens::story::{self, words};
use crate::core::challenges::journal::Journal;
use crate::core::challenges::practice::Topic;
use crate::core::challenges::puzzle_run::{COST_OF_A_MISS, LENGTH, PuzzleRun};
use crate::core::challenges::weekly::Week;
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, STRONG};
use crate::ui::widgets::{Button, Lead, Page, Row};
use crate::ui::{Align, Icon, Ui};

#[derive(Default)]
pub(super) struct RunPage {
    page: Page,
    journal: Journal,
    /// The latest run, and the best before it.
    latest: Option<(Rc<RefCell<PuzzleRun>>, u32)>,
}

fn result(ui: &mut Ui, column: &mut Rect, score: u32, best_before: u32) {
    let (words, ink) = match score > best_before {
        true => (text!("run.new_best"), ui.theme.good),
        false => (text!("run.run_is_over"), ui.theme.muted),
    };
    let mut area = column.cut_top(92.0);
    let solved = text!("run.count_solved", count = score);
    ui.status(area, &format!("{solved}. {words}"));
    ui.announce(&format!("{solved}. {words}"));
    ui.fitted_text(area.cut_top(60.0), &solved, Font::bold(40.0), ui.theme.text, Align::Center);
    ui.fitted_text(area, words, STRONG, ink, Align::Center);
}

fn misses(ui: &mut Ui, column: &mut Rect, run: &PuzzleRun, cx: &mut Context) {
    for (number, entry) in (1..).zip(run.missed()) {
        if number == 1 {
            ui.heading(column, text!("run.try_again_without_clock"));
        }
        let (icon, theme, _) = words::topic(Topic::Theme(entry.theme));
        let row = Row::new(Lead::Icon(icon), theme, words::grade(entry));
        if row.show_in(ui, column, label!("run.miss_number", number).keyed(number)) {
            story::try_again(entry, cx);
        }
    }
}

impl Screen for RunPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let today = story::today(cx);
        let latest = self.latest.as_ref().map(|(run, best)| (run.borrow(), *best));
        let latest = latest.filter(|(run, _)| run.time_left() < LENGTH);
        let leaves = self.page.show(ui, area, text!("run.puzzle_run"), |ui, column| {
            match &latest {
                Some((run, best_before)) => result(ui, column, run.score(), *best_before),
                None => {
                    let rules = text!("run.how_it_goes", seconds = COST_OF_A_MISS.as_secs());
                    column.cut_top(GAP);
                    ui.paragraph(column, &rules, BODY, ui.theme.text, Align::Left);
                }
            }
            ui.heading(column, text!("run.your_best"));
            let spans = [
                (text!("run.today"), Some(today)),
                (text!("run.this_week"), Some(Week::of(today).monday())),
                (text!("run.ever"), None),
            ];
            chart::figures(ui, column, &spans.map(|(name, since)| (name, self.journal.best_run(since).to_string())));
            latest.iter().for_each(|(run, _)| misses(ui, column, run, cx));
        });
        let start = if latest.is_some() { label!("run.run_again") } else { label!("common.start") };
        drop(latest);
        if Button::primary(start).icon(Icon("play")).show(ui, footer) {
            let run = Rc::new(RefCell::new(PuzzleRun::new(cx.random.next_u64())));
            (self.latest, self.page) = (Some((Rc::clone(&run), self.journal.best_run(None))), Page::default());
            cx.open(RunScreen::new(run, cx));
        } else if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.journal = cx.store.load();
    }
}
