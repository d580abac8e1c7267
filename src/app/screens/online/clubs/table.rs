//! The first screen of clubs: the player's own with its open matches, and the table of all.

use super::super::paged::PagedList;
use super::super::parts;
use super::super::remote::Remote;
use super::super::typing::TypingPage;
use super::{Own, charter, club_row, figures, fixture, membership_row};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::escaped;
use crate::core::online::{CLUB_NAME_LENGTH, CLUB_TOPIC, Club, ClubMatch, ClubMatchStage, Membership, Paged};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::{Button, Page, TextField};
use crate::ui::{Align, Icon, Ui};

/// A shorter table needs no search.
const SEARCHED_FROM: usize = 10;

struct Table {
    page: TypingPage,
    own: Own,
    /// With the id of the club whose they are.
    matches: Option<(String, Remote<Paged<ClubMatch>>)>,
    table: PagedList<Club>,
    search: String,
    found: Option<PagedList<Club>>,
}

pub(super) fn open(cx: &mut Context) {
    let (page, table) = (TypingPage::default(), PagedList::new("/clubs").on(CLUB_TOPIC));
    cx.open(Table { page, own: Own::default(), matches: None, table, search: String::new(), found: None });
}

fn open_matches(
    ui: &mut Ui,
    column: &mut Rect,
    club: &Club,
    held: &mut Option<(String, Remote<Paged<ClubMatch>>)>,
    cx: &mut Context,
) {
    held.take_if(|(id, _)| *id != club.id);
    let fetch = || (club.id.clone(), Remote::new(format!("/clubs/{}/matches", club.id)).on(CLUB_TOPIC));
    let matches = held.get_or_insert_with(fetch).1.poll(cx).map_or(&[][..], |page| &page.items);
    for (number, open) in (1..).zip(matches.iter().filter(|one| one.stage != ClubMatchStage::Over)) {
        fixture::row(ui, column, number, open, &club.id, cx);
    }
}

impl Screen for Table {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let membership = self.own.poll(cx);
        let mut area = Page::area(ui);
        let footer = matches!(membership, Some(Membership { club: None, .. })).then(|| Page::footer(&mut area));
        let leaves = self.page.show(ui, area, text!("clubs.clubs"), |ui, column, fields| {
            match membership.map(|membership| &membership.club) {
                Some(Some(club)) => {
                    ui.heading(column, text!("clubs.your_club"));
                    membership_row(ui, column, membership, cx);
                    open_matches(ui, column, club, &mut self.matches, cx);
                }
                Some(None) => parts::say(ui, column, text!("clubs.why_join"), BODY, Align::Left),
                None => {}
            }
            if self.table.items.len() >= SEARCHED_FROM || self.found.is_some() {
                let look = TextField { longest: *CLUB_NAME_LENGTH.end(), ..TextField::line(label!("clubs.find"), "") };
                if let Some(typed) = fields.show(ui, column, look, &self.search) {
                    let name = Some(escaped(typed.trim())).filter(|name| !name.is_empty());
                    (self.search, self.found) = (typed, name.map(|name| PagedList::new(format!("/clubs?name={name}"))));
                }
                column.cut_top(GAP);
            }
            let is_table = self.found.is_none();
            let (list, if_empty) = match &mut self.found {
                Some(found) => (found, text!("clubs.none_found")),
                None => {
                    ui.heading(column, text!("clubs.table"));
                    (&mut self.table, text!("clubs.none_yet"))
                }
            };
            list.show(ui, column, cx, if_empty, |ui, column, number, club, cx| {
                let title = if is_table { format!("{number}. {}", club.name) } else { club.name.clone() };
                club_row(ui, column, label!("clubs.club_number", number), club, &title, &figures(club), cx);
            });
        });
        if footer.is_some_and(|footer| Button::primary(label!("clubs.found")).icon(Icon("add")).show(ui, footer)) {
            charter::open(None, cx);
        } else if leaves {
            cx.close();
        }
        self.page.pass_on_wishes(cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.page.blur(cx);
    }

    fn resume(&mut self, _: &mut Context) {
        self.own.reload();
        self.table.reload();
        self.matches.iter_mut().for_each(|(_, matches)| matches.reload());
    }
}
