//! Founding a club, or changing it: its name, motto and emblem, and who may join.

use super::super::parts;
use super::super::typing::TypingPage;
use super::{club, emblem};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::Fetch;
use crate::core::online::{CLUB_NAME_LENGTH, Charter, ClubView, Emblem, LONGEST_MOTTO};
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::widgets::{Button, Page, TextField};
use crate::ui::{Align, Id, Ui};

const IN_A_ROW: usize = 4;

#[derive(Default)]
struct CharterScreen {
    page: TypingPage,
    /// Unless it is being founded.
    id: Option<String>,
    charter: Charter,
    /// Of the emblem, the one that is being chosen.
    part: usize,
    saving: Option<Fetch<ClubView>>,
    problem: Option<String>,
}

pub(super) fn open(view: Option<&ClubView>, cx: &mut Context) {
    let charter = match view.cloned() {
        Some(ClubView { club, motto, closed, .. }) => Charter { name: club.name, motto, emblem: club.emblem, closed },
        None => {
            let parts = Emblem::CHOICES.parts().map(|count| (cx.random.next_u64() % u64::from(count)) as u8);
            Charter { emblem: emblem_of(parts), ..Charter::default() }
        }
    };
    cx.open(CharterScreen { id: view.map(|view| view.club.id.clone()), charter, ..CharterScreen::default() });
}

fn emblem_of([shape, pattern, color, sign]: [u8; 4]) -> Emblem {
    Emblem { shape, pattern, color, sign }
}

/// Each choice is shown as the whole emblem that it would make.
fn choose_emblem(ui: &mut Ui, column: &mut Rect, part: &mut usize, chosen: &mut Emblem) {
    ui.heading(column, text!("clubs.emblem"));
    let tabs = [
        (label!("clubs.shape"), 0),
        (label!("clubs.pattern"), 1),
        (label!("clubs.color"), 2),
        (label!("clubs.sign"), 3),
    ];
    ui.choices(column, &tabs, tabs.len(), part);
    let choices: Vec<u8> = (0..Emblem::CHOICES.parts()[*part]).collect();
    for row in choices.chunks(IN_A_ROW) {
        for (&choice, area) in row.iter().zip(parts::next(column, 64.0).columns(IN_A_ROW, GAP)) {
            let mut parts = chosen.parts();
            let is_chosen = std::mem::replace(&mut parts[*part], choice) == choice;
            let words = format!("{} {}", tabs[*part].0.words, choice + 1);
            if ui.choice_frame(area, Id::new("clubs.part").keyed((*part, choice)).saying(&words), is_chosen) {
                *chosen = emblem_of(parts);
            }
            emblem::draw(ui, area.inset(7.0, 7.0), emblem_of(parts));
        }
    }
}

impl CharterScreen {
    fn submit(&mut self, cx: &mut Context) {
        let path = self.id.as_ref().map_or("/clubs".to_owned(), |id| format!("/clubs/{id}/charter"));
        if self.id.is_some() || CLUB_NAME_LENGTH.contains(&self.charter.name.trim().chars().count()) {
            self.saving = Some(cx.online.calls.post(&path, &self.charter));
        } else {
            self.complain(text!("clubs.name_rule", least = CLUB_NAME_LENGTH.start(), most = CLUB_NAME_LENGTH.end()));
        }
    }

    fn complain(&mut self, problem: String) {
        (self.problem, self.page.page) = (Some(problem), Page::default());
    }
}

impl Screen for CharterScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let (footer, is_new) = (Page::footer(&mut area), self.id.is_none());
        let Charter { name, motto, emblem, closed } = &mut self.charter;
        let title = if is_new { text!("clubs.found") } else { text!("clubs.your_club") };
        let leaves = self.page.show(ui, area, title, |ui, column, fields| {
            self.problem.iter().for_each(|problem| parts::warn(ui, column, problem));
            if is_new {
                let look = TextField::line(label!("common.name"), text!("clubs.name_is_for_good"));
                let typed = fields.show(ui, column, TextField { longest: *CLUB_NAME_LENGTH.end(), ..look }, name);
                typed.into_iter().for_each(|typed| *name = typed);
            }
            let look = TextField::line(label!("clubs.motto"), text!("safety.optional"));
            let typed = fields.show(ui, column, TextField { longest: LONGEST_MOTTO, ..look }, motto);
            typed.into_iter().for_each(|typed| *motto = typed);
            choose_emblem(ui, column, &mut self.part, emblem);
            column.cut_top(GAP);
            ui.switch(column, label!("clubs.closed"), text!("clubs.officers_admit"), closed);
            parts::say(ui, column, text!("clubs.all_is_public"), SMALL, Align::Left);
        });
        let save = Button::primary(if is_new { label!("clubs.found_it") } else { label!("clubs.save") });
        if save.enabled(self.saving.is_none()).show(ui, footer) {
            self.submit(cx);
        } else if leaves {
            cx.close();
        }
        self.page.pass_on_wishes(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.saving) {
            Some(Ok(view)) => {
                cx.close();
                if self.id.is_none() {
                    club::open(view.club.id, cx);
                }
            }
            Some(Err(failure)) => self.complain(failure.words()),
            None => {}
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.page.blur(cx);
    }
}
