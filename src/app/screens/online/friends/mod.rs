//! Friends: the list, adding one, what a profile says of one, and invitations.

mod adding;
mod inbox;
mod inviting;
mod list;
mod tie;

pub(super) use inbox::{InboxPart, tell_of};
pub(super) use inviting::FriendPicker;
pub(super) use tie::TiePanel;

use crate::app::kit::context::Context;
use crate::app::kit::menu_entry::MenuEntry;
use crate::core::online::{Acquaintance, Player};
use crate::ui::Icon;
use crate::ui::widgets::Lead;

/// Seconds. The server does not say when a friend comes, goes or begins a game.
const LOOK_AGAIN_AFTER: f64 = 10.0;

pub(super) fn entry(_: &Context) -> MenuEntry {
    MenuEntry::row(
        Lead::Icon(Icon("people")),
        label!("friends.friends"),
        text!("friends.what_they_are_for"),
        list::open,
    )
}

fn path_of(player: &Player, deed: &str) -> String {
    format!("/players/{}/{deed}", player.id)
}

fn whereabouts(friend: &Acquaintance) -> &'static str {
    match friend {
        Acquaintance { game: Some(_), .. } => text!("friends.playing"),
        Acquaintance { online: true, .. } => text!("online.online"),
        _ => text!("friends.offline"),
    }
}

/// "Online · Score 3–1".
fn summary(friend: &Acquaintance) -> String {
    match friend {
        Acquaintance { wins: 0, losses: 0, draws: 0, .. } => whereabouts(friend).to_owned(),
        Acquaintance { wins, losses, .. } => {
            text!("friends.with_score", whereabouts = whereabouts(friend), wins, losses)
        }
    }
}
