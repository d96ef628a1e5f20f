//! Lists the files in `page/`, so that a new one is served with no other change.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let mut rows = Vec::new();
    for entry in fs::read_dir("page")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let media_type = match name.rsplit_once('.') {
            _ if name.starts_with('.') => continue,
            Some((_, "html")) => "text/html; charset=utf-8",
            Some((_, "css")) => "text/css; charset=utf-8",
            Some((_, "js")) => "text/javascript; charset=utf-8",
            Some((_, "svg")) => "image/svg+xml",
            _ => continue,
        };
        let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/page/", {name:?}))"#);
        rows.push(format!("({name:?}, {media_type:?}, {text})"));
    }
    rows.sort();
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&folder).join("page.rs"), format!("&[{}]", rows.join(",\n")))
}
