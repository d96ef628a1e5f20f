//! Runs every `browser/*.test.js` in headless Chromium, against a real server.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use knot_web::Server;
use solver_support::{Budget, Cancel};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn node(args: &[&str]) -> Command {
    let mut command = Command::new("node");
    command.args(args).current_dir(ROOT);
    command
}

fn what_is_missing() -> Option<&'static str> {
    let succeeds = |args| node(args).output().is_ok_and(|output| output.status.success());
    let find = "import('./browser/chromium.js').then(({ findChromium }) => process.exit(findChromium() ? 0 : 1))";
    if !succeeds(&["--version"]) {
        Some("Node.js is not on the path")
    } else if !Path::new(ROOT).join("node_modules/playwright-core").exists() {
        Some("its npm packages are missing; run `npm ci` in crates/knot-web")
    } else if !succeeds(&["--eval", find]) {
        Some("Chromium is not on the path, and CHROMIUM doesn't name it")
    } else {
        None
    }
}

#[test]
fn the_page_works_in_chromium() {
    if let Some(missing) = what_is_missing() {
        assert!(std::env::var_os("KNOTCTL_REQUIRE_BROWSER").is_none(), "the browser test can't run: {missing}");
        // The test harness would hide what `eprintln!` writes.
        return writeln!(std::io::stderr(), "SKIPPED the browser test: {missing}").unwrap();
    }
    let (server, stop) = (Server::bind(0).unwrap(), Cancel::default());
    let (url, budget) = (server.url(), Budget::default().with_threads(1).with_cancel(stop.clone()));
    let running = std::thread::spawn(move || server.run(&budget));
    let output = node(&["browser/run.js"]).env("KNOTCTL_URL", url).output().unwrap();
    stop.cancel();
    running.join().unwrap().unwrap();
    println!("{}{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success());
}
