//! Offering another club a match.

use super::super::parts;
use super::super::terms_form::TermsForm;
use super::fixture;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::Fetch;
use crate::core::online::{Club, ClubMatchView, NewClubMatch, Seek};
use crate::core::play::TimeControl;
use crate::ui::theme::{BODY, SMALL};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Id, Ui};

/// Even, so that each club has White as often.
const BOARDS: [(&str, u32); 4] = [("2", 2), ("4", 4), ("8", 8), ("16", 16)];

struct Offering {
    page: Page,
    against: Club,
    terms: TermsForm,
    boards: u32,
    offer: Option<Fetch<ClubMatchView>>,
}

pub(super) fn open(against: Club, cx: &mut Context) {
    let terms = TermsForm::new(TimeControl::Slow { days: 1 }, cx);
    cx.open(Offering { page: Page::default(), against, terms, boards: BOARDS[1].1, offer: None });
}

impl Screen for Offering {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("clubs.offer_match"), |ui, column| {
            parts::say(ui, column, &text!("clubs.against", name = self.against.name), BODY, Align::Left);
            self.terms.show(ui, column, cx);
            ui.heading(column, text!("clubs.games"));
            let counts = BOARDS.map(|(words, count)| (Id::new("clubs.boards").keyed(count).saying(words), count));
            ui.choices(column, &counts, counts.len(), &mut self.boards);
            parts::say(ui, column, text!("clubs.how_a_match_goes"), SMALL, Align::Left);
        });
        if Button::primary(label!("clubs.send_offer")).enabled(self.offer.is_none()).show(ui, footer) {
            let Seek { rules, clock, rated } = self.terms.wish();
            let wish = NewClubMatch { against: self.against.id.clone(), rules, clock, rated, boards: self.boards };
            self.offer = Some(cx.online.calls.post("/club-matches", &wish));
        } else if leaves {
            cx.close();
        }
        self.terms.rules.pick(ui, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.offer) {
            Some(Ok(view)) => {
                cx.close();
                fixture::open(&view.summary.id, cx);
            }
            Some(Err(failure)) => cx.alert(text!("account.that_did_not_work"), failure.words()),
            None => {}
        }
    }
}
