//! One game and both its players' sockets, on our server or on the peer.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::LazyLock;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use wachesaw::core::wachesaw::Rules;
use wachesaw::core::{Game, Timeline};

use crate::Result;
use crate::process::Venue;

type Socket = WebSocketStream<TcpStream>;

// The first bytes of Colyseus's messages.
const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;

/// A game of Classic in which nothing is captured, and nobody wins for longer than any measurement.
static SCRIPT: LazyLock<Vec<String>> = LazyLock::new(|| {
    let (mut game, mut seed) = (Timeline::new(Rules::classic()), 1_usize);
    let pieces =
        |game: &Timeline<Rules>| game.rules().write_position(game.position()).matches(char::is_alphabetic).count();
    let all = pieces(&game);
    while game.plies().len() < 2_000 {
        seed = seed * 48_271 % 2_147_483_647;
        let actions = game.actions();
        game.play(actions[seed % actions.len()]).expect("it is legal");
        if game.outcome().is_some() || pieces(&game) < all {
            game.undo();
        }
    }
    let plies = game.plies().iter().enumerate();
    plies.map(|(index, ply)| game.rules().write_action(game.position_after(index), ply.action)).collect()
});

pub struct Table {
    venue: Venue,
    game: String,
    tokens: [String; 2],
    /// White's, then Black's.
    sockets: Vec<Socket>,
    pub ply: usize,
}

impl Table {
    pub async fn open(venue: Venue) -> Result<Table> {
        let (Venue::Ours(address) | Venue::Peer(address)) = venue;
        let mut http = Http(BufReader::new(TcpStream::connect(address).await?));
        let mut table = Table { venue, game: String::new(), tokens: Default::default(), sockets: Vec::new(), ply: 0 };
        if let Venue::Peer(_) = venue {
            let mut path = "/matchmake/create/relay".to_owned();
            for _ in 0..2 {
                let seat = http.post(&path, "", json!({})).await?;
                let (process, room) = (text(&seat["room"]["processId"])?, text(&seat["room"]["roomId"])?);
                let mut socket =
                    connect(address, &format!("/{process}/{room}?sessionId={}", text(&seat["sessionId"])?)).await?;
                read_until(&mut socket, |bytes| bytes[0] == JOIN_ROOM).await?;
                socket.send(Message::binary(vec![JOIN_ROOM])).await?;
                table.sockets.push(socket);
                path = format!("/matchmake/joinById/{room}");
            }
            return Ok(table);
        }
        for token in &mut table.tokens {
            *token = text(&http.post("/api/v1/guests", "", json!({})).await?["token"])?;
        }
        let terms =
            json!({ "rules": "classic", "side": "white", "rated": true, "clock": { "seconds": 600, "increment": 5 } });
        let code = text(&http.post("/api/v1/challenges", &table.tokens[0], terms).await?["code"])?;
        let accepted = http.post(&format!("/api/v1/challenges/{code}/accept"), &table.tokens[1], json!({})).await?;
        table.game = text(&accepted["game"])?;
        table.join(venue).await?;
        Ok(table)
    }

    /// Connects both players to our server, which must have every action that either was told of.
    pub async fn join(&mut self, venue: Venue) -> Result<()> {
        let Venue::Ours(address) = venue else { return Err("the peer keeps no games".into()) };
        self.sockets.clear();
        for token in &self.tokens {
            let mut socket = connect(address, "/api/v1/socket").await?;
            socket.feed(Message::text(json!({ "type": "hello", "token": token }).to_string())).await?;
            socket.send(Message::text(json!({ "type": "watch", "game": self.game }).to_string())).await?;
            let game = read_until(&mut socket, |bytes| bytes.starts_with(br#"{"type":"game""#)).await?;
            assert_eq!(ply_in(&game), Some(self.ply));
            self.sockets.push(socket);
        }
        Ok(())
    }

    /// Plays the next action, and waits until the opponent has it.
    pub async fn act(&mut self) -> Result<()> {
        let (ply, action) = (self.ply, SCRIPT.get(self.ply).ok_or("the script has run out")?);
        let message = match self.venue {
            Venue::Ours(_) => {
                Message::text(format!(r#"{{"type":"act","game":"{}","ply":{ply},"action":"{action}"}}"#, self.game))
            }
            // The type and the action, as short strings of MessagePack.
            Venue::Peer(_) => Message::binary(
                [&[ROOM_DATA, 0xa3], &b"act"[..], &[0xa0 + action.len() as u8], action.as_bytes()].concat(),
            ),
        };
        self.sockets[ply % 2].send(message).await?;
        self.ply += 1;
        let has_it = |bytes: &[u8]| match self.venue {
            Venue::Ours(_) => bytes.starts_with(br#"{"type":"update""#) && ply_in(bytes) == Some(ply + 1),
            Venue::Peer(_) => bytes[0] == ROOM_DATA && bytes.ends_with(action.as_bytes()),
        };
        // The mover's socket is read too, since a refusal would come there.
        let [white, black] = &mut self.sockets[..] else { return Err("a player is missing".into()) };
        let (mover, opponent) = if ply % 2 == 0 { (white, black) } else { (black, white) };
        tokio::select! {
            biased;
            arrived = read_until(opponent, has_it) => arrived.map(drop),
            failed = read_until(mover, |_| false) => failed.map(drop),
        }
    }

    /// Answers the server's pings meanwhile.
    pub async fn rest<T>(&mut self, until: impl Future<Output = T>) -> T {
        let mut until = pin!(until);
        if let [white, black] = &mut self.sockets[..] {
            tokio::select! {
                biased;
                done = &mut until => return done,
                _ = read_until(white, |_| false) => {}
                _ = read_until(black, |_| false) => {}
            }
        }
        // A closed socket shows at the next action.
        until.await
    }

    pub async fn resign(mut self) -> Result<()> {
        self.sockets[0].send(Message::text(json!({ "type": "resign", "game": self.game }).to_string())).await?;
        read_until(&mut self.sockets[1], |bytes| bytes.starts_with(br#"{"type":"card""#)).await.map(drop)
    }
}

async fn connect(address: SocketAddr, path: &str) -> Result<Socket> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(2048);
    Ok(client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await?.0)
}

async fn read_until(socket: &mut Socket, is_wanted: impl Fn(&[u8]) -> bool) -> Result<Bytes> {
    loop {
        let message = socket.next().await.ok_or("the server closed a socket")??;
        let bytes = if message.is_text() || message.is_binary() { message.into_data() } else { continue };
        if bytes.starts_with(br#"{"type":"refused""#) || bytes.starts_with(br#"{"type":"bye""#) {
            return Err(String::from_utf8_lossy(&bytes).into());
        }
        if is_wanted(&bytes) {
            return Ok(bytes);
        }
    }
}

/// Without parsing the rest, since the generator shares the machine with the server.
fn ply_in(message: &[u8]) -> Option<usize> {
    str::from_utf8(message).ok()?.split_once(r#""ply":"#)?.1.split(',').next()?.parse().ok()
}

fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().ok_or("a reply lacks a field")?.to_owned())
}

/// Just enough HTTP for these two servers.
struct Http(BufReader<TcpStream>);

impl Http {
    async fn post(&mut self, path: &str, token: &str, body: Value) -> Result<Value> {
        let authorization = if token.is_empty() { String::new() } else { format!("Authorization: Bearer {token}\r\n") };
        let length = body.to_string().len();
        let request =
            format!("POST {path} HTTP/1.1\r\nHost: localhost\r\n{authorization}Content-Length: {length}\r\n\r\n{body}");
        self.0.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while self.0.read_line(&mut head).await? > 2 {}
        let stated = head.to_lowercase().lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut reply = Vec::new();
        match stated {
            Some(length) => drop((&mut self.0).take(length).read_to_end(&mut reply).await?),
            // One chunk, between the line of its size and the empty chunk.
            None => {
                self.0.read_line(&mut head).await?;
                self.0.read_until(b'\n', &mut reply).await?;
                self.0.read_exact(&mut [0; 5]).await?;
            }
        }
        if !head.starts_with("HTTP/1.1 200") {
            return Err(format!("{path}: {}", String::from_utf8_lossy(&reply)).into());
        }
        Ok(serde_json::from_slice(&reply)?)
    }
}
