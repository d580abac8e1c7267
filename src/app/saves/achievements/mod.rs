//! Achievements: what each asks, and the granting of them. Once earned, none is ever taken back.

mod list;

use std::collections::BTreeSet;

use super::shelves::Library;
use crate::app::kit::context::Context;
use crate::core::challenges::deeds::Deed;
use crate::core::challenges::journal::Journal;
use crate::core::rivals::Ladder;
use crate::core::story::daily::Day;
use crate::core::story::progress::Progress;
use crate::core::{Reason, Side};
pub(in crate::app) use list::GROUPS;

pub(in crate::app) struct Achievement {
    pub id: &'static str,
    pub title: &'static str,
    /// What to do for it.
    pub task: &'static str,
    goal: Goal,
}

enum Goal {
    Win(fn(&Win) -> bool),
    /// Gives how many the player has, and how many it takes.
    Count(fn(&Standing) -> (usize, usize)),
}

/// A win against the computer, from the usual start of a built-in map or mode.
pub(super) struct Win {
    pub ground: &'static str,
    pub level: u8,
    pub side: Side,
    pub reason: Reason,
    pub is_aided: bool,
    pub took_over: bool,
    pub deeds: Vec<Deed>,
}

/// All that the player has done, apart from single games.
#[derive(Default)]
pub(in crate::app) struct Standing {
    pub journal: Journal,
    pub progress: Progress,
    pub ladder: Ladder,
    works: usize,
}

impl Standing {
    /// Also grants, without a word, what was earned before there were achievements, or on another device.
    pub fn load(cx: &mut Context) -> Standing {
        let mut standing = Standing::read(cx);
        standing.grant(None, cx);
        standing
    }

    fn read(cx: &mut Context) -> Standing {
        let works = cx.store.load::<Library>().items.len();
        Standing { journal: cx.store.load(), progress: cx.store.load(), ladder: cx.store.load(), works }
    }

    /// Stores what is newly earned, and gives it.
    fn grant(&mut self, win: Option<&Win>, cx: &mut Context) -> Vec<&'static Achievement> {
        let conquest =
            win.map(|win| win.ground.to_owned()).filter(|ground| self.journal.conquests.insert(ground.clone()));
        let is_due = |achievement: &&Achievement| match achievement.goal {
            _ if self.has(achievement) => false,
            Goal::Win(test) => win.is_some_and(test),
            Goal::Count(_) => achievement.tally(self).is_some_and(|(done, needed)| done >= needed),
        };
        let earned: Vec<&Achievement> = Achievement::all().filter(is_due).collect();
        if conquest.is_some() || !earned.is_empty() {
            let today = Day::at(cx.clock.unix_time(), cx.clock.utc_offset());
            self.journal = cx.store.update(|journal: &mut Journal| {
                journal.conquests.extend(conquest);
                journal.achievements.extend(earned.iter().map(|achievement| (achievement.id.to_owned(), today)));
            });
        }
        earned
    }

    pub fn has(&self, achievement: &Achievement) -> bool {
        self.journal.achievements.contains_key(achievement.id)
    }

    /// How many achievements the player has.
    pub fn earned(&self) -> usize {
        Achievement::all().filter(|achievement| self.has(achievement)).count()
    }

    /// The dates whose puzzles are solved, in time or late.
    pub fn dailies(&self) -> BTreeSet<Day> {
        let late = self.journal.dailies.iter().filter(|(_, result)| result.is_solved).map(|(&day, _)| day);
        let mut days = BTreeSet::new();
        days.extend(self.progress.daily.days().chain(late));
        days
    }
}

impl Achievement {
    pub fn all() -> impl Iterator<Item = &'static Achievement> {
        GROUPS.iter().flat_map(|(_, achievements)| *achievements)
    }

    /// How far the player has come and how far it is, unless a single game earns it.
    pub fn tally(&self, standing: &Standing) -> Option<(usize, usize)> {
        match self.goal {
            Goal::Win(_) => None,
            Goal::Count(count) => Some(count(standing)),
        }
    }
}

/// Grants and announces what the player has just earned. Call it after storing a result.
pub(in crate::app) fn review(cx: &mut Context) {
    award(None, cx);
}

pub(super) fn award(win: Option<&Win>, cx: &mut Context) {
    let titles: Vec<&str> = Standing::read(cx).grant(win, cx).iter().map(|achievement| achievement.title).collect();
    match titles.len() {
        0 => {}
        1 => cx.notify(text!("achievements.earned", title = titles[0])),
        _ => cx.notify(text!("achievements.earned_several", titles = titles.join(", "))),
    }
}
