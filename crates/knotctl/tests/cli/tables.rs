//! Tables and lists as other tools write them.

use serde_json::json;

use crate::{run, solve_file};

const BOTH: [&str; 2] = ["[(3)]", "[(2),(2)]"];

#[track_caller]
fn assert_reads_both(file: &str, flags: &[&str]) {
    let run = solve_file(file, flags);
    assert_eq!((run.positions(), run.code), (BOTH.map(String::from).to_vec(), 0), "{file:?}: {run:?}");
}

fn determinants(file: &str, flags: &[&str]) -> Vec<u64> {
    let run = run(&[&["info", "--json", "--file", "-"], flags].concat(), file);
    assert_eq!(run.code, 0, "{file:?}: {run:?}");
    run.rows().iter().map(|row| row["determinant"].as_u64().unwrap()).collect()
}

#[test]
fn bars_separate_cells_but_not_options() {
    assert_reads_both("id|position|note\n1|[(3)]|a, b\n2|[(2),(2)]|\n", &[]);
    assert_reads_both("| position | note |\n| :-- | --- |\n| [(3)] | a |\n| [(2),(2)] | b |\n", &[]);
    for file in ["{1|0}\n{0|1}\n", "position\n{1|0}\n{0|1}\n", "id|position\na|{1|0}\nb|{0|1}\n"] {
        let rows = run(&["partizan", "value", "--json", "--file", "-"], file).rows();
        assert_eq!(rows.iter().map(|row| &row["outcome"]).collect::<Vec<_>>(), ["N", "L"], "{file:?}");
    }
}

#[test]
fn a_second_header_is_skipped() {
    let table = "name|category|best_code|volume\nName|Category|Shadow|Volume\na|1|[(3)]|0\nb|2|[(2),(2)]|2\n";
    assert_reads_both(table, &["--column", "best_code"]);
    assert_reads_both("a,b,c,position\na,b,c,[(3)]\nd,e,f,[(2),(2)]\n", &[]);
}

#[test]
fn a_column_has_a_number_with_or_without_a_header() {
    for file in [
        "a,[(3)]\nb,[(2),(2)]\n",
        "1,[(3)]\n2,[(2),(2)]\n",
        "2;[(3)];x, y\n3;[(2),(2)];z\n",
        "a,[(3)],\"x;y\"\nb,\"[(2),(2)]\",\n",
        "sep=|\nMy shadows\n\nid|shadow\na|[(3)]\nb|[(2),(2)]\n",
        "id\tposition\na\t[(3)]\nid\tposition\nb\t[(2),(2)]\n",
        // These headers have the name.
        "2,note\n[(3)],a\n[(2),(2)],b\n",
        ",0,1,2\n0,a,b,[(3)]\n1,c,d,[(2),(2)]\n",
    ] {
        assert_reads_both(file, &["--column", "2"]);
    }
    assert_reads_both("[(3)]\n[(2),(2)]\n", &["--column", "1"]);
    assert_eq!(determinants("id,dt_code\na,4 6 8 2\n", &["--column", "2"]), [5]);
    solve_file("a,[(3)]\n", &["--column", "3"]).assert_fails(2, "has no column 3");
    solve_file("a,[(3)]\n", &["--column", "0"]).assert_fails(2, "count from 1");
}

#[test]
fn a_table_with_no_header_names_the_flag() {
    let run = solve_file("a,[(3)]\nb,[(2),(2)]\n", &[]);
    run.assert_fails(2, "--column 2");
    assert_eq!(run.out, "");
    solve_file("[(3)],a\n", &[]).assert_fails(2, "--column NUMBER");
    assert!(!solve_file("4,6,2\n", &[]).err.contains("--column"));
    assert_eq!(["3_1\t+\t[(3)]\n", "DT\t[4,6,2]\n"].map(|list| solve_file(list, &[]).code), [0, 0]);
}

#[test]
fn one_column_needs_no_flag() {
    assert_reads_both("shadow\n[(3)]\n\"[(2),(2)]\"\n", &[]);
    assert_reads_both("\"\",\"x\"\n\"1\",\"[(3)]\"\n\"2\",\"[(2),(2)]\"\n", &[]);
    assert_eq!(determinants("My knots\ndt_code\n4,6,2\n\"4 6 8 2\"\n", &[]), [3, 5]);
    assert!(solve_file("shadow\n[(3)]\n", &[]).err.contains("`shadow` is taken for a header"));
    assert_eq!(solve_file("shadow\n", &[]).code, 2);
    let rulesets = run(&["impartial", "sequence", "--to", "3", "--json", "--file", "-"], "knots\n0.77\n").rows();
    assert_eq!(rulesets.iter().map(|row| &row["ruleset"]).collect::<Vec<_>>(), ["knots", "kayles"]);
}

#[test]
fn a_label_goes_with_its_answer() {
    let list = "first = [(3)]\n[(2),(2)]\n+bad := [(3)\n";
    let labels: Vec<_> = solve_file(list, &[]).rows().iter().map(|row| row["label"].clone()).collect();
    assert_eq!(labels, [json!("first"), json!(null), json!("+bad")]);
    assert!(run(&["solve", "--file", "-"], list).out.starts_with("first: "));
    let table = run(&["solve", "--format", "csv", "--file", "-"], list).out;
    let last_cells: Vec<_> = table.lines().map(|row| row.rsplit(',').next().unwrap()).collect();
    assert_eq!(last_cells, ["label", "first", "", "'+bad"]);
    assert_eq!(determinants("trefoil = 4,6,2\nother = 4,6,2\n", &["--notation", "dt"]), [3, 3]);
}

#[test]
fn rows_of_four_labels_are_one_diagram() {
    let pd = ["--notation", "pd"];
    assert_eq!(determinants("1 5 2 4\n# next\n3 1 4 6\n\n5 3 6 2\n", &pd), [3]);
    assert_eq!(determinants("1,5,2,4,+1\r\n3,1,4,6,+1\r\n5,3,6,2,+1\r\n", &pd), [3]);
    assert_eq!(determinants("4 6 8 2\n4 6 8 2\n", &["--notation", "dt"]), [5, 5]);
    assert_eq!(determinants(&"[[1,5,2,4],[3,1,4,6],[5,3,6,2]]\n".repeat(2), &pd), [3, 3]);
}

#[test]
fn other_formats_are_refused_once() {
    for (file, says) in [
        ("0.\t0.\t0.\n2.\t0.\t1.\n2.\t3.\t0.\n", "3D coordinates"),
        ("x,y,z\n0,0,0\n1.5,0,0\n1,1e-1,0.5\n", "3D coordinates"),
        ("index x y z\n1 0.1 0.2 0.3\n2 0.4 -0.5 -0.6\n3 0.7 0.8 0.9\n", "3D coordinates"),
        ("pdstor\nnelts 1/1 (claimed/actual) nhashes 1\n\npd abc 1\nnv 3\n", "pdstor"),
    ] {
        let run = solve_file(file, &[]);
        run.assert_fails(2, says);
        assert_eq!((run.out.as_str(), run.err.matches("error").count()), ("", 1), "{run:?}");
    }
    assert_eq!(run(&["partizan", "value", "--file", "-"], "1 -0.5 +0\n".repeat(3)).code, 0);
}

#[test]
fn each_parameter_has_a_column_of_its_own() {
    let table = run(&["class", "[($a),($x)]", "--for", "a=1..2", "--for", "x=3", "--format", "csv"], "").out;
    let rows: Vec<_> = table.lines().collect();
    assert!(rows[0].starts_with("parameters,") && rows[0].ends_with(",error,a,parameters.x"), "{table}");
    assert!(rows[1].ends_with(",1,3") && rows[2].ends_with(",2,3"), "{table}");
}
