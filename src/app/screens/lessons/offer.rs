//! Offers a lesson beside a game when its rule is first met. One that the player lets pass is not offered again.

use crate::app::kit::context::Context;
use crate::app::table::Aside;
use crate::core::Pie;
use crate::core::challenges::journal::{Journal, Learning};
use crate::core::lessons::{Lesson, Taught};
use crate::core::play::SeatView;
use crate::ui::Icon;

/// A lesson on the map or the mode stays on offer for this many actions.
const OPENING: usize = 6;

#[derive(Default)]
pub(in crate::app::screens) struct LessonOffer {
    /// Those of this game's lessons that are neither done nor passed over, the most pressing first.
    unmet: Vec<&'static Lesson>,
    offered: Option<&'static Lesson>,
}

fn is_timely<G: Taught>(lesson: &Lesson, view: &SeatView<G>) -> bool {
    match lesson.id.as_str() {
        "pie" => view.pie == Pie::Open && view.plies.len() <= 1,
        "repetition" => view.times_stood > 1 && !view.rules.has_draws(),
        _ => view.plies.len() < OPENING,
    }
}

impl LessonOffer {
    pub fn new<G: Taught>(view: &SeatView<G>, cx: &mut Context) -> LessonOffer {
        let known = cx.store.load::<Journal>().lessons;
        let lessons = ["repetition", "pie"].into_iter().filter_map(Lesson::named).chain(view.rules.lessons());
        let unmet = lessons.filter(|lesson| known.get(&lesson.id).is_none()).collect();
        let mut offer = LessonOffer { unmet, offered: None };
        offer.follow(view, cx);
        offer
    }

    pub fn aside<C>(&self, command: C) -> Option<Aside<C>> {
        let Lesson { title, caption, .. } = self.offered?;
        Some(Aside { icon: Icon("lesson"), caption, spoken: text!("lessons.lesson_on", title), command })
    }

    pub fn take_up(&self, cx: &mut Context) {
        self.offered.into_iter().for_each(|lesson| super::open(lesson, cx));
    }

    /// Call it whenever the game may have changed.
    pub fn follow<G: Taught>(&mut self, view: &SeatView<G>, cx: &mut Context) {
        if let Some(passed) = self.offered.filter(|lesson| !is_timely(lesson, view)) {
            self.unmet.retain(|&lesson| lesson != passed);
            cx.store.update(|journal: &mut Journal| journal.lessons.raise(passed.id.clone(), Learning::PassedOver));
        }
        self.offered = self.unmet.iter().copied().find(|lesson| view.outcome.is_none() && is_timely(lesson, view));
    }
}
