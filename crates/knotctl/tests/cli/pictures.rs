//! `draw`, `partizan draw` and `sequence --plot`.

use std::fs;

use super::run;

/// What the command writes to a file with this extension. The file's name is the last argument.
fn written(args: &[&str], extension: &str) -> Vec<u8> {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("picture").with_extension(extension);
    let outcome = run(&[args, &[path.to_str().unwrap()]].concat(), "");
    assert_eq!(outcome.code, 0, "{outcome:?}");
    fs::read(path).unwrap()
}

fn picture(args: &[&str], extension: &str) -> String {
    String::from_utf8(written(args, extension)).unwrap()
}

/// The texts that aren't labels, which start with a digit and have no space.
fn captions(svg: &str) -> Vec<&str> {
    texts(svg)
        .into_iter()
        .filter(|text| text.contains(' ') || !text.starts_with(|c: char| c.is_ascii_digit()))
        .collect()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>").filter_map(|part| part.rsplit_once("<text")?.1.split_once('>')).map(|(_, text)| text).collect()
}

#[test]
fn precrossings_are_dots_and_moves_remove_them() {
    let dots = |args: &[&str]| picture(&[&["draw"], args, &["-o"]].concat(), "SVG").matches("<circle").count();
    assert_eq!([dots(&["8_18"]), dots(&["8_18", "--after", "2+,5-"]), dots(&["knot(8_18)"])], [8, 6, 0]);
}

#[test]
fn the_marks_are_the_winning_moves() {
    let svg = picture(&["draw", "[2(1),(2)]", "--player", "unknotter", "--labels", "-o"], "svg");
    let moves = run(&["moves", "[2(1),(2)]", "--player", "unknotter", "--json"], "").rows();
    let wins = |crossing: u32, choice: &str| {
        let mut moves = moves[0]["moves"].as_array().unwrap().iter();
        moves.any(|next| next["crossing"] == crossing && next["choice"] == choice && next["wins"] == true)
    };
    let label = |crossing| {
        let sign = ["", "−", "+", "±"][2 * usize::from(wins(crossing, "+")) + usize::from(wins(crossing, "-"))];
        format!("{crossing}{sign}")
    };
    assert_ne!(moves[0]["winning_moves"], 0);
    assert_eq!(texts(&svg), (1..=5).map(label).collect::<Vec<_>>());
}

#[test]
fn a_strip_has_a_frame_for_each_move_and_the_right_end() {
    for (args, sites, end) in [
        (&["8_18"][..], 8, ["knotted:", "Knotter wins"]),
        (&["[(3)]"], 3, ["unknotted:", "Unknotter wins"]),
        (&["3_1", "--game", "smoothing", "--player", "knot"], 3, ["one circle:", "Knot wins"]),
        (&["[(2)]", "--game", "linking"], 2, ["the unlink:", "Unlinker wins"]),
    ] {
        let svg = picture(&[&["draw"], args, &["--line", "-o"]].concat(), "svg");
        assert_eq!(captions(&svg)[sites + 1..], end, "{args:?}");
        assert_eq!(texts(&svg).len() - captions(&svg).len(), sites * (sites + 1), "each frame is numbered");
    }
}

#[test]
fn a_given_line_is_drawn_in_the_given_columns() {
    let args =
        ["draw", "knot(4_1)", "--game", "region", "--after", "6o", "--moves", "2x,1o,3x", "--columns", "2", "-o"];
    let svg = picture(&args, "svg");
    assert_eq!(captions(&svg), ["Knotter to move", "Knotter plays 2x", "Unknotter plays 1o", "Knotter plays 3x"]);
    let place =
        |caption: &&str| svg.lines().find(|line| line.contains(caption)).unwrap().split('"').collect::<Vec<_>>();
    let places: Vec<_> = captions(&svg).iter().map(place).map(|parts| (parts[1], parts[3])).collect();
    let ((left, top), (right, bottom)) = (places[0], places[3]);
    assert!(left != right && top != bottom && places[1..3] == [(right, top), (left, bottom)], "{places:?}");
    assert!(texts(&svg).ends_with(&["1o", "2x", "3x", "4", "5", "6o", "Knotter plays 3x"]));
}

#[test]
fn the_marks_of_each_game_are_its_winning_moves() {
    for (position, game, player, signs) in [
        ("[1(1),(1),(2)]", "linking", "linker", ["+", "−", "±"]),
        ("3_1", "smoothing", "link", ["A", "B", "AB"]),
        ("knot(3_1)", "region", "unknotter", ["x", "o", "xo"]),
    ] {
        let args = [position, "--game", game, "--player", player];
        let svg = picture(&[&["draw"], &args[..], &["--labels", "-o"]].concat(), "svg");
        let moves = |label: &str| {
            let (number, sign) = label.split_at(1);
            let is_marked = |mark: &&&str| [**mark, signs[2]].contains(&sign);
            signs[..2]
                .iter()
                .filter(is_marked)
                .map(|mark| format!("{number}{mark}").replace('−', "-"))
                .collect::<Vec<_>>()
        };
        let marked: Vec<_> = texts(&svg).into_iter().flat_map(moves).collect();
        let listed = run(&[&["moves"], &args[..]].concat(), "").out;
        assert!(listed.contains(&format!("Winning moves: {}\n", marked.join(" "))), "{marked:?} {listed}");
    }
}

#[test]
fn any_link_is_drawn_with_a_style_for_each_component() {
    let svg = picture(&["draw", "L6a4", "--link", "--after", "1+", "-o"], "svg");
    assert_eq!((svg.matches("<circle").count(), svg.matches("<path").count()), (5, 5));
}

#[test]
fn each_kind_of_picture_comes_in_each_format() {
    for args in [
        &["draw", "7_4 + [(3)]", "-o"][..],
        &["partizan", "draw", "stalk(BRG) - hackenbush(0-1:B,1-1:R)", "-o"],
        &["partizan", "draw", "amazons(x.|#o) - toppling(LE)", "--labels", "-o"],
        &["partizan", "temperature", "{3||2|-1}", "--plot"],
        &["impartial", "sequence", "kayles", "--to", "200", "--summary", "--plot"],
    ] {
        for (extension, end) in [("svg", "</svg>"), ("tikz", "\\end{tikzpicture}"), ("tex", "\\end{document}")] {
            assert!(picture(args, extension).trim_end().ends_with(end), "{args:?} {extension}");
        }
        let (png, svg) = (written(args, "png"), picture(args, "svg"));
        let width: f64 = svg.split("width=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap();
        let pixels = u32::from_be_bytes(png[16..20].try_into().unwrap());
        assert!(png.starts_with(b"\x89PNG") && (f64::from(pixels) - 3.0 * width).abs() < 2.0, "{args:?}");
    }
}

#[test]
fn a_refusal_leaves_the_file_alone() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("kept.svg");
    fs::write(&path, "kept").unwrap();
    let name = path.to_str().unwrap();
    run(&["draw", "[(2)]", "-o", name], "").assert_fails(2, "link");
    run(&["draw", "[(1000000000001)]", "-o", name], "").assert_fails(3, "at most");
    run(&["draw", "[(61)]", "--line", "-o", name], "").assert_fails(3, "strip");
    run(&["partizan", "draw", "1/2", "-o", name], "").assert_fails(2, "stalk");
    run(&["draw", "3_1", "-o", "picture.gif"], "").assert_fails(2, ".svg, .png, .tikz or .tex");
    run(&["draw", "3_1", "--game", "linking", "-o", name], "").assert_fails(2, "--game smoothing");
    run(&["draw", "3_1", "--moves", "1+,1-", "-o", name], "").assert_fails(2, "crossing 1");
    run(&["draw", "3_1", "--moves", "1A", "-o", name], "").assert_fails(2, "--moves");
    run(&["draw", "3_1", "--columns", "2", "-o", name], "").assert_fails(2, "--line");
    run(&["draw", "3_1", "--line", "--link", "-o", name], "").assert_fails(2, "--link");
    assert_eq!(fs::read_to_string(path).unwrap(), "kept");
}

#[test]
fn a_batch_is_one_sheet_in_order() {
    let family = ["draw", "[($a),(2)]", "--for", "a=3,1,2", "-o"];
    assert_eq!(texts(&picture(&family, "svg")), ["a=3", "a=1", "a=2"]);
    let stalks = picture(&["partizan", "draw", "hackenbush(0-$n:B)", "--for", "n=1..2", "-o"], "svg");
    assert!(texts(&stalks).into_iter().filter(|text| text.contains('=')).eq(["n=1", "n=2"]));
    run(&["draw", "[($a)]", "--for", "a=1..1000000000", "-o", "never.svg"], "").assert_fails(3, "sheet");
}

#[test]
fn a_name_with_a_dollar_gives_each_picture_a_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = |name: &str| directory.path().join(name).to_str().unwrap().to_owned();
    let dots = |name: &str| fs::read_to_string(path(name)).unwrap().matches("<circle").count();
    let family = |name: &str| run(&["draw", "[($a)]", "--for", "a=3..5", "-o", &path(name)], "");
    let list = |name: &str| run(&["draw", "--file", "-", "-o", &path(name)], "../up = 4_1\nx = 5_2\nx = 3_1\n");
    family("$b.svg").assert_fails(2, "`$b`");
    list("$label.svg").assert_fails(2, "two pictures");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
    assert_eq!([family("k-${a}.svg").code, list("$label$line.svg").code], [0, 0]);
    assert_eq!(["k-3.svg", "k-5.svg", "___up1.svg", "x2.svg", "x3.svg"].map(dots), [3, 5, 4, 5, 3]);
}
