//! Tournaments: the lists of them, one tournament's page, and hosting one.

mod bracket;
mod form;
mod page;
mod tables;
mod words;

pub(super) use page::open;

use super::paged::PagedList;
use super::parts;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::core::online::{Format, Phase, TournamentCard};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, Lead, Page, Row};
use crate::ui::{Icon, Ui};

/// Seconds between redrawings of the times in a list.
const TICK: f64 = 20.0;

struct Tournaments {
    page: Page,
    /// As the server calls it.
    shelf: &'static str,
    list: PagedList<TournamentCard>,
    asked_at: f64,
}

pub(super) fn entry(_: &Context) -> MenuEntry {
    let detail = text!("tournaments.pitch");
    MenuEntry::row(Lead::Icon(Icon("bracket")), label!("tournaments.tournaments"), detail, |cx| {
        let shelf = if cx.online.is_in_tournament() { "mine" } else { "open" };
        cx.open(Tournaments::new(shelf, cx.now));
    })
}

impl Tournaments {
    fn new(shelf: &'static str, asked_at: f64) -> Tournaments {
        Tournaments {
            page: Page::default(),
            shelf,
            list: PagedList::new(format!("/tournaments?show={shelf}")),
            asked_at,
        }
    }
}

fn row(ui: &mut Ui, column: &mut Rect, number: usize, card: &TournamentCard, age: f64, cx: &mut Context) {
    let is_mine = card.joined && matches!(card.phase, Phase::Open | Phase::Playing);
    let icon = Icon(if card.format == Format::Knockout { "bracket" } else { "people" });
    let detail = words::summary(card, age);
    let row = Row { is_primary: is_mine, ..Row::new(Lead::Icon(icon), &card.name, &detail) };
    if parts::row(ui, column, label!("tournaments.number", number).keyed(&card.id), row) {
        open(&card.id, cx);
    }
}

impl Screen for Tournaments {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let (mut shelf, age) = (self.shelf, cx.now - self.asked_at);
        let shelves = [
            (label!("tournaments.next"), "open"),
            (label!("tournaments.live"), "playing"),
            (label!("tournaments.past"), "finished"),
            (label!("tournaments.mine"), "mine"),
        ];
        let leaves = self.page.show(ui, area, text!("tournaments.tournaments"), |ui, column| {
            ui.choices(column, &shelves, shelves.len(), &mut shelf);
            let empty = match self.shelf {
                "open" => text!("tournaments.none_open"),
                "playing" => text!("tournaments.none_playing"),
                "finished" => text!("tournaments.none_finished"),
                _ => text!("tournaments.none_mine"),
            };
            self.list
                .show(ui, column, cx, empty, |ui, column, number, card, cx| row(ui, column, number, card, age, cx));
        });
        if self.list.items.iter().any(|card| card.next_in_ms.is_some()) {
            ui.wake_by(cx.now + TICK);
        }
        if Button::new(label!("tournaments.host_one")).icon(Icon("add")).show(ui, footer) {
            form::open(cx);
        } else if shelf != self.shelf {
            *self = Tournaments::new(shelf, cx.now);
        } else if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.asked_at = cx.now;
        self.list.reload();
    }
}
