//! Tests of a real server on loopback, through its socket.

mod browser;
mod game;
mod guards;
mod limits;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use knot_web::Server;
use serde_json::Value;
use solver_support::{Budget, Cancel, Result};

/// How long to wait before calling a test hung.
const PATIENCE: Duration = Duration::from_secs(60);

/// A running server, which stops when it is dropped.
struct Site {
    address: SocketAddr,
    stop: Cancel,
    running: Option<JoinHandle<Result<()>>>,
}

#[derive(Debug)]
struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Site {
    fn new() -> Self {
        Self::with(|server| server, Budget::default())
    }

    /// Unless `configure` says otherwise, no request runs out of time.
    fn with(configure: impl FnOnce(Server) -> Server, budget: Budget) -> Self {
        let server = Server::bind(0).unwrap().with_advice(|limit| Some(format!("raise {limit:?}")));
        let (server, stop) = (configure(server.with_request_timeout(Duration::MAX)), Cancel::default());
        let (address, budget) = (server.address(), budget.with_threads(1).with_cancel(stop.clone()));
        Self { address, stop, running: Some(thread::spawn(move || server.run(&budget))) }
    }

    /// Sends a request's line and headers, each with its line end, and then its body.
    fn send(&self, head: &str, body: &str) -> TcpStream {
        let mut client = TcpStream::connect(self.address).unwrap();
        client.set_read_timeout(Some(PATIENCE)).unwrap();
        client.write_all(format!("{head}Connection: close\r\n\r\n{body}").as_bytes()).unwrap();
        client
    }

    fn head(&self, method: &str, path: &str) -> String {
        format!("{method} {path} HTTP/1.1\r\nHost: {}\r\n", self.address)
    }

    fn begin(&self, path: &str, body: impl ToString) -> TcpStream {
        let body = body.to_string();
        self.send(&format!("{}Content-Length: {}\r\n", self.head("POST", path), body.len()), &body)
    }

    fn post(&self, path: &str, body: impl ToString) -> Reply {
        Reply::read(self.begin(path, body))
    }

    fn get(&self, path: &str) -> Reply {
        Reply::read(self.send(&self.head("GET", path), ""))
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.stop.cancel();
        self.running.take().unwrap().join().unwrap().unwrap();
    }
}

impl Reply {
    fn read(mut client: TcpStream) -> Self {
        let mut text = String::new();
        // Closing with part of a refused request unread resets the connection, after the reply.
        let ended = client.read_to_string(&mut text);
        let (head, body) = text.split_once("\r\n\r\n").unwrap_or_else(|| panic!("no reply: {ended:?}"));
        Self { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    #[track_caller]
    fn answer(&self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    fn assert_fails(&self, status: u16, kind: &str, says: &str) {
        let error = &serde_json::from_str::<Value>(&self.body).unwrap()["error"];
        assert!(
            self.status == status && error["kind"] == kind && error["message"].to_string().contains(says),
            "{self:?}"
        );
    }
}
