//! Notices on their way to the push services. They wait in the database, where any server may take them up.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use sqlx::Row;
use sqlx::any::AnyRow;
use ureq::Agent;
use ureq::tls::TlsConfig;

use super::sealing::Recipient;
use super::{notice_about, services};
use crate::core::online::TurnNotice;
use crate::server::ids::Id;
use crate::server::{DAY, Millis, Result, SECOND, Shared, now, to_json};

/// How many are taken up together, and how many of those are on their way at once.
const BATCH: usize = 128;
const AT_ONCE: usize = 32;
const PATIENCE: Duration = Duration::from_secs(10);
/// Longer than a batch can take. After each try it is that much longer again.
const RETRY_AFTER: Millis = 60 * SECOND;
const MOST_TRIES: i64 = 8;
/// How long a push service holds a notice for a device that is off.
const KEPT_FOR: Millis = 3 * DAY;

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(deprecated, reason = "the database and NATS use this provider too")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider);
    // A redirect or a proxy would take a message past the list of services.
    let config = Agent::config_builder().tls_config(tls.build()).proxy(None).max_redirects(0);
    config.http_status_as_error(false).timeout_global(Some(PATIENCE)).user_agent("wachesaw-server").build().into()
});

enum Fate {
    /// It was sent, is no longer needed, or will never be taken.
    Settled,
    Postponed,
    Unsubscribed,
}

/// Stores the turns that have been noted, once for each browser that wants to hear of them.
pub(in crate::server) async fn queue_turns(server: Shared) -> Result<()> {
    let turns = std::mem::take(&mut *server.push.turns.lock());
    if turns.is_empty() {
        return Ok(());
    }
    let rows: Vec<_> = turns.iter().map(|(game, (player, due_at))| (game, player, due_at)).collect();
    store(server, &to_json(&rows)).await.inspect_err(|_| {
        let mut noted = server.push.turns.lock();
        turns.iter().for_each(|(&game, &turn)| _ = noted.entry(game).or_insert(turn));
    })
}

async fn store(server: Shared, turns: &str) -> Result<()> {
    let statement = format!(
        "INSERT INTO pushes (endpoint, game, due_at, tries)
        SELECT s.endpoint, CAST(value ->> 0 AS BIGINT), CAST(value ->> 2 AS BIGINT), 0
        FROM {} CROSS JOIN push_subscriptions s WHERE s.player = CAST(value ->> 1 AS BIGINT)
        ON CONFLICT (endpoint, game) DO UPDATE SET due_at = excluded.due_at, tries = 0",
        server.db.items()
    );
    let mut tx = server.db.begin().await?;
    sql!(&statement, turns).execute(&mut *tx).await?;
    tx.commit().await
}

pub(in crate::server) async fn send_due(server: Shared) -> Result<()> {
    while sql!("SELECT 1 FROM pushes WHERE due_at <= $1 LIMIT 1", now())
        .fetch_optional(server.db.pool())
        .await?
        .is_some()
    {
        let statement = format!(
            "UPDATE pushes SET due_at = $1 + $2 * (tries + 1), tries = tries + 1 WHERE (endpoint, game) IN
                (SELECT endpoint, game FROM pushes WHERE due_at <= $1 ORDER BY due_at LIMIT $3 {})
            RETURNING endpoint, game, due_at, tries",
            server.db.skip_locked()
        );
        let mut tx = server.db.begin().await?;
        let pushes = sql!(&statement, now(), RETRY_AFTER, BATCH as i64).fetch_all(&mut *tx).await?;
        tx.commit().await?;
        let is_last = pushes.len() < BATCH;
        // One that fails is due again later.
        stream::iter(pushes).for_each_concurrent(AT_ONCE, async |push| drop(see_to(server, push).await)).await;
        if is_last {
            break;
        }
    }
    Ok(())
}

async fn see_to(server: Shared, push: AnyRow) -> Result<()> {
    let (endpoint, game): (String, Id) = (push.try_get(0)?, push.try_get(1)?);
    let (due_at, tries): (Millis, i64) = (push.try_get(2)?, push.try_get(3)?);
    let fate = if tries > MOST_TRIES { Fate::Settled } else { send(server, &endpoint, game).await? };
    let deletion = match fate {
        Fate::Postponed => return Ok(()),
        // A later turn may have taken its place meanwhile.
        Fate::Settled => {
            sql!("DELETE FROM pushes WHERE endpoint = $1 AND game = $2 AND due_at = $3", &endpoint, game, due_at)
        }
        Fate::Unsubscribed => sql!("DELETE FROM push_subscriptions WHERE endpoint = $1", &endpoint),
    };
    let mut tx = server.db.begin().await?;
    deletion.execute(&mut *tx).await?;
    tx.commit().await
}

async fn send(server: Shared, endpoint: &str, game: Id) -> Result<Fate> {
    let statement = "SELECT player, p256dh, auth, site FROM push_subscriptions WHERE endpoint = $1";
    let Some(browser) = sql!(statement, endpoint).fetch_optional(server.db.pool()).await? else {
        return Ok(Fate::Settled);
    };
    let player = browser.try_get(0)?;
    let Some(notice) = notice_about(&server.hall.slot(game).visit(server).await?.card(Some(player))) else {
        return Ok(Fate::Settled);
    };
    let recipient = Recipient::read(&browser.try_get::<String, _>(1)?, &browser.try_get::<String, _>(2)?);
    // The operator may have struck the service off since.
    let Some((origin, recipient)) = services::origin_of(endpoint, &server.options.push_services).ok().zip(recipient)
    else {
        return Ok(Fate::Unsubscribed);
    };
    let authorization = server.push.signer.authorization(&origin, &browser.try_get::<String, _>(3)?);
    let endpoint = endpoint.to_owned();
    let status = tokio::task::spawn_blocking(move || post(&endpoint, &authorization, &recipient, &notice));
    // An endpoint is a secret, so the log names only its service.
    Ok(match status.await.ok().flatten() {
        Some(200..300) => Fate::Settled,
        Some(404 | 410) => Fate::Unsubscribed,
        status @ (None | Some(429 | 500..)) => {
            tracing::warn!(origin, status, "a push service did not take a notice, which will be sent again");
            Fate::Postponed
        }
        Some(status) => {
            tracing::warn!(origin, status, "a push service refused a notice");
            Fate::Settled
        }
    })
}

/// Gives the status, if there was a reply.
fn post(endpoint: &str, authorization: &str, recipient: &Recipient, notice: &TurnNotice) -> Option<u16> {
    let request = (AGENT.post(endpoint).header("authorization", authorization))
        .header("content-encoding", "aes128gcm")
        .header("content-type", "application/octet-stream")
        .header("ttl", KEPT_FOR / SECOND);
    Some(request.send(recipient.seal(to_json(notice).as_bytes())?).ok()?.status().as_u16())
}
