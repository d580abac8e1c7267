//! An online game that is over: it joins History, and opens from there with no server.

use super::{name_of, read_view};
use crate::app::kit::context::Context;
use crate::app::saves::games::{self, Details, OnlineSeat, Slot};
use crate::app::session::{Allowed, Session, Step};
use crate::app::variants::Playable;
use crate::core::online::{GameView, Pool};
use crate::core::play::{Command, Match, SeatView};
use crate::core::random::scramble;
use crate::core::{Reason, Record, Side, chess_gold, wachesaw};
use crate::strings::side_name;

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
            online: Some(OnlineSeat { side, opponent }),
            ..Details::default()
        };
        Slot::fixed(&id, details, cx).save(&record, cx);
    }
}

pub(in crate::app) struct Replay<G: Playable> {
    view: SeatView<G>,
    names: [String; 2],
}

impl<G: Playable> Replay<G> {
    pub fn new(record: Record<G>, details: &Details) -> Replay<G> {
        let names = Side::BOTH.map(|side| record.name_of(side).unwrap_or(side_name(side)).to_owned());
        Replay { view: Match::new(record).view(details.online.as_ref().map(|seat| seat.side)), names }
    }
}

impl<G: Playable> Session<G> for Replay<G> {
    fn view(&self) -> &SeatView<G> {
        &self.view
    }

    fn allows(&self) -> Allowed {
        Allowed { review: true, ..Allowed::default() }
    }

    fn title(&self) -> String {
        self.view.rules.title()
    }

    fn name_of(&self, side: Side) -> String {
        self.names[side.index()].clone()
    }

    fn activity(&self) -> &'static str {
        text!("game.to_move")
    }

    fn own_side(&self) -> Option<Side> {
        self.view.viewer
    }

    fn send(&mut self, _: Command<G::Action>, _: &mut Context) {}

    fn take_step(&mut self, _: Step, _: &mut Context) {}
}
