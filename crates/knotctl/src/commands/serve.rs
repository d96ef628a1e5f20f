//! `knotctl serve`.

use std::io::{self, Write};

use clap::Args;
use knot_game::Solver;
use knot_web::Server;
use serde::Serialize;
use solver_support::{Limit, Result};

use crate::output::Answer;
use crate::session::Session;

const AFTER_HELP: &str = "\
Only this computer can connect. --timeout is for each request, and is 30s unless given.

Examples:
  knotctl serve
  knotctl serve --port 8080 --timeout 5m";

/// Serve a page for playing in the browser, and its JSON routes
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Serve {
    /// The port on 127.0.0.1, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = 7474)]
    port: u16,

    /// Refuse to play out a game with more positions than N free precrossings have
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_MAX_PRECROSSINGS, help_heading = "Limits")]
    max_precrossings: u32,
}

impl Serve {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let (budget, timeout) = session.budget_and_timeout();
        let server = Server::bind(self.port)
            .map_err(|error| error.with_help("choose another with --port, or any free one with --port 0"))?
            .with_solver(Solver::default().with_max_precrossings(self.max_precrossings))
            .with_advice(advice)
            .with_request_timeout(timeout.unwrap_or(Server::DEFAULT_REQUEST_TIMEOUT));
        session.print([Serving { url: server.url() }]);
        server.run(&budget)
    }
}

fn advice(limit: Limit) -> Option<String> {
    let flag = match limit {
        Limit::Memory => "--memory",
        Limit::Time => "--timeout",
        Limit::Work => "--max-precrossings",
        Limit::Effort => "--effort",
        _ => return None,
    };
    Some(format!("start the server with a larger {flag}"))
}

#[derive(Serialize)]
struct Serving {
    url: String,
}

impl Answer for Serving {
    fn columns() -> Vec<impl ToString> {
        vec!["url"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Play at {}", self.url)
    }

    /// A note also flushes the address, which a script may be waiting for.
    fn notes(&self) -> Vec<String> {
        vec!["Ctrl-C stops the server".to_owned()]
    }
}
