//! The calls about players.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Named, Params, Visitor};
use crate::core::online::{
    Credentials, Deletion, Done, Export, GameList, NewGuest, PasswordChange, Profile, ProfileChange, Recovery,
    Registered, Session, SignOut,
};
use crate::server::ids::Id;
use crate::server::limits::Address;
use crate::server::players::{self, Caller};
use crate::server::{Result, Shared, games};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(new_guest))
        .routes(routes!(sign_in))
        .routes(routes!(recover))
        .routes(routes!(my_profile))
        .routes(routes!(change_profile))
        .routes(routes!(register))
        .routes(routes!(change_password))
        .routes(routes!(sign_out))
        .routes(routes!(export))
        .routes(routes!(delete))
        .routes(routes!(my_games))
        .routes(routes!(profile))
        .routes(routes!(past_games))
}

/// Become a guest. A program must say that it is a bot.
#[utoipa::path(post, path = "/guests", request_body = Option<NewGuest>, responses((status = OK, body = Session)))]
async fn new_guest(
    State(server): State<Shared>,
    from: Address,
    _: Visitor,
    Body(guest): Body<NewGuest>,
) -> Result<Json<Session>> {
    players::new_guest(server, from, guest.bot).await.map(Json)
}

/// Sign in to an account.
#[utoipa::path(post, path = "/sessions", request_body = Credentials, responses((status = OK, body = Session)))]
async fn sign_in(
    State(server): State<Shared>,
    from: Address,
    _: Visitor,
    Body(credentials): Body<Credentials>,
) -> Result<Json<Session>> {
    players::sign_in(server, from, credentials).await.map(Json)
}

/// Set a new password by the recovery code. Every other token ends.
#[utoipa::path(post, path = "/recoveries", request_body = Recovery, responses((status = OK, body = Session)))]
async fn recover(
    State(server): State<Shared>,
    from: Address,
    _: Visitor,
    Body(recovery): Body<Recovery>,
) -> Result<Json<Session>> {
    players::recover(server, from, recovery).await.map(Json)
}

/// My profile.
#[utoipa::path(get, path = "/me", security(("token" = [])), responses((status = OK, body = Profile)))]
async fn my_profile(State(server): State<Shared>, caller: Caller) -> Result<Json<Profile>> {
    players::profile(&server.db, caller.id).await.map(Json)
}

/// Choose a portrait, or become a bot.
#[utoipa::path(
    post, path = "/me/profile", request_body = ProfileChange, security(("token" = [])),
    responses((status = OK, body = Profile))
)]
async fn change_profile(
    State(server): State<Shared>,
    caller: Caller,
    Body(change): Body<ProfileChange>,
) -> Result<Json<Profile>> {
    players::change_profile(server, caller.id, change).await.map(Json)
}

/// Make this guest an account, which keeps everything.
#[utoipa::path(
    post, path = "/me/account", request_body = Credentials, security(("token" = [])),
    responses((status = OK, body = Registered))
)]
async fn register(
    State(server): State<Shared>,
    from: Address,
    caller: Caller,
    Body(credentials): Body<Credentials>,
) -> Result<Json<Registered>> {
    players::register(server, from, caller, credentials).await.map(Json)
}

/// Change my password. Every other token ends.
#[utoipa::path(
    post, path = "/me/password", request_body = PasswordChange, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn change_password(
    State(server): State<Shared>,
    from: Address,
    caller: Caller,
    Body(change): Body<PasswordChange>,
) -> Result<Json<Done>> {
    players::change_password(server, from, &caller, change).await.map(|()| Json(Done {}))
}

/// End this token, or all of mine.
#[utoipa::path(
    post, path = "/me/sign-out", request_body = Option<SignOut>, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn sign_out(State(server): State<Shared>, caller: Caller, Body(wish): Body<SignOut>) -> Result<Json<Done>> {
    players::sign_out(server, &caller, wish.everywhere).await.map(|()| Json(Done {}))
}

/// All my data.
#[utoipa::path(get, path = "/me/export", security(("token" = [])), responses((status = OK, body = Export)))]
async fn export(State(server): State<Shared>, caller: Caller) -> Result<Json<Export>> {
    players::export(server, caller.id).await.map(Json)
}

/// Delete my data. Games in progress are resigned, and past ones lose my name.
#[utoipa::path(
    post, path = "/me/delete", request_body = Option<Deletion>, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn delete(
    State(server): State<Shared>,
    from: Address,
    caller: Caller,
    Body(deletion): Body<Deletion>,
) -> Result<Json<Done>> {
    players::delete(server, from, caller, deletion.password).await.map(|()| Json(Done {}))
}

/// My games in progress, first those where it is my turn.
#[utoipa::path(get, path = "/me/games", security(("token" = [])), responses((status = OK, body = GameList)))]
async fn my_games(State(server): State<Shared>, caller: Caller) -> Result<Json<GameList>> {
    Ok(Json(GameList { games: games::in_progress(server, caller.id).await?, next: None }))
}

/// A profile, by id or by an account's name.
#[utoipa::path(get, path = "/players/{id}", params(("id" = String, Path)), responses((status = OK, body = Profile)))]
async fn profile(State(server): State<Shared>, _: Visitor, Named(who): Named) -> Result<Json<Profile>> {
    players::profile(&server.db, players::find(&server.db, &who).await?).await.map(Json)
}

/// A player's finished games, newest first.
#[utoipa::path(
    get, path = "/players/{id}/games", params(("id" = String, Path), ("before" = Option<String>, Query)),
    responses((status = OK, body = GameList))
)]
async fn past_games(
    State(server): State<Shared>,
    _: Visitor,
    Named(who): Named,
    Params(page): Params<Page>,
) -> Result<Json<GameList>> {
    games::past(server, players::find(&server.db, &who).await?, page.before).await.map(Json)
}

#[derive(Deserialize)]
struct Page {
    before: Option<Id>,
}
