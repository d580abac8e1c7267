//! The calls about tournaments.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, NamedId, Params, Visitor};
use crate::core::online::{Done, NewTournament, Paged, TournamentCard, TournamentView};
use crate::server::paging::Cursor;
use crate::server::players::Caller;
use crate::server::tournaments::{self, Shelf};
use crate::server::{Result, Shared};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(list_tournaments, create_tournament))
        .routes(routes!(tournament))
        .routes(routes!(join_tournament))
        .routes(routes!(withdraw_from_tournament))
        .routes(routes!(start_tournament))
        .routes(routes!(cancel_tournament))
}

#[derive(Deserialize)]
struct Listing {
    #[serde(default)]
    show: Shelf,
}

/// Public tournaments, or my own.
#[utoipa::path(
    get, path = "/tournaments", params(("show" = inline(Option<Shelf>), Query), ("before" = Option<String>, Query)),
    responses((status = OK, body = Paged<TournamentCard>))
)]
async fn list_tournaments(
    State(server): State<Shared>,
    visitor: Visitor,
    Params(Listing { show }): Params<Listing>,
    before: Cursor,
) -> Result<Json<Paged<TournamentCard>>> {
    tournaments::list(server, visitor.id(), show, before).await.map(Json)
}

/// Host a tournament, and join it.
#[utoipa::path(
    post, path = "/tournaments", request_body = NewTournament, security(("token" = [])),
    responses((status = OK, body = TournamentView))
)]
async fn create_tournament(
    State(server): State<Shared>,
    caller: Caller,
    Body(wish): Body<NewTournament>,
) -> Result<Json<TournamentView>> {
    let id = tournaments::create(server, caller.id, wish).await?;
    tournaments::view(server, Some(caller.id), id, None).await.map(Json)
}

#[derive(Deserialize)]
struct Round {
    round: Option<u32>,
}

/// Its standings and pairings. A Swiss gives one round: the latest, unless another is asked for.
#[utoipa::path(
    get, path = "/tournaments/{id}", params(("id" = String, Path), ("round" = Option<u32>, Query)),
    responses((status = OK, body = TournamentView))
)]
async fn tournament(
    State(server): State<Shared>,
    visitor: Visitor,
    NamedId(id): NamedId,
    Params(Round { round }): Params<Round>,
) -> Result<Json<TournamentView>> {
    tournaments::view(server, visitor.id(), id, round).await.map(Json)
}

/// Join it. A Swiss can be joined, or joined again, until it ends.
#[utoipa::path(
    post, path = "/tournaments/{id}/join", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn join_tournament(State(server): State<Shared>, caller: Caller, NamedId(id): NamedId) -> Result<Json<Done>> {
    tournaments::join(server, id, caller.id).await.map(|()| Json(Done {}))
}

/// Be paired no more. A game that has begun goes on.
#[utoipa::path(
    post, path = "/tournaments/{id}/withdraw", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn withdraw_from_tournament(
    State(server): State<Shared>,
    caller: Caller,
    NamedId(id): NamedId,
) -> Result<Json<Done>> {
    tournaments::withdraw(server, id, caller.id).await.map(|()| Json(Done {}))
}

/// Start my tournament, if it has no starting time.
#[utoipa::path(
    post, path = "/tournaments/{id}/start", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn start_tournament(State(server): State<Shared>, caller: Caller, NamedId(id): NamedId) -> Result<Json<Done>> {
    tournaments::start(server, id, caller.id).await.map(|()| Json(Done {}))
}

/// Cancel my tournament before it starts.
#[utoipa::path(
    post, path = "/tournaments/{id}/cancel", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn cancel_tournament(State(server): State<Shared>, caller: Caller, NamedId(id): NamedId) -> Result<Json<Done>> {
    tournaments::cancel(server, id, caller.id).await.map(|()| Json(Done {}))
}
