//! Accepts connections, and keeps silent ones from piling up.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// The most that are open at once. Later ones wait in the system's queue.
const MAX_CONNECTIONS: usize = 128;

/// A connection has as long as a request to send a whole header, but within these bounds.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// The pause after a failure to accept, which may be for want of file descriptors.
const RETRY: Duration = Duration::from_millis(50);

pub(crate) async fn serve(listener: TcpListener, router: Router, request_timeout: Duration) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let mut http = http1::Builder::new();
    // This clock also runs between requests, so it closes idle connections too.
    http.timer(TokioTimer::new()).header_read_timeout(request_timeout.clamp(SHORTEST_WAIT, LONGEST_WAIT));
    loop {
        let place = Arc::clone(&places).acquire_owned().await.expect("it is never closed");
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(RETRY).await;
            continue;
        };
        let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
        tokio::spawn(async move {
            // A connection that fails has nobody left to tell.
            let _ = connection.await;
            drop(place);
        });
    }
}
