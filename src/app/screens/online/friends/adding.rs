//! Adding a friend by their account's name, or by a link that was pasted.

use super::super::parts;
use super::super::typing::TypingPage;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Fetch, Link, Place, escaped};
use crate::core::online::{Acquaintance, Done, ErrorCode, Tie};
use crate::ui::input::Key;
use crate::ui::theme::BODY;
use crate::ui::widgets::{Button, Page, TextField};
use crate::ui::{Align, Input, Ui};

/// In characters: room for a whole message with a link in it.
const LONGEST: usize = 400;

#[derive(Default)]
struct Adding {
    page: TypingPage,
    name: String,
    request: Option<Fetch<Acquaintance>>,
    problem: Option<String>,
}

pub(super) fn open(cx: &mut Context) {
    cx.open(Adding::default());
}

impl Adding {
    fn submit(&mut self, cx: &mut Context) {
        // People write a name with an @ before it.
        let name = self.name.trim().trim_start_matches('@');
        if let Some(link) = Link::find(name) {
            cx.close();
            cx.go_online(Place::Link(link));
        } else if name.is_empty() || !name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
        {
            self.problem = Some(text!("friends.no_such_name").to_owned());
        } else {
            self.request = Some(cx.online.calls.post(&format!("/players/{}/befriend", escaped(name)), &Done {}));
        }
    }
}

impl Screen for Adding {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let is_entered = self.page.fields.has_focus() && matches!(ui.input, Input::Key(Key::Enter));
        let leaves = self.page.show(ui, area, text!("friends.add_by_name"), |ui, column, fields| {
            match &self.problem {
                Some(problem) => parts::warn(ui, column, problem),
                None => parts::say(ui, column, text!("friends.type_their_name"), BODY, Align::Left),
            }
            let look = TextField { longest: LONGEST, ..TextField::line(label!("common.name"), "") };
            fields.show(ui, column, look, &self.name).into_iter().for_each(|typed| self.name = typed);
        });
        let is_ready = self.request.is_none() && !self.name.trim().is_empty();
        if Button::primary(label!("friends.add_friend")).enabled(is_ready).show(ui, footer) || (is_entered && is_ready)
        {
            self.submit(cx);
        } else if leaves {
            cx.close();
        }
        self.page.pass_on_wishes(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.request) {
            Some(Ok(Acquaintance { player, tie, .. })) => {
                let name = player.name;
                cx.notify(if tie == Tie::Friend {
                    text!("friends.is_your_friend", name)
                } else {
                    text!("friends.was_asked", name)
                });
                cx.close();
            }
            Some(Err(failure)) if failure.is(ErrorCode::NotFound) => {
                self.problem = Some(text!("friends.no_such_name").to_owned());
            }
            Some(Err(failure)) => self.problem = Some(failure.words()),
            None => {}
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.page.blur(cx);
    }
}
