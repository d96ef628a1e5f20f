//! `impartial sequence` and `impartial period`.

use std::fs;

use serde_json::{Value, json};

use crate::{Run, run};

const SAMPLE: &[u8] = include_bytes!("../../../../fixtures/kayles-200.checkpoint");

fn impartial(args: &[&str]) -> Run {
    run(&[&["impartial", "--json"], args].concat(), "")
}

fn answer(args: &[&str]) -> Value {
    impartial(args).rows().remove(0)
}

#[test]
fn classify_says_whether_a_largest_heap_is_wanted() {
    run(&["impartial", "classify", "kayles"], "").assert_fails(2, "--to N");
    run(&["impartial", "classify", "kayles(5)", "--to", "9"], "").assert_fails(2, "is for a ruleset");
}

#[test]
fn values_are_listed_or_summed_up() {
    assert_eq!(answer(&["sequence", "4.7", "--to", "6"])["values"], json!([0, 1, 2, 1, 2, 1, 2]));
    assert_eq!(answer(&["sequence", "kayles", "--to", "5", "--misere"])["values"], json!([1, 0, 2, 3, 0, 1]));
    let far = answer(&["sequence", "bricks", "--to", "10^18", "--summary"]);
    assert_eq!([&far["last"], &far["max"], &far["zeros"]], [1, 2, 333_333_333_333_333_334_u64]);
    impartial(&["sequence", "bricks", "--to", "1e18"]).assert_fails(3, "--summary");
    impartial(&["sequence", "bricks", "--to", "1,5"]).assert_fails(2, "whole number");
}

#[test]
fn a_family_has_a_period_each() {
    let rows = impartial(&["period", "subtraction({1..$a})", "--for", "a=1..3"]).rows();
    assert_eq!(rows.iter().map(|row| &row["period"]).collect::<Vec<_>>(), [2, 3, 4]);
    assert_eq!(answer(&["period", "grundy"])["proved"], false);
}

#[test]
fn the_sample_checkpoint_is_read_and_a_wrong_one_is_left_alone() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("saved");
    let with = |bytes: &[u8], args: &[&str]| {
        fs::write(&path, bytes).unwrap();
        let run = impartial(&[args, &["--checkpoint", path.to_str().unwrap()]].concat());
        assert_eq!(fs::read(&path).unwrap(), bytes);
        run
    };
    let proof = &with(SAMPLE, &["period", "0.77"]).rows()[0];
    assert_eq!([&proof["period"], &proof["preperiod"]], [12, 71]);
    assert_eq!(with(SAMPLE, &["period", "0.77", "--to", "166"]).rows()[0]["proved"], false);
    with(SAMPLE, &["period", "0.07"]).assert_fails(2, "another ruleset, kayles");
    with(&SAMPLE[..100], &["period", "0.77"]).assert_fails(2, "truncated");
    with(b"notes", &["sequence", "0.77", "--to", "9"]).assert_fails(2, "other kind of file");
}

#[test]
fn a_timeout_leaves_a_checkpoint_to_resume_from() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("saved");
    let start = ["sequence", "0.007", "--summary", "--checkpoint", path.to_str().unwrap()];
    impartial(&[&start[..], &["--to", "10^8", "--timeout", "100ms"]].concat()).assert_fails(3, "to resume from");
    let fresh = answer(&["sequence", "0.007", "--summary", "--to", "20000"]);
    assert_eq!(answer(&[&start[..], &["--to", "20000"]].concat()), fresh);
}
