//! The lessons: their list, the playing of one, and the offer of one during a game.

mod classroom;
mod offer;
#[cfg(test)]
mod tests;

use crate::app::kit::context::{Context, Screen};
use crate::core::challenges::journal::{Journal, Learning};
use crate::core::lessons::Lesson;
use crate::core::{chess_gold, wachesaw};
use crate::ui::widgets::{Lead, Page, Row};
use crate::ui::{Icon, Id, Ui};
use classroom::Classroom;
pub(super) use offer::LessonOffer;
#[cfg(test)]
pub(in crate::app) use tests::tour;

#[derive(Default)]
pub(super) struct LessonList {
    page: Page,
    journal: Journal,
}

pub(super) fn open(lesson: &'static Lesson, cx: &mut Context) {
    match lesson.is_chess_gold() {
        true => cx.open(Classroom::<chess_gold::Rules>::new(lesson)),
        false => cx.open(Classroom::<wachesaw::Rules>::new(lesson)),
    }
}

impl Screen for LessonList {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("lessons.lessons"), |ui, column| {
            for (heading, is_chess_gold) in [(text!("menu.wachesaw"), false), (text!("gold_play.chess_gold"), true)] {
                ui.heading(column, heading);
                for lesson in Lesson::all().iter().filter(|lesson| lesson.is_chess_gold() == is_chess_gold) {
                    let (icon, tint, detail) = match self.journal.lessons.get(&lesson.id) {
                        Some(Learning::Done) => {
                            ("check", Some(ui.theme.good), text!("lessons.done_about", about = lesson.about))
                        }
                        _ => ("lesson", None, lesson.about.clone()),
                    };
                    let row = Row { tint, ..Row::new(Lead::Icon(Icon(icon)), &lesson.title, &detail) };
                    if row.show_in(ui, column, Id::new("lessons.lesson").keyed(&lesson.id).saying(&lesson.title)) {
                        open(lesson, cx);
                    }
                }
            }
        });
        if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.journal = cx.store.load();
    }
}
