//! The calls about friends.

use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Named, PlayerId};
use crate::core::online::{Acquaintance, Challenge, ChosenPlayer, Done, Inbox, Paged};
use crate::server::paging::Cursor;
use crate::server::players::{self, Caller};
use crate::server::{Result, Shared, friends};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(my_friends))
        .routes(routes!(my_inbox))
        .routes(routes!(tie))
        .routes(routes!(befriend))
        .routes(routes!(unfriend))
        .routes(routes!(invite_friend))
        .routes(routes!(decline_invitation))
}

/// Requests to me, friends who are online, the other friends, and my own requests.
#[utoipa::path(
    get, path = "/me/friends", params(("before" = Option<String>, Query)), security(("token" = [])),
    responses((status = OK, body = Paged<Acquaintance>))
)]
async fn my_friends(State(server): State<Shared>, caller: Caller, before: Cursor) -> Result<Json<Paged<Acquaintance>>> {
    friends::acquaintances(&server.db, caller.id, before).await.map(Json)
}

/// What waits for me.
#[utoipa::path(get, path = "/me/inbox", security(("token" = [])), responses((status = OK, body = Inbox)))]
async fn my_inbox(State(server): State<Shared>, caller: Caller) -> Result<Json<Inbox>> {
    friends::inbox(server, caller.id).await.map(Json)
}

/// How a player stands to me.
#[utoipa::path(
    get, path = "/players/{id}/tie", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Acquaintance))
)]
async fn tie(State(server): State<Shared>, caller: Caller, PlayerId(other): PlayerId) -> Result<Json<Acquaintance>> {
    friends::acquaintance(&server.db, caller.id, other).await.map(Json)
}

/// Ask a player to be my friend, or accept their request.
#[utoipa::path(
    post, path = "/players/{id}/befriend", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Acquaintance))
)]
async fn befriend(
    State(server): State<Shared>,
    caller: Caller,
    PlayerId(other): PlayerId,
) -> Result<Json<Acquaintance>> {
    let player = caller.id;
    friends::befriend(server, caller, other).await?;
    friends::acquaintance(&server.db, player, other).await.map(Json)
}

/// Remove a friend, decline their request, or withdraw mine.
#[utoipa::path(
    post, path = "/players/{id}/unfriend", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn unfriend(State(server): State<Shared>, caller: Caller, PlayerId(other): PlayerId) -> Result<Json<Done>> {
    friends::unfriend(server, caller.id, other).await.map(|()| Json(Done {}))
}

/// Keep my challenge for one friend, and tell them of it.
#[utoipa::path(
    post, path = "/challenges/{code}/invite", params(("code" = String, Path)), request_body = ChosenPlayer,
    security(("token" = [])), responses((status = OK, body = Challenge))
)]
async fn invite_friend(
    State(server): State<Shared>,
    caller: Caller,
    Named(code): Named,
    Body(friend): Body<ChosenPlayer>,
) -> Result<Json<Challenge>> {
    friends::invite(server, caller.id, &code, players::find(&server.db, &friend.player).await?).await.map(Json)
}

/// Decline a friend's invitation, which ends it.
#[utoipa::path(
    post, path = "/challenges/{code}/decline", params(("code" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn decline_invitation(State(server): State<Shared>, caller: Caller, Named(code): Named) -> Result<Json<Done>> {
    friends::decline(server, caller.id, &code).await.map(|()| Json(Done {}))
}
