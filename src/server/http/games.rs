//! The calls about games.

use axum::Json;
use axum::extract::State;
use serde_json::Value;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, GameId, Visitor};
use crate::core::online::{Done, ErrorCode, GameList, GameView, NewAction, NewEmote, OfferKind, PieAnswer, Saying};
use crate::server::games::{self, Deed};
use crate::server::ids::Id;
use crate::server::players::Caller;
use crate::server::{Result, Shared, now};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(games_to_watch))
        .routes(routes!(game))
        .routes(routes!(record))
        .routes(routes!(act))
        .routes(routes!(answer_pie))
        .routes(routes!(draw))
        .routes(routes!(takeback))
        .routes(routes!(rematch))
        .routes(routes!(resign))
        .routes(routes!(abort))
        .routes(routes!(claim))
        .routes(routes!(emote))
}

/// Live games to watch, the strongest first.
#[utoipa::path(get, path = "/games", responses((status = OK, body = GameList)))]
async fn games_to_watch(State(server): State<Shared>, _: Visitor) -> Result<Json<GameList>> {
    Ok(Json(GameList { games: games::to_watch(server).await?, next: None }))
}

/// A game as the caller may see it. Anyone but its players is a spectator.
#[utoipa::path(get, path = "/games/{id}", params(("id" = String, Path)), responses((status = OK, body = GameView)))]
async fn game(State(server): State<Shared>, visitor: Visitor, GameId(game): GameId) -> Result<Json<GameView>> {
    Ok(Json(server.hall.slot(game).visit(server).await?.view(visitor.id())))
}

/// A finished game as a record file.
#[utoipa::path(
    get, path = "/games/{id}/record", params(("id" = String, Path)),
    responses((status = OK, body = Object))
)]
async fn record(State(server): State<Shared>, _: Visitor, GameId(game): GameId) -> Result<Json<Value>> {
    let record = server.hall.slot(game).visit(server).await?.table().record();
    record.map(Json).ok_or_else(|| ErrorCode::NotNow.because("the game is not over"))
}

/// Act. The same action for the same ply succeeds again, and changes nothing.
#[utoipa::path(
    post,
    path = "/games/{id}/actions",
    params(("id" = String, Path)),
    request_body = NewAction,
    security(("token" = [])),
    responses((status = OK, body = GameView))
)]
async fn act(
    State(server): State<Shared>,
    caller: Caller,
    GameId(game): GameId,
    Body(new): Body<NewAction>,
) -> Result<Json<GameView>> {
    play(server, game, caller, Deed::Act { ply: new.ply, action: new.action, made_at: now() }).await
}

/// Take over White under the pie rule, or decline to.
#[utoipa::path(
    post, path = "/games/{id}/pie", params(("id" = String, Path)), request_body = PieAnswer, security(("token" = [])),
    responses((status = OK, body = GameView))
)]
async fn answer_pie(
    State(server): State<Shared>,
    caller: Caller,
    GameId(game): GameId,
    Body(answer): Body<PieAnswer>,
) -> Result<Json<GameView>> {
    play(server, game, caller, Deed::Pie { take: answer.take }).await
}

/// Offer, accept or decline a draw.
#[utoipa::path(
    post, path = "/games/{id}/draw", params(("id" = String, Path)), request_body = Saying, security(("token" = [])),
    responses((status = OK, body = GameView))
)]
async fn draw(
    State(server): State<Shared>,
    caller: Caller,
    GameId(game): GameId,
    Body(saying): Body<Saying>,
) -> Result<Json<GameView>> {
    play(server, game, caller, Deed::Say(OfferKind::Draw, saying.say)).await
}

/// Ask for, grant or refuse a takeback, in a casual game.
#[utoipa::path(
    post, path = "/games/{id}/takeback", params(("id" = String, Path)), request_body = Saying, security(("token" = [])),
    responses((status = OK, body = GameView))
)]
async fn takeback(
    State(server): State<Shared>,
    caller: Caller,
    GameId(game): GameId,
    Body(saying): Body<Saying>,
) -> Result<Json<GameView>> {
    play(server, game, caller, Deed::Say(OfferKind::Takeback, saying.say)).await
}

/// Offer, accept or decline a rematch.
#[utoipa::path(
    post, path = "/games/{id}/rematch", params(("id" = String, Path)), request_body = Saying, security(("token" = [])),
    responses((status = OK, body = GameView))
)]
async fn rematch(
    State(server): State<Shared>,
    caller: Caller,
    GameId(game): GameId,
    Body(saying): Body<Saying>,
) -> Result<Json<GameView>> {
    play(server, game, caller, Deed::Say(OfferKind::Rematch, saying.say)).await
}

/// Resign.
#[utoipa::path(
    post, path = "/games/{id}/resign", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = GameView))
)]
async fn resign(State(server): State<Shared>, caller: Caller, GameId(game): GameId) -> Result<Json<GameView>> {
    play(server, game, caller, Deed::Resign).await
}

/// Call the game off, until both sides have acted.
#[utoipa::path(
    post, path = "/games/{id}/abort", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = GameView))
)]
async fn abort(State(server): State<Shared>, caller: Caller, GameId(game): GameId) -> Result<Json<GameView>> {
    play(server, game, caller, Deed::Abort).await
}

/// Win a game that the other player has abandoned.
#[utoipa::path(
    post, path = "/games/{id}/claim", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = GameView))
)]
async fn claim(State(server): State<Shared>, caller: Caller, GameId(game): GameId) -> Result<Json<GameView>> {
    play(server, game, caller, Deed::Claim).await
}

/// Show an emote to all who watch.
#[utoipa::path(
    post, path = "/games/{id}/emotes", params(("id" = String, Path)), request_body = NewEmote, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn emote(
    State(server): State<Shared>,
    caller: Caller,
    GameId(game): GameId,
    Body(new): Body<NewEmote>,
) -> Result<Json<Done>> {
    server.hall.slot(game).enter(server).await?.emote(caller.id, new.emote).map(|()| Json(Done {}))
}

async fn play(server: Shared, game: Id, caller: Caller, deed: Deed) -> Result<Json<GameView>> {
    let slot = server.hall.slot(game);
    let mut sitting = slot.enter(server).await?;
    sitting.play(caller.id, &deed).await?;
    Ok(Json(sitting.view(Some(caller.id))))
}
