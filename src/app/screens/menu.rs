//! The first screen.

use super::history::HistoryScreen;
use super::new_game::NewGame;
use super::seating::Opponent;
use super::settings::SettingsScreen;
use super::{chess_gold, link_games, story, workshop};
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::saves::games::{self, StoredGame};
use crate::app::screens::rules::HowToPlay;
use crate::app::table::Present;
use crate::core::Game;
use crate::core::wachesaw::Rules;
use crate::ui::board::{Board, BoardModel};
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, MARGIN};
use crate::ui::widgets::{Button, Lead, Row, Scroll};
use crate::ui::{Align, Icon, Label, Ui};

const TAGLINE: &str = text!("menu.happy_hunting_or_place");
const FOOTER: f32 = 52.0;

pub(in crate::app) struct Menu {
    entries: Vec<MenuEntry>,
    emblem: BoardModel,
    scroll: Scroll,
}

impl Menu {
    pub fn new(cx: &mut Context) -> Menu {
        let rules = Rules::classic();
        Menu { entries: entries(cx), emblem: rules.board(&rules.start()), scroll: Scroll::default() }
    }

    /// The entries in lines of one row or two tiles.
    fn lines(&self) -> Vec<&[MenuEntry]> {
        let (rows, tiles) = self.entries.split_at(self.entries.partition_point(|entry| !entry.is_tile));
        rows.chunks(1).chain(tiles.chunks(2)).collect()
    }

    fn list_height(&self, row_height: f32) -> f32 {
        self.lines().len() as f32 * (row_height + GAP) + FOOTER
    }

    fn masthead(&self, ui: &mut Ui, area: Rect) {
        let title = Font::bold(if area.w > 400.0 && area.h > 400.0 { 44.0 } else { 34.0 });
        let tagline = Font::regular(if area.w > 400.0 { 17.0 } else { 14.0 });
        let words_height = title.line_height() + tagline.line_height();
        let side = (area.h - words_height - 3.0 * MARGIN).min(area.w - 2.0 * MARGIN).min(400.0);
        let board_height = if side >= 110.0 { side + MARGIN } else { 0.0 };
        let mut column = Rect::around(area.center(), area.w, board_height + words_height);
        if board_height > 0.0 {
            Board::diagram(ui, column.cut_top(board_height).cut_top(side), &self.emblem, None);
        }
        ui.paragraph(&mut column, text!("menu.wachesaw"), title, ui.theme.text, Align::Center);
        ui.fitted_text(column, TAGLINE, tagline, ui.theme.muted, Align::Center);
    }

    fn list(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect, row_height: f32) {
        let footer = area.cut_bottom(FOOTER).inset(MARGIN, 0.0);
        let mut scroll = std::mem::take(&mut self.scroll);
        scroll.vertical(ui, area, label!("menu.menu"), |ui, column| {
            for (index, line) in self.lines().into_iter().enumerate() {
                for (entry, place) in
                    line.iter().zip(column.cut_top(row_height).inset(MARGIN, 0.0).columns(line.len(), GAP))
                {
                    let row = Row {
                        is_primary: index == 0,
                        ..Row::new(entry.lead.clone(), entry.title.words, &entry.detail)
                    };
                    if row.show(ui, place, entry.title) {
                        (entry.open)(cx);
                    }
                }
                column.cut_top(GAP);
            }
        });
        self.scroll = scroll;
        type Open = fn(&mut Context);
        let links: [(Label, Icon, Open); 3] = [
            (label!("common.how_to_play"), Icon("help"), |cx| cx.open(HowToPlay::new(&Rules::classic()))),
            (label!("common.history"), Icon("history"), |cx| cx.open(HistoryScreen::default())),
            (label!("common.settings"), Icon("settings"), |cx| cx.open(SettingsScreen::default())),
        ];
        for ((label, icon, open), place) in links.into_iter().zip(footer.columns(links.len(), GAP)) {
            if Button::tool(label, icon).show(ui, place) {
                open(cx);
            }
        }
    }
}

fn entries(cx: &mut Context) -> Vec<MenuEntry> {
    let new_game = |opponent| {
        move |cx: &mut Context| {
            let screen = NewGame::new(Rules::classic(), opponent, cx);
            cx.open(screen);
        }
    };
    let unfinished = games::unfinished(&mut cx.store);
    let mut entries = Vec::from_iter(link_games::reminder(&unfinished));
    entries.extend(unfinished.iter().find(|game| game.details.is_at_hand()).map(resumption));
    entries.extend(story::menu_entries(cx));
    entries.push(MenuEntry::row(
        Lead::Icon(Icon("computer")),
        label!("common.play_computer"),
        text!("menu.six_levels"),
        new_game(Opponent::Computer),
    ));
    entries.push(MenuEntry::tile(
        Lead::Icon(Icon("people")),
        label!("common.two_players"),
        text!("menu.on_this_device"),
        new_game(Opponent::Friend),
    ));
    entries.push(link_games::tile(&unfinished));
    entries.extend(chess_gold::menu_entries(cx));
    entries.extend(workshop::menu_entries(cx));
    entries.extend(super::home_screen::menu_entry(cx));
    entries.sort_by_key(|entry| entry.is_tile);
    entries
}

fn resumption(game: &StoredGame) -> MenuEntry {
    let detail =
        text!("menu.matchup_move_number", matchup = game.details.matchup(), number = game.details.actions / 2 + 1);
    let id = game.id.clone();
    MenuEntry::row(Lead::Icon(Icon("play")), label!("common.continue"), detail, move |cx| cx.open_saved(&id))
}

impl Screen for Menu {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let row_height = if ui.safe.h < 640.0 { 52.0 } else { Row::HEIGHT };
        let needed = self.list_height(row_height);
        let (masthead, list) = if ui.safe.w > ui.safe.h * 1.15 {
            let mut row = ui.safe.inset(0.0, GAP).narrowed_to(980.0);
            let list = row.cut_right((row.w / 2.0).clamp(320.0, 440.0).min(row.w * 0.62));
            (row.inset(GAP, 0.0), Rect::around(list.center(), list.w, needed.min(list.h)))
        } else {
            let mut column =
                Rect::around(ui.safe.center(), ui.safe.w.min(480.0), (ui.safe.h - GAP).min(needed + 520.0));
            let list = column.cut_bottom(needed.min(column.h - 76.0));
            (column, list)
        };
        self.masthead(ui, masthead);
        self.list(ui, cx, list, row_height);
        if ui.back() {
            cx.request(Request::Leave);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let soonest = |entries: &[MenuEntry]| entries.iter().filter_map(|entry| entry.good_until).min();
        if soonest(&self.entries).is_some_and(|time| time <= cx.clock.unix_time()) {
            self.resume(cx);
        }
        soonest(&self.entries).into_iter().for_each(|time| cx.wake_at_date(time));
    }

    fn resume(&mut self, cx: &mut Context) {
        self.entries = entries(cx);
    }
}
