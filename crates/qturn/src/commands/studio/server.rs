//! Accepting connections. The loop is spelled out because axum's own sets no time limit on a request's head.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

use crate::exit::Exit;

/// How long a client may take over the head of a request, and again over its body.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
const MOST_HEAD_BYTES: usize = 64 << 10;
/// Requests past this many wait their turn.
const MOST_SEARCHES: usize = 8;

/// Returns only if it cannot start.
pub(super) fn serve(listener: TcpListener, router: Router) -> io::Result<Exit> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(MOST_SEARCHES)
        .build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MOST_HEAD_BYTES);
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    // A move is a small answer that somebody is waiting for.
                    let _ = stream.set_nodelay(true);
                    tokio::spawn(
                        http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone())),
                    );
                }
                // Out of descriptors, most likely. Idle connections will time out and free some.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
}
