//! The page's files, compiled in.

use axum::Router;
use axum::http::header;
use axum::routing::get;

/// The name, media type and text of each, as `build.rs` lists them.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

pub(crate) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, &(name, media_type, text)| {
        let path = format!("/{}", if name == "index.html" { "" } else { name });
        router.route(&path, get(async move || ([(header::CONTENT_TYPE, media_type)], text)))
    })
}
