//! Live games to watch.

use super::parts;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Failure, Fetch};
use crate::core::online::{GameCard, GameList};
use crate::ui::theme::BODY;
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

/// Only an empty list looks again by itself: rows must not move under the thumb.
const LOOK_AGAIN_AFTER: f64 = 5.0;

#[derive(Default)]
struct WatchList {
    page: Page,
    fetch: Option<Fetch<GameList>>,
    games: Option<Result<Vec<GameCard>, Failure>>,
    fetched_at: f64,
}

pub(super) fn open(cx: &mut Context) {
    cx.open(WatchList::default());
}

impl Screen for WatchList {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("online.live_games"), |ui, column| match &self.games {
            None => parts::say(ui, column, text!("online.connecting"), BODY, Align::Center),
            Some(Err(failure)) => parts::warn(ui, column, &failure.words()),
            Some(Ok(games)) if games.is_empty() => {
                parts::say(ui, column, text!("online.nobody_plays"), BODY, Align::Left)
            }
            Some(Ok(games)) => {
                (1..).zip(games).for_each(|(number, game)| parts::game_row(ui, column, number, game, cx))
            }
        });
        if Button::new(label!("online.refresh")).icon(Icon("retry")).show(ui, footer) {
            self.resume(cx);
        } else if leaves {
            cx.close();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(list) = Fetch::finish(&mut self.fetch) {
            (self.games, self.fetched_at) = (Some(list.map(|list| list.games)), cx.now);
        }
        if matches!(&self.games, Some(Ok(games)) if games.is_empty()) && self.fetch.is_none() && !cx.is_paused {
            match self.fetched_at + LOOK_AGAIN_AFTER {
                due if due <= cx.now => self.resume(cx),
                due => cx.wake_by(due),
            }
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.fetch = Some(cx.online.calls.games_to_watch());
    }
}
