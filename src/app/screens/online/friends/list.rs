//! The player's friends, with the requests to and from them.

use super::super::paged::PagedList;
use super::super::remote::Errand;
use super::super::{community, parts};
use super::{InboxPart, LOOK_AGAIN_AFTER, adding, summary, tie};
use crate::app::kit::context::{Context, Screen};
use crate::core::online::{Acquaintance, FRIENDS_TOPIC, Tie};
use crate::ui::geometry::point;
use crate::ui::widgets::{Button, Page};
use crate::ui::{Icon, Ui};

struct Friends {
    page: Page,
    inbox: InboxPart,
    list: PagedList<Acquaintance>,
    answer: Errand,
}

pub(super) fn open(cx: &mut Context) {
    let list = PagedList::new("/me/friends").on(FRIENDS_TOPIC).every(LOOK_AGAIN_AFTER);
    cx.open(Friends { page: Page::default(), inbox: InboxPart::default(), list, answer: Errand::default() });
}

fn share_own_link(cx: &mut Context) {
    if let Some(me) = cx.online.player().cloned() {
        community::share("player", &me.id, text!("friends.be_my_friend", name = me.name), cx);
    }
}

impl Screen for Friends {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("friends.friends"), |ui, column| {
            self.inbox.show_invitations(ui, column, cx);
            let mut last_heading = "";
            self.list.show(ui, column, cx, text!("friends.none_yet"), |ui, column, number, known, cx| {
                let (heading, detail) = match known.tie {
                    Tie::Asking => (text!("friends.requests"), text!("friends.asks_you").to_owned()),
                    Tie::Friend => (text!("friends.your_friends"), summary(known)),
                    _ => (text!("friends.your_requests"), text!("friends.has_not_answered").to_owned()),
                };
                if std::mem::replace(&mut last_heading, heading) != heading {
                    ui.heading(column, heading);
                }
                let light = point(column.right() - 14.0, column.y + 14.0);
                parts::player_row(ui, column, number, &known.player, &detail, cx);
                if known.online {
                    ui.disc(light, 10.0, ui.theme.good);
                }
                if known.tie == Tie::Asking {
                    tie::answer_request(ui, column, &known.player, &mut self.answer, cx);
                }
            });
        });
        let share = Button::new(label!("friends.my_link")).icon(Icon("share")).enabled(cx.online.player().is_some());
        match parts::buttons(ui, footer, &[share, Button::primary(label!("friends.add_by_name"))]) {
            Some(0) => share_own_link(cx),
            Some(_) => adding::open(cx),
            None if leaves => cx.close(),
            None => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.answer.finish(cx).is_some() {
            self.list.reload();
        }
    }

    fn resume(&mut self, _: &mut Context) {
        self.list.reload();
    }
}
