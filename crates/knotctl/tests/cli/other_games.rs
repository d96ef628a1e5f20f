//! `--game` and `--link`.

use super::run;

fn row(args: &[&str]) -> serde_json::Value {
    run(&[args, &["--json"]].concat(), "").rows().remove(0)
}

#[test]
fn each_game_answers_in_its_own_words() {
    let linking = row(&["solve", "L5a1", "--game", "linking", "--goal", "split"]);
    assert_eq!(
        [&linking["linker_first"], &linking["unlinker_first"], &linking["goal"]],
        ["linker", "unlinker", "split"]
    );
    assert_eq!(row(&["solve", "3_1", "--game", "smoothing", "--after", "1b"])["link_first"], "link");
    let moves = row(&["moves", "knot(3_1)", "--game", "region", "--player", "unknotter", "--after", "1x 2o"]);
    assert_eq!([&moves["after"], &moves["moves"][0]["move"]], ["1x,2o", "3x"]);
    let counts = row(&["resolutions", "[(2)]", "--game", "linking"]);
    assert_eq!([&counts["total"], &counts["unlinks"], &counts["split"]], [4, 2, 2]);
}

#[test]
fn a_family_skips_what_is_no_position_and_its_csv_has_the_games_columns() {
    let done = run(&["solve", "[($a)]", "--for", "a=1..4", "--game", "linking", "--format", "csv"], "");
    assert!(done.code == 0 && done.out.contains("linker_first,unlinker_first"), "{done:?}");
    assert_eq!(done.out.matches("unlinker,linker").count(), 2, "{done:?}");
}

#[test]
fn a_refusal_names_the_game_that_would_fit() {
    run(&["solve", "L6a1"], "").assert_fails(2, "--game linking");
    run(&["info", "L6a1"], "").assert_fails(2, "--link");
    run(&["solve", "3_1", "--game", "linking"], "").assert_fails(2, "--game knotting");
    run(&["solve", "L6a4", "--game", "linking"], "").assert_fails(2, "--game smoothing");
    run(&["solve", "[0]", "--game", "smoothing"], "").assert_fails(2, "--game linking");
    run(&["solve", "4_1", "--game", "region"], "").assert_fails(2, "--game knotting");
    run(&["solve", "knot(4_1)", "--game", "smoothing"], "").assert_fails(2, "--game region");
    run(&["solve", "4_1", "--goal", "split"], "").assert_fails(2, "--game linking");
    run(&["solve", "4_1", "--game", "smoothing", "--after", "1+"], "").assert_fails(2, "`A` or `B`");
    run(&["moves", "L2a1", "--game", "linking", "--player", "knotter"], "").assert_fails(2, "linker and unlinker");
    run(&["solve", "shadow(T(4,14))", "--game", "linking"], "").assert_fails(3, "the Linker wins by");
}

#[test]
fn links_are_described_and_converted() {
    let borromean = row(&["info", "link(L6a4)", "--link"]);
    assert_eq!([&borromean["components"], &borromean["determinant"], &borromean["linking_numbers"][0][2]], [3, 16, 0]);
    for target in ["pd", "signed-gauss", "dt-flips"] {
        let code = run(&["convert", "link(L7n1)", "--link", "--to", target], "").out;
        assert_eq!(row(&["info", code.trim(), "--link"])["jones"], row(&["info", "link(L7n1)", "--link"])["jones"]);
    }
}

#[test]
fn the_computer_wins_each_game_in_the_terminal() {
    for (position, game, side, winner) in [
        ("L2a1", "linking", "linker", "unlinker"),
        ("4_1", "smoothing", "knot", "link"),
        ("knot(3_1)", "region", "knotter", "unknotter"),
    ] {
        let done = run(&["play", position, "--game", game, "--as", side, "--json"], "hint\nmoves\n1\n".repeat(3));
        assert_eq!(done.rows()[0]["winner"], winner, "{done:?}");
    }
}
