//! Codes on the command line: `convert`, `--notation`, `--shadow` and tables.

use super::{run, solve_file};

#[test]
fn convert_writes_each_target_and_says_what_it_cannot_hold() {
    let cases = [
        ("knot(3_1)", "pd", "PD[X[1,5,2,4],X[3,1,4,6],X[5,3,6,2]]\n", ""),
        ("knot(3_1)", "dt", "DT[4,6,2]\n", "handedness"),
        ("3_1", "gauss", "shadow(Gauss[1,-3,2,-1,3,-2])\n", "which resolution"),
        ("knot(3_1)", "signed-gauss", "Gauss[U1+O3+U2+O1+U3+O2+]\n", ""),
        ("knot(3_1)", "dt-flips", "DT:[(-4,-6,-2)], [1,1,0]\n", ""),
        ("3_1", "regina", "shadow(regina[dabcabcv-])\n", "the crossings' numbers"),
        ("2*[2(1)]", "rational", "2*[2(1)]\n", ""),
    ];
    for (position, target, out, note) in cases {
        let done = run(&["convert", position, "--to", target], "");
        assert!(done.code == 0 && done.out == out && done.err.contains(note), "{done:?}");
        assert_eq!(done.err.is_empty(), note.is_empty());
    }
    let lists = |position| run(&["convert", position, "--to", "pd", "--json"], "").rows()[0]["pd"].to_string();
    assert_eq!([lists("knot(3_1)"), lists("3_1")], ["[[1,5,2,4],[3,1,4,6],[5,3,6,2]]", "null"]);
    run(&["convert", "[2(1)]", "--to", "dt"], "").assert_fails(2, "can't hold");
    run(&["convert", "8_18", "--to", "rational"], "").assert_fails(2, "not a rational");
}

#[test]
fn conversion_keeps_the_class() {
    let names: String = knot_core::NamedKnot::all().take(84).map(|knot| format!("{knot} + 3_1\n")).collect();
    let classes = |list: &str| {
        let rows = run(&["class", "--json", "--file", "-"], list).rows();
        rows.iter().map(|row| row["class"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let expected = classes(&names);
    assert_eq!(expected.len(), 84);
    for target in ["pd", "dt", "gauss", "signed-gauss", "dt-flips", "regina"] {
        assert_eq!(classes(&run(&["convert", "--to", target, "--file", "-"], &names).out), expected, "{target}");
    }
}

#[test]
fn bare_brackets_that_could_be_a_code_get_a_hint() {
    run(&["solve", "[4,6,2]"], "").assert_fails(2, "DT[");
    let answered = run(&["solve", "[4,6,8,2]"], "");
    assert!(answered.code == 0 && answered.err.contains("DT[") && answered.out.contains("--shadow"), "{answered:?}");
    assert!(run(&["solve", "[1,-2,3,-1,2,-3]"], "").err.contains("Gauss["));
    assert_eq!(run(&["solve", "[4,6,2]", "--notation", "dt"], "").err, "");
    assert!(run(&["solve", "--shadow", "[1, -2, 1, -2]"], "").err.contains("braid[…] or add --notation braid"));
    run(&["solve", "-6 -8 -10 -4 -2"], "").assert_fails(2, "--notation dt");
    run(&["solve", "0 0 7 7 0"], "").assert_fails(2, "--notation");
}

#[test]
fn handedness_is_remarked_on_only_where_the_answer_shows_it() {
    assert!(run(&["info", "Knot[3,1]"], "").err.contains("mirror"));
    assert_eq!([run(&["info", "Knot[4,1]"], "").err, run(&["solve", "P(1,1,1)"], "").err], ["", ""]);
}

#[test]
fn a_header_implies_the_notation_and_the_shadow_comes_before_the_moves() {
    let table = "id,DT Notation\n#1,\"[4, 6, 2]\"\n# a comment\n#2,bca\n#3,4 6 2\n#4,4_1\n";
    let shadows = solve_file(table, &["--column", "dt_notation", "--shadow"]).positions();
    assert_eq!(shadows, ["shadow(DT[4,6,2])", "shadow(DT[4,6,2])", "shadow(DT[4,6,2])", "4_1"]);
    assert_eq!(solve_file("[3]", &["--shadow", "--after", "1-"]).positions(), ["[-1(2)]"]);
}

#[test]
fn a_file_without_positions_gets_a_note() {
    let done = solve_file("# nothing\n\n", &[]);
    assert!(done.code == 0 && done.out.is_empty() && done.err.contains("no positions"), "{done:?}");
}

#[test]
fn monoid_atoms_and_codes_do_not_clash() {
    let class = |expression: &str| run(&["monoid", "eval", "--json", expression], "").rows()[0]["class"].clone();
    let mixed = "{K(1/3;2/3;-1/2), U1+O2+U3+O1+U2+O3+, X1425 X3641 X5263, DT[4,6,2], k} + K11n34 + e1 + o1";
    assert_eq!(class(mixed), class("{k} + 11n_34 + e1 + o1"));
    assert!(class(mixed).is_string());
}

#[test]
fn monoid_eval_reads_a_bare_code_in_the_notation_given() {
    let class = |args: &[&str]| run(&[&["monoid", "eval", "--json"], args].concat(), "").rows()[0]["class"].clone();
    // As a DT code this is the trefoil.
    assert_eq!(class(&["[4,6,2] + *", "--notation", "dt"]), class(&["k + *"]));
    // As a braid this is the unknot, and as a list of twist regions it isn't.
    assert_eq!(class(&["[1,2]", "--notation", "braid"]), class(&["u"]));
    assert_eq!(class(&["[1,2]"]), class(&["k"]));
}
