//! The caps on a request's size and work, and on requests at once.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use knot_web::Solver;
use serde_json::{Value, json};
use solver_support::Budget;

use crate::{PATIENCE, Reply, Site};

/// A game of 26 precrossings, which is within the limit on work and takes far longer than any test.
fn long() -> Value {
    json!({"position": format!("shadow(braid[{}])", ["1,-2"; 13].join(",")), "first": "knotter"})
}

fn short() -> Value {
    json!({"position": "8_18", "first": "knotter"})
}

impl Site {
    #[track_caller]
    fn wait_for(&self, requests: u32, working: u32) {
        let since = Instant::now();
        loop {
            let status = self.get("/api/status").answer();
            if status["requests"] == requests && status["working"] == working {
                return;
            }
            assert!(since.elapsed() < PATIENCE, "{status}");
            thread::sleep(Duration::from_millis(10));
        }
    }
}

#[test]
fn a_body_is_capped_whether_or_not_its_length_is_declared() {
    let site = Site::new();
    let padded = |length: usize| short().to_string() + &" ".repeat(length - short().to_string().len());
    site.post("/api/solve", padded(64 << 10)).answer();
    let body = padded((64 << 10) + 1);
    site.post("/api/solve", &body).assert_fails(413, "size_limit", "64 KiB");
    let head = site.head("POST", "/api/solve") + "Transfer-Encoding: chunked\r\n";
    let chunks = format!("{:x}\r\n{body}\r\n0\r\n\r\n", body.len());
    Reply::read(site.send(&head, &chunks)).assert_fails(413, "size_limit", "64 KiB");
}

#[test]
fn a_short_request_for_a_huge_answer_is_refused() {
    let site = Site::new();
    let ask =
        |path, position: &str| site.post(path, json!({"position": position, "first": "knotter", "player": "knotter"}));
    ask("/api/solve", "100000*shadow(8_18 + 8_17)").assert_fails(422, "size_limit", "written out");
    ask("/api/moves", "300*shadow(8_18 + 8_17)").assert_fails(422, "size_limit", "max_moves");
    ask("/api/game", "1000000000000*[(3)]").assert_fails(422, "size_limit", "a picture may have");
    assert_eq!(ask("/api/solve", "1000000000000*[(3)]").answer()["knotter_first"], "unknotter");
}

#[test]
fn work_and_memory_are_capped() {
    let site = Site::with(|server| server.with_solver(Solver::default().with_max_precrossings(7)), Budget::default());
    for path in ["/api/solve", "/api/game/best", "/api/game/winning", "/api/game/classes"] {
        site.post(path, short()).assert_fails(422, "work_limit", "raise Work");
    }
    assert_eq!(site.post("/api/game", short()).answer()["mover"], "knotter");
    let site = Site::with(|server| server, Budget::default().with_memory(1 << 20));
    site.post("/api/solve", long()).assert_fails(422, "memory_limit", "raise Memory");
}

#[test]
fn time_is_capped_for_a_solve_and_for_a_body_that_never_comes() {
    let site = Site::with(|server| server.with_request_timeout(Duration::from_millis(100)), Budget::default());
    site.post("/api/class", long()).assert_fails(422, "time_limit", "raise Time");
    let silent = site.send(&(site.head("POST", "/api/solve") + "Content-Length: 9\r\n"), "{");
    Reply::read(silent).assert_fails(422, "time_limit", "100ms");
    site.wait_for(0, 0);
}

#[test]
fn silent_connections_are_closed_and_make_room_for_the_next() {
    let site = Site::with(|server| server.with_request_timeout(Duration::from_millis(100)), Budget::default());
    let connect = || TcpStream::connect(site.address).unwrap();
    let mut silent: Vec<_> = (0..128).map(|_| connect()).collect();
    silent[0].write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    assert_eq!(site.get("/").status, 200);
    // That request had to wait for a place, so one of the others is closed by now.
    let is_closed = |mut client: &TcpStream| client.set_nonblocking(true).is_ok() && client.read(&mut [0]).is_ok();
    assert!(silent.iter().any(is_closed));
    for mut client in silent {
        client.set_nonblocking(false).and_then(|()| client.set_read_timeout(Some(PATIENCE))).unwrap();
        client.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn a_long_solve_holds_up_nothing_and_stops_when_its_client_leaves() {
    let site = Site::new();
    let client = site.begin("/api/game/best", long());
    site.wait_for(1, 1);
    assert_eq!(site.get("/").status, 200);
    assert_eq!(site.post("/api/class", short()).answer()["class"], "e1");
    assert_eq!(site.post("/api/game", long()).answer()["crossings"].as_array().unwrap().len(), 26);

    let behind_it = site.begin("/api/game/winning", long());
    site.wait_for(2, 2);
    drop(behind_it);
    site.wait_for(1, 1);
    drop(client);
    site.wait_for(0, 0);
}

#[test]
fn four_requests_work_twelve_wait_and_the_next_is_refused() {
    let site = Site::new();
    let mut clients: Vec<TcpStream> = (0..4).map(|_| site.begin("/api/game/best", long())).collect();
    site.wait_for(4, 4);
    let waiting: Vec<_> = (0..12).map(|_| site.begin("/api/class", short())).collect();
    site.wait_for(16, 4);
    let refused = site.post("/api/class", short());
    refused.assert_fails(503, "busy", "16 requests");
    assert!(refused.head.contains("retry-after: 1"));
    assert_eq!(site.get("/").status, 200);

    clients.pop();
    for client in waiting {
        assert_eq!(Reply::read(client).answer()["class"], "e1");
    }
    // The server must stop although these clients are still there.
    drop(site);
}
