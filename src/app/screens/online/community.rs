//! The way to all that players do together besides a game, and the links to it.

use super::{clubs, friends, leaderboards, parts, safety, tournaments};
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::kit::online::{Address, Link, Place};
use crate::ui::Ui;
use crate::ui::widgets::{Button, Page, Row};

const ENTRIES: &[fn(&Context) -> MenuEntry] = &[
    friends::entry,
    clubs::entry,
    tournaments::entry,
    leaderboards::entry,
    super::works::entry,
    // This one comes last.
    safety::entry,
];

/// Opens what a link points to. A server that is new to the player is not called unasked.
pub(super) fn follow(link: Link, cx: &mut Context) {
    if let Some(server) = link.server.clone().filter(|server| Some(server) != cx.online.server()) {
        return cx.open(OtherServer { page: Page::default(), server, link });
    }
    cx.online.try_again();
    let Link { kind, id, .. } = link;
    match kind.as_str() {
        _ if id.is_empty() => cx.alert(text!("link.cannot_be_opened"), text!("community.link_is_cut")),
        "game" => cx.go_online(Place::Game(id)),
        "replay" => super::replay::open(&id, cx),
        "leaderboard" => leaderboards::open(&id, cx),
        "tournament" => tournaments::open(&id, cx),
        "club" => clubs::open(id, cx),
        "work" => cx.go_online(Place::Work(id)),
        "player" => cx.go_online(Place::Profile(id)),
        _ => cx.alert(text!("link.cannot_be_opened"), text!("community.link_is_newer")),
    }
}

/// Hands the player a link to send, which [`follow`] opens.
pub(super) fn share(kind: &str, id: &str, message: String, cx: &mut Context) {
    if let Some(code) = cx.online.server().map(|server| server.link(kind, id)) {
        cx.request(Request::Share { message, code });
    }
}

#[derive(Default)]
struct Community {
    page: Page,
}

pub(super) fn open(cx: &mut Context) {
    cx.open(Community::default());
}

impl Screen for Community {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("community.community"), |ui, column| {
            for entry in ENTRIES {
                let MenuEntry { lead, title, detail, open, .. } = entry(cx);
                if parts::row(ui, column, title, Row::new(lead, title.words, &detail)) {
                    open(cx);
                }
            }
        });
        if leaves {
            cx.close();
        }
    }
}

struct OtherServer {
    page: Page,
    server: Address,
    link: Link,
}

impl Screen for OtherServer {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let title = text!("online.play_online");
        let leaves = self.page.show(ui, area, title, |ui, column| parts::ask_to_connect(ui, column, &self.server));
        let answers = [Button::new(label!("online.not_now")), Button::primary(label!("online.connect"))];
        match parts::buttons(ui, footer, &answers) {
            Some(1) => {
                // Whatever is open belongs to the server that the player is leaving.
                cx.go_home();
                cx.online.choose_server(Some(self.server.clone()), &mut cx.store);
                cx.go_online(Place::Link(self.link.clone()));
            }
            clicked if clicked.is_some() || leaves => cx.close(),
            _ => {}
        }
    }
}
