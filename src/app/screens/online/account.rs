//! The player's own account: portrait, name and password, their data, and the server.

use serde_json::value::RawValue;

use super::form::{self, Purpose};
use super::parts::{self, button};
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::Fetch;
use crate::core::online::{Done, PORTRAITS, Player, Profile};
use crate::strings::capitalised;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::{Answer, Button, Dialog, Page};
use crate::ui::{Align, Icon, Id, Ui};

const EXPORT_NAME: &str = "wachesaw-online-data.json";
const PORTRAITS_IN_A_ROW: usize = 4;

#[derive(Default)]
struct AccountScreen {
    page: Page,
    /// The screen closes once the device is somebody else's.
    id: Option<String>,
    portrait: Option<Fetch<Profile>>,
    export: Option<Fetch<Box<RawValue>>>,
    leaving: Option<Dialog>,
    sign_out: Option<Fetch<Done>>,
}

pub(super) fn open(cx: &mut Context) {
    cx.open(AccountScreen { id: cx.online.player().map(|me| me.id.clone()), ..AccountScreen::default() });
}

fn choose_portrait(ui: &mut Ui, column: &mut Rect, me: &Player) -> Option<&'static str> {
    ui.heading(column, text!("account.portrait"));
    let mut chosen = None;
    for names in PORTRAITS.chunks(PORTRAITS_IN_A_ROW) {
        for (&name, area) in names.iter().zip(parts::next(column, 76.0).columns(PORTRAITS_IN_A_ROW, GAP)) {
            let is_mine = me.portrait.split('_').next() == Some(name);
            if ui.choice_frame(area, Id::new("account.portrait").keyed(name).saying(&capitalised(name)), is_mine) {
                chosen = Some(name);
            }
            parts::portrait(ui, area.inset(5.0, 5.0), name);
        }
    }
    chosen
}

/// Says whether the player wants to sign out.
fn identity(ui: &mut Ui, column: &mut Rect, me: &Player, cx: &mut Context) -> bool {
    if !me.guest {
        if button(ui, column, label!("account.change_password"), "lock") {
            form::open(Purpose::ChangePassword, cx);
        }
        return button(ui, column, label!("account.sign_out"), "close");
    }
    parts::say(ui, column, text!("account.why_register"), BODY, Align::Left);
    if Button::primary(label!("account.register")).icon(Icon("pencil")).show(ui, parts::next(column, 48.0)) {
        form::open(Purpose::Register, cx);
    }
    if button(ui, column, label!("account.sign_in"), "lock") {
        form::open(Purpose::SignIn, cx);
    }
    false
}

impl Screen for AccountScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(me) = cx.online.player().filter(|me| Some(&me.id) == self.id.as_ref()).cloned() else {
            if cx.navigation.is_empty() {
                cx.close();
            }
            return;
        };
        let leaves = self.page.show(ui, Page::area(ui), text!("account.account"), |ui, column| {
            parts::introduce(
                ui,
                column,
                &me,
                if me.guest { text!("account.guest") } else { text!("account.signed_in") },
            );
            if identity(ui, column, &me, cx) {
                self.leaving = Some(Dialog::default());
            }
            if !me.guest {
                super::syncing::section(ui, column, cx);
            }
            if let Some(name) = choose_portrait(ui, column, &me) {
                self.portrait = Some(cx.online.calls.choose_portrait(name.to_owned()));
            }
            ui.heading(column, text!("turn_notices.on_this_device"));
            super::turn_notices::switch(ui, column, cx);
            ui.heading(column, text!("account.your_data"));
            if button(ui, column, label!("account.export"), "export") {
                self.export = Some(cx.online.calls.export());
            }
            if button(ui, column, label!("account.delete"), "bin") {
                form::open(Purpose::Delete, cx);
            }
            if button(ui, column, label!("online.server"), "globe") {
                form::open(Purpose::Server, cx);
            }
        });
        if leaves {
            cx.close();
        }
        let buttons = [Button::new(label!("account.everywhere")), Button::primary(label!("account.only_here"))];
        let ask = |dialog: &mut Dialog| {
            dialog.ask(ui, text!("account.sign_out"), text!("account.where_to_sign_out"), &buttons)
        };
        if let Some(answer) = self.leaving.as_mut().and_then(ask) {
            self.leaving = None;
            self.sign_out =
                (answer != Answer::Dismissed).then(|| cx.online.calls.sign_out(answer == Answer::Button(0)));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let results = [
            Fetch::finish(&mut self.portrait)
                .map(|reply| reply.map(|profile| cx.online.rename(&profile.player, &mut cx.store))),
            Fetch::finish(&mut self.sign_out).map(|reply| reply.map(|_| cx.online.sign_out(&mut cx.store))),
            Fetch::finish(&mut self.export).map(|reply| {
                reply.map(|data| {
                    cx.request(Request::SaveFile { name: EXPORT_NAME.to_owned(), contents: data.get().to_owned() })
                })
            }),
        ];
        for failure in results.into_iter().flatten().filter_map(Result::err) {
            cx.alert(text!("account.that_did_not_work"), failure.words());
        }
    }
}
