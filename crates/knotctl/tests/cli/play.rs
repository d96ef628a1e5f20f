//! Whole games from a pipe.

use std::io::{BufRead, BufReader, Read, Write};

use serde_json::json;

use crate::{Run, run, spawn};

/// The first listed move, for as long as any of these games lasts.
fn first_moves() -> String {
    "moves\n1\n".repeat(30)
}

#[track_caller]
fn assert_says(run: &Run, phrases: &[&str]) {
    let mut rest = &run.out[..];
    for phrase in phrases {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no `{phrase}` in {run:?}")).1;
    }
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
fn the_computer_wins_won_games_of_each_kind() {
    for (args, says) in [
        (&["play", "[(2),(2)]"][..], "The unknot came out.\nThe computer wins, as the Unknotter."),
        (
            &["play", "[(3),(1),(3)]", "--as", "unknotter", "--first", "knotter"],
            "came out.\nThe computer wins, as the Knotter.",
        ),
        (&["impartial", "play", "nim(1,2,3)"], "Player 1 has no move.\nThe computer wins, as Player 2."),
        (&["impartial", "play", "chomp(3x4)", "--first", "computer"], "The computer wins, as Player 1."),
        (&["impartial", "play", "nim(2,2)", "--misere"], "Player 2 has no move.\nThe computer wins"),
        (&["partizan", "play", "stalk(BR) + stalk(BR) - 1"], "Left has no move.\nThe computer wins, as Right."),
        (&["partizan", "play", "domineering(3x4) + toads(T.F)"], "Left has no move.\nThe computer wins, as Right."),
        (&["partizan", "play", "^", "--as", "right", "--first", "left"], "The computer wins, as Left."),
    ] {
        assert_says(&run(args, first_moves()), &[says]);
    }
}

#[test]
fn following_the_hints_wins_a_won_game() {
    for args in [
        &["play", "[(3),(1),(3)]"][..],
        &["impartial", "play", "kayles(5) + chomp(2x3) + wythoff(1,2) + *7", "--misere"],
        &["partizan", "play", "stalk(BRG) + {2|1} - 1"],
        &["partizan", "play", "domineering(3x3) + amazons(x.|.o) + clobber(xo) + toads(T.F) + toppling(LRL)"],
    ] {
        let mut typed = String::new();
        loop {
            let game = run(args, format!("{typed}hint\n"));
            let Some((_, hint)) = game.out.split_once("You can win with ") else {
                break assert_says(&game, &["You win"]);
            };
            typed += &format!("{}\n", hint.split(['.', ',']).next().unwrap());
            assert_eq!(game.err, "");
        }
    }
}

#[test]
fn a_mistyped_move_asks_again() {
    let long = "9".repeat(100_000);
    let typed = [b"1+\n1-\n9+\n2\nbanana\n\xff\x1b[2J\n\n", long.as_bytes(), b"\nmoves\n5\n0\n2+\r\n3+"].concat();
    let game = run(&["play", "[(3)]", "--humans"], typed);
    assert_says(&game, &["The knot 3_1 came out.\nThe winner is the Knotter."]);
    for says in ["already resolved", "no crossing 9", "a number alone", "a move such as", "too long", "from 1 to 4"] {
        assert!(game.err.contains(says), "{says}: {}", game.err);
    }
    assert_eq!(game.err.matches("error:").count(), 8);
    assert!(!(game.out + &game.err).contains('\x1b'));
}

#[test]
fn undo_goes_back_to_your_last_turn() {
    let game = run(&["impartial", "play", "nim(3,3)", "--json"], "undo\n1 1\nundo\n2 0\n");
    assert_eq!(game.rows(), [json!({"moves": ["2 0", "1 0"], "winner": "player 2", "knot": null})]);
    assert!(game.err.contains("no move to take back") && game.err.contains("Took back 1 1 and 2 1."), "{game:?}");
    let game = run(&["play", "[(3)]", "--humans", "--json"], "1+\n2+\nundo\n2-\n3-\n");
    assert_eq!(game.rows(), [json!({"moves": ["1+", "2-", "3-"], "winner": "unknotter", "knot": "0_1"})]);
    let game = run(&["impartial", "play", "nim(3,4)", "--first", "computer"], "undo\n");
    assert!(game.err.contains("no move to take back"), "{game:?}");
}

#[test]
fn positions_are_read_as_elsewhere() {
    let game = run(&["play", "4,6,2", "--notation", "dt", "--shadow", "--after", "2+", "--humans"], "help\nquit\n1+\n");
    assert_says(&game, &["open: 1 3\n", "such as 3+", "undo ", "left unfinished"]);
    assert_says(&run(&["play", "knot(4_1)"], ""), &["The knot 4_1 came out", "--shadow"]);
    assert_says(&run(&["play", "[3] + 2*[(3)]"], ""), &["open: 4 5 6 | 7 8 9\n", "left unfinished"]);
    run(&["play", "[(3),x]"], "").assert_fails(2, "^");
    run(&["play", "[(3)]", "--first", "left"], "").assert_fails(2, "you, computer, knotter, unknotter");
    run(&["impartial", "play", "nim(1)", "+", "*"], "").assert_fails(2, "in quotes");
    run(&["play", "4000*[(3)]", "--humans"], "").assert_fails(3, "at most 10000");
    run(&["play", "shadow(braid[(s0*s1)^16])", "--first", "computer"], "").assert_fails(3, "--max-pre");
}

#[test]
fn boards_are_drawn_and_stay_short() {
    let game = run(&["impartial", "play", "chomp(3,2) + nim(2) + knots(2)", "--humans"], "");
    assert_says(&game, &["a b c\n", "1  X # #\n", "2  # #\n", " o o\n", "--&--&--\n"]);
    let huge = format!("chomp(9000x9000) + nim({})", ["4000000000000000000"; 999].join(","));
    let game = run(&["impartial", "play", &huge, "--humans"], "moves\n");
    assert_says(&game, &["to 1000", "and more"]);
    assert!(game.out.lines().count() < 200 && game.out.lines().all(|line| line.chars().count() < 120));
}

#[test]
fn a_graphs_names_stay_text() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("graph.json");
    std::fs::write(&path, r#"{"a": ["b c", "\u001b[2J"], "b c": ["\u001b[2J"]}"#).unwrap();
    let game = run(&["impartial", "play", &format!("graph({};a)", path.display())], "moves\nb c\n");
    assert_says(&game, &["1) 1 b c", "The computer wins"]);
    assert!(!game.out.contains('\x1b'));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_wait_for_a_move() {
    let mut child = spawn(&["play", "[(3)]"]);
    let (mut still_open, mut out) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    still_open.write_all(b"hint\n").unwrap();
    assert!(out.by_ref().lines().any(|line| line.unwrap().contains("> hint")));
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), b"error: interrupted\n".to_vec()));
}

/// The manual's runner can't type, so its games are replayed here from what follows each prompt.
#[test]
fn the_manual_shows_real_games() {
    let blocks = include_str!("../../../../docs/play.md").split("```text\n$ knotctl ").skip(1);
    let games: Vec<_> = blocks.map(|block| block.split("```").next().unwrap().split_once('\n').unwrap()).collect();
    assert!(!games.is_empty());
    for (command, transcript) in games {
        let args: Vec<_> = command.split(' ').map(|word| word.trim_matches('"')).collect();
        let typed: Vec<_> = transcript.lines().filter_map(|line| Some(line.split_once("> ")?.1)).collect();
        assert_eq!(run(&args, typed.join("\n")).out, transcript);
    }
}
