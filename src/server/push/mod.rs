//! Turn notices: Web Push for browsers, and a list for phones to ask for.

mod outbox;
mod sealing;
mod services;

use std::collections::HashMap;

pub(super) use outbox::{queue_turns, send_due};
use parking_lot::Mutex;
pub(super) use services::{KNOWN_SERVICES, Service};

use super::db::Database;
use super::ids::Id;
use super::players::{self, Caller};
use super::{Millis, Result, SECOND, Shared, games, now};
use crate::core::Side;
use crate::core::online::{ErrorCode, GameCard, PushKey, PushSubscription, TurnNotice};
use sealing::{Recipient, Signer};

/// Past this, the oldest gives way.
const MOST_BROWSERS: i64 = 10;
/// A player who has the game open may be looking at it, or may have left it in some tab.
const PATIENCE_WITH_THE_PRESENT: Millis = 60 * SECOND;

pub(super) const HOLDING: players::Holding = players::Holding {
    exports: &[("turn_notices", "SELECT endpoint, since FROM push_subscriptions WHERE player = $1")],
    // They go with the player's tokens.
    erasures: &[],
};

pub(super) struct Push {
    signer: Signer,
    /// By game: who is to move, and when to tell them. They share one write, so that an action costs none of its own.
    turns: Mutex<HashMap<Id, (Id, Millis)>>,
}

impl Push {
    pub async fn open(db: &Database) -> Result<Push> {
        Ok(Push { signer: Signer::shared_by(db).await?, turns: Mutex::default() })
    }

    pub fn key(&self) -> PushKey {
        PushKey { key: self.signer.public_key() }
    }

    /// A slow game has come to wait for this player.
    pub fn note_turn(&self, game: Id, player: Id, is_away: bool) {
        self.turns.lock().insert(game, (player, now() + if is_away { 0 } else { PATIENCE_WITH_THE_PRESENT }));
    }
}

/// It takes the place of any other that was made with this token, or for this browser.
pub(super) async fn subscribe(server: Shared, caller: &Caller, site: &str, wish: &PushSubscription) -> Result<()> {
    let PushSubscription { endpoint, keys } = wish;
    services::origin_of(endpoint, &server.options.push_services)?;
    // Only an agreement tells whether the key is a point of the curve.
    Recipient::read(&keys.p256dh, &keys.auth).and_then(|recipient| recipient.seal(b"")).ok_or_else(|| {
        ErrorCode::Invalid.because("the keys are in base64url: p256dh a point of P-256 in 65 bytes, and auth 16 bytes")
    })?;
    let mut tx = players::lock(&server.db, [caller.id; 2]).await?;
    let statement = "DELETE FROM push_subscriptions WHERE token = $1 AND endpoint <> $2";
    sql!(statement, &caller.token_hash, endpoint).execute(&mut *tx).await?;
    let statement = "INSERT INTO push_subscriptions (endpoint, player, token, p256dh, auth, site, since)
        SELECT $1, player, hash, $3, $4, $5, $6 FROM tokens WHERE hash = $2
        ON CONFLICT (endpoint) DO UPDATE SET player = excluded.player, token = $2, p256dh = $3, auth = $4, site = $5, since = $6";
    sql!(statement, endpoint, &caller.token_hash, &keys.p256dh, &keys.auth, site, now()).execute(&mut *tx).await?;
    let statement = "DELETE FROM push_subscriptions WHERE player = $1 AND endpoint NOT IN
        (SELECT endpoint FROM push_subscriptions WHERE player = $1 ORDER BY since DESC LIMIT $2)";
    sql!(statement, caller.id, MOST_BROWSERS).execute(&mut *tx).await?;
    tx.commit().await
}

pub(super) async fn unsubscribe(server: Shared, caller: &Caller) -> Result<()> {
    let mut tx = server.db.begin().await?;
    sql!("DELETE FROM push_subscriptions WHERE token = $1", &caller.token_hash).execute(&mut *tx).await?;
    tx.commit().await
}

pub(super) async fn turns_of(server: Shared, player: Id) -> Result<Vec<TurnNotice>> {
    Ok(games::in_progress(server, player).await?.iter().filter_map(notice_about).collect())
}

/// Only a slow game that waits for the card's player has one.
fn notice_about(card: &GameCard) -> Option<TurnNotice> {
    let opponent = if card.side == Some(Side::White) { &card.black } else { &card.white };
    (card.is_my_turn() && !card.terms.is_live()).then(|| TurnNotice {
        game: card.id.clone(),
        ply: card.ply,
        title: "Your turn".to_owned(),
        body: format!("Against {} · {}", players::shown_name(&opponent.player), card.terms.title),
    })
}
