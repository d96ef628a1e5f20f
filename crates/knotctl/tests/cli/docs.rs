//! Runs the manual's examples.

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// `TRYCMD=overwrite` rewrites the output in the `console` blocks.
#[test]
fn the_manual_shows_what_the_commands_print() {
    trycmd::TestCases::new().case(format!("{ROOT}/README.md")).case(format!("{ROOT}/docs/*.md"));
}

/// Each page's `sh` blocks run in order, in a directory of their own that has a copy of the fixtures.
#[cfg(unix)]
#[test]
fn the_manuals_scripts_succeed() {
    use std::path::Path;
    use std::process::Command;
    use std::{env, fs};

    // These build the project, need a scheduler or never end. CI and the server's tests run them.
    const RUN_ELSEWHERE: [&str; 6] = ["cargo ", "npm ", ".ci/run", "scripts/census-", "knotctl serve", "curl "];
    let directory = Path::new(env!("CARGO_BIN_EXE_knotctl")).parent().unwrap();
    let path = format!("{}:{}", directory.display(), env::var("PATH").unwrap());
    let pages = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.filter(|page| page.extension().unwrap() == "md").chain([Path::new(ROOT).join("README.md")]) {
        let (text, scratch) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        assert!(
            Command::new("cp")
                .arg("-R")
                .arg(format!("{ROOT}/fixtures"))
                .arg(scratch.path())
                .status()
                .unwrap()
                .success()
        );
        for script in text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            if !RUN_ELSEWHERE.iter().any(|command| script.contains(command)) {
                let run =
                    Command::new("sh").args(["-ec", script]).current_dir(&scratch).env("PATH", &path).output().unwrap();
                assert!(run.status.success(), "{}:\n{script}{}", page.display(), String::from_utf8_lossy(&run.stderr));
                count += 1;
            }
        }
    }
    assert!(count >= 20, "only {count} scripts were found");
}
