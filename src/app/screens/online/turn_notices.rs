//! Being told that a slow game waits. The player's wish goes with their sign-in, and each platform meets it its own way.

use crate::app::host::{NoticeWish, Request, TurnNotices};
use crate::app::kit::context::Context;
use crate::app::session::online::name_of;
use crate::core::Side;
use crate::core::online::GameCard;
use crate::ui::Ui;
use crate::ui::geometry::Rect;
use crate::ui::input::Permit;

pub(super) fn switch(ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
    let mut wants = cx.online.turn_notices().is_some();
    if ui.switch(column, label!("turn_notices.turn_notices"), text!("turn_notices.what_they_are"), &mut wants) {
        cx.online.want_turn_notices(wants, &mut cx.store);
    }
}

/// Keeps the platform to the player's wish.
#[derive(Default)]
pub(super) struct Herald {
    /// What the platform was last asked for.
    standing: Option<TurnNotices>,
    has_begun: bool,
    /// The player has just asked, so a failure is theirs to hear of.
    is_awaited: bool,
    /// The slow games that were waiting for the player a frame ago.
    waiting: Vec<String>,
}

impl Herald {
    pub fn update(&mut self, cx: &mut Context) {
        if let Some(permit) = cx.online.permit.take() {
            self.hear(permit, cx);
        }
        let wanted = cx.online.turn_notices();
        if wanted != self.standing {
            let earlier = std::mem::replace(&mut self.standing, wanted.clone());
            self.is_awaited = self.has_begun && wanted.is_some();
            let wish = if self.is_awaited { NoticeWish::Ask } else { NoticeWish::Keep };
            let changes = [(earlier, NoticeWish::Stop), (wanted, wish)];
            for (notices, wish) in changes {
                cx.requests.extend(notices.map(|notices| Request::TurnNotices(TurnNotices { wish, ..notices })));
            }
        }
        self.has_begun = true;
        self.tell_of_new_turns(cx);
    }

    fn hear(&mut self, permit: Permit, cx: &mut Context) {
        let is_awaited = std::mem::take(&mut self.is_awaited);
        let trouble = match permit {
            Permit::WhileRunning if is_awaited => return cx.notify(text!("turn_notices.while_running")),
            Permit::Granted | Permit::WhileRunning => return,
            // What was set up before still holds, as after a start with no network.
            Permit::Failed if !is_awaited => return,
            Permit::Failed => text!("turn_notices.failed"),
            Permit::Forbidden => text!("turn_notices.forbidden"),
            Permit::Unsupported => text!("turn_notices.unsupported"),
        };
        cx.online.want_turn_notices(false, &mut cx.store);
        cx.alert(text!("turn_notices.are_off"), trouble);
    }

    fn tell_of_new_turns(&mut self, cx: &mut Context) {
        let is_waiting = |game: &&GameCard| game.is_my_turn() && !game.terms.is_live();
        let earlier = std::mem::take(&mut self.waiting);
        for game in cx.online.games.iter().filter(is_waiting) {
            if cx.is_paused && self.standing.is_some() && !earlier.contains(&game.id) {
                let opponent = if game.side == Some(Side::White) { &game.black } else { &game.white };
                cx.requests
                    .push(Request::Nudge(text!("turn_notices.your_turn_against", name = name_of(&opponent.player))));
            }
            self.waiting.push(game.id.clone());
        }
    }
}
