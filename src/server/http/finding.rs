//! The calls that lead to a game.

use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Named, Visitor};
use crate::core::online::{Accepted, Challenge, Challenges, Done, Lobby, NewChallenge};
use crate::server::players::Caller;
use crate::server::{Result, Shared, finding};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(challenge))
        .routes(routes!(look_up))
        .routes(routes!(accept))
        .routes(routes!(cancel))
        .routes(routes!(my_challenges))
        .routes(routes!(lobby))
}

/// Offer a game to whoever gets the code.
#[utoipa::path(
    post, path = "/challenges", request_body = NewChallenge, security(("token" = [])),
    responses((status = OK, body = Challenge))
)]
async fn challenge(
    State(server): State<Shared>,
    caller: Caller,
    Body(wish): Body<NewChallenge>,
) -> Result<Json<Challenge>> {
    finding::challenge(server, caller.id, wish).await.map(Json)
}

/// A challenge. It has `game` once it is taken.
#[utoipa::path(
    get, path = "/challenges/{code}", params(("code" = String, Path)),
    responses((status = OK, body = Challenge))
)]
async fn look_up(State(server): State<Shared>, _: Visitor, Named(code): Named) -> Result<Json<Challenge>> {
    finding::look_up(server, &code).await.map(Json)
}

/// Accept a challenge. The first taker gets it, and may ask again.
#[utoipa::path(
    post, path = "/challenges/{code}/accept", params(("code" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Accepted))
)]
async fn accept(State(server): State<Shared>, caller: Caller, Named(code): Named) -> Result<Json<Accepted>> {
    Ok(Json(Accepted { game: finding::accept(server, caller.id, &code).await?.to_string() }))
}

/// Withdraw my challenge.
#[utoipa::path(
    post, path = "/challenges/{code}/cancel", params(("code" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn cancel(State(server): State<Shared>, caller: Caller, Named(code): Named) -> Result<Json<Done>> {
    finding::cancel(server, caller.id, &code).await.map(|()| Json(Done {}))
}

/// My open challenges.
#[utoipa::path(get, path = "/me/challenges", security(("token" = [])), responses((status = OK, body = Challenges)))]
async fn my_challenges(State(server): State<Shared>, caller: Caller) -> Result<Json<Challenges>> {
    Ok(Json(Challenges { challenges: finding::open_challenges(server, caller.id).await? }))
}

/// Who is about, who waits for quick pairing, and the public challenges.
#[utoipa::path(get, path = "/lobby", responses((status = OK, body = Lobby)))]
async fn lobby(State(server): State<Shared>, visitor: Visitor) -> Result<Json<Lobby>> {
    finding::lobby(server, visitor.id()).await.map(Json)
}
