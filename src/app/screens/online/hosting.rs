//! A challenge of the player's own: its code and link, until somebody takes it.

use super::friends::FriendPicker;
use super::parts;
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Failure, Fetch, Interest, Place, Topic, escaped};
use crate::app::session::online::terms_words;
use crate::core::online::{Challenge, ChosenPlayer, Done, ErrorCode, NewChallenge};
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, STRONG};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

struct Hosting {
    page: Page,
    _presence: Interest,
    /// Until the server has taken it.
    wish: Option<NewChallenge>,
    challenge: Option<Challenge>,
    /// Makes the challenge, or asks what became of it.
    fetch: Option<Fetch<Challenge>>,
    withdrawal: Option<Fetch<Done>>,
    failure: Option<Failure>,
    picker: Option<FriendPicker>,
    /// The friend to invite, as soon as there is a challenge.
    invitee: Option<String>,
}

pub(super) fn offer(wish: NewChallenge, invitee: Option<String>, cx: &mut Context) {
    cx.online.try_again();
    let screen = Hosting { fetch: Some(cx.online.calls.offer(&wish)), wish: Some(wish), invitee, ..Hosting::new(cx) };
    cx.open(screen);
}

pub(super) fn reopen(challenge: Challenge, cx: &mut Context) {
    cx.online.add_challenge(challenge.clone(), &mut cx.store);
    let screen = Hosting { challenge: Some(challenge), ..Hosting::new(cx) };
    cx.open(screen);
}

impl Hosting {
    fn new(cx: &mut Context) -> Hosting {
        let _presence = cx.online.want(Topic::Presence);
        Hosting {
            page: Page::default(),
            _presence,
            wish: None,
            challenge: None,
            fetch: None,
            withdrawal: None,
            failure: None,
            picker: None,
            invitee: None,
        }
    }

    fn invite(&mut self, code: &str, player: String, cx: &mut Context) {
        let path = format!("/challenges/{}/invite", escaped(code));
        (self.failure, self.fetch) = (None, Some(cx.online.calls.post(&path, &ChosenPlayer { player })));
    }

    fn has_invitee(&self) -> bool {
        self.challenge.as_ref().is_some_and(|challenge| challenge.invitee.is_some())
    }

    fn leave(&self, cx: &mut Context) {
        self.challenge.iter().for_each(|challenge| cx.online.drop_challenge(&challenge.code, &mut cx.store));
        cx.close();
    }
}

/// Says whether the player wants to invite a friend.
fn present(ui: &mut Ui, column: &mut Rect, challenge: &Challenge, cx: &mut Context) -> bool {
    if let Some(friend) = &challenge.invitee {
        parts::introduce(ui, column, friend, text!("friends.invited"));
        parts::say(ui, column, &terms_words(&challenge.terms), STRONG, Align::Left);
        parts::say(ui, column, text!("friends.game_begins_when"), BODY, Align::Left);
        return false;
    }
    parts::say(ui, column, &terms_words(&challenge.terms), STRONG, Align::Center);
    let (area, code) = (parts::next(column, 60.0), parts::spaced(&challenge.code));
    ui.fitted_text(area, &code, Font::bold(36.0), ui.theme.good, Align::Center);
    ui.status(area, &text!("online.code_is", code));
    parts::say(ui, column, text!("online.send_link_or_code"), BODY, Align::Center);
    let patience = if challenge.public { text!("online.listed_in_lobby") } else { text!("online.stays_open") };
    parts::say(ui, column, patience, BODY, Align::Center);
    if parts::button(ui, column, label!("online.copy_link"), "copy")
        && let Some(link) = cx.online.server().map(|server| server.invitation(&challenge.code))
    {
        cx.request(Request::Copy(link));
        cx.notify(text!("online.link_was_copied"));
    }
    parts::button(ui, column, label!("friends.invite_a_friend"), "people")
}

impl Screen for Hosting {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = self.challenge.as_ref().map(|_| Page::footer(&mut area));
        let leaves = self.page.show(ui, area, text!("online.your_challenge"), |ui, column| {
            match &self.failure {
                Some(failure) if parts::failed(ui, column, failure, cx) => {
                    (self.failure, self.fetch) = (None, self.wish.as_ref().map(|wish| cx.online.calls.offer(wish)));
                }
                Some(_) => {}
                None => parts::connection(ui, column, cx),
            }
            match &self.challenge {
                Some(challenge) if present(ui, column, challenge, cx) => self.picker = Some(FriendPicker::default()),
                None if self.fetch.is_some() => parts::say(ui, column, text!("online.connecting"), BODY, Align::Center),
                _ => {}
            }
        });
        if let Some((footer, challenge)) = footer.zip(self.challenge.as_ref()) {
            let withdraw = Button::new(label!("online.withdraw")).enabled(self.withdrawal.is_none());
            let buttons = [withdraw, Button::primary(label!("link.send_link")).icon(Icon("share"))];
            let buttons = &buttons[..if challenge.invitee.is_some() { 1 } else { 2 }];
            match (parts::buttons(ui, footer, buttons), cx.online.server()) {
                (Some(0), _) => self.withdrawal = Some(cx.online.calls.cancel(&challenge.code)),
                (Some(_), Some(server)) => {
                    let message = text!("link.play_with_me", title = challenge.terms.title);
                    cx.request(Request::Share { message, code: server.invitation(&challenge.code) });
                }
                _ => {}
            }
        }
        if leaves {
            cx.close();
        }
        if let Some(friend) = FriendPicker::show(&mut self.picker, ui, cx) {
            self.invitee = Some(friend);
            cx.wake_by(cx.now);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.withdrawal) {
            Some(Err(failure)) if !failure.is(ErrorCode::NotFound) => cx.notify(failure.words()),
            Some(_) => return self.leave(cx),
            None => {}
        }
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(Challenge { game: Some(game), .. })) => {
                self.leave(cx);
                return cx.go_online(Place::Game(game));
            }
            Some(Ok(challenge)) => {
                cx.online.add_challenge(challenge.clone(), &mut cx.store);
                (self.wish, self.challenge) = (None, Some(challenge));
            }
            // The friend has declined, which the attendant says.
            Some(Err(failure)) if failure.is(ErrorCode::NotFound) && self.has_invitee() => return self.leave(cx),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        let code = self.challenge.as_ref().map(|challenge| challenge.code.clone());
        if let Some(code) = code
            && let Some(player) = self.invitee.take()
        {
            self.invite(&code, player, cx);
        }
        let is_gone = |challenge: &&Challenge| cx.online.challenges.iter().all(|open| open.code != challenge.code);
        let is_idle = self.fetch.is_none() && self.withdrawal.is_none() && self.failure.is_none();
        match self.challenge.as_ref().filter(is_gone).filter(|_| is_idle) {
            // The attendant opens a live game.
            Some(challenge) if challenge.terms.is_live() && !cx.online.arrivals.is_empty() => cx.close(),
            Some(challenge) => self.fetch = Some(cx.online.calls.challenge(&challenge.code)),
            None => {}
        }
    }

    fn subject(&self) -> Option<String> {
        Some("online challenge".to_owned())
    }
}
