//! Playing online: finding a game, watching one, profiles and the account. The game itself is `screens::game`.

mod account;
mod attendant;
mod clubs;
mod community;
mod form;
mod friends;
mod hosting;
mod invitation;
mod joining;
mod leaderboards;
mod lobby;
mod paged;
mod parts;
mod profile;
mod quick;
mod ranked;
mod recovery_code;
mod remote;
mod replay;
mod safety;
mod searching;
mod syncing;
mod terms_form;
#[cfg(test)]
mod tests;
mod tournaments;
mod turn_notices;
mod typing;
mod watch_list;
mod works;

pub(in crate::app) use attendant::Attendant;
#[cfg(test)]
pub(in crate::app) use tests::syncing::tour as sync_tour;
#[cfg(test)]
pub(in crate::app) use tests::tour;

use crate::app::kit::context::Context;
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::kit::online::Place;
use crate::ui::Icon;
use crate::ui::widgets::Lead;

pub(in crate::app) fn open(place: Place, cx: &mut Context) {
    match place {
        Place::Game(id) => joining::open(&id, cx),
        Place::Profile(id) => profile::open(id, cx),
        Place::Challenge(terms) => hosting::offer(terms, None, cx),
        Place::Invitation(invitation) => invitation::open(invitation, cx),
        Place::Link(link) => community::follow(link, cx),
        Place::Works => works::browse(cx),
        Place::Work(id) => works::open(id, cx),
        Place::Publishing(file) => works::publish(file, cx),
    }
}

pub(super) fn open_server_choice(cx: &mut Context) {
    form::open(form::Purpose::Server, cx);
}

/// In how many games it is the player's turn.
pub(super) fn turns_due(cx: &Context) -> usize {
    cx.online.games.iter().filter(|game| game.is_my_turn()).count()
}

pub(super) fn menu_entry(cx: &Context) -> MenuEntry {
    let detail = match turns_due(cx) {
        0 => text!("online.with_anyone").to_owned(),
        1 => text!("online.your_turn_in_one").to_owned(),
        count => text!("online.your_turn_in", count),
    };
    MenuEntry::row(Lead::Icon(Icon("globe")), label!("online.play_online"), detail, lobby::open)
}
