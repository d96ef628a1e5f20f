//! The listening socket, and the loop that serves it.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use knot_api::{Advice, Api, Solver};
use solver_support::{Budget, Error, Limit, Result};

use crate::connections;
use crate::routes::{self, Shared};
use crate::workers::Workers;

/// How soon a cancelled budget is noticed.
const POLL: Duration = Duration::from_millis(50);

/// Parsers and searches recurse, and get as much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// A port on loopback, ready to serve the page and its routes.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    solver: Solver,
    request_timeout: Duration,
    advice: Advice,
}

impl Server {
    /// The default for [`Server::with_request_timeout`].
    pub const DEFAULT_REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

    /// Takes `port` on 127.0.0.1, or any free port for 0. Clients can connect at once, and wait for [`Server::run`].
    pub fn bind(port: u16) -> Result<Self> {
        let refusal = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => Error::failed(format!("port {port} is already in use")),
            _ => Error::failed(format!("can't listen on port {port}: {error}")),
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refusal)?;
        let address = listener.local_addr().map_err(refusal)?;
        Ok(Self {
            listener,
            address,
            solver: Solver::default(),
            request_timeout: Self::DEFAULT_REQUEST_TIMEOUT,
            advice: |_| None,
        })
    }

    /// Answers with this solver, whose limit on precrossings then holds for every request.
    #[must_use]
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Limits the time for one request, from its headers to its answer.
    #[must_use]
    pub fn with_request_timeout(self, request_timeout: Duration) -> Self {
        Self { request_timeout, ..self }
    }

    /// Adds to each refusal what `advice` says about raising the limit that it ran into.
    #[must_use]
    pub fn with_advice(self, advice: fn(Limit) -> Option<String>) -> Self {
        Self { advice, ..self }
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The page's address.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Serves until `budget` is cancelled or past its deadline, and then stops all work.
    ///
    /// Requests share the budget's memory, and each may use as many threads as it has. This starts its own runtime, so
    /// asynchronous code must call it on a blocking thread.
    pub fn run(self, budget: &Budget) -> Result<()> {
        let shared = Shared {
            api: Api::new(self.solver).with_advice(self.advice),
            advice: self.advice,
            workers: Workers::new(
                &budget.without_memory(Api::KEPT_BYTES.min(budget.memory() / 2)),
                self.request_timeout,
            ),
        };
        let serve = async {
            self.listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::spawn(connections::serve(listener, routes::router(shared), self.request_timeout));
            while budget.check().is_ok() {
                tokio::time::sleep(POLL).await;
            }
            Ok(())
        };
        // Dropping the runtime drops each request, which cancels its work, and then waits for that work to end.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_BYTES).build();
        let served = runtime.and_then(|runtime| runtime.block_on(serve));
        served.map_err(|error| Error::failed(format!("can't start the server: {error}")))
    }
}
