//! The calls about turn notices.

use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Visitor};
use super::own_address::OwnAddress;
use crate::core::online::{Done, PushKey, PushSubscription, Turns};
use crate::server::players::Caller;
use crate::server::{Result, Shared, push};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(push_key))
        .routes(routes!(start_push))
        .routes(routes!(stop_push))
        .routes(routes!(my_turns))
}

/// The key with which this server signs its Web Push messages.
#[utoipa::path(get, path = "/push-key", responses((status = OK, body = PushKey)))]
async fn push_key(State(server): State<Shared>, _: Visitor) -> Json<PushKey> {
    Json(server.push.key())
}

/// Push a `TurnNotice` to this browser when a slow game waits for me, for as long as this token holds.
#[utoipa::path(
    post, path = "/me/push", request_body = PushSubscription, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn start_push(
    State(server): State<Shared>,
    caller: Caller,
    OwnAddress(site): OwnAddress,
    Body(subscription): Body<PushSubscription>,
) -> Result<Json<Done>> {
    push::subscribe(server, &caller, &site, &subscription).await.map(|()| Json(Done {}))
}

/// End the subscription that was made with this token.
#[utoipa::path(post, path = "/me/push/stop", security(("token" = [])), responses((status = OK, body = Done)))]
async fn stop_push(State(server): State<Shared>, caller: Caller) -> Result<Json<Done>> {
    push::unsubscribe(server, &caller).await.map(|()| Json(Done {}))
}

/// The slow games that wait for me, as notices, for a device that cannot be pushed to.
#[utoipa::path(get, path = "/me/turns", security(("token" = [])), responses((status = OK, body = Turns)))]
async fn my_turns(State(server): State<Shared>, caller: Caller) -> Result<Json<Turns>> {
    Ok(Json(Turns { turns: push::turns_of(server, caller.id).await? }))
}
