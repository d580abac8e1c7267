//! The pages: the web game if it is built, and the page for one's own data.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::core::online::ACCOUNT_PAGE;
use crate::server::Shared;

const NO_SITE: &str = "This is a Wachesaw server. To play here, give the game this address in its settings.

To serve the web game too, run web/build.sh and start the server again.
The interface is described at /api/v1/openapi.json, and your data is at /account.
";
const ACCOUNT_POLICY: &str =
    "default-src 'self'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; frame-ancestors 'none'";

pub(in crate::server) fn find_site(option: Option<&Path>) -> Result<Option<PathBuf>, String> {
    let folder = option.unwrap_or(Path::new("web/dist"));
    match folder.join("index.html").is_file() {
        false if option.is_some() => Err(format!("--site: {} has no index.html", folder.display())),
        is_built => Ok(is_built.then(|| folder.to_owned())),
    }
}

pub(super) fn routes(site: Option<PathBuf>) -> Router<Shared> {
    let page = |kind: &'static str, text: &'static str| {
        get(async move || ([(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, ACCOUNT_POLICY)], text))
    };
    let pages = Router::new()
        .route(ACCOUNT_PAGE, page("text/html; charset=utf-8", include_str!("account/index.html")))
        .route("/account.js", page("text/javascript; charset=utf-8", include_str!("account/account.js")));
    let pages = match site {
        Some(folder) => pages.fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip()),
        None => pages.route("/", get(NO_SITE)),
    };
    // The game's service worker does the caching.
    let check_first = SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    pages.layer(CompressionLayer::new()).layer(check_first)
}
