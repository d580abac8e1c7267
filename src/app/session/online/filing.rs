//! An online game that is over: it joins History.

use super::replay::link_to;
use super::{name_of, read_view};
use crate::app::kit::context::Context;
use crate::app::saves::games::{self, Details, OnlineSeat, Slot};
use crate::app::variants::Playable;
use crate::core::online::{GameView, Pool};
use crate::core::random::scramble;
use crate::core::{Reason, Side, chess_gold, wachesaw};

/// Keeps a game of the player's that has ended, unless it was aborted. Any other is left alone.
pub(in crate::app) fn file(game: &GameView, cx: &mut Context) {
    let Some(ending) = game.state.outcome else { return };
    if let Some(side) = game.side.filter(|_| ending.reason != Reason::Aborted) {
        match game.terms.pool {
            Pool::Wachesaw => file_as::<wachesaw::Rules>(game, side, cx),
            Pool::Chess | Pool::ChessGold => file_as::<chess_gold::Rules>(game, side, cx),
        }
    }
    cx.online.note_filed(&game.id, &mut cx.store);
}

fn file_as<G: Playable>(game: &GameView, side: Side, cx: &mut Context) {
    // A digest is safe as a file's name, whatever the server calls the game.
    let digest = game.id.bytes().fold(game.started_at, |digest, byte| scramble(digest ^ u64::from(byte)));
    let id = format!("online-{digest:016x}");
    if games::find(&mut cx.store, &id).is_none()
        && let Some(record) = read_view::<G>(game).and_then(|view| view.record())
    {
        let opponent = name_of(if side == Side::White { &game.black.player } else { &game.white.player });
        let details = Details {
            title: game.terms.title.clone(),
            online: Some(OnlineSeat { side, opponent, replay: link_to(game, cx) }),
            ..Details::default()
        };
        Slot::fixed(&id, details, cx).save(&record, cx);
    }
}
