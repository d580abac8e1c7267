//! A pretend server with one real match, and a network that tests can break. tests/online meets the real server.

use std::collections::HashMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::app::host::{Outgoing, Request};
use crate::app::tests::Driver;
use crate::app::variants::Playable;
use crate::core::online::{self, Ask, Say};
use crate::core::play::{Command, Match, Proposal, Seat, TimeControl};
use crate::core::record::Clock;
use crate::core::{Record, Side, Timeline, wachesaw};
use crate::ui::input::{Event, Incoming};

pub(super) const HOME: &str = "https://play.example";
pub(super) const CODE: &str = "ABCD2345";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Network {
    Up,
    /// Nothing gets through, and nothing says so.
    Tunnel,
    /// The server hears, but its answers are lost.
    OneWay,
    /// Every call and socket fails at once.
    Down,
}

pub(super) struct Visit<'a, G: Playable = wachesaw::Rules> {
    driver: &'a mut Driver,
    pub network: Network,
    pub game: Match<G>,
    pub has_begun: bool,
    /// `None` is a spectator.
    pub side: Option<Side>,
    pub is_rated: bool,
    /// The fixture of the game, and of a tournament that the player is in.
    pub tournament: Option<Value>,
    /// Laid over the game's state.
    pub extras: Value,
    /// The code that the next request about the game, or the next call, is refused with.
    pub refusal: Option<&'static str>,
    /// Replies by path, with or without its query, in place of the usual ones.
    pub answers: HashMap<String, Value>,
    routes: Vec<Route>,
    pub asked: Vec<Ask>,
    /// Each call's address and token, and its body.
    pub called: Vec<(String, Option<String>, Value)>,
    seq: u32,
    socket: Option<u32>,
    is_watching: bool,
    me: Value,
    inbox: Vec<Incoming>,
}

/// Takes a path's parts, its query and the body, which a `GET` lacks.
type Route = Box<dyn FnMut(&[&str], &str, &Value) -> Option<Value>>;

pub(super) fn player(id: &str, name: &str) -> Value {
    json!({"id": id, "name": name, "portrait": "otter", "guest": true, "bot": false, "rating": rating()})
}

fn rating() -> Value {
    json!({"value": 1500, "provisional": true})
}

fn joined(mut object: Value, more: &Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

impl<'a, G: Playable> Visit<'a, G> {
    pub fn new(driver: &'a mut Driver, rules: Arc<G>, clock: TimeControl) -> Visit<'a, G> {
        driver.device.server = Some(HOME.to_owned());
        driver.restart();
        let timeline = Timeline::from_position(Arc::clone(&rules), rules.seeded_start(7));
        let mut game = Match::new(Record { clock: Some(Clock::new(clock)), seed: 7, ..Record::new(timeline) });
        game.resume(Duration::ZERO);
        Visit {
            driver,
            network: Network::Up,
            game,
            has_begun: false,
            side: Some(Side::White),
            is_rated: false,
            tournament: None,
            extras: json!({}),
            refusal: None,
            answers: HashMap::new(),
            routes: Vec::new(),
            asked: Vec::new(),
            called: Vec::new(),
            seq: 0,
            socket: None,
            is_watching: false,
            me: player("1", "Quiet Kingfisher 27"),
            inbox: Vec::new(),
        }
    }

    /// Asked before all earlier routes. A reply with an `error` is a refusal.
    pub fn serve_too(&mut self, route: impl FnMut(&[&str], &str, &Value) -> Option<Value> + 'static) {
        self.routes.insert(0, Box::new(route));
    }

    /// Carries messages both ways until there are no more.
    pub fn pump(&mut self) {
        loop {
            let errands = self.driver.requests.extract_if(.., |request| matches!(request, Request::Network(_)));
            for errand in errands.collect::<Vec<_>>() {
                let Request::Network(errand) = errand else { continue };
                self.serve(errand);
            }
            if self.inbox.is_empty() {
                return;
            }
            self.driver.send(self.inbox.drain(..).map(Event::Network).collect());
        }
    }

    pub fn pass(&mut self, seconds: f64) {
        for _ in 0..(seconds * 4.0) as u32 {
            self.pump();
            self.driver.wait(0.25);
        }
        self.pump();
    }

    #[track_caller]
    pub fn go(&mut self, names: &[&str]) {
        for name in names {
            self.driver.tap(name);
            self.pump();
        }
    }

    pub fn fill(&mut self, field: &str, text: &str) {
        self.driver.tap(field);
        self.driver.send(vec![Event::Key(crate::ui::input::Key::SelectAll), Event::Pasted(text.to_owned())]);
    }

    pub fn begin(&mut self) {
        self.has_begun = true;
        self.tell(json!({"type": "started", "game": self.card(), "code": CODE}));
        self.pump();
    }

    /// The player's own action, by drag.
    pub fn act(&mut self, action: &str) {
        self.driver.drag(&action[..2], &action[2..]);
        self.pump();
    }

    /// An action that is played elsewhere.
    pub fn reply(&mut self, action: &str) {
        let action = self.game.timeline().rules().read_action(action).unwrap();
        self.apply(self.game.seat_to_move(), Command::Act(action));
        self.pump();
    }

    pub fn apply(&mut self, seat: Seat, command: Command<G::Action>) {
        let plies = self.game.sheet(self.side, 0).plies();
        self.game.apply(seat, command, self.now()).unwrap();
        self.seq += 1;
        let is_update = matches!(command, Command::Act(_)) && self.game.outcome().is_none();
        let message = match is_update {
            true => joined(self.state(plies), &json!({"type": "update", "game": "9"})),
            false => joined(self.whole(), &json!({"type": "game"})),
        };
        if self.is_watching {
            self.tell(message);
        }
    }

    /// A step that changes only these fields of the state.
    pub fn change(&mut self, extras: Value) {
        (self.extras, self.seq) = (extras, self.seq + 1);
        let state = self.state(self.game.sheet(self.side, 0).plies());
        self.tell(joined(state, &json!({"type": "update", "game": "9"})));
        self.pump();
    }

    pub fn tell(&mut self, message: Value) {
        if let Some(socket) = self.socket.filter(|_| self.network == Network::Up) {
            self.inbox.push(Incoming::Text { socket, text: message.to_string() });
        }
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.driver.device.seconds.get())
    }

    fn terms(&self) -> Value {
        let (rules, clock) =
            (self.game.timeline().rules(), self.game.record().clock.as_ref().map(|clock| clock.control));
        let pool = if rules.has_draws() { "chess_gold" } else { "wachesaw" };
        json!({"rules": rules.known_name(), "title": rules.title(), "pool": pool, "clock": clock, "rated": self.is_rated, "pie": false, "tournament": self.tournament})
    }

    fn card(&self) -> Value {
        let mut seats = [self.me.clone(), player("2", "WWWWWWWWWWWWWWWWWWWW")];
        if self.is_rated && self.game.outcome().is_some() {
            (seats[0]["rating_change"], seats[1]["rating_change"]) = (json!(162), json!(-162));
        }
        seats.rotate_left(usize::from(self.side == Some(Side::Black)));
        let (timeline, outcome) = (self.game.timeline(), self.game.outcome());
        json!({
            "id": "9", "terms": self.terms(), "white": seats[0], "black": seats[1], "side": self.side, "started_at": 1,
            "ply": timeline.plies().len(), "turn": outcome.is_none().then(|| timeline.side_to_move()), "outcome": outcome,
        })
    }

    fn state(&mut self, since: usize) -> Value {
        self.game.advance(self.now());
        let sheet = self.game.sheet(self.side, since);
        let abort_in_ms = (!Clock::has_started(self.game.timeline()) && sheet.outcome.is_none()).then_some(45_000);
        let state = json!({
            "seq": self.seq, "ply": sheet.plies(), "turn": sheet.turn, "position": "", "legal": [], "clock": null,
            "outcome": sheet.outcome, "offer": sheet.proposal.map(|(kind, by)| json!({"kind": kind, "by": by})),
            "abort_in_ms": abort_in_ms, "actions": sheet.actions, "sheet": sheet,
        });
        joined(state, &self.extras)
    }

    fn whole(&mut self) -> Value {
        let state = self.state(0);
        joined(self.card(), &state)
    }

    fn challenge(&self, challenger: Value) -> Value {
        let game = self.has_begun.then_some("9");
        json!({"code": CODE, "challenger": challenger, "rating": rating(), "terms": self.terms(), "side": "random", "public": true, "expires_at": 0, "game": game})
    }

    fn serve(&mut self, errand: Outgoing) {
        match (errand, self.network) {
            (Outgoing::Call { call, .. }, Network::Down | Network::Tunnel) => {
                self.inbox.push(Incoming::Reply { call, status: 0, body: String::new() });
            }
            (Outgoing::Connect { socket, .. }, Network::Down) => self.inbox.push(Incoming::Closed { socket }),
            (_, Network::Down | Network::Tunnel) | (Outgoing::Disconnect, _) => self.socket = None,
            (Outgoing::Connect { socket, .. }, _) => (self.socket, self.is_watching) = (Some(socket), false),
            (Outgoing::Send(text), _) => self.hear(serde_json::from_str(&text).unwrap()),
            (Outgoing::Call { call, url, headers, body }, _) => {
                let token = headers.into_iter().find(|(name, _)| *name == "authorization").map(|(_, value)| value);
                let body: Value = body.map(|body| serde_json::from_str(&body).unwrap()).unwrap_or_default();
                let reply = match self.refusal.take() {
                    Some(code) => json!({"error": {"code": code, "message": "no"}}),
                    None => self.answer(&url, &body),
                };
                let status = if reply.get("error").is_some() { 409 } else { 200 };
                self.called.push((url, token, body));
                self.inbox.push(Incoming::Reply { call, status, body: reply.to_string() });
            }
        }
    }

    fn answer(&mut self, url: &str, body: &Value) -> Value {
        let (server, path) = url.split_once(online::API).unwrap();
        if let Some(answer) = self.answers.get(path).or_else(|| self.answers.get(path.split('?').next()?)) {
            return answer.clone();
        }
        let (route, query) = path.split_once('?').unwrap_or((path, ""));
        let parts: Vec<_> = route.split('/').skip(1).collect();
        if let Some(answer) = self.routes.iter_mut().find_map(|route| route(&parts, query, body)) {
            return answer;
        }
        if let Some(name) = body.get("name").filter(|_| body.get("password").is_some()) {
            (self.me["name"], self.me["guest"]) = (name.clone(), json!(false));
        }
        match path.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["guests" | "sessions"] => json!({"token": format!("of {server}"), "player": self.me}),
            ["me", "account"] => json!({"player": self.me, "recovery_code": "AAAABBBBCCCCDDDDEEEE"}),
            ["players", _] => {
                let ratings = ["wachesaw", "chess", "chess_gold"]
                    .map(|pool| json!({"pool": pool, "rating": rating(), "games": 120}));
                json!({"player": self.me, "joined_at": 0, "wins": 12, "losses": 7, "draws": 1, "ratings": ratings})
            }
            ["games"] | ["players", _, "games"] => {
                json!({"games": Vec::from_iter(self.has_begun.then(|| self.card()))})
            }
            ["games", _] => self.whole(),
            ["challenges"] => self.challenge(self.me.clone()),
            ["challenges", _] => self.challenge(player("2", "Burr")),
            ["challenges", _, "accept"] => {
                self.has_begun = true;
                self.tell(json!({"type": "started", "game": self.card()}));
                json!({"game": "9"})
            }
            _ => json!({}),
        }
    }

    fn hear(&mut self, online::Request { id, ask }: online::Request) {
        self.asked.push(ask.clone());
        let seat = self.game.seat_of(self.side.unwrap_or(Side::White));
        if let Some(code) = self.refusal.take_if(|_| matches!(ask, Ask::Act { .. } | Ask::Seek(_))) {
            return self
                .tell(json!({"type": "refused", "id": id, "error": {"code": code, "message": "that is not allowed"}}));
        }
        match ask {
            Ask::Hello { .. } => {
                let is_playing = self.has_begun && self.side.is_some() && self.game.outcome().is_none();
                let games = Vec::from_iter(is_playing.then(|| self.card()));
                self.tell(
                    json!({"type": "welcome", "protocol": 1, "player": self.me, "games": games, "challenges": [], "in_tournament": self.tournament.is_some()}),
                );
            }
            Ask::Ping => self.tell(json!({"type": "pong"})),
            Ask::WatchLobby => {
                let queue = json!({"rules": "classic", "clock": TimeControl::LIVE[0], "rated": false, "waiting": 2});
                let challenges = [self.challenge(joined(player("2", "Burr"), &json!({"bot": true})))];
                self.tell(
                    json!({"type": "lobby", "online": 12, "playing": 4, "queues": [queue], "challenges": challenges}),
                );
            }
            Ask::Watch { .. } => {
                let whole = self.whole();
                self.is_watching = true;
                self.tell(joined(whole, &json!({"type": "game"})));
            }
            Ask::Act { action, .. } => {
                self.apply(seat, Command::Act(self.game.timeline().rules().read_action(&action).unwrap()))
            }
            Ask::Resign { .. } => self.apply(seat, Command::Resign),
            Ask::Takeback { say: Say::Offer, .. } => self.apply(seat, Command::Propose(Proposal::Takeback)),
            Ask::Takeback { say: Say::Accept, .. } => self.apply(seat, Command::Accept),
            _ => {}
        }
        id.into_iter().for_each(|id| self.tell(json!({"type": "ok", "id": id})));
    }
}

impl<G: Playable> Deref for Visit<'_, G> {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        self.driver
    }
}

impl<G: Playable> DerefMut for Visit<'_, G> {
    fn deref_mut(&mut self) -> &mut Driver {
        self.driver
    }
}
