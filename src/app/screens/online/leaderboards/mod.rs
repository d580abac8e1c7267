//! Leaderboards. The player's own place stays in view, however far down it is.

mod boards;
mod courier;

pub(super) use courier::Courier;

use super::parts;
use super::ranked::Ranked;
use super::remote::Errand;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::kit::online::{Failure, Fetch, escaped};
use crate::app::saves::results::Results;
use crate::core::online::{Among, Leaderboard, RegionChoice};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, RADIUS, SMALL};
use crate::ui::widgets::{Button, Dialog, Lead, Page, Row};
use crate::ui::{Align, Icon, Id, Ui};
use boards::{BOARDS, Board, REGIONS};

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Board,
    Region,
}

struct Leaderboards {
    page: Page,
    board: Board,
    among: Among,
    fetch: Option<Fetch<Leaderboard>>,
    is_fetching_more: bool,
    shown: Option<Leaderboard>,
    failure: Option<Failure>,
    /// A result is on its way to the server, after which the board is fetched again.
    awaits_result: bool,
    question: Option<(Question, Dialog)>,
    moving: Errand,
}

pub(super) fn entry(_: &Context) -> MenuEntry {
    MenuEntry::row(Lead::Icon(Icon("trophy")), label!("leaderboards.leaderboards"), text!("leaderboards.pitch"), |cx| {
        open("", cx)
    })
}

/// `name` is a ranking's, as the server calls it.
pub(super) fn open(name: &str, cx: &mut Context) {
    let awaits_result = cx.store.load::<Results>().has_any();
    cx.online.results_are_sent = !awaits_result;
    cx.open(Leaderboards {
        page: Page::default(),
        board: BOARDS.into_iter().find(|board| board.name() == name).unwrap_or(BOARDS[0]),
        among: Among::Everyone,
        fetch: None,
        is_fetching_more: false,
        shown: None,
        failure: None,
        awaits_result,
        question: None,
        moving: Errand::default(),
    });
}

impl Leaderboards {
    fn ask(&mut self, before: Option<&str>, cx: &mut Context) {
        let page = before.map(|before| format!("&before={}", escaped(before))).unwrap_or_default();
        let path = format!("{}{page}", self.board.path(self.among, cx));
        (self.fetch, self.is_fetching_more, self.failure) = (Some(cx.online.calls.get(&path)), before.is_some(), None);
    }

    fn lacks_region(&self) -> bool {
        self.among == Among::Region && self.shown.as_ref().is_some_and(|shown| shown.region.is_none())
    }

    fn content(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        let (title, icon, about) = self.board.words();
        let row = Row::new(Lead::Icon(Icon(icon)), title, text!("leaderboards.tap_for_others"));
        if row.show_in(ui, column, label!("leaderboards.leaderboard")) {
            self.question = Some((Question::Board, Dialog::default()));
        }
        let circles = [
            (label!("leaderboards.everyone"), Among::Everyone),
            (label!("leaderboards.region"), Among::Region),
            (label!("leaderboards.friends"), Among::Friends),
        ];
        ui.choices(column, &circles, circles.len(), &mut self.among);
        if let Some(shown) = &self.shown {
            let choose = label!("leaderboards.choose_region");
            let choose = shown.region.map_or(choose, |region| choose.saying(boards::region_name(region)));
            if self.among == Among::Region && parts::button(ui, column, choose, "globe") {
                self.question = Some((Question::Region, Dialog::default()));
            }
            for (number, placing) in (1..).zip(&shown.items) {
                let score = self.board.score(placing);
                Ranked { place: placing.place, player: &placing.player, detail: "", score: &score }
                    .show_in(ui, column, number, cx);
            }
        }
        let next = self.shown.as_ref().and_then(|shown| shown.next.clone());
        match (&self.failure, &self.shown) {
            (Some(failure), _) if parts::failed(ui, column, failure, cx) => self.ask(next.as_deref(), cx),
            (Some(_), _) => {}
            (None, Some(shown)) if next.is_none() => {
                let words = match self.among {
                    _ if self.lacks_region() => text!("leaderboards.about_regions"),
                    Among::Friends if shown.total <= shown.mine.is_some().into() => {
                        text!("leaderboards.no_friends_here")
                    }
                    _ if shown.items.is_empty() => text!("leaderboards.nobody_yet"),
                    _ => return parts::say(ui, column, about, SMALL, Align::Left),
                };
                parts::say(ui, column, words, BODY, Align::Left);
            }
            (None, _) => {
                if self.fetch.is_none() && next.is_some() && column.y < 2.0 * ui.screen.h {
                    self.ask(next.as_deref(), cx);
                }
                parts::say(ui, column, text!("online.connecting"), BODY, Align::Center);
            }
        }
    }

    fn own_place(&self, ui: &mut Ui, area: Rect, cx: &mut Context) {
        let Some(shown) = self.shown.as_ref().filter(|_| !self.lacks_region()) else { return };
        let Some(mine) = &shown.mine else {
            let advice = self.board.advice();
            ui.fill(area, RADIUS, ui.theme.panel);
            let mut lines = Rect::around(area.center(), area.w - 16.0, SMALL.height_of(advice, area.w - 16.0));
            return ui.paragraph(&mut lines, advice, SMALL, ui.theme.muted, Align::Center);
        };
        let (detail, score) = (text!("leaderboards.of_so_many", count = shown.total), self.board.score(mine));
        Ranked { place: mine.place, player: &mine.player, detail: &detail, score: &score }.show(
            ui,
            area,
            label!("leaderboards.your_place"),
            cx,
        );
    }

    fn pick(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some((question, dialog)) = &mut self.question else { return };
        let (question, own) = (*question, self.shown.as_ref().and_then(|shown| shown.region));
        let (title, options): (_, Vec<_>) = match question {
            Question::Board => {
                (text!("leaderboards.leaderboards"), BOARDS.map(|board| (board.words().0, board == self.board)).into())
            }
            Question::Region => {
                let name = |region: Option<_>| region.map_or(text!("leaderboards.no_region"), boards::region_name);
                (text!("leaderboards.choose_region"), REGIONS.map(|region| (name(region), region == own)).into())
            }
        };
        let mut picked = None;
        let answer = dialog.show(ui, title, &[Button::new(label!("common.cancel"))], |ui, column| {
            for (index, &(words, is_chosen)) in options.iter().enumerate() {
                let (area, label) =
                    (parts::next(column, 44.0), Id::new("leaderboards.option").keyed(index).saying(words));
                picked = picked.or(ui.choice_frame(area, label, is_chosen).then_some(index));
                ui.fitted_text(area.inset(12.0, 0.0), words, BODY, ui.theme.text, Align::Left);
            }
        });
        self.question.take_if(|_| picked.is_some() || answer.is_some());
        match (question, picked) {
            (Question::Board, Some(index)) => self.board = BOARDS[index],
            (Question::Region, Some(index)) => {
                self.moving.send(cx, "/me/region", &RegionChoice { region: REGIONS[index] })
            }
            (_, None) => {}
        }
    }
}

impl Screen for Leaderboards {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let (mut page, before) = (std::mem::take(&mut self.page), (self.board, self.among));
        if page.show(ui, area, text!("leaderboards.leaderboards"), |ui, column| self.content(ui, column, cx)) {
            cx.close();
        }
        self.page = page;
        self.own_place(ui, footer, cx);
        self.pick(ui, cx);
        if before != (self.board, self.among) {
            self.shown = None;
            self.ask(None, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(mut page)) => {
                let earlier = self.shown.take().filter(|_| self.is_fetching_more).map(|shown| shown.items);
                let mut items = earlier.unwrap_or_default();
                // A player whose score fell meanwhile would come twice.
                items.retain(|seen| page.items.iter().all(|placing| placing.player.id != seen.player.id));
                items.append(&mut page.items);
                self.shown = Some(Leaderboard { items, ..page });
            }
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        let has_arrived = self.awaits_result && cx.online.results_are_sent;
        self.awaits_result &= !has_arrived;
        if self.moving.succeeded(cx) || has_arrived {
            self.ask(None, cx);
        }
    }

    /// A look at a profile must not lose the player's place in a long list.
    fn resume(&mut self, cx: &mut Context) {
        if self.shown.is_none() {
            self.ask(None, cx);
        }
    }
}
