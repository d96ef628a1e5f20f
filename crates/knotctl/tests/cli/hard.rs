//! Huge, deep and badly saved input gets an answer or a refusal that names its cause.

use super::{Run, run};

/// A command with its input on standard input.
fn on(command: &str, input: &str) -> Run {
    run(&command.split(' ').chain(["--file", "-"]).collect::<Vec<_>>(), input)
}

/// A command on `game`, in which `PATH` names a file with these contents.
fn with_file(command: &str, game: &str, contents: &str) -> Run {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("game");
    std::fs::write(&path, contents).unwrap();
    on(command, &game.replace("PATH", &format!("'{}'", path.display())))
}

const GRAPH: (&str, &str) = ("impartial solve", "graph(PATH;a)");
const SET: (&str, &str) = ("impartial sequence --to 1 --json", "subtraction(file(PATH))");
const PICTURE: (&str, &str) = ("partizan value", "hackenbush(file(PATH))");

#[test]
fn a_million_nested_brackets_are_refused() {
    for (command, open, close) in [
        ("solve", "shadow(", ")"),
        ("monoid eval", "{", "}"),
        ("impartial solve", "{", "}"),
        ("impartial solve", "(", ")"),
        ("partizan value", "{", "}"),
        ("partizan value", "-", ""),
        ("partizan value", "Tiny(", ")"),
        ("partizan value", "*:", ""),
    ] {
        let text = format!("{}*{}", open.repeat(1_000_000), close.repeat(1_000_000));
        on(&format!("{command} --memory 4GiB"), &text).assert_fails(3, "at most 200 deep");
    }
}

#[test]
fn a_long_game_is_refused_before_it_is_held() {
    let many = |unit: &str| unit.repeat(200_000);
    for (command, text) in [
        ("impartial solve", format!("nim({}1)", many("1,"))),
        ("impartial canonical", format!("{}*", many("{}+"))),
        ("impartial equiv", format!("*\t{}*", many("*+"))),
        ("impartial quotient", format!("kayles({}1)", many("1,"))),
        ("impartial period", format!("subtraction({{{}1}})", many("1,2,"))),
        ("impartial sequence --to 1", format!("subtraction({{{}1}})", many("1,2,"))),
        ("partizan value", format!("{}1", many("1-"))),
        ("partizan value", format!("stalk({})", many("BR"))),
        ("partizan compare", format!("0\t{{{}1|}}", many("1,"))),
        ("monoid eval", format!("[{}1]", many("1,"))),
    ] {
        on(&format!("{command} --memory 20MiB"), &text).assert_fails(3, "of memory");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_defaults_fit_a_limited_address_space() {
    let script = "ulimit -v 1048576 && exec \"$0\" impartial sequence grundy --to 1e9 --summary --timeout 20s";
    let output = std::process::Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_knotctl")]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(3) && said.contains("raise the limit with --memory"), "{said}");
}

#[test]
fn a_huge_number_is_answered_or_refused() {
    let huge = format!("1{}", "0".repeat(30));
    assert_eq!(on("solve --json", &format!("[({huge}),({huge})]")).rows()[0]["knotter_first"], "unknotter");
    assert_eq!(on("partizan value --json", &huge).rows()[0]["value"], *huge);
    on("impartial solve", &format!("nim({huge})")).assert_fails(3, "at most 4·10^18");
    on(&format!("impartial sequence --summary --to {huge}"), "nim").assert_fails(3, "a heap may be at most");
}

#[test]
fn a_closed_form_summarises_any_number_of_heaps() {
    let sets = "nim\nsubtraction({5..})\nsubtraction({1..999999999})";
    let rows = on("impartial sequence --summary --to 10^18 --json", sets).rows();
    let found: Vec<_> = rows.iter().map(|row| ["last", "max", "zeros"].map(|key| row[key].as_u64().unwrap())).collect();
    let (heap, period) = (10_u64.pow(18), 10_u64.pow(9));
    assert_eq!(found, [[heap, heap, 1], [heap / 5, heap / 5, 5], [0, period - 1, period + 1]]);
}

#[test]
fn a_stalk_that_keeps_turning_green_is_refused() {
    on("partizan value", &format!("stalk({})", "BRG".repeat(33_333))).assert_fails(3, "stretches of green");
    // Neither one long stretch nor many side by side is hard.
    let loops: String = (1..=400).map(|top| format!("0-{top}:G,{top}-{top}:G,")).collect();
    let easy = format!("stalk(B{})\nhackenbush({loops}0-0:B)", "G".repeat(1_000));
    let rows = on("partizan value --json --max-moves 0", &easy).rows();
    assert_eq!([&rows[0]["value"], &rows[1]["value"]], ["1*1000", "1"]);
}

#[test]
fn a_game_file_past_its_limits_is_refused() {
    for (command, game) in [GRAPH, SET, PICTURE] {
        with_file(command, game, &"1\n".repeat(3_500_001)).assert_fails(3, "3500000 names and numbers");
    }
    for (command, game) in [GRAPH, PICTURE] {
        with_file(command, game, &format!("\n{}", "1 ".repeat(40_000))).assert_fails(3, "line 2: a line may take");
    }
}

#[test]
fn a_failed_cell_is_no_comment_and_a_title_gets_advice() {
    for ((command, game), rows) in [(GRAPH, "a,b\n"), (SET, "1\n"), (PICTURE, "0,1,B\n")] {
        with_file(command, game, &format!("{rows}#DIV/0!,1,B\n")).assert_fails(2, "line 2: `#DIV/0!` is a spreadsheet");
        with_file(command, game, &format!("Results of week 12\n{rows}")).assert_fails(2, "needs `#` before it");
        assert_eq!(with_file(command, game, &format!("# Results, not #N/A\n{rows}")).code, 0);
    }
}

#[test]
fn a_thousands_separator_never_splits_a_number() {
    let (command, game) = SET;
    for contents in ["3\n\"1,200\"", "amount\n1,200", "1,050", "1'200", "1\u{a0}200", "\"1 200\""] {
        with_file(command, game, contents).assert_fails(2, "thousands separator");
    }
    for contents in ["1,200", "\"1\",\"200\"", "\"1\"\n200,1", "amount\n1\n200", "{1, 200}"] {
        assert_eq!(with_file(command, game, contents).rows()[0]["ruleset"], "subtraction({1,200})", "{contents}");
    }
}

#[test]
fn csv_holds_no_formula_and_reads_back() {
    let knots = "[-3,(1)] + *\n+>1 -<2 +>3 -<1 +>2 -<3\n";
    let (games, rules) = ("nim(1,2)\n{*0,*2}\n", "0.77\nsubtraction({1,3})\n");
    for (command, good) in [
        ("solve", knots),
        ("info", knots),
        ("monoid eval", knots),
        ("impartial solve", games),
        ("impartial quotient", games),
        ("impartial sequence --to 5", rules),
        ("impartial period --to 200", rules),
        ("partizan value", "-1/2\n+-1\n-2\n-stalk(BG)\n"),
    ] {
        let (command, input) = (format!("{command} --format csv"), format!("{good}=1+1\n@A1\n-A1\n＝A1\n"));
        let table = |text: &str| -> Vec<Vec<String>> {
            csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
        };
        let first = on(&command, &input).out;
        let (rows, again) = (table(&first), table(&on(&command, &first).out));
        assert_eq!([rows.len(), again.len()], [input.lines().count(); 2], "{command}");
        for (row, again) in rows.iter().zip(again) {
            // All but the line number, the error and the label.
            assert_eq!(row[..row.len() - 3], again[..row.len() - 3], "{command}");
            let is_formula =
                |cell: &&String| cell.starts_with(['=', '+', '-', '@', '＝']) && cell.parse::<i64>().is_err();
            assert_eq!(row.iter().find(is_formula), None, "{command}");
        }
    }
}
