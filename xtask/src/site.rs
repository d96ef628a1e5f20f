//! `cargo xtask site`: the web page with its solver in WebAssembly, as plain files in `target/site/`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use knot_api::{Api, Budget};
use serde_json::{Value, json};

const TARGET: &str = "wasm32-unknown-unknown";

/// Names another `rustc` for the solver, when the usual one lacks the target.
const RUSTC_VARIABLE: &str = "KNOTCTL_WASM_RUSTC";

/// Parsers and searches recurse, and get as much as a main thread has.
const STACK_BYTES: u64 = 8 << 20;

/// A question's budget, the kept games, and room for gaps. Past this an allocation traps, where a phone might otherwise
/// close the tab.
const MEMORY_BYTES: u64 = 512 << 20;

/// In the page, since a static host sends no such header.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'";

/// Each file's name and content.
type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn run() -> Result<()> {
    println!("{}", build()?.display());
    Ok(())
}

/// Writes the site, and says where.
pub(crate) fn build() -> Result<PathBuf> {
    let web = crate::root().join("crates/knot-web");
    let mut files = Files::from([("solver.wasm".to_owned(), compile_solver()?)]);
    files.extend(read_folder(&web.join("page"))?);
    files.extend(read_folder(&web.join("site"))?);
    files.insert("prepared.json".to_owned(), prepared_answers()?.to_string().into_bytes());
    let charset = r#"<meta charset="utf-8">"#;
    let policy = format!("{charset}\n    <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">");
    replace(&mut files, "index.html", charset, &policy)?;
    let contents = contents(&files);
    replace(&mut files, "service-worker.js", r#"{ version: "", files: [] }"#, &contents.to_string())?;

    let folder = crate::root().join("target/site");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    files.iter().try_for_each(|(name, content)| fs::write(folder.join(name), content))?;
    Ok(folder)
}

/// The files that a browser can use.
fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && [".html", ".css", ".js", ".svg"].iter().any(|ending| name.ends_with(ending)) {
            let content = fs::read(folder.join(&name))?;
            files.insert(name, content);
        }
    }
    Ok(files)
}

fn rustc() -> OsString {
    env::var_os(RUSTC_VARIABLE).unwrap_or_else(|| "rustc".into())
}

/// Whether the standard library for WebAssembly is installed.
pub(crate) fn has_target() -> Result<bool> {
    let output = Command::new(rustc()).args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(output.with_context(|| format!("can't run {}", rustc().display()))?.stdout)?;
    Ok(Path::new(folder.trim()).exists())
}

fn compile_solver() -> Result<Vec<u8>> {
    ensure!(has_target()?, "the site needs `rustup target add {TARGET}`");
    let mut flags = vec![
        "-Ctarget-feature=+simd128".to_owned(),
        format!("-Clink-arg=-zstack-size={STACK_BYTES}"),
        format!("-Clink-arg=--max-memory={MEMORY_BYTES}"),
    ];
    // Panic messages hold the paths of dependencies, and the site shouldn't publish its builder's home.
    flags.extend(env::var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}=cargo")));
    // Its own folder, so that another `rustc` never makes the ordinary build start again.
    let folder = crate::root().join("target/wasm");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustc", "--locked", "--package", "knot-wasm", "--crate-type", "cdylib", "--profile", "wasm"]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(&folder).current_dir(crate::root());
    cargo.env("RUSTC", rustc()).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    ensure!(cargo.status()?.success(), "the solver didn't build");
    Ok(fs::read(folder.join(TARGET).join("wasm/knot_wasm.wasm"))?)
}

/// What the page asks as it opens, with the keys in its order.
fn prepared_answers() -> Result<Value> {
    let first_game = json!({"position": "[(3),(1),(3)]", "first": "unknotter", "after": ""});
    let questions = [json!({"route": "game", "body": first_game}), json!({"route": "gallery"})];
    let answered = questions.into_iter().map(|mut question| {
        let route = question["route"].as_str().unwrap_or_default();
        let reply = Api::default().answer(route, question["body"].to_string().as_bytes(), &Budget::default());
        ensure!(reply.status == 200, "{route} has no answer: {}", reply.json);
        question["reply"] = serde_json::from_str(&reply.json)?;
        Ok(question)
    });
    answered.collect()
}

/// What the service worker keeps, and a version that changes whenever any of that does.
fn contents(files: &Files) -> Value {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    // Some hosts redirect `index.html` to its folder.
    let names = files.keys().map(|name| if name == "index.html" { "./" } else { name });
    let names: Vec<_> = names.filter(|&name| name != "service-worker.js").collect();
    json!({"version": format!("{:016x}", hasher.finish()), "files": names})
}

fn replace(files: &mut Files, name: &str, from: &str, to: &str) -> Result<()> {
    let content = files.get_mut(name).with_context(|| format!("the site has no {name}"))?;
    let text = str::from_utf8(content)?;
    ensure!(text.contains(from), "{name} should have `{from}`");
    *content = text.replacen(from, to, 1).into_bytes();
    Ok(())
}
