//! Long runs of `census`: killing, resuming, merging and refusing.

use std::fs;
use std::path::Path;

use super::{Run, run, spawn};

fn census(crossings: &str, output: &Path, flags: &[&str]) -> Run {
    run(&[&["census", "--crossings", crossings, "-o", output.to_str().unwrap()], flags].concat(), "")
}

#[test]
fn a_run_killed_again_and_again_loses_and_doubles_nothing() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("rows");
    let whole = run(&["census", "--crossings", "11", "--format", "csv"], "").out;
    for quarter in 0..4 {
        let output = path.to_str().unwrap();
        let mut child = spawn(&["census", "--crossings", "11", "--format", "csv", "--resume", "-o", output]);
        let is_short = || fs::metadata(&path).map_or(true, |file| (file.len() as usize) < quarter * whole.len() / 4);
        while is_short() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    let last = census("11", &path, &["--format", "csv", "--resume"]);
    assert!(last.out.ends_with("\n1610,367,6,51,1553,0,3\n"), "{last:?}");
    assert_eq!(fs::read_to_string(&path).unwrap(), whole);
}

#[test]
fn what_cannot_be_resumed_is_left_alone() {
    let directory = tempfile::tempdir().unwrap();
    let [path, checkpoint] = ["rows", "rows.checkpoint"].map(|name| directory.path().join(name));
    let refuses = |crossings: &str, flags: &[&str], says: &str| {
        let files = || [&path, &checkpoint].map(|file| fs::read(file).ok());
        let before = files();
        census(crossings, &path, flags).assert_fails(2, says);
        assert_eq!(files(), before);
    };
    assert_eq!(census("7", &path, &[]).code, 0);
    refuses("7", &[], "already exists");
    refuses("7", &[], "--resume");
    refuses("8", &["--resume"], "7 crossings");
    refuses("7", &["--resume", "--json"], "as text");
    refuses("7", &["--resume", "--family", "rational"], "the prime census");
    refuses("7", &["--resume", "--family", "core"], "not the core census");
    refuses("7", &["--resume", "--shard", "1/2"], "undivided");
    for (file, altered) in [(&path, "altered"), (&checkpoint, "damaged")] {
        let mut bytes = fs::read(file).unwrap();
        fs::write(file, &bytes[..60]).unwrap();
        refuses("7", &["--resume"], "truncated");
        bytes[60] ^= 1;
        fs::write(file, bytes).unwrap();
        refuses("7", &["--resume"], altered);
    }
    fs::write(&checkpoint, "notes").unwrap();
    refuses("7", &["--resume"], "other kind of file");
    fs::remove_file(&checkpoint).unwrap();
    refuses("7", &["--resume"], "no checkpoint");
    refuses("7", &["--shard", "0/2"], "no shard 0/2");
    census("17", &path, &[]).assert_fails(3, "at most 16 crossings");
    census("21", &path, &["--family", "core"]).assert_fails(3, "at most 20 crossings");
}

#[test]
fn merge_takes_only_a_complete_set() {
    let directory = tempfile::tempdir().unwrap();
    let path = |name: &str| directory.path().join(name);
    for (name, crossings, shard) in [("a", "8", "1/2"), ("b", "8", "2/2"), ("thirds", "8", "2/3"), ("7", "7", "2/2")] {
        assert_eq!(census(crossings, &path(name), &["--shard", shard, "--json"]).code, 0);
    }
    census("8", &path("late"), &["--shard", "2/2", "--json", "--timeout", "1ns"]).assert_fails(3, "--resume");
    let merge = |names: &[&str]| {
        let paths: Vec<_> = ["all"].iter().chain(names).map(|name| path(name).display().to_string()).collect();
        run(&Vec::from_iter(["census", "merge", "-o"].into_iter().chain(paths.iter().map(String::as_str))), "")
    };
    merge(&["a"]).assert_fails(2, "shard 2/2 is missing");
    for (other, says) in [("a", "repeated"), ("thirds", "3 shards"), ("7", "7 crossings"), ("late", "unfinished")] {
        merge(&["a", other]).assert_fails(2, says);
    }
    merge(&["a", "late"]).assert_fails(2, "--resume");
    assert!(!path("all").exists());
    assert_eq!(merge(&["b", "b.checkpoint", "a"]).code, 0);
    assert_eq!(fs::read_to_string(path("all")).unwrap(), run(&["census", "--crossings", "8", "--json"], "").out);
    merge(&["a", "b"]).assert_fails(2, "already exists");
}

/// This fails if the rows or their order change, which needs a new version of the checkpoint.
#[test]
fn the_sample_checkpoints_open_and_match_a_new_run() {
    let directory = tempfile::tempdir().unwrap();
    for (family, crossings) in [("prime", "7"), ("core", "13")] {
        let path = directory.path().join(family);
        let first = census(crossings, &path, &["--family", family, "--json"]);
        let sample = format!("{}/../../fixtures/{family}-{crossings}.jsonl.checkpoint", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(fs::read(path.with_added_extension("checkpoint")).unwrap(), fs::read(&sample).unwrap());
        fs::copy(sample, path.with_added_extension("checkpoint")).unwrap();
        assert_eq!(census(crossings, &path, &["--family", family, "--json", "--resume"]).rows(), first.rows());
    }
}
