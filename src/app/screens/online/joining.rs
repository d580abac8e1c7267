//! Stands in for a game until the server has said what it is.

use super::parts;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Failure, Interest, Standing, Topic};
use crate::app::screens::game::GameScreen;
use crate::app::screens::rules::Explained;
use crate::app::session::online::{IDENTITY, OnlineSession};
use crate::core::online::{ErrorCode, GameView, News, Pool};
use crate::core::{chess_gold, wachesaw};
use crate::ui::theme::BODY;
use crate::ui::widgets::Page;
use crate::ui::{Align, Ui};

struct Joining {
    page: Page,
    /// Until the game takes it over, or turns out to be beyond this version.
    interest: Option<Interest>,
}

pub(super) fn open(id: &str, cx: &mut Context) {
    let interest = Some(cx.online.want(Topic::Game(id.to_owned())));
    cx.open(Joining { page: Page::default(), interest });
}

fn sit_down<G: Explained>(interest: Interest, game: GameView, later: Vec<(f64, News)>, cx: &mut Context) {
    if let Some(session) = OnlineSession::<G>::join(interest, game, later, cx) {
        cx.replace(GameScreen::new(Box::new(session)));
    }
}

impl Screen for Joining {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("online.play_online"), |ui, column| {
            match self.interest.as_ref().map(Interest::standing) {
                Some(Standing::Refused(failure)) => parts::warn(ui, column, &failure.words()),
                None => parts::warn(ui, column, &Failure::Refused(ErrorCode::TooOld.because("")).words()),
                Some(_) => {
                    parts::say(ui, column, text!("online.opening_game"), BODY, Align::Center);
                    parts::connection(ui, column, cx);
                }
            }
        });
        if leaves {
            cx.close();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let mut news = self.interest.iter().flat_map(Interest::take_news).collect::<Vec<_>>().into_iter();
        let Some(game) = news.find_map(|(_, news)| if let News::Game(game) = news { Some(*game) } else { None }) else {
            return;
        };
        let Some(interest) = self.interest.take() else { return };
        match game.terms.pool {
            Pool::Wachesaw => sit_down::<wachesaw::Rules>(interest, game, news.collect(), cx),
            Pool::Chess | Pool::ChessGold => sit_down::<chess_gold::Rules>(interest, game, news.collect(), cx),
        }
    }

    fn subject(&self) -> Option<String> {
        Some(IDENTITY.to_owned())
    }
}
