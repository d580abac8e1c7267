//! A player's portrait, results, ratings and past games.

use super::friends::TiePanel;
use super::parts::{self, is_me};
use super::remote::Remote;
use super::{account, clubs};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Failure, Fetch};
use crate::app::session::online::rating_words;
use crate::core::online::{GameCard, GameList, Membership, Pool, PoolRating, Profile};
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, RADIUS, SMALL};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

#[derive(Default)]
struct ProfileScreen {
    page: Page,
    id: String,
    was_mine: bool,
    fetch: Option<Fetch<Profile>>,
    profile: Option<Profile>,
    page_fetch: Option<Fetch<GameList>>,
    games: Vec<GameCard>,
    /// Where the next page of games begins.
    next: Option<String>,
    failure: Option<Failure>,
    /// Unless it is the player's own.
    tie: Option<TiePanel>,
    membership: Option<Remote<Membership>>,
}

pub(super) fn open(id: String, cx: &mut Context) {
    let page_fetch = Some(cx.online.calls.past_games(&id, None));
    let (was_mine, membership) = (is_me(&id, cx), Some(clubs::membership_of(&id)));
    let tie = (!was_mine).then(|| TiePanel::new(&id, cx));
    cx.open(ProfileScreen { was_mine, id, page_fetch, tie, membership, ..ProfileScreen::default() });
}

fn rating_panel(ui: &mut Ui, area: Rect, &PoolRating { pool, rating, games }: &PoolRating) {
    let pool = match pool {
        Pool::Wachesaw => text!("menu.wachesaw"),
        Pool::Chess => text!("online.chess"),
        Pool::ChessGold => text!("gold_play.chess_gold"),
    };
    let (rating, games) = (rating_words(rating), text!("online.rated_games", games));
    ui.fill(area, RADIUS, ui.theme.panel);
    ui.status(area, &format!("{pool}: {rating}. {games}"));
    let mut content = area.inset(4.0, GAP);
    ui.fitted_text(content.cut_top(18.0), pool, SMALL, ui.theme.muted, Align::Center);
    ui.fitted_text(content.cut_bottom(18.0), &games, SMALL, ui.theme.muted, Align::Center);
    ui.fitted_text(content, &rating, Font::bold(22.0), ui.theme.text, Align::Center);
}

fn present(ui: &mut Ui, column: &mut Rect, Profile { player, wins, losses, draws, ratings, .. }: &Profile) {
    parts::introduce(ui, column, player, &text!("online.results", wins, draws, losses));
    for (rating, area) in ratings.iter().zip(parts::next(column, 84.0).columns(ratings.len().max(1), GAP)) {
        rating_panel(ui, area, rating);
    }
    if ratings.iter().any(|pool| pool.rating.provisional) {
        parts::say(ui, column, text!("online.what_provisional_means"), SMALL, Align::Left);
    }
}

impl Screen for ProfileScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = self.was_mine.then(|| Page::footer(&mut area));
        let (mut tries_again, mut wants_more) = (false, false);
        let leaves = self.page.show(ui, area, text!("online.profile"), |ui, column| {
            tries_again = self.failure.as_ref().is_some_and(|failure| parts::failed(ui, column, failure, cx));
            match &self.profile {
                Some(profile @ Profile { player, .. }) => {
                    present(ui, column, profile);
                    if let Some(tie) = self.tie.as_mut().filter(|_| !is_me(&player.id, cx)) {
                        tie.show(ui, column, player, cx);
                    }
                    let membership = self.membership.as_mut().and_then(|membership| membership.poll(cx));
                    clubs::membership_row(ui, column, membership, cx);
                }
                None if self.failure.is_none() => {
                    return parts::say(ui, column, text!("online.connecting"), BODY, Align::Center);
                }
                None => return,
            }
            ui.heading(column, text!("online.past_games"));
            (1..).zip(&self.games).for_each(|(number, game)| parts::game_row(ui, column, number, game, cx));
            if self.games.is_empty() && self.page_fetch.is_none() && self.failure.is_none() {
                parts::say(ui, column, text!("online.none_yet"), BODY, Align::Left);
            }
            wants_more = self.next.is_some() && parts::button(ui, column, label!("online.earlier_games"), "down");
        });
        if tries_again {
            self.resume(cx);
        }
        if wants_more || (tries_again && self.games.is_empty()) {
            self.page_fetch = Some(cx.online.calls.past_games(&self.id, self.next.as_deref()));
        }
        if footer.is_some_and(|footer| Button::new(label!("account.account")).icon(Icon("settings")).show(ui, footer)) {
            account::open(cx);
        } else if leaves || (self.was_mine && !is_me(&self.id, cx) && cx.navigation.is_empty()) {
            cx.close();
        }
        self.tie.iter_mut().for_each(|tie| tie.show_question(ui, cx));
    }

    fn update(&mut self, _: &mut Context) {
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(profile)) => self.profile = Some(profile),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        match Fetch::finish(&mut self.page_fetch) {
            Some(Ok(GameList { games, next })) => {
                self.games.extend(games);
                self.next = next;
            }
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.tie.iter_mut().for_each(TiePanel::reload);
        self.membership.iter_mut().for_each(Remote::reload);
        (self.failure, self.fetch) = (None, Some(cx.online.calls.profile(&self.id)));
    }
}
