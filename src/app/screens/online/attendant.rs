//! What happens online whichever screen is in view: a game begins, or one that has ended joins History.

use super::leaderboards::Courier;
use super::turn_notices::Herald;
use crate::app::host::Sound;
use crate::app::kit::context::Context;
use crate::app::kit::online::{Fetch, Place, escaped};
use crate::app::session::online::{file, name_of};
use crate::core::Side;
use crate::core::online::{ErrorCode, GameCard, GameView};

/// Seconds between tries at fetching a finished game.
const FETCH_AGAIN_AFTER: f64 = 30.0;

#[derive(Default)]
pub(in crate::app) struct Attendant {
    fetch: Option<Fetch<GameView>>,
    fetched_id: String,
    rests_until: f64,
    courier: Courier,
    herald: Herald,
}

impl Attendant {
    pub fn update(&mut self, cx: &mut Context) {
        std::mem::take(&mut cx.online.arrivals).iter().for_each(|game| announce(game, cx));
        std::mem::take(&mut cx.online.tidings).iter().for_each(|news| super::friends::tell_of(news, cx));
        self.file_finished_games(cx);
        self.courier.update(cx);
        self.herald.update(cx);
    }

    fn file_finished_games(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(game)) if game.state.outcome.is_some() => file(&game, cx),
            Some(Err(failure)) if failure.is(ErrorCode::NotFound) => {
                cx.online.note_filed(&self.fetched_id, &mut cx.store)
            }
            Some(_) => self.rests_until = cx.now + FETCH_AGAIN_AFTER,
            None => {}
        }
        let next = cx.online.unfiled().next().cloned();
        if let Some(id) = next.filter(|_| self.fetch.is_none() && self.rests_until <= cx.now) {
            self.fetch = Some(cx.online.calls.get(&format!("/games/{}", escaped(&id))));
            self.fetched_id = id;
        }
    }
}

/// A live game cannot wait, so it opens over whatever is in view. That brings a player back after a reload, too.
fn announce(game: &GameCard, cx: &mut Context) {
    if cx.online.is_watching(&game.id) {
        return;
    }
    if game.terms.is_live() {
        cx.play_sound(Sound::Reveal);
        cx.tick_in_hand();
        cx.go_online(Place::Game(game.id.clone()));
    } else if game.ply == 0 && game.is_my_turn() {
        let opponent = if game.side == Some(Side::White) { &game.black } else { &game.white };
        cx.notify(text!("online.game_has_begun", name = name_of(&opponent.player)));
    }
}
