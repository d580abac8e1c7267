//! From a socket's greeting to its end, with its requests carried out one at a time.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::FutureExt;

use super::check_protocol;
use super::link::Link;
use super::wire::{Heard, Wire};
use crate::core::online::{Ask, ErrorCode, News, OfferKind, PROTOCOL, Request, Welcome};
use crate::server::db::in_time;
use crate::server::games::{self, Deed, Slot};
use crate::server::ids::Id;
use crate::server::limits::read_json;
use crate::server::players::Caller;
use crate::server::{Millis, Result, Shared, finding, tournaments};

const GREETING_TIME: Duration = Duration::from_secs(10);
const MOST_WATCHED: usize = 16;

/// `caller` is whoever the request's header named.
///
/// Whatever is rare is boxed here, since each open socket holds room for the largest thing that it awaits.
pub(in crate::server) async fn converse(server: Shared, socket: WebSocket, caller: Option<Caller>) {
    let (mut conversation, mut wire) = Box::pin(Conversation::open(server, Box::new(socket), caller)).await;
    // Even after a panic, the player leaves their games.
    drop(AssertUnwindSafe(conversation.answer_all(&mut wire)).catch_unwind().await);
    Box::pin(async { tokio::join!(conversation.leave(), wire.close()) }).await;
    server.sockets.remove(&conversation.link);
}

struct Conversation {
    server: Shared,
    link: Arc<Link>,
    watched: Vec<Arc<Slot>>,
    may_be_seeking: bool,
}

impl Conversation {
    async fn open(server: Shared, mut socket: Box<WebSocket>, caller: Option<Caller>) -> (Conversation, Box<Wire>) {
        let greeted = match caller {
            Some(caller) => Ok(Some(caller)),
            None => hear_hello(server, &mut socket).await,
        };
        let link = Arc::new(Link::new(greeted.clone().ok().flatten()));
        server.sockets.add(&link);
        let welcomed = async { greeted.map(|_| welcome(server, &link))?.await };
        match welcomed.await {
            Ok(welcome) => link.send_first(&News::Welcome(Box::new(welcome))),
            Err(error) => link.close(error),
        }
        let wire = Box::new(Wire::new(server, *socket, Arc::clone(&link)));
        (Conversation { server, link, watched: Vec::new(), may_be_seeking: false }, wire)
    }

    async fn answer_all(&mut self, wire: &mut Wire) {
        while let Some(Heard { request: Request { id, ask }, made_at }) = wire.next().await {
            match (wire.during(Box::pin(self.carry_out(ask, made_at))).await, id) {
                (Ok(()), Some(id)) => self.link.send(&News::Ok { id }),
                (Ok(()), None) => {}
                (Err(error), id) => self.link.send(&News::Refused { id, error }),
            }
        }
    }

    async fn carry_out(&mut self, ask: Ask, made_at: Millis) -> Result<()> {
        let (game, deed) = match ask {
            Ask::Act { game, ply, action } => (game, Deed::Act { ply, action, made_at }),
            Ask::Pie { game, take } => (game, Deed::Pie { take }),
            Ask::Draw { game, say } => (game, Deed::Say(OfferKind::Draw, say)),
            Ask::Takeback { game, say } => (game, Deed::Say(OfferKind::Takeback, say)),
            Ask::Rematch { game, say } => (game, Deed::Say(OfferKind::Rematch, say)),
            Ask::Resign { game } => (game, Deed::Resign),
            Ask::Abort { game } => (game, Deed::Abort),
            Ask::Claim { game } => (game, Deed::Claim),
            other => return Box::pin(self.arrange(other)).await,
        };
        let (player, slot) = (self.player()?, self.slot(&game)?);
        slot.enter(self.server).await?.play(player, &deed).await
    }

    /// The requests that are no step of a game.
    async fn arrange(&mut self, ask: Ask) -> Result<()> {
        let server = self.server;
        match ask {
            Ask::Hello { protocol, .. } => {
                protocol.map_or(Ok(()), check_protocol).unwrap_or_else(|error| self.link.close(error));
            }
            Ask::Watch { game } => self.watch(self.slot(&game)?).await?,
            Ask::Unwatch { game } => {
                let id = games::read_id(&game)?;
                if let Some(index) = self.watched.iter().position(|slot| slot.id == id) {
                    self.watched.swap_remove(index).remove_watcher(server, &self.link).await;
                }
            }
            Ask::Emote { game, emote } => {
                let (player, slot) = (self.player()?, self.slot(&game)?);
                slot.enter(server).await?.emote(player, emote)?;
            }
            Ask::Seek(wish) => {
                self.may_be_seeking = true;
                in_time(finding::seek(server, self.player()?, self.link.id, wish)).await?;
            }
            Ask::Unseek => in_time(finding::unseek(server, self.player()?, self.link.id)).await?,
            Ask::WatchLobby => server.lobby.add(&self.link, in_time(finding::lobby(server, self.link.player)).await?),
            Ask::UnwatchLobby => server.lobby.remove(&self.link),
            _ => unreachable!("the wire answers pings, and `carry_out` all that is left"),
        }
        Ok(())
    }

    async fn watch(&mut self, slot: Arc<Slot>) -> Result<()> {
        let is_new = self.watched.iter().all(|other| other.id != slot.id);
        if is_new && self.watched.len() == MOST_WATCHED {
            return Err(ErrorCode::TooMany.because(format!("a socket may watch {MOST_WATCHED} games at once")));
        }
        slot.visit(self.server).await?.add_watcher(&self.link).await?;
        self.watched.extend(is_new.then_some(slot));
        Ok(())
    }

    async fn leave(&mut self) {
        self.server.lobby.remove(&self.link);
        if let Some(player) = self.link.player.filter(|_| self.may_be_seeking) {
            // If it fails, the next round of pairing sees to it.
            drop(in_time(finding::unseek(self.server, player, self.link.id)).await);
        }
        for slot in std::mem::take(&mut self.watched) {
            slot.remove_watcher(self.server, &self.link).await;
        }
    }

    fn player(&self) -> Result<Id> {
        self.link.player.ok_or_else(Caller::missing)
    }

    fn slot(&self, game: &str) -> Result<Arc<Slot>> {
        let id = games::read_id(game)?;
        Ok(self.watched.iter().find(|slot| slot.id == id).map_or_else(|| self.server.hall.slot(id), Arc::clone))
    }
}

async fn hear_hello(server: Shared, socket: &mut WebSocket) -> Result<Option<Caller>> {
    let no_hello = || ErrorCode::Malformed.because("the first message must be `hello`");
    let first_text = async {
        loop {
            match socket.recv().await {
                Some(Ok(Message::Text(text))) => return Some(text),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                _ => return None,
            }
        }
    };
    let text = tokio::time::timeout(GREETING_TIME, first_text).await.ok().flatten().ok_or_else(no_hello)?;
    let Ask::Hello { token, protocol } = read_json::<Request>(text.as_bytes())?.ask else { return Err(no_hello()) };
    protocol.map_or(Ok(()), check_protocol)?;
    let Some(token) = token else { return Ok(None) };
    Caller::with_token(&server.db, &token).await.map(Some)
}

async fn welcome(server: Shared, link: &Link) -> Result<Welcome> {
    let mut welcome =
        Welcome { protocol: PROTOCOL, player: None, games: Vec::new(), challenges: Vec::new(), in_tournament: false };
    if let Some(player) = link.player {
        // The token may have ended before this socket could be found and closed.
        welcome.player = Some(Caller::with_hash(&server.db, link.token_hash.clone()).await?.player);
        welcome.games = games::in_progress(server, player).await?;
        welcome.challenges = finding::open_challenges(server, player).await?;
        welcome.in_tournament = tournaments::is_awaited(server, player).await?;
    }
    Ok(welcome)
}
