//! Friends: who they are, whether they are about, and games with them.

mod invitations;
mod lists;
mod presence;
mod ties;

pub(super) use invitations::{decline, inbox, invite};
pub(super) use lists::{acquaintance, acquaintances};
pub(super) use presence::{is_online, record_presence};
pub(super) use ties::{befriend, count_game, cut_ties, unfriend};

use super::cluster::Notice;
use super::ids::Id;
use super::players::Holding;
use crate::core::online::FRIENDS_TOPIC;

pub(super) const HOLDING: Holding = Holding {
    exports: &[
        (
            "friends",
            "SELECT CAST(friend AS TEXT) AS player, since, wins, losses, draws FROM friendships WHERE player = $1",
        ),
        (
            "friend_requests",
            "SELECT CAST(sender AS TEXT) AS sender, CAST(recipient AS TEXT) AS recipient, since FROM friend_requests
                WHERE sender = $1 OR recipient = $1",
        ),
    ],
    erasures: &[
        "DELETE FROM friendships WHERE friend = $1 AND player IN (SELECT friend FROM friendships WHERE player = $1)",
        "DELETE FROM friendships WHERE player = $1",
        "DELETE FROM friend_requests WHERE sender = $1 OR recipient = $1",
        "DELETE FROM challenges WHERE invitee = $1 AND game IS NULL",
        "DELETE FROM presence WHERE player = $1",
    ],
};

pub(super) fn changed_for(players: &[Id]) -> Notice {
    Notice::changed(players.to_vec(), FRIENDS_TOPIC)
}
