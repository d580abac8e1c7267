//! An online game that is over, from History or from a link. It needs no server.

use super::read_view;
use crate::app::host::Request;
use crate::app::kit::context::Context;
use crate::app::saves::games::Details;
use crate::app::session::{Allowed, Session, Step};
use crate::app::variants::Playable;
use crate::core::online::GameView;
use crate::core::play::{Command, Match, SeatView};
use crate::core::{Record, Side};
use crate::strings::side_name;
use crate::ui::Label;

pub(super) fn share_option() -> (Label<'static>, &'static str, Step) {
    (label!("replay.share"), "share", Step::ShareReplay)
}

pub(super) fn link_to(game: &GameView, cx: &Context) -> Option<String> {
    cx.online.server().map(|server| server.replay(&game.id))
}

pub(super) fn share<G: Playable>(session: &dyn Session<G>, link: Option<String>, cx: &mut Context) {
    let [white, black] = Side::BOTH.map(|side| session.name_of(side));
    let message = format!("{} · {}", text!("online.against", white, black), session.title());
    cx.requests.extend(link.map(|code| Request::Share { message, code }));
}

pub(in crate::app) struct Replay<G: Playable> {
    view: SeatView<G>,
    names: [String; 2],
    link: Option<String>,
}

impl<G: Playable> Replay<G> {
    pub fn new(record: Record<G>, details: &Details) -> Replay<G> {
        let seat = details.online.as_ref();
        Replay::seen_by(seat.map(|seat| seat.side), record, seat.and_then(|seat| seat.replay.clone()))
    }

    /// `None` if this version of the game cannot follow it.
    pub fn of(game: &GameView, cx: &Context) -> Option<Replay<G>> {
        Some(Replay::seen_by(None, read_view::<G>(game)?.record()?, link_to(game, cx)))
    }

    fn seen_by(side: Option<Side>, record: Record<G>, link: Option<String>) -> Replay<G> {
        let names = Side::BOTH.map(|side| record.name_of(side).unwrap_or(side_name(side)).to_owned());
        Replay { view: Match::new(record).view(side), names, link }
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

    fn options(&self) -> Vec<(Label<'static>, &'static str, Step)> {
        self.link.iter().map(|_| share_option()).collect()
    }

    fn send(&mut self, _: Command<G::Action>, _: &mut Context) {}

    fn take_step(&mut self, step: Step, cx: &mut Context) {
        if step == Step::ShareReplay {
            share(self, self.link.clone(), cx);
        }
    }
}
