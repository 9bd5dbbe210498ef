//! What the server answers: the page, the engine, and the file that was named on the command line.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use quarterturn::api::{self, HostFile, Problem};
use quarterturn::{Budget, MemoryPool};

use super::document::Document;
use super::server::PATIENCE;
use super::{guard, page};

const MOST_BODY_BYTES: usize = 4 << 20;

struct Studio {
    budget: Budget,
    /// The searches that run at once keep to the memory limit together.
    pool: MemoryPool,
    /// The lock keeps two saves from crossing.
    document: Option<Mutex<Document>>,
}

type Reply = Result<Response, (StatusCode, &'static str)>;

/// The page shows `command` when the server has stopped.
pub(super) fn router(budget: Budget, document: Option<Document>, command: String) -> Router {
    let routes = Router::new().route("/engine", post(engine)).route("/file", get(load).put(save));
    let routes = routes.route("/command", get(command));
    let routes = page::files().into_iter().fold(routes, |routes, (name, content)| {
        let Some(media_type) = page::media_type(&name) else { return routes };
        let path = format!("/{}", name.trim_end_matches("index.html"));
        routes.route(&path, get(([(header::CONTENT_TYPE, media_type)], content)))
    });
    routes.layer(middleware::from_fn(guard::guard)).with_state(Arc::new(Studio {
        budget,
        pool: MemoryPool::default(),
        document: document.map(Mutex::new),
    }))
}

/// Raises its flag when dropped, as a handler is when the page hangs up.
struct Cancel(Arc<AtomicBool>);

impl Drop for Cancel {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

async fn engine(State(state): State<Arc<Studio>>, body: Body) -> Reply {
    let request = text_of(body).await?;
    let is_dropped = Arc::new(AtomicBool::new(false));
    let _cancel = Cancel(Arc::clone(&is_dropped));
    let budget = state.budget.sharing(&state.pool).with_stop(move || is_dropped.load(Ordering::Relaxed));
    json_from(move || api::answer(&request, &budget)).await
}

async fn load(State(state): State<Arc<Studio>>) -> Reply {
    json_from(move || state.with_document(Document::load)).await
}

async fn save(State(state): State<Arc<Studio>>, body: Body) -> Reply {
    let request = text_of(body).await?;
    if state.document.is_none() {
        return Err((StatusCode::NOT_FOUND, "the studio was started without a file"));
    }
    json_from(move || state.with_document(|document| document.save(&request))).await
}

impl Studio {
    fn with_document(&self, work: impl FnOnce(&Document) -> Result<HostFile, Problem>) -> String {
        let answer = self
            .document
            .as_ref()
            .map(|document| work(&document.lock().unwrap_or_else(PoisonError::into_inner)));
        match answer.transpose() {
            Ok(file) => serde_json::to_string(&file),
            Err(problem) => serde_json::to_string(&problem),
        }
        .unwrap_or_default()
    }
}

async fn text_of(body: Body) -> Result<String, (StatusCode, &'static str)> {
    let bytes = tokio::time::timeout(PATIENCE, to_bytes(body, MOST_BODY_BYTES))
        .await
        .map_err(|_| (StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive"))?
        .map_err(|_| (StatusCode::PAYLOAD_TOO_LARGE, "the request is past the limit of 4 MiB"))?;
    String::from_utf8(bytes.into()).map_err(|_| (StatusCode::BAD_REQUEST, "expected JSON in UTF-8"))
}

/// Works on another thread, so that a slow search holds up no other request.
async fn json_from(work: impl FnOnce() -> String + Send + 'static) -> Reply {
    let json = tokio::task::spawn_blocking(work)
        .await
        .map_err(|_| (StatusCode::INTERNAL_SERVER_ERROR, "the engine failed"))?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}
