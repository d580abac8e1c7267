//! Everyone's works, in an order or by a search, and the player's own.

use super::card::{self, Listing};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::escaped;
use crate::app::screens::online::paged::PagedList;
use crate::app::screens::online::typing::TypingPage;
use crate::ui::Ui;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Page, TextField};

/// A search is sent once typing has paused this long.
const TYPING_PAUSE: f64 = 0.4;
const MINE: &str = "/me/works";
const ALL: &str = "/works?";
const NEWEST: &str = "newest";

struct Browse {
    page: TypingPage,
    /// How the list's path begins.
    shelf: &'static str,
    order: &'static str,
    search: String,
    search_at: Option<f64>,
    list: PagedList<Listing>,
}

pub(in crate::app::screens::online) fn open(cx: &mut Context) {
    cx.online.try_again();
    let (page, list) = (TypingPage::default(), PagedList::new(path(ALL, NEWEST, "")));
    cx.open(Browse { page, shelf: ALL, order: NEWEST, search: String::new(), search_at: None, list });
}

fn path(shelf: &str, order: &str, search: &str) -> String {
    match search.trim() {
        _ if shelf == MINE => MINE.to_owned(),
        "" => format!("{shelf}order={order}"),
        search => format!("{shelf}order={order}&search={}", escaped(search)),
    }
}

impl Screen for Browse {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Browse { page, shelf, order, search, search_at, list } = self;
        let leaves = page.show(ui, Page::area(ui), text!("works.maps_and_chapters"), |ui, column, fields| {
            let shelves = [
                (label!("works.all"), ALL),
                (label!("works.maps"), "/works?kind=map&"),
                (label!("works.chapters"), "/works?kind=chapter&"),
                (label!("works.mine"), MINE),
            ];
            let mut has_changed = ui.choices(column, &shelves, shelves.len(), shelf);
            if *shelf != MINE {
                let orders = [
                    (label!("works.newest"), NEWEST),
                    (label!("works.best"), "best"),
                    (label!("works.most_played"), "most_played"),
                ];
                has_changed |= ui.choices(column, &orders, orders.len(), order);
                let field = TextField::line(label!("works.search"), text!("works.words_to_find"));
                if let Some(typed) = fields.show(ui, column, field, search) {
                    (*search, *search_at) = (typed, Some(cx.now + TYPING_PAUSE));
                }
                column.cut_top(2.0 * GAP);
            }
            if has_changed || search_at.is_some_and(|time| time <= cx.now) {
                (*list, *search_at) = (PagedList::new(path(shelf, order, search)), None);
            }
            search_at.iter().for_each(|&time| cx.wake_by(time));
            let if_empty = match search.trim() {
                _ if *shelf == MINE => text!("works.none_of_mine"),
                "" => text!("works.none_yet"),
                _ => text!("works.none_found"),
            };
            list.show(ui, column, cx, if_empty, card::show);
        });
        if leaves {
            cx.close();
        }
        page.pass_on_wishes(cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.page.blur(cx);
    }

    /// A work may have been rated, withdrawn or blocked meanwhile.
    fn resume(&mut self, _: &mut Context) {
        self.list.reload();
    }
}
