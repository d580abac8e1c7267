//! The games that are being played by link, and the way to start another.

use super::chess_gold::ModePicker;
use super::new_game::NewGame;
use super::seating::Opponent;
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::saves::games::{self, Correspondence, StoredGame};
use crate::app::variants::chess_gold::art;
use crate::core::sorting::Sorting;
use crate::core::wachesaw::Rules;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::{Button, Lead, Page, Row};
use crate::ui::{Align, Icon, Id, Ui};

#[derive(Default)]
struct LinkGames {
    page: Page,
    /// Those that wait for the player come first.
    games: Vec<(StoredGame, Correspondence)>,
}

fn by_link(unfinished: &[StoredGame]) -> impl Iterator<Item = (&StoredGame, Correspondence)> {
    unfinished.iter().filter_map(|game| Some((game, game.post()?)))
}

pub(super) fn open_list(cx: &mut Context) {
    cx.open(LinkGames::default());
}

pub(super) fn tile(unfinished: &[StoredGame]) -> MenuEntry {
    let detail = match by_link(unfinished).count() {
        0 => text!("link.with_a_friend").to_owned(),
        count => text!("link.in_progress", count),
    };
    MenuEntry::tile(Lead::Icon(Icon("share")), label!("link.by_link"), detail, open_list)
}

/// Says where it is the player's turn, if it is anywhere.
pub(super) fn reminder(unfinished: &[StoredGame]) -> Option<MenuEntry> {
    let (lead, title) = (Lead::Icon(Icon("person")), label!("common.your_turn"));
    let waiting: Vec<_> = by_link(unfinished).filter(|(_, post)| post.waits_for_me()).collect();
    match waiting[..] {
        [] => None,
        [(game, _)] => {
            let (id, detail) = (game.id.clone(), text!("link.by_link_in", game = progress(game)));
            Some(MenuEntry::row(lead, title, detail, move |cx| cx.open_saved(&id)))
        }
        _ => Some(MenuEntry::row(lead, title, text!("link.in_games_by_link", count = waiting.len()), open_list)),
    }
}

fn progress(game: &StoredGame) -> String {
    text!("menu.matchup_move_number", matchup = game.details.title, number = game.details.actions / 2 + 1)
}

fn next_row(column: &mut Rect) -> Rect {
    let area = column.cut_top(Row::HEIGHT);
    column.cut_top(GAP);
    area
}

fn game_row(ui: &mut Ui, column: &mut Rect, game: &StoredGame, post: Correspondence) -> bool {
    let (icon, title) = match (post.is_my_turn, post.is_owed) {
        (true, _) => ("person", text!("common.your_turn")),
        (false, true) => ("share", text!("link.not_sent_yet")),
        (false, false) => ("history", text!("link.waiting")),
    };
    let detail = text!("link.game_as_side", game = progress(game), side = post.side);
    let row = Row { is_primary: post.waits_for_me(), ..Row::new(Lead::Icon(Icon(icon)), title, &detail) };
    row.show(ui, next_row(column), Id::new("link.game").keyed(&game.id).saying(title))
}

impl Screen for LinkGames {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("link.play_by_link"), |ui, column| {
            if self.games.is_empty() {
                ui.paragraph(column, text!("link.how_it_works"), BODY, ui.theme.muted, Align::Left);
            }
            for (game, post) in &self.games {
                if game_row(ui, column, game, *post) {
                    cx.open_saved(&game.id);
                }
            }
            ui.heading(column, text!("link.new_game"));
            let (wachesaw, chess_gold) = (label!("menu.wachesaw"), label!("gold_play.chess_gold"));
            if Row::new(Lead::Icon(Icon("map")), wachesaw.words, text!("link.on_any_map")).show(
                ui,
                next_row(column),
                wachesaw,
            ) {
                let screen = NewGame::new(Rules::classic(), Opponent::Link, cx);
                cx.open(screen);
            }
            let row = Row::new(Lead::Figure(art::coin()), chess_gold.words, text!("link.any_mode_without"));
            if row.show(ui, next_row(column), chess_gold) {
                cx.open(ModePicker::against(Opponent::Link));
            }
        });
        if Button::new(label!("link.paste_link")).icon(Icon("paste")).show(ui, footer) {
            cx.request(Request::Paste);
        }
        if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.games = by_link(&games::unfinished(&mut cx.store)).map(|(game, post)| (game.clone(), post)).collect();
        self.games.order_by(|(_, post)| !post.waits_for_me());
    }
}
