//! The two ways to a game with a friend: the friend first, or the challenge first.

use super::super::paged::PagedList;
use super::super::terms_form::TermsForm;
use super::super::{hosting, parts};
use super::summary;
use crate::app::kit::context::{Context, Screen};
use crate::app::session::online::name_of;
use crate::core::online::{Acquaintance, NewChallenge, RulesChoice, Seek, SideChoice, Tie};
use crate::core::play::TimeControl;
use crate::ui::theme::BODY;
use crate::ui::widgets::{Button, Dialog, Page};
use crate::ui::{Align, Icon, Ui};

struct Inviting {
    page: Page,
    friend: Acquaintance,
    terms: TermsForm,
}

pub(super) fn open(friend: Acquaintance, cx: &mut Context) {
    // A friend who is away can answer a slow game when they are back.
    let terms = TermsForm::new(if friend.online { TimeControl::LIVE[2] } else { TimeControl::Slow { days: 3 } }, cx);
    cx.open(Inviting { page: Page::default(), friend, terms });
}

impl Screen for Inviting {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("friends.invite_a_friend"), |ui, column| {
            parts::say(
                ui,
                column,
                &format!("{} · {}", name_of(&self.friend.player), summary(&self.friend)),
                BODY,
                Align::Left,
            );
            self.terms.show(ui, column, cx);
        });
        if Button::primary(label!("friends.invite")).icon(Icon("play")).show(ui, footer) {
            let Seek { rules, clock, rated } = self.terms.wish();
            let (rules, side) = (RulesChoice::Named(rules), SideChoice::Random);
            let wish = NewChallenge { rules, side, clock: Some(clock), rated, pie: false, public: false };
            cx.close();
            hosting::offer(wish, Some(self.friend.player.id.clone()), cx);
        } else if leaves {
            cx.close();
        }
        self.terms.rules.pick(ui, cx);
    }
}

pub(in crate::app::screens::online) struct FriendPicker {
    dialog: Dialog,
    list: PagedList<Acquaintance>,
}

impl Default for FriendPicker {
    fn default() -> FriendPicker {
        FriendPicker { dialog: Dialog::default(), list: PagedList::new("/me/friends") }
    }
}

impl FriendPicker {
    /// Call it after the rest of the screen. Gives the friend's id, and empties `place` once the question is over.
    pub fn show(place: &mut Option<FriendPicker>, ui: &mut Ui, cx: &mut Context) -> Option<String> {
        let (FriendPicker { dialog, list }, mut picked) = (place.as_mut()?, None);
        let cancel = [Button::new(label!("common.cancel"))];
        let answer = dialog.show(ui, text!("friends.invite_a_friend"), &cancel, |ui, column| {
            let mut number = 0;
            list.show(ui, column, cx, text!("friends.none_to_invite"), |ui, column, _, known, _| {
                number += usize::from(known.tie == Tie::Friend);
                if known.tie == Tie::Friend && parts::portrait_row(ui, column, number, &known.player, &summary(known)) {
                    picked = Some(known.player.id.clone());
                }
            });
            if number == 0 && !list.items.is_empty() {
                parts::say(ui, column, text!("friends.none_to_invite"), BODY, Align::Left);
            }
        });
        place.take_if(|_| answer.is_some() || picked.is_some());
        picked
    }
}
