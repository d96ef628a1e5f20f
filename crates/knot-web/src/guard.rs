//! Keeps other sites from using the server, and the page from using other sites.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::reply::Json;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const ON_EVERY_RESPONSE: [(&str, &str); 4] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    // Another version of the program may have this port tomorrow.
    ("cache-control", "no-store"),
];

pub(crate) async fn guard(request: Request, next: Next) -> Response {
    let mut response = match check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(why) => Json::failure(StatusCode::FORBIDDEN, "forbidden", why).into_response(),
    };
    for (name, value) in ON_EVERY_RESPONSE {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check(headers: &HeaderMap) -> Result<(), &'static str> {
    let all = |name| headers.get_all(name).iter().map(|value| value.to_str().unwrap_or_default()).collect::<Vec<_>>();
    let host = match all(header::HOST)[..] {
        [host] if is_loopback(host) => host,
        _ => return Err("the Host header must name 127.0.0.1 or localhost"),
    };
    let is_own = |origin: &&str| origin.strip_prefix("http://").is_some_and(|rest| rest.eq_ignore_ascii_case(host));
    if !all(header::ORIGIN).iter().all(is_own) {
        return Err("requests from another origin are refused");
    }
    // A browser sends no Origin when another site embeds a route as an image or a script. Links are fine.
    let is_embedded = headers.get("sec-fetch-mode").is_some_and(|mode| mode != "navigate");
    if is_embedded && headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none") {
        return Err("requests from another origin are refused");
    }
    Ok(())
}

/// The name is what stops DNS rebinding. Any port will do, since a tunnel may change it.
fn is_loopback(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|known| name.eq_ignore_ascii_case(known))
}
