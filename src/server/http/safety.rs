//! Reporting and blocking.

use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, PlayerId};
use crate::core::online::{Done, Paged, Player, Report};
use crate::server::paging::Cursor;
use crate::server::players::Caller;
use crate::server::{Result, Shared, safety};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(report))
        .routes(routes!(block))
        .routes(routes!(unblock))
        .routes(routes!(my_blocks))
}

/// Tell the operator about a player, a club, a tournament or a work.
#[utoipa::path(
    post, path = "/reports", request_body = Report, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn report(State(server): State<Shared>, caller: Caller, Body(report): Body<Report>) -> Result<Json<Done>> {
    safety::report(server, caller.id, report).await.map(|()| Json(Done {}))
}

/// Keep a player away from me. They are not told.
#[utoipa::path(
    post, path = "/players/{id}/block", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn block(State(server): State<Shared>, caller: Caller, PlayerId(other): PlayerId) -> Result<Json<Done>> {
    safety::block(server, caller.id, other).await.map(|()| Json(Done {}))
}

/// End my block of a player.
#[utoipa::path(
    post, path = "/players/{id}/unblock", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn unblock(State(server): State<Shared>, caller: Caller, PlayerId(other): PlayerId) -> Result<Json<Done>> {
    safety::unblock(server, caller.id, other).await.map(|()| Json(Done {}))
}

/// The players whom I have blocked, the latest first.
#[utoipa::path(
    get, path = "/me/blocks", params(("before" = Option<String>, Query)), security(("token" = [])),
    responses((status = OK, body = Paged<Player>))
)]
async fn my_blocks(State(server): State<Shared>, caller: Caller, before: Cursor) -> Result<Json<Paged<Player>>> {
    safety::blocked_by(&server.db, caller.id, before).await.map(Json)
}
