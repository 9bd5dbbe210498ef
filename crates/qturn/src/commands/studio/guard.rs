//! Keeps other web sites away from the studio, and the studio's page away from them.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) async fn guard(request: Request, next: Next) -> Response {
    let mut response = match is_local(request.headers()) {
        true => next.run(request).await,
        false => {
            (StatusCode::FORBIDDEN, "the studio answers only its own page, on this machine").into_response()
        }
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A foreign `Host` is a site whose name was pointed at loopback. Any port will do, so that a tunnel works.
fn is_local(headers: &HeaderMap) -> bool {
    let hosts = Vec::from_iter(headers.get_all(header::HOST).iter().map(HeaderValue::to_str));
    let [Ok(host)] = hosts[..] else { return false };
    let name =
        host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    let own = format!("http://{host}");
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && headers.get_all(header::ORIGIN).iter().all(|origin| origin == &own)
}
