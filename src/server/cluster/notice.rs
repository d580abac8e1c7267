//! News for players, on whichever server their sockets are.

use serde::{Deserialize, Serialize};

use super::bus::Letter;
use crate::core::Side;
use crate::core::online::{Emote, News};
use crate::server::db::Transaction;
use crate::server::ids::{Id, new_id};
use crate::server::{Result, Shared, games, now, socket, to_json};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::server) enum Notice {
    Started {
        game: Id,
        players: [Id; 2],
        code: Option<String>,
    },
    /// The game has ended, or waits for them.
    Card {
        game: Id,
        players: Vec<Id>,
    },
    Emote {
        game: Id,
        side: Side,
        emote: Emote,
    },
    SeekEnded {
        player: Id,
        socket: Id,
    },
    /// Some of the player's tokens have ended.
    Revoked {
        player: Id,
    },
    /// The player's name, portrait or label is not what their games remember.
    Changed {
        player: Id,
    },
    /// For every socket of these players.
    Tell {
        players: Vec<Id>,
        news: News,
    },
}

impl Notice {
    /// Tells the players to fetch something again.
    pub fn changed(players: Vec<Id>, topic: impl Into<String>) -> Notice {
        Notice::Tell { players, news: News::Changed { topic: topic.into() } }
    }
}

/// For what may be lost.
pub(in crate::server) fn announce(server: Shared, notice: Notice) {
    post(server, new_id(), notice);
}

/// With other servers about, the notices are stored too, so that they arrive even if NATS loses them.
pub(in crate::server) async fn commit_and_announce(
    server: Shared,
    mut tx: Transaction,
    notices: Vec<Notice>,
) -> Result<()> {
    let notices: Vec<_> = notices.into_iter().map(|notice| (new_id(), notice)).collect();
    if server.may_have_peers() {
        for (id, notice) in &notices {
            let statement = "INSERT INTO notices (id, server, at, notice) VALUES ($1, $2, $3, $4)";
            sql!(statement, *id, server.id, now(), to_json(notice)).execute(&mut *tx).await?;
        }
    }
    tx.commit().await?;
    notices.into_iter().for_each(|(id, notice)| post(server, id, notice));
    Ok(())
}

fn post(server: Shared, id: Id, notice: Notice) {
    server.bus.send(|| Letter::Notice { server: server.id, id, notice: notice.clone() });
    deliver(server, notice);
}

pub(super) fn deliver(server: Shared, notice: Notice) {
    tokio::spawn(async move {
        match notice {
            Notice::Started { game, players, code } => {
                games::send_cards(server, game, &players, |game| News::Started { game, code: code.clone() }).await;
            }
            Notice::Card { game, players } => {
                games::send_cards(server, game, &players, |game| News::Card { game }).await
            }
            Notice::Emote { game, side, emote } => games::show_emote(server, game, side, emote).await,
            Notice::SeekEnded { player, socket } => {
                let links = server.sockets.of(player);
                links.iter().filter(|link| link.id == socket).for_each(|link| link.send(&News::SeekEnded));
            }
            Notice::Revoked { player } => socket::close_revoked(server, player).await,
            Notice::Changed { player } => games::forget_games_of(server, player).await,
            Notice::Tell { players, news } => {
                let text = socket::encode(&news);
                players.into_iter().flat_map(|id| server.sockets.of(id)).for_each(|link| link.send_text(text.clone()));
            }
        }
    });
}
