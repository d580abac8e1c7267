//! What friends have sent: as rows on a screen, and as a notice over any.

use super::super::parts;
use super::super::remote::Remote;
use super::LOOK_AGAIN_AFTER;
use crate::app::host::Sound;
use crate::app::kit::context::Context;
use crate::app::kit::online::{Condition, Invitation, Place};
use crate::app::session::online::{name_of, terms_words};
use crate::core::online::{FRIENDS_TOPIC, Inbox, News};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Lead, Row};
use crate::ui::{Icon, Ui};

pub(in crate::app::screens::online) struct InboxPart(Remote<Inbox>);

impl Default for InboxPart {
    fn default() -> InboxPart {
        InboxPart(Remote::new("/me/inbox").on(FRIENDS_TOPIC).every(2.0 * LOOK_AGAIN_AFTER))
    }
}

impl InboxPart {
    pub fn show_invitations(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        if cx.online.condition() != Condition::Connected {
            return;
        }
        let Some(Inbox { invitations, .. }) = self.0.poll(cx).filter(|inbox| !inbox.invitations.is_empty()) else {
            return;
        };
        ui.heading(column, text!("friends.invitations"));
        for (number, challenge) in (1usize..).zip(invitations) {
            let (title, detail) = (name_of(&challenge.challenger), terms_words(&challenge.terms));
            let look = Row { is_primary: true, ..Row::new(Lead::Icon(Icon("play")), &title, &detail) };
            if parts::row(ui, column, label!("friends.invitation_number", number).keyed(&challenge.code), look) {
                cx.go_online(Place::Invitation(Invitation::typed(&challenge.code)));
            }
        }
    }

    /// A reason to look at the list of friends.
    pub fn headline(&self) -> Option<String> {
        Some(match self.0.get().map(|inbox| (inbox.friend_requests, inbox.friends_online))? {
            (0, 0) => return None,
            (0, 1) => text!("friends.one_is_online").to_owned(),
            (0, count) => text!("friends.are_online", count),
            (1, _) => text!("friends.one_request").to_owned(),
            (count, _) => text!("friends.count_requests", count),
        })
    }

    pub fn reload(&mut self) {
        self.0.reload();
    }
}

pub(in crate::app::screens::online) fn tell_of(news: &News, cx: &mut Context) {
    match news {
        News::FriendRequest { player } => cx.notify(text!("friends.name_asks_you", name = name_of(player))),
        News::Invited { challenge } => {
            cx.play_sound(Sound::Reveal);
            cx.notify(text!("friends.name_invites_you", name = name_of(&challenge.challenger)));
        }
        News::Declined { code } => {
            let challenge = cx.online.challenges.iter().find(|challenge| challenge.code == *code);
            if let Some(name) = challenge.and_then(|challenge| challenge.invitee.as_ref()).map(name_of) {
                cx.notify(text!("friends.has_declined", name));
            }
            cx.online.drop_challenge(code, &mut cx.store);
            // Its screen has had this frame's update already.
            cx.wake_by(cx.now);
        }
        _ => {}
    }
}
