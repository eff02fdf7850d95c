//! Serving the web build.

use std::path::{Path, PathBuf};

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::{Html, Response},
    routing::get,
};
use tower_http::services::ServeDir;

use super::ServerError;

const NO_BUILD_PAGE: &str = include_str!("no_build.html");
const USUAL_FOLDER: &str = "web/dist";

/// Where `scripts/build-web --install` puts a build, for a binary that has none beside it.
pub(crate) fn installed_page() -> PathBuf {
    crate::store::Item::named("web").into_path()
}

/// A folder that was named must hold a build. Otherwise the first of the usual places that does is used.
pub(super) fn find_build(named: Option<PathBuf>) -> Result<Option<PathBuf>, ServerError> {
    let has_build = |folder: &Path| folder.join("index.html").is_file();
    match named {
        Some(folder) if !has_build(&folder) => Err(ServerError::NoWebBuild(folder)),
        Some(folder) => Ok(Some(folder)),
        None => {
            let beside_binary =
                std::env::current_exe().ok().map(|binary| binary.with_file_name(USUAL_FOLDER));
            Ok(beside_binary
                .into_iter()
                .chain([USUAL_FOLDER.into(), installed_page()])
                .find(|folder| has_build(folder)))
        }
    }
}

pub(super) fn service(web: Option<PathBuf>) -> Router {
    let router = match web {
        // Browsers take brotli only in a secure context, so gzip is there too.
        Some(folder) => Router::new()
            .fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip()),
        None => Router::new().route("/", get(Html(NO_BUILD_PAGE))),
    };
    router.layer(middleware::from_fn(add_cache_headers))
}

/// Files under `build/` are named for their content. The page that names them is always checked.
async fn add_cache_headers(request: Request, next: Next) -> Response {
    let is_named_for_content = request.uri().path().starts_with("/build/");
    let mut response = next.run(request).await;
    let is_lasting = is_named_for_content && response.status().as_u16() < 400;
    let policy = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(policy));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
