//! `serve`: its flags, and that its routes say what the commands do.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use serde_json::{Value, json};

use crate::{run, solve_file, spawn};

struct Served {
    child: Child,
    host: String,
}

impl Served {
    fn start(flags: &[&str]) -> Self {
        let mut child = spawn(&[&["serve", "--port", "0"], flags].concat());
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let host = line.trim_start_matches("Play at http://").trim_end_matches("/\n").to_owned();
        let served = Self { child, host };
        assert!(served.host.starts_with("127.0.0.1:"), "{line}");
        served
    }

    /// The body of the reply.
    fn ask(&self, method: &str, route: &str, body: &Value) -> String {
        let (host, body) = (&self.host, if body.is_null() { String::new() } else { body.to_string() });
        let (mut client, mut reply) = (TcpStream::connect(host).unwrap(), String::new());
        write!(
            client,
            "{method} /api/{route} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        client.read_to_string(&mut reply).unwrap();
        reply.split_once("\r\n\r\n").unwrap().1.to_owned()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn routes_print_what_the_commands_do() {
    let served = Served::start(&[]);
    for (position, after) in [
        ("[(3),(1),(3)]", ""),
        ("[(3),(1),(3)] + [2(1),(2)]", "4+,1-"),
        ("8_18", "2-"),
        ("knot(7_4)", ""),
        ("123456789012345678901234567890*[(2),(2)]", "5+"),
    ] {
        for command in ["solve", "class", "info", "moves"] {
            let flags: &[&str] = if command == "moves" { &["--player", "knotter", "--max-moves", "12"] } else { &[] };
            let printed = run(&[&[command, position, "--after", after, "--json"], flags].concat(), "");
            let body = json!({"position": position, "after": after, "player": "knotter", "max_moves": 12});
            assert_eq!(served.ask("POST", command, &body), printed.out);
        }
    }
    for command in ["list", "table"] {
        let rows: Vec<Value> =
            serde_json::from_str(&served.ask("GET", &format!("monoid/{command}"), &Value::Null)).unwrap();
        assert_eq!(rows, run(&["monoid", command, "--json"], "").rows());
    }
}

#[test]
fn errors_have_the_kinds_and_words_of_a_batch() {
    let served = Served::start(&[]);
    for position in ["[(3),x]", "[(2)]", "[3 (2)]", "13_99"] {
        let reply: Value = serde_json::from_str(&served.ask("POST", "solve", &json!({"position": position}))).unwrap();
        let printed = &solve_file(position, &[]).rows()[0]["error"];
        // Only the command line can go on to name its flags.
        let words = printed["message"].as_str().unwrap().split("; links are played with --game").next();
        assert_eq!((&printed["kind"], words), (&reply["error"]["kind"], reply["error"]["message"].as_str()));
    }
}

#[test]
fn the_limits_hold_for_each_request_and_not_for_the_server() {
    let served = Served::start(&["--timeout", "300ms"]);
    let braid = |pairs| json!({"position": format!("shadow(braid[{}])", vec!["1,-2"; pairs].join(","))});
    for _ in 0..2 {
        assert!(served.ask("POST", "class", &braid(13)).contains("time limit of 300ms"));
    }
    let served = Served::start(&["--max-precrossings", "7"]);
    assert!(served.ask("POST", "class", &braid(4)).contains("the limit is 7"));
}

#[test]
fn a_port_in_use_gets_a_remedy() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let refused = run(&["serve", "--port", &port], "");
    refused.assert_fails(1, &format!("port {port} is already in use"));
    refused.assert_fails(1, "--port 0");
}

#[cfg(unix)]
#[test]
fn ctrl_c_is_a_clean_end() {
    let mut served = Served::start(&[]);
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", served.child.id())]).status().unwrap();
    assert_eq!(served.child.wait().unwrap().code(), Some(0));
}
