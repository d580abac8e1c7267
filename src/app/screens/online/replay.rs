//! A finished game from a link. Looking at it makes nobody a guest.

use super::parts;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Failure, Fetch, Place, escaped};
use crate::app::screens::game::GameScreen;
use crate::app::screens::rules::Explained;
use crate::app::session::online::Replay;
use crate::core::online::{ErrorCode, GameView, Pool};
use crate::core::{chess_gold, wachesaw};
use crate::ui::theme::BODY;
use crate::ui::widgets::Page;
use crate::ui::{Align, Ui};

#[derive(Default)]
struct Opening {
    page: Page,
    id: String,
    fetch: Option<Fetch<GameView>>,
    failure: Option<Failure>,
}

pub(super) fn open(id: &str, cx: &mut Context) {
    cx.open(Opening { id: id.to_owned(), ..Opening::default() });
}

fn replay<G: Explained>(game: &GameView, cx: &mut Context) -> Result<(), Failure> {
    let session = Replay::<G>::of(game, cx).ok_or(Failure::Refused(ErrorCode::TooOld.because("")))?;
    cx.replace(GameScreen::new(Box::new(session)).at_the_start());
    Ok(())
}

fn present(game: GameView, cx: &mut Context) -> Result<(), Failure> {
    match game.terms.pool {
        _ if game.state.outcome.is_none() => {
            cx.close();
            cx.go_online(Place::Game(game.id));
            Ok(())
        }
        Pool::Wachesaw => replay::<wachesaw::Rules>(&game, cx),
        Pool::Chess | Pool::ChessGold => replay::<chess_gold::Rules>(&game, cx),
    }
}

impl Screen for Opening {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut tries_again = false;
        let leaves = self.page.show(ui, Page::area(ui), text!("replay.replay"), |ui, column| match &self.failure {
            Some(failure) => tries_again = parts::failed(ui, column, failure, cx),
            None => parts::say(ui, column, text!("online.opening_game"), BODY, Align::Center),
        });
        if tries_again {
            self.resume(cx);
        } else if leaves {
            cx.close();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(reply) = Fetch::finish(&mut self.fetch) {
            self.failure = reply.and_then(|game| present(game, cx)).err();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        (self.failure, self.fetch) =
            (None, Some(cx.online.calls.get_as_nobody(&format!("/games/{}", escaped(&self.id)))));
    }
}
