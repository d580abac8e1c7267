//! Calls to the server. Each gives a `Fetch` at once, which its owner looks at in later frames.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Address, Failure};
use crate::app::host::Outgoing;
use crate::core::json;
use crate::core::online::*;

type Slot = Rc<RefCell<Option<Result<String, Failure>>>>;

pub(in crate::app) struct Fetch<T> {
    slot: Slot,
    reply: PhantomData<T>,
}

impl<T: DeserializeOwned> Fetch<T> {
    /// Gives the result of the call in `place` once there is one, and empties the place.
    pub fn finish(place: &mut Option<Fetch<T>>) -> Option<Result<T, Failure>> {
        let body = place.as_ref()?.slot.take()?;
        *place = None;
        Some(body.and_then(|body| json::typed(&body).map_err(|_| Failure::NotAServer)))
    }
}

struct Call {
    number: u32,
    path: String,
    body: Option<String>,
    needs_token: bool,
    is_sent: bool,
    slot: Slot,
}

#[derive(Default)]
pub(in crate::app) struct Calls {
    count: u32,
    open: Vec<Call>,
}

impl Calls {
    pub(super) fn new_guest(&mut self) -> Fetch<Session> {
        self.add("/guests", Some("{}".to_owned()), false)
    }

    pub fn sign_in(&mut self, credentials: &Credentials) -> Fetch<Session> {
        self.add("/sessions", json(credentials), false)
    }

    pub fn recover(&mut self, recovery: &Recovery) -> Fetch<Session> {
        self.add("/recoveries", json(recovery), false)
    }

    pub fn register(&mut self, credentials: &Credentials) -> Fetch<Registered> {
        self.post("/me/account", credentials)
    }

    pub fn change_password(&mut self, change: &PasswordChange) -> Fetch<Done> {
        self.post("/me/password", change)
    }

    pub fn sign_out(&mut self, everywhere: bool) -> Fetch<Done> {
        self.post("/me/sign-out", &SignOut { everywhere })
    }

    pub fn choose_portrait(&mut self, portrait: String) -> Fetch<Profile> {
        self.post("/me/profile", &ProfileChange { portrait: Some(portrait), bot: false })
    }

    pub fn export(&mut self) -> Fetch<Box<serde_json::value::RawValue>> {
        self.get("/me/export")
    }

    pub fn delete(&mut self, password: Option<String>) -> Fetch<Done> {
        self.post("/me/delete", &Deletion { password })
    }

    pub fn profile(&mut self, player: &str) -> Fetch<Profile> {
        self.get(&format!("/players/{}", escaped(player)))
    }

    pub fn past_games(&mut self, player: &str, before: Option<&str>) -> Fetch<GameList> {
        let page = before.map(|id| format!("?before={}", escaped(id))).unwrap_or_default();
        self.get(&format!("/players/{}/games{page}", escaped(player)))
    }

    pub fn games_to_watch(&mut self) -> Fetch<GameList> {
        self.get("/games")
    }

    pub fn offer(&mut self, challenge: &NewChallenge) -> Fetch<Challenge> {
        self.post("/challenges", challenge)
    }

    pub fn challenge(&mut self, code: &str) -> Fetch<Challenge> {
        self.get(&format!("/challenges/{code}"))
    }

    pub fn accept(&mut self, code: &str) -> Fetch<Accepted> {
        self.post(&format!("/challenges/{code}/accept"), &Done {})
    }

    pub fn cancel(&mut self, code: &str) -> Fetch<Done> {
        self.post(&format!("/challenges/{code}/cancel"), &Done {})
    }

    pub fn get<T>(&mut self, path: &str) -> Fetch<T> {
        self.add(path, None, true)
    }

    /// With no token, so that nobody is made a guest for it.
    pub fn get_as_nobody<T>(&mut self, path: &str) -> Fetch<T> {
        self.add(path, None, false)
    }

    pub fn post<T>(&mut self, path: &str, body: &impl Serialize) -> Fetch<T> {
        self.add(path, json(body), true)
    }

    fn add<T>(&mut self, path: &str, body: Option<String>, needs_token: bool) -> Fetch<T> {
        Fetch { slot: self.queue(path, body, needs_token), reply: PhantomData }
    }

    fn queue(&mut self, path: &str, body: Option<String>, needs_token: bool) -> Slot {
        self.count += 1;
        let (number, slot) = (self.count, Slot::default());
        self.open.push(Call {
            number,
            path: path.to_owned(),
            body,
            needs_token,
            is_sent: false,
            slot: Rc::clone(&slot),
        });
        slot
    }

    pub(super) fn await_token(&self) -> bool {
        self.open.iter().any(|call| call.needs_token && !call.is_sent)
    }

    pub(super) fn send(&mut self, server: &Address, token: Option<&str>, outbox: &mut Vec<Outgoing>) {
        for call in self.open.iter_mut().filter(|call| !call.is_sent && (token.is_some() || !call.needs_token)) {
            let mut headers = vec![(PROTOCOL_HEADER, PROTOCOL.to_string())];
            headers.extend(call.body.is_some().then(|| ("content-type", "application/json".to_owned())));
            headers.extend(token.filter(|_| call.needs_token).map(|token| ("authorization", bearer(token))));
            call.is_sent = true;
            outbox.push(Outgoing::Call {
                call: call.number,
                url: server.call(&call.path),
                headers,
                body: call.body.take(),
            });
        }
    }

    /// Fails the calls that have not been sent, or all of them. Says whether there were any.
    pub(super) fn fail(&mut self, failure: &Failure, even_if_sent: bool) -> bool {
        let before = self.open.len();
        for call in self.open.extract_if(.., |call| even_if_sent || !call.is_sent) {
            call.slot.replace(Some(Err(failure.clone())));
        }
        self.open.len() < before
    }

    /// Gives the failure too, if it was one.
    pub(super) fn answer(&mut self, number: u32, status: u16, body: String) -> Option<Failure> {
        let call = self.open.extract_if(.., |call| call.number == number).next()?;
        let result = match (status, json::typed(if status < 300 { "" } else { &body })) {
            (200..300, _) => Ok(body),
            (_, Ok(Refused { error })) => Err(Failure::Refused(error)),
            // A proxy answers so for a server that is down.
            (0 | 500.., _) => Err(Failure::Unreachable),
            _ => Err(Failure::NotAServer),
        };
        let failure = result.as_ref().err().cloned();
        call.slot.replace(Some(result));
        failure
    }
}

/// Text as one part of a path or a query.
pub(in crate::app) fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() || b"-_".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}

fn json(body: &impl Serialize) -> Option<String> {
    serde_json::to_string(body).ok()
}
