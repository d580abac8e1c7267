//! Somebody's challenge, from a link, a code or the lobby. A server that is new to the player is not called unasked.

use super::remote::Errand;
use super::safety::{self, Subject};
use super::{hosting, parts};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Address, CODE_LENGTH, Failure, Fetch, Interest, Invitation, Place, Topic};
use crate::app::session::online::{rating_words, terms_words};
use crate::core::Side;
use crate::core::online::{Accepted, Challenge, Done, ErrorCode, SideChoice};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, STRONG};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

#[derive(Default)]
struct InvitationScreen {
    page: Page,
    code: String,
    /// The server that the player is being asked about.
    stranger: Option<Address>,
    presence: Option<Interest>,
    fetch: Option<Fetch<Challenge>>,
    challenge: Option<Challenge>,
    acceptance: Option<Fetch<Accepted>>,
    declining: Errand,
    failure: Option<Failure>,
}

pub(super) fn open(Invitation { server, code }: Invitation, cx: &mut Context) {
    if code.len() != CODE_LENGTH {
        return cx.alert(text!("link.cannot_be_opened"), text!("online.code_has_length", count = CODE_LENGTH));
    }
    let stranger = server.filter(|server| Some(server) != cx.online.server());
    let mut screen = InvitationScreen { code, stranger, ..InvitationScreen::default() };
    if screen.stranger.is_none() {
        screen.look_up(cx);
    }
    cx.open(screen);
}

impl InvitationScreen {
    fn look_up(&mut self, cx: &mut Context) {
        cx.online.try_again();
        self.presence = Some(cx.online.want(Topic::Presence));
        (self.failure, self.fetch) = (None, Some(cx.online.calls.challenge(&self.code)));
    }

    fn go_on(&mut self, cx: &mut Context) {
        match (self.stranger.take(), self.challenge.as_ref().and_then(|challenge| challenge.game.clone())) {
            (Some(server), _) => {
                // Whatever is open belongs to the server that the player is leaving.
                cx.go_home();
                cx.online.choose_server(Some(server), &mut cx.store);
                cx.go_online(Place::Invitation(Invitation { server: None, code: self.code.clone() }));
            }
            (None, Some(game)) => enter(game, cx),
            (None, None) => (self.failure, self.acceptance) = (None, Some(cx.online.calls.accept(&self.code))),
        }
    }
}

fn enter(game: String, cx: &mut Context) {
    cx.close();
    cx.go_online(Place::Game(game));
}

fn present(ui: &mut Ui, column: &mut Rect, challenge: &Challenge) {
    parts::introduce(
        ui,
        column,
        &challenge.challenger,
        &text!("online.rating_is", rating = rating_words(challenge.rating)),
    );
    parts::say(ui, column, &terms_words(&challenge.terms), STRONG, Align::Left);
    let side = match challenge.side {
        _ if challenge.game.is_some() => {
            return parts::say(ui, column, text!("online.already_taken"), BODY, Align::Left);
        }
        SideChoice::White => text!("online.you_would_play", side = Side::Black),
        SideChoice::Black => text!("online.you_would_play", side = Side::White),
        SideChoice::Random => text!("online.sides_are_drawn").to_owned(),
    };
    let notes = [
        (true, &*side),
        (challenge.terms.pie, text!("online.with_pie_rule")),
        (challenge.terms.rules.is_none(), text!("online.their_own_rules")),
    ];
    notes.into_iter().filter(|note| note.0).for_each(|(_, note)| parts::say(ui, column, note, BODY, Align::Left));
}

impl Screen for InvitationScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let mut tries_again = false;
        let leaves = self.page.show(ui, area, text!("online.challenge"), |ui, column| {
            self.stranger.iter().for_each(|server| parts::ask_to_connect(ui, column, server));
            match &self.failure {
                Some(failure) if failure.is(ErrorCode::NotFound) => {
                    parts::warn(ui, column, text!("online.no_such_challenge"))
                }
                Some(failure) => tries_again = parts::failed(ui, column, failure, cx),
                None if self.fetch.is_some() => parts::say(ui, column, text!("online.connecting"), BODY, Align::Center),
                None => {}
            }
            if let Some(challenge) = &self.challenge {
                present(ui, column, challenge);
                safety::button(ui, column, Subject::of(&challenge.challenger), cx);
            }
        });
        let onward = match (&self.stranger, &self.challenge) {
            (Some(_), _) => Button::primary(label!("online.connect")),
            (_, Some(Challenge { game: Some(_), .. })) => Button::primary(label!("online.see_game")).icon(Icon("eye")),
            (_, challenge) => Button::primary(label!("game.accept"))
                .icon(Icon("play"))
                .enabled(challenge.is_some() && self.acceptance.is_none()),
        };
        let is_for_me = |challenge: &Challenge| challenge.invitee.iter().any(|invitee| parts::is_me(&invitee.id, cx));
        let can_decline = self.challenge.iter().any(|challenge| challenge.game.is_none() && is_for_me(challenge));
        let refusal = if can_decline { label!("friends.decline") } else { label!("online.not_now") };
        match parts::buttons(ui, footer, &[Button::new(refusal), onward]) {
            Some(0) if can_decline => self.declining.send(cx, &format!("/challenges/{}/decline", self.code), &Done {}),
            Some(1) => self.go_on(cx),
            _ if tries_again => self.look_up(cx),
            clicked if clicked.is_some() || leaves => cx.close(),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.declining.succeeded(cx) {
            return cx.close();
        }
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(Challenge { game: Some(game), .. })) if cx.online.games.iter().any(|mine| mine.id == game) => {
                enter(game, cx)
            }
            Some(Ok(own)) if own.game.is_none() && cx.online.player().is_some_and(|me| me.id == own.challenger.id) => {
                cx.close();
                hosting::reopen(own, cx);
            }
            Some(Ok(challenge)) => self.challenge = Some(challenge),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        match Fetch::finish(&mut self.acceptance) {
            Some(Ok(Accepted { game })) => enter(game, cx),
            Some(Err(failure)) if failure.is(ErrorCode::ChallengeTaken) => self.look_up(cx),
            Some(Err(failure)) => self.failure = Some(failure),
            // The socket has brought the game ahead of the reply, and the attendant opens it.
            None if self.acceptance.is_some() && cx.online.arrivals.iter().any(|game| game.terms.is_live()) => {
                cx.close()
            }
            None => {}
        }
    }

    fn subject(&self) -> Option<String> {
        Some("online invitation".to_owned())
    }
}
