//! Every route, and the OpenAPI description that is made from them.

mod clubs;
mod description;
mod extract;
mod finding;
mod friends;
mod games;
mod leaderboards;
mod notices;
mod own_address;
mod players;
mod replays;
mod safety;
mod service;
mod site;
mod sync;
mod tournaments;
mod works;

use std::path::PathBuf;
use std::time::Duration;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
pub(super) use description::description;
pub(super) use site::find_site;
use tower_http::cors::{Any, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa_axum::router::OpenApiRouter;

use super::db::unavailable;
use super::limits::Address;
use super::socket::check_protocol;
use super::{Result, Shared};
use crate::core::online::{API, ApiError, ErrorCode, PROTOCOL_HEADER, Refused};

/// Longer than any wait of our own, but for an export.
const LONGEST_CALL: Duration = Duration::from_secs(30);

fn calls() -> OpenApiRouter<Shared> {
    let calls = service::routes().merge(players::routes()).merge(finding::routes()).merge(games::routes());
    let calls = calls.merge(safety::routes()).merge(friends::routes()).merge(clubs::routes());
    let calls = calls.merge(notices::routes());
    let calls = calls.merge(tournaments::routes()).merge(leaderboards::routes());
    let calls = calls.merge(works::routes());
    let calls = calls.merge(sync::routes());
    OpenApiRouter::new().nest(API, calls)
}

pub(super) fn router(server: Shared, site: Option<PathBuf>) -> Router {
    // A call carries its own token and no cookie, so any page may make it.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, HeaderName::from_static(PROTOCOL_HEADER)])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(86_400));
    let always = |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    Router::from(calls())
        .route("/api/{*rest}", any(async || ErrorCode::NotFound.because("there is no such call")))
        .method_not_allowed_fallback(async || ErrorCode::MethodNotAllowed.because("this call takes another method"))
        .layer(from_fn_with_state(server, admit))
        .layer(cors)
        .route("/health", get(service::health))
        .route("/metrics", get(service::metrics))
        .merge(replays::routes(site.is_some()))
        .layer(always(header::CACHE_CONTROL, "no-store"))
        .merge(site::routes(site))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(server)
}

async fn admit(State(server): State<Shared>, request: Request, next: Next) -> Result<Response> {
    let (mut parts, body) = request.into_parts();
    server.limits.calls.spend(&Address::from_request_parts(&mut parts, &server).await?)?;
    if let Some(protocol) = parts.headers.get(PROTOCOL_HEADER) {
        let protocol = protocol.to_str().ok().and_then(|text| text.parse().ok());
        check_protocol(protocol.ok_or_else(|| ErrorCode::Malformed.because("Wachesaw-Protocol is a whole number"))?)?;
    }
    // In a task of its own, a call is finished even if its caller hangs up.
    let call = tokio::spawn(next.run(Request::from_parts(parts, body)));
    match tokio::time::timeout(LONGEST_CALL, call).await {
        Ok(Ok(response)) => Ok(response),
        Ok(Err(_)) => Ok(StatusCode::INTERNAL_SERVER_ERROR.into_response()),
        Err(_) => Err(unavailable()),
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.code.status()).expect("each code has a real status");
        let advice = match status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer".to_owned())]),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Some([(header::RETRY_AFTER, super::limits::seconds_to_wait(&self).to_string())])
            }
            _ => None,
        };
        (status, advice, Json(Refused { error: self })).into_response()
    }
}
