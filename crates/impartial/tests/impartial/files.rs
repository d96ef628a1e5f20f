//! Graphs and subtraction sets in the files that other tools write.

use impartial::{Game, HeapRules};
use solver_support::{Error, Result};

fn read<T: std::str::FromStr<Err = Error>>(template: &str, contents: &str) -> Result<T> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    template.replace("PATH", &format!("'{}'", file.path().display())).parse()
}

fn set(contents: &str) -> Result<String> {
    read::<HeapRules>("subtraction(file(PATH))", contents).map(|rules| rules.to_string())
}

/// The names along the only line of play from `start`.
fn line_of_play(contents: &str, start: &str) -> Result<Vec<String>> {
    let next = |game: &Game| {
        assert!(game.options().count() <= 1, "{contents:?}");
        game.options().next()
    };
    let name = |game: Game| game.to_string().rsplit(';').next().unwrap().trim_matches(['"', ')']).to_owned();
    let start = read::<Game>(&format!("graph(PATH;{start})"), contents)?;
    Ok(std::iter::successors(Some(start), next).map(name).collect())
}

#[test]
fn only_the_amounts_join_a_set() {
    for file in [
        "\"\",\"x\"\n\"1\",5\n\"2\",7\n\"3\",9\n",
        "\"x\"\n\"1\" 5\n\"2\" 7\n\"3\" 9\n",
        ",0\n0,5\n1,7\n2,9\n",
        "#,size\n1,5\n2,7\n3,9\n",
        "id size\n1 5\n2 7\n3 9\n",
        "id|size|note\n1|5|2 of them\n2|7|\n3|9|\n",
        "cost;Amount\n1;5\n2;7\n3;9\n",
        "sep=;\nMy set of 2010\n\nV1\n5.0\n7.00\n9.000000e+00\n",
        "Results\namount\n5\n7\n9\n",
        "take away\n5 7\n9\n",
        "take away\n[\n5,\n7,\n9\n]\n",
        "id,amount\n1,5\n# 2,6\n3,7\n4,9\n",
        "\"a\" b\n5\n7\n9\n",
        "5\n..5\n7, 9\n",
    ] {
        assert_eq!(set(file).as_deref(), Ok("subtraction({5,7,9})"), "{file:?}");
    }
    assert_eq!(set("1\n..4\n6.0..\n").unwrap(), "subtraction({1..4,6..})");
}

#[test]
fn a_doubtful_set_names_the_cause() {
    for (file, says) in [
        ("1.000\n", "thousands"),
        ("id,amount\n1,5\n2,7\nTotal,12\n", "a total"),
        ("1\n2.5\n", "not a whole number"),
        ("x\nNA\n3\n", "line 2"),
        ("take 1\n3\n", "line 1"),
        ("my set is 1\n3\n", "line 1"),
    ] {
        assert!(set(file).unwrap_err().to_string().contains(says), "{file:?}: {:?}", set(file));
    }
    assert!(set("p,q\n1,2\n").unwrap_err().help().unwrap().contains("`amount`"));
}

#[test]
fn a_graph_reads_as_tools_export_it() {
    for file in [
        "Source,Target,Weight\na,b,1\nb,c,1\n",
        "a b {}\nb c {'weight': 2, 'colour': 'red'}\n",
        "sep=;\nMy graph\nto;from\nb;a\nc;b # last\n",
        "Moves from start to end\nweight from to\n1 a b\n1 b c\n",
        "\"from\" \"to\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"\n",
        ",0,1\n0,a,b\n1,b,c\n",
        "from|to\na|b\nb|c\n",
        "a|b\nb|c\n",
        "```csv\nfrom,to\na,b\nb,c\n```\n",
    ] {
        assert_eq!(line_of_play(file, "a"), Ok(["a", "b", "c"].map(String::from).to_vec()), "{file:?}");
    }
    for file in ["New York,Boston\nBoston,Room #1 # last\n", "from\tto\nNew York\tBoston\nBoston\tRoom #1\n"] {
        assert_eq!(line_of_play(file, "New York").unwrap(), ["New York", "Boston", "Room #1"]);
    }
    assert_eq!(line_of_play("1,2.0\n2,3.0\n", "1").unwrap(), ["1", "2", "3.0"]);
    assert_eq!(line_of_play("1,２\n2,3E+00\n3,4\n", "1").unwrap(), ["1", "2", "3", "4"]);
}

#[test]
fn names_that_look_like_something_else_stay_names() {
    assert_eq!(line_of_play("a source\nsource target\n", "a").unwrap(), ["a", "source", "target"]);
    assert_eq!(line_of_play("a|b c\nc {}\n", "a|b").unwrap(), ["a|b", "c", "{}"]);
    assert_eq!(line_of_play("1 1.0\n1.0 1.1\n", "1").unwrap(), ["1", "1.0", "1.1"]);
    assert!(line_of_play("a b\nb c,d\n", "a").is_err());
}

#[test]
fn only_a_title_gets_the_hint_about_titles() {
    let help = |file| line_of_play(file, "a").unwrap_err().help().unwrap_or_default().to_owned();
    assert!(help("My own game\na b\n").contains("title"));
    assert!(help("start,middle,1\nmiddle,end,1\n").contains("`from`, `to`"));
    for file in ["start middle\nmiddle end more\n", "start middle end\n", "from,to\nstart\n"] {
        assert_eq!(help(file), "", "{file:?}");
    }
}

#[test]
fn a_recurring_octal_code_is_refused_as_such() {
    for code in
        ["0.777...", "0.77…", "0.(7)", ".[37]", "0.7\u{305}", r"0.\overline{7}", "4.3 recurring", "octal(0.3..)"]
    {
        assert!(code.parse::<HeapRules>().unwrap_err().to_string().contains("only finite"), "{code}");
    }
}
