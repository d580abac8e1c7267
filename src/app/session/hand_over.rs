//! Two people who must not see each other's pieces take turns with one device.

use super::{Prompt, Step};
use crate::app::host::Request;
use crate::app::kit::context::Context;
use crate::app::table::{Card, Tool};
use crate::core::Side;
use crate::ui::Icon;

#[derive(Default)]
pub(super) struct HandOver {
    /// Who has the device. While nobody has, the board is covered.
    pub holder: Option<Side>,
    /// What the platform was last told.
    shows_secrets: bool,
}

impl HandOver {
    /// Whether the device is yet to reach the side to move.
    pub fn is_due(&self, turn: Side) -> bool {
        self.holder != Some(turn)
    }

    pub fn prompt(&self, turn: Side) -> Option<Prompt> {
        if self.holder.is_none() {
            return Some(Prompt::Cover(turn));
        }
        self.is_due(turn).then(|| {
            let card =
                Card::new(Icon("eye"), text!("game.your_turn_is_over"), text!("game.take_last_look", side = turn));
            Prompt::Only(card, vec![Tool::primary(label!("game.hand_over"), Icon("people"), Step::HandOver)])
        })
    }

    pub fn tell_platform(&mut self, shows_secrets: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.shows_secrets, shows_secrets) != shows_secrets {
            cx.request(Request::Secret(shows_secrets));
        }
    }
}
