//! `solve --certificate` and `verify`.

use std::fs;
use std::path::Path;

use knot_verify::{AnyCertificate, Certificate, Player, Step};
use solver_support::Budget;

use crate::{Run, run};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/8_18.certificate");
const REDUCED_FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/reduced.certificate");

fn solve(path: &Path, args: &[&str]) -> Run {
    run(&[&["solve", "--json", "--certificate", path.to_str().unwrap()], args].concat(), "")
}

fn verify(path: &Path) -> Run {
    run(&["verify", "--json", path.to_str().unwrap()], "")
}

#[test]
fn verify_proves_what_solve_said_and_a_certificate_may_be_replaced() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("proof");
    for (args, version) in [
        (&["[(3),(2)]", "--after", "1+,2-"][..], 1),
        (&["P((1001),(1001),(1000))"], 2),
        (&["shadow(8_18)", "--after", "3-"], 1),
        (&["P((21),(21),(20))", "--after", "1+,2-,30+"], 2),
        (&["[(17)]"], 2),
        (&["3_1 + 2*[(1)]"], 1),
        (&["[]"], 1),
    ] {
        let (solved, proved) = (solve(&path, args).rows(), verify(&path).rows());
        for key in ["position", "knotter_first", "unknotter_first"] {
            assert_eq!(solved[0][key].as_str().unwrap(), proved[0][key], "{args:?}");
        }
        assert_eq!(proved[0]["version"], version, "{args:?}");
    }
}

#[test]
fn the_shipped_certificate_shows_that_the_knotter_always_wins_8_18() {
    let row = &verify(Path::new(FIXTURE)).rows()[0];
    assert_eq!([&row["position"], &row["knotter_first"], &row["unknotter_first"]], ["8_18", "knotter", "knotter"]);
}

#[test]
fn the_shipped_reduction_verifies_and_names_what_it_trusts() {
    let row = &verify(Path::new(REDUCED_FIXTURE)).rows()[0];
    assert_eq!([&row["knotter_first"], &row["unknotter_first"]], ["unknotter", "unknotter"]);
    let trusted = ["genus", "jones-to-24", "two-bridge", "mutation", "spare-moves", "theorem-4", "theorem-6"];
    assert_eq!(row["trusted"], serde_json::json!(trusted));
    assert!(run(&["verify", REDUCED_FIXTURE], "").out.contains("Johnson's Theorem 6"));
}

#[test]
fn a_false_step_fails_by_name_and_its_file_is_never_overwritten() {
    let directory = tempfile::tempdir().unwrap();
    let (path, budget) = (directory.path().join("proof"), Budget::default());
    let Ok(AnyCertificate::Reduced(mut forged)) = AnyCertificate::read(Path::new(REDUCED_FIXTURE), &budget) else {
        panic!("the sample is version 2");
    };
    forged.unknotter_first.steps[0].insert(0, Step::Kink(4));
    AnyCertificate::Reduced(forged).write(&path, &budget).unwrap();
    let before = fs::read(&path).unwrap();
    verify(&path).assert_fails(1, "step 1 of term 1 (kink) is false: crossing 5 is not a kink");
    solve(&path, &["[(3)]"]).assert_fails(2, "step 1 of term 1");
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_bad_file_is_refused_and_never_overwritten() {
    let directory = tempfile::tempdir().unwrap();
    let (path, budget) = (directory.path().join("proof"), Budget::default());
    let refused = |code, reason| {
        let before = fs::read(&path).unwrap();
        verify(&path).assert_fails(code, reason);
        solve(&path, &["[(3)]"]).assert_fails(2, reason);
        assert_eq!(fs::read(&path).unwrap(), before);
    };
    verify(&path).assert_fails(2, "there is no file");
    let whole = fs::read(FIXTURE).unwrap();
    let mut flipped = whole.clone();
    flipped[100] ^= 1;
    for (bytes, reason) in [(&whole[..200], "truncated"), (&flipped, "checksum"), (b"notes", "other kind of file")] {
        fs::write(&path, bytes).unwrap();
        refused(2, reason);
    }
    type Edit = fn(&mut Certificate);
    let edits: [(Edit, _, _); 8] = [
        (|it| it.unknotter_first.nodes.clear(), 1, "after 1+ it has no move for the Knotter"),
        (|it| it.knotter_first.winner = Player::Unknotter, 1, "says that the Unknotter wins"),
        (|it| it.knotter_first.nodes[0].play = 255, 1, "at the start its move is at a precrossing that doesn't exist"),
        (|it| it.knotter_first.nodes.iter_mut().for_each(|node| node.play = 0), 1, "is at a resolved crossing"),
        (|it| it.position = "8*[(1)]".into(), 1, "the diagram is the unknot"),
        (|it| it.position = "[(3".into(), 2, "its position can't be read"),
        (|it| it.knotter_first.nodes[0].plus = u16::MAX, 2, "no position of its game"),
        (|it| it.knotter_first.nodes.extend_from_within(..1), 2, "repeats"),
    ];
    for (edit, code, reason) in edits {
        let mut certificate = Certificate::read(Path::new(FIXTURE), &budget).unwrap();
        edit(&mut certificate);
        certificate.write(&path, &budget).unwrap();
        refused(code, reason);
    }
}

#[test]
fn batches_and_positions_past_the_limits_write_nothing() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("proof");
    let large_core = solve(&path, &["shadow(braid[(s0*s1)^10])"]);
    large_core.assert_fails(3, "at most 16 precrossings");
    large_core.assert_fails(3, "the core's largest summand has 20 crossings");
    solve(&path, &[&format!("braid[{}1]", "1,".repeat(24))]).assert_fails(3, "at most 24 crossings");
    solve(&path, &["[(15)]", "--memory", "4M"]).assert_fails(3, "certificate");
    solve(&path, &["--file", "-"]).assert_fails(2, "--certificate");
    solve(&path, &["[($a)]", "--for", "a=1,3"]).assert_fails(2, "--certificate");
    assert!(!path.exists());
}

#[test]
fn a_certificate_takes_its_one_position_from_a_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("proof");
    let from = |list: &str| run(&["solve", "--json", "--file", "-", "--certificate", path.to_str().unwrap()], list);
    from("[(3)]\n[(5)]\n").assert_fails(2, "the file has more");
    from("# nothing\n").assert_fails(2, "the file has none");
    assert!(!path.exists());
    assert_eq!(from("position\n[(3),(2)]\n").positions(), ["[(3),(2)]"]);
    assert_eq!(verify(&path).positions(), ["[(3),(2)]"]);
}
