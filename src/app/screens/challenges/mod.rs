//! What there is to come back to: the weekly challenge, the puzzle run, practice, and the player's record.

mod achievements;
mod chart;
mod practice;
mod progress;
mod run;
mod run_page;
#[cfg(test)]
mod tests;
mod weekly;

use super::lessons::LessonList;
use super::{gallery, story};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::saves::achievements::{Achievement, Standing};
use crate::core::challenges::journal::Learning;
use crate::core::challenges::weekly::Week;
use crate::core::lessons::Lesson;
use crate::ui::Icon;
use crate::ui::Ui;
use crate::ui::widgets::{Lead, Page, Row};
use achievements::AchievementList;
use practice::Topics;
use progress::ProgressPage;
use run_page::RunPage;
#[cfg(test)]
pub(in crate::app) use tests::tour;
use weekly::WeeklyPage;

#[derive(Default)]
struct Challenges {
    page: Page,
    entries: Vec<MenuEntry>,
}

pub(super) fn menu_entry() -> MenuEntry {
    let detail = text!("challenges.weekly_run_and_more");
    MenuEntry::tile(Lead::Icon(Icon("trophy")), label!("challenges.challenges"), detail, |cx| {
        cx.open(Challenges::default());
    })
}

fn entries(cx: &mut Context) -> Vec<MenuEntry> {
    let (standing, week) = (Standing::load(cx), Week::of(story::today(cx)));
    let journal = &standing.journal;
    let run = match journal.best_run(None) {
        0 => text!("run.three_minutes").to_owned(),
        best => text!("run.three_minutes_best", best),
    };
    let learnt = journal.lessons.iter().filter(|&(_, how)| how == Learning::Done).count();
    let lessons = text!("achievements.count_of", count = learnt, total = Lesson::all().len());
    let earned = text!("achievements.count_of", count = standing.earned(), total = Achievement::all().count());
    let icon = |name| Lead::Icon(Icon(name));
    vec![
        MenuEntry::row(icon("flag"), label!("weekly.weekly_challenge"), weekly::summary(week, journal), move |cx| {
            cx.open(WeeklyPage::new(week));
        }),
        MenuEntry::row(icon("stopwatch"), label!("run.puzzle_run"), run, |cx| cx.open(RunPage::default())),
        MenuEntry::row(icon("target"), label!("practice.puzzles_by_theme"), text!("practice.by_theme"), |cx| {
            cx.open(Topics::default());
        }),
        MenuEntry::row(icon("lesson"), label!("lessons.lessons"), lessons, |cx| cx.open(LessonList::default())),
        MenuEntry::row(icon("trophy"), label!("achievements.achievements"), earned, |cx| {
            cx.open(AchievementList::default());
        }),
        gallery::entry(cx),
        MenuEntry::row(icon("chart"), label!("progress.progress"), text!("progress.over_time"), |cx| {
            cx.open(ProgressPage::default());
        }),
    ]
}

impl Screen for Challenges {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("challenges.challenges"), |ui, column| {
            for entry in &self.entries {
                if Row::new(entry.lead.clone(), entry.title.words, &entry.detail).show_in(ui, column, entry.title) {
                    (entry.open)(cx);
                }
            }
        });
        if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.entries = entries(cx);
    }
}
