//! What a screen wants of the socket. It is asked for again on each new socket, until the screen lets go of it.

use std::cell::RefCell;
use std::rc::Rc;

use super::Failure;
use super::line::Line;
use crate::core::online::{Ask, ErrorCode, News, Seek};

/// Seconds before a request that the server had no time for is sent again.
pub(in crate::app) const ASK_AGAIN_AFTER: f64 = 1.5;
/// A screen may be present without ever reading the news.
const MOST_UNREAD: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum Topic {
    /// To be online, and to hear all that is neither the lobby nor about a watched game.
    Presence,
    Lobby,
    Game(String),
    Seek(Seek),
}

impl Topic {
    /// The requests that begin and end it.
    fn asks(&self) -> Option<(Ask, Ask)> {
        match self {
            Topic::Presence => None,
            Topic::Lobby => Some((Ask::WatchLobby, Ask::UnwatchLobby)),
            Topic::Game(game) => Some((Ask::Watch { game: game.clone() }, Ask::Unwatch { game: game.clone() })),
            Topic::Seek(seek) => Some((Ask::Seek(seek.clone()), Ask::Unseek)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum Standing {
    Wanted,
    /// The app was in the background, so what it holds may be old.
    Doubted,
    Granted,
    Refused(Failure),
    /// A seek has led to a game, or was ended on another device.
    Ended,
}

struct Shared {
    topic: Topic,
    standing: Standing,
    request: Option<u32>,
    not_before: f64,
    /// Each with the time at which it came.
    news: Vec<(f64, News)>,
}

pub(in crate::app) struct Interest(Rc<RefCell<Shared>>);

impl Interest {
    pub fn standing(&self) -> Standing {
        self.0.borrow().standing.clone()
    }

    /// What has come about the topic since the last call. A game also gets the answers to all requests.
    pub fn take_news(&self) -> Vec<(f64, News)> {
        std::mem::take(&mut self.0.borrow_mut().news)
    }

    /// Asks for the whole game again.
    pub fn renew(&self) {
        let mut shared = self.0.borrow_mut();
        (shared.standing, shared.request) = (Standing::Wanted, None);
    }
}

#[derive(Default)]
pub(super) struct Interests(Vec<Rc<RefCell<Shared>>>);

impl Interests {
    pub fn add(&mut self, topic: Topic) -> Interest {
        let shared =
            Shared { topic, standing: Standing::Wanted, request: None, not_before: f64::MIN, news: Vec::new() };
        let interest = Interest(Rc::new(RefCell::new(shared)));
        self.0.push(Rc::clone(&interest.0));
        interest
    }

    pub fn any(&self, is_meant: impl Fn(&Topic) -> bool) -> bool {
        self.0.iter().any(|shared| Rc::strong_count(shared) > 1 && is_meant(&shared.borrow().topic))
    }

    pub fn doubt_games(&mut self) {
        for mut shared in self.0.iter().map(|shared| shared.borrow_mut()) {
            if matches!(shared.topic, Topic::Game(_)) {
                (shared.standing, shared.request) = (Standing::Doubted, None);
            }
        }
    }

    pub fn end_seeks(&mut self) {
        let all = self.0.iter().map(|shared| shared.borrow_mut());
        all.filter(|shared| matches!(shared.topic, Topic::Seek(_)))
            .for_each(|mut seek| seek.standing = Standing::Ended);
    }

    /// Tells the server what has been let go of and what is wanted. Says when to come back, if there is need.
    pub fn sync(&mut self, line: &mut Line, now: f64) -> Option<f64> {
        let dropped: Vec<_> = self.0.extract_if(.., |shared| Rc::strong_count(shared) == 1).collect();
        for shared in dropped.iter().map(|shared| shared.borrow()) {
            if let Some((_, end)) = shared.topic.asks().filter(|_| !self.any(|topic| *topic == shared.topic)) {
                line.ask(end);
            }
        }
        let mut due = None;
        for mut shared in self.0.iter().map(|shared| shared.borrow_mut()) {
            let is_over = matches!(shared.standing, Standing::Refused(_) | Standing::Ended);
            if is_over || shared.request.is_some_and(|request| line.carries(request)) {
                continue;
            }
            if shared.standing == Standing::Granted {
                shared.standing = Standing::Wanted;
            }
            match shared.not_before <= now {
                true => shared.request = shared.topic.asks().and_then(|(begin, _)| line.ask(begin)),
                false => due = Some(shared.not_before),
            }
        }
        due
    }

    pub fn hear(&mut self, news: &News, now: f64) {
        for mut shared in self.0.iter().map(|shared| shared.borrow_mut()) {
            let is_about = |id: &str| matches!(&shared.topic, Topic::Game(game) if game == id);
            let is_for_it = match news {
                News::Ok { id } if shared.request == Some(*id) => {
                    if shared.standing != Standing::Ended {
                        shared.standing = Standing::Granted;
                    }
                    false
                }
                News::Refused { id: id @ Some(_), error } if shared.request == *id => {
                    match error.code {
                        ErrorCode::Unavailable | ErrorCode::TooFast => {
                            (shared.request, shared.not_before) = (None, now + ASK_AGAIN_AFTER);
                        }
                        _ => shared.standing = Standing::Refused(Failure::Refused(error.clone())),
                    }
                    false
                }
                News::Ok { .. } | News::Refused { .. } => matches!(shared.topic, Topic::Game(_)),
                News::Game(game) => is_about(&game.id),
                News::Update(update) => is_about(&update.game),
                News::Emote { game, .. } => is_about(game),
                News::Pong | News::Lobby(_) => false,
                _ => shared.topic == Topic::Presence,
            };
            if is_for_it {
                if shared.topic == Topic::Presence && shared.news.len() == MOST_UNREAD {
                    shared.news.remove(0);
                }
                shared.news.push((now, news.clone()));
            }
        }
    }
}
