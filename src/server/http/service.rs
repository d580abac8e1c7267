//! The calls about the server itself, and the way into the socket.

use std::sync::LazyLock;

use axum::Json;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::Visitor;
use crate::core::online::{ErrorCode, PROTOCOL, ServerInfo};
use crate::server::db::unavailable;
use crate::server::limits::{Address, LARGEST_MESSAGE};
use crate::server::socket::{OLDEST_PROTOCOL, converse};
use crate::server::{Result, Shared, to_json};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(about)).routes(routes!(openapi)).routes(routes!(socket))
}

/// The server's version and protocol.
#[utoipa::path(get, path = "/server", responses((status = OK, body = ServerInfo)))]
async fn about(_: Visitor) -> Json<ServerInfo> {
    let (service, version) = ("wachesaw".to_owned(), env!("CARGO_PKG_VERSION").to_owned());
    Json(ServerInfo { service, version, protocol: PROTOCOL, oldest_protocol: OLDEST_PROTOCOL })
}

/// This description.
#[utoipa::path(get, path = "/openapi.json", responses((status = OK, body = Object)))]
async fn openapi(_: Visitor) -> impl IntoResponse {
    static TEXT: LazyLock<String> = LazyLock::new(|| to_json(&super::description()));
    ([(header::CONTENT_TYPE, "application/json")], TEXT.as_str())
}

/// A WebSocket. The client sends `Request`s, and the server `News`.
#[utoipa::path(get, path = "/socket", responses((status = SWITCHING_PROTOCOLS)))]
async fn socket(
    State(server): State<Shared>,
    from: Address,
    Visitor(caller): Visitor,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let upgrade = upgrade.map_err(|cause| ErrorCode::Malformed.because(format!("this is a WebSocket: {cause}")))?;
    // The library's own buffers would take 128 KiB for each socket.
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(2048);
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    let admission = server.limits.admit_socket(from)?;
    Ok(upgrade.on_upgrade(move |socket| converse(server, socket, caller).map(|()| drop(admission))))
}

/// Healthy means that the database has taken a write in the last few seconds.
pub(super) async fn health(State(server): State<Shared>) -> Result<Json<serde_json::Value>> {
    server.pulse.is_steady().then(|| Json(serde_json::json!({ "status": "ok" }))).ok_or_else(unavailable)
}

pub(super) async fn metrics(State(server): State<Shared>) -> impl IntoResponse {
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], crate::server::metrics::report(server))
}
