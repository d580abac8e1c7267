//! A finished game's page and pictures. They need no token.

use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::extract::{GameId, Params};
use super::own_address::OwnAddress;
use crate::core::online::ErrorCode;
use crate::server::db::unavailable;
use crate::server::ids::Id;
use crate::server::limits::Address;
use crate::server::replay::{self, Frame, Replay};
use crate::server::{Result, Shared};

const LONGEST_WAIT: Duration = Duration::from_secs(15);
const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'";

#[derive(Deserialize)]
struct Moment {
    /// Without it, the end.
    ply: Option<usize>,
}

/// `has_game` says whether the web game is served too.
pub(super) fn routes(has_game: bool) -> Router<Shared> {
    let file = |kind: &'static str, text: &'static str| get(async move || ([(CONTENT_TYPE, kind)], text));
    let picture = |frame| get(move |server, from, game, moment| picture(server, from, game, moment, frame));
    Router::new()
        .route(
            "/replay/{id}",
            get(move |server, from, site, game, moment| page(server, from, site, game, moment, has_game)),
        )
        .route("/replay/{id}/board.png", picture(Frame::Board))
        .route("/replay/{id}/preview.png", picture(Frame::Preview))
        .route("/replay.css", file("text/css; charset=utf-8", include_str!("../replay/replay.css")))
        .route("/replay.js", file("text/javascript; charset=utf-8", include_str!("../replay/replay.js")))
}

async fn look_up(server: Shared, from: Address, game: Id, Moment { ply }: Moment) -> Result<Replay> {
    server.limits.replays.spend(&from)?;
    let replay = server.hall.slot(game).visit(server).await?.table().replay(ply);
    replay.ok_or_else(|| ErrorCode::NotNow.because("the game is not over"))
}

async fn page(
    State(server): State<Shared>,
    from: Address,
    OwnAddress(site): OwnAddress,
    game: Result<GameId>,
    moment: Result<Params<Moment>>,
    has_game: bool,
) -> Response {
    let found = async { look_up(server, from, game?.0, moment?.0).await };
    let page = match found.await {
        Ok(replay) => Html(replay::page(&replay, &site, has_game)).into_response(),
        Err(refusal) => {
            (refusal.clone().into_response().status(), Html(replay::missing_page(&refusal.message))).into_response()
        }
    };
    ([(CONTENT_SECURITY_POLICY, POLICY)], page).into_response()
}

async fn picture(
    State(server): State<Shared>,
    from: Address,
    GameId(game): GameId,
    Params(moment): Params<Moment>,
    frame: Frame,
) -> Result<Response> {
    // However many are asked for, the games keep the other cores.
    static PAINTERS: Semaphore = Semaphore::const_new(1);
    let Replay { diagram, .. } = look_up(server, from, game, moment).await?;
    let painter = tokio::time::timeout(LONGEST_WAIT, PAINTERS.acquire()).await;
    let painter = painter.map_err(|_| ErrorCode::TooFast.because("too many pictures are being asked for"))?;
    let file = tokio::task::spawn_blocking(move || {
        let _held = painter;
        replay::picture(&diagram, frame)
    });
    let file = file.await.map_err(|_| unavailable())?;
    Ok(([(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "public, max-age=604800")], file).into_response())
}
