//! The game's one connection to a server. Nothing here waits: requests leave with the frame, and news comes as events.
//!
//! It is silent until a screen wants something of it, or the player has a game or a challenge left open.

mod address;
mod calls;
mod failure;
mod interest;
mod line;
mod memory;
mod revisions;

pub(in crate::app) use address::{Address, CODE_LENGTH, Invitation, Link};
pub(in crate::app) use calls::{Fetch, escaped};
pub(in crate::app) use failure::Failure;
pub(in crate::app) use interest::{ASK_AGAIN_AFTER, Interest, Standing, Topic};
pub(in crate::app) use memory::Memory;

use super::store::Store;
use crate::app::host::{NoticeWish, Outgoing, TurnNotices};
use crate::core::json;
use crate::core::online::{Ask, Challenge, ErrorCode, GameCard, Lobby, NewChallenge, News, Player, Session, Welcome};
use crate::ui::input::{Incoming, Permit};
use calls::Calls;
use interest::Interests;
use line::Line;
use memory::Account;
use revisions::Revisions;

/// What a screen can send the player to, without knowing the screen that shows it.
pub(in crate::app) enum Place {
    Game(String),
    Profile(String),
    Challenge(NewChallenge),
    Invitation(Invitation),
    Link(Link),
    /// Everyone's maps and chapters.
    Works,
    Work(String),
    /// With the file of a map or a chapter.
    Publishing(serde_json::Value),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum Condition {
    Connecting,
    Connected,
    /// It goes on trying.
    Reconnecting,
    /// It tries no more until [`Online::try_again`].
    Halted(Failure),
}

/// How the account's sync stands. `saves::sync` does the work.
#[derive(Debug, Default, PartialEq)]
pub(in crate::app) enum SyncState {
    /// A screen has asked for a round.
    Wanted,
    #[default]
    UnderWay,
    Done {
        /// How many parts were too large to send, or too new to read.
        left_out: usize,
    },
    /// With the cause.
    Held(String),
}

#[derive(Default)]
pub(in crate::app) struct Online {
    pub calls: Calls,
    pub sync: SyncState,
    /// The player's games in progress, as last heard.
    pub games: Vec<GameCard>,
    pub challenges: Vec<Challenge>,
    pub lobby: Option<Lobby>,
    /// Games that are new to this run of the app, for whoever announces them.
    pub arrivals: Vec<GameCard>,
    /// The platform's latest answer about turn notices, for whoever asked.
    pub permit: Option<Permit>,
    /// What friends have just done, for whoever announces it.
    pub tidings: Vec<News>,
    /// No result for a leaderboard is worth trying to send now.
    pub results_are_sent: bool,
    own_server: Option<Address>,
    server: Option<Address>,
    account: Option<Account>,
    new_guest: Option<Fetch<Session>>,
    halt: Option<Failure>,
    line: Line,
    interests: Interests,
    revisions: Revisions,
}

impl Online {
    pub fn new(own_server: Option<&str>, store: &mut Store) -> Online {
        let (own_server, memory) = (own_server.and_then(Address::parse), store.load::<Memory>());
        let server = memory.server.clone().or_else(|| own_server.clone());
        Online { account: memory.account_at(server.as_ref()), own_server, server, ..Online::default() }
    }

    pub fn server(&self) -> Option<&Address> {
        self.server.as_ref()
    }

    /// The one that this copy of the game came with.
    pub fn own_server(&self) -> Option<&Address> {
        self.own_server.as_ref()
    }

    pub fn player(&self) -> Option<&Player> {
        self.account.as_ref().map(|account| &account.player)
    }

    pub fn condition(&self) -> Condition {
        match &self.halt {
            _ if self.server.is_none() => Condition::Halted(Failure::NoServer),
            Some(failure) => Condition::Halted(failure.clone()),
            None if self.line.is_open() => Condition::Connected,
            None if self.line.has_failed() => Condition::Reconnecting,
            None => Condition::Connecting,
        }
    }

    pub fn want(&mut self, topic: Topic) -> Interest {
        self.interests.add(topic)
    }

    /// It grows whenever what the server calls `topic` may have changed.
    pub fn revision(&self, topic: &str) -> u32 {
        self.revisions.of(topic)
    }

    pub fn is_watching(&self, game: &str) -> bool {
        self.interests.any(|topic| matches!(topic, Topic::Game(id) if id == game))
    }

    /// Gives the request's id, unless the line is down.
    pub fn ask(&mut self, ask: Ask) -> Option<u32> {
        self.line.ask(ask)
    }

    /// Whether this request can still be answered.
    pub fn carries(&self, request: u32) -> bool {
        self.line.carries(request)
    }

    pub fn try_again(&mut self) {
        self.halt = None;
        self.line.doubt();
    }

    /// The app is back from the background, where its socket may have died unnoticed.
    pub fn wake(&mut self) {
        self.line.doubt();
        self.interests.doubt_games();
    }

    /// `None` is the game's own.
    pub fn choose_server(&mut self, server: Option<Address>, store: &mut Store) {
        let server = server.filter(|server| Some(server) != self.own_server());
        let memory = store.update(|memory: &mut Memory| memory.server.clone_from(&server));
        self.server = server.or_else(|| self.own_server.clone());
        self.calls.fail(&Failure::Unreachable, true);
        self.begin_as(memory.account_at(self.server()));
    }

    pub fn sign_in(&mut self, Session { token, player, .. }: Session, store: &mut Store) {
        let Some(server) = self.server.clone() else { return };
        let earlier = self.account.take().filter(|account| account.player.id == player.id);
        let (unfiled, wants_notices) =
            earlier.map(|account| (account.unfiled, account.wants_notices)).unwrap_or_default();
        let account =
            Account { server, token, player, unfiled, has_challenges: false, is_in_tournament: false, wants_notices };
        store.update(|memory: &mut Memory| {
            memory.accounts.retain(|other| other.server != account.server);
            memory.accounts.push(account.clone());
        });
        self.begin_as(Some(account));
    }

    /// Forgets a token that holds no more. If another window has signed in meanwhile, this one follows it.
    pub fn sign_out(&mut self, store: &mut Store) {
        let token = self.account.as_ref().map(|account| &account.token);
        let memory = store.update(|memory: &mut Memory| memory.accounts.retain(|other| Some(&other.token) != token));
        self.begin_as(memory.account_at(self.server()));
        // Nobody is made a guest again without asking for it.
        self.halt = self.account.is_none().then(|| Failure::Refused(ErrorCode::Unauthorized.because("")));
    }

    fn begin_as(&mut self, account: Option<Account>) {
        self.line.hang_up();
        (self.account, self.halt, self.new_guest, self.lobby) = (account, None, None, None);
        (self.games, self.challenges) = (Vec::new(), Vec::new());
    }

    pub fn rename(&mut self, player: &Player, store: &mut Store) {
        self.change_account(store, |account| account.player.clone_from(player));
    }

    /// What the platform needs in order to give them, if the player wants them.
    pub fn turn_notices(&self) -> Option<TurnNotices> {
        let Account { server, token, .. } = self.account.as_ref().filter(|account| account.wants_notices)?;
        Some(TurnNotices { api: server.call(""), token: token.clone(), wish: NoticeWish::Keep })
    }

    pub fn want_turn_notices(&mut self, wants: bool, store: &mut Store) {
        self.change_account(store, |account| account.wants_notices = wants);
    }

    pub fn add_challenge(&mut self, challenge: Challenge, store: &mut Store) {
        self.challenges.retain(|other| other.code != challenge.code);
        self.challenges.push(challenge);
        self.note_what_is_open(store);
    }

    pub fn drop_challenge(&mut self, code: &str, store: &mut Store) {
        self.challenges.retain(|challenge| challenge.code != code);
        self.note_what_is_open(store);
    }

    pub fn is_in_tournament(&self) -> bool {
        self.account.as_ref().is_some_and(|account| account.is_in_tournament)
    }

    /// The game stays connected, after a restart too, until the server says that no tournament wants the player.
    pub fn expect_tournament(&mut self, store: &mut Store) {
        self.change_account(store, |account| account.is_in_tournament = true);
    }

    /// The games that have ended but are not in History yet.
    pub fn unfiled(&self) -> impl Iterator<Item = &String> {
        let ids = self.account.iter().filter(|_| self.line.is_open()).flat_map(|account| &account.unfiled);
        ids.filter(|&id| self.games.iter().all(|game| game.id != *id))
    }

    pub fn note_filed(&mut self, id: &str, store: &mut Store) {
        self.games.retain(|game| game.id != id);
        self.change_account(store, |account| account.unfiled.retain(|other| other != id));
    }

    /// So that the next start knows whether it has any reason to connect.
    fn note_what_is_open(&mut self, store: &mut Store) {
        let ids: Vec<String> = self.games.iter().map(|game| game.id.clone()).collect();
        let has_challenges = !self.challenges.is_empty();
        self.change_account(store, |account| {
            account.has_challenges = has_challenges;
            for id in &ids {
                if !account.unfiled.contains(id) {
                    account.unfiled.push(id.clone());
                }
            }
        });
    }

    fn change_account(&mut self, store: &mut Store, change: impl Fn(&mut Account)) {
        let Some(account) = &mut self.account else { return };
        let before = account.clone();
        change(account);
        if *account != before {
            let is_same = |other: &&mut Account| other.token == before.token;
            store.update(|memory: &mut Memory| memory.accounts.iter_mut().filter(is_same).for_each(change));
        }
    }

    pub fn hear(&mut self, incoming: Incoming, store: &mut Store, now: f64) {
        match incoming {
            Incoming::Reply { call, status, body } => {
                if let Some(failure) = self.calls.answer(call, status, body) {
                    self.stop_if_final(failure, store);
                }
                match Fetch::finish(&mut self.new_guest) {
                    Some(Ok(session)) => self.sign_in(session, store),
                    Some(Err(failure)) => self.halt = Some(failure),
                    None => {}
                }
            }
            Incoming::Text { socket, text } if self.line.is_current(socket) => {
                self.line.hear(now);
                // What cannot be read may come from a later server. A gap in a game is noticed by its numbers.
                json::typed(&text).into_iter().for_each(|news| self.read(news, store, now));
            }
            Incoming::Closed { socket } if self.line.is_current(socket) => self.line.lose(now),
            _ => {}
        }
    }

    fn stop_if_final(&mut self, failure: Failure, store: &mut Store) {
        if failure.is(ErrorCode::Unauthorized) {
            self.sign_out(store);
        } else if failure.is(ErrorCode::TooOld) || failure.is(ErrorCode::Banned) {
            self.halt = Some(failure);
        }
    }

    fn read(&mut self, news: News, store: &mut Store, now: f64) {
        self.interests.hear(&news, now);
        self.revisions.hear(&news);
        match news {
            News::Welcome(welcome) => {
                let Welcome { player, games, challenges, in_tournament, .. } = *welcome;
                self.line.welcome(now);
                player.iter().for_each(|player| self.rename(player, store));
                self.challenges = challenges;
                self.change_account(store, |account| account.is_in_tournament = in_tournament);
                self.games.retain(|known| games.iter().any(|game| game.id == known.id));
                games.into_iter().for_each(|game| self.note_game(game));
            }
            News::Started { game, code } => {
                self.challenges.retain(|challenge| Some(&challenge.code) != code.as_ref());
                self.note_game(*game);
            }
            News::Card { game } => self.note_game(*game),
            News::FriendRequest { .. } | News::Invited { .. } | News::Declined { .. } => {
                return self.tidings.push(news);
            }
            News::SeekEnded => return self.interests.end_seeks(),
            News::Lobby(lobby) => return self.lobby = Some(lobby),
            News::Bye { error } => return self.stop_if_final(Failure::Refused(error), store),
            _ => return,
        }
        self.note_what_is_open(store);
    }

    fn note_game(&mut self, game: GameCard) {
        match self.games.iter().position(|known| known.id == game.id) {
            _ if game.outcome.is_some() => self.games.retain(|known| known.id != game.id),
            Some(index) => self.games[index] = game,
            None => {
                if game.terms.is_live() {
                    self.interests.end_seeks();
                }
                self.arrivals.push(game.clone());
                self.games.push(game);
            }
        }
    }

    /// Ends a frame: gives what is to be sent, and when the connection next needs a frame.
    pub fn work(&mut self, store: &mut Store, now: f64, is_paused: bool) -> (Vec<Outgoing>, Option<f64>) {
        let is_awaited = self.interests.any(|topic| matches!(topic, Topic::Game(_) | Topic::Seek(_)))
            || self.challenges.iter().any(|challenge| challenge.terms.is_live());
        let is_looked_at = self.interests.any(|_| true) && !is_paused;
        let has_business =
            self.account.as_ref().is_some_and(|account| account.has_challenges || !account.unfiled.is_empty());
        let is_wanted = self.interests.any(|_| true) || has_business || self.is_in_tournament();
        if (is_wanted || self.calls.await_token())
            && self.account.is_none()
            && self.halt.is_none()
            && self.new_guest.is_none()
        {
            self.become_guest(store);
        }
        let token = self.account.as_ref().map(|account| account.token.as_str());
        let mut due = None;
        if let Some(server) = &self.server {
            self.calls.send(server, token, &mut self.line.outbox);
            match token.filter(|_| is_wanted && self.halt.is_none()) {
                Some(token) => due = Some(self.line.keep(server, token, is_awaited || is_looked_at, now)),
                None => self.line.hang_up(),
            }
        }
        let has_failed = matches!(&self.condition(), Condition::Halted(failure) if self.calls.fail(failure, false));
        let due = [due, self.interests.sync(&mut self.line, now), has_failed.then_some(now)];
        (std::mem::take(&mut self.line.outbox), due.into_iter().flatten().min_by(f64::total_cmp))
    }

    fn become_guest(&mut self, store: &mut Store) {
        // Another window may have become one already.
        self.account = store.load::<Memory>().account_at(self.server());
        self.new_guest = (self.account.is_none() && self.server.is_some()).then(|| self.calls.new_guest());
    }
}
