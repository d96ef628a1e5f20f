//! `game(PATH;START)`.

use std::io::{self, Read};
use std::sync::Arc;

use impartial::{Budget, Game, Play, Result};
use serde_json::{Map, json};
use solver_support::{Context, ErrorKind, Files};

struct OneFile(String);

impl Files for OneFile {
    fn open(&self, _name: &str) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(io::Cursor::new(self.0.clone())))
    }
}

fn read(text: &str, file: &str) -> Result<Game> {
    Game::parse_in(text, &Context::new(&Budget::default()).with_files(Arc::new(OneFile(file.to_owned()))))
}

fn moves(file: &str) -> Vec<String> {
    read("game(f;a)", file).unwrap().turns().map(|turn| turn.name).collect()
}

#[test]
fn kayles_from_a_file_is_kayles() {
    let options = |heap: u64| {
        let left = [1, 2].into_iter().filter_map(move |taken| heap.checked_sub(taken));
        left.flat_map(|left| (0..=left).map(move |piece| json!([piece, left - piece]))).collect()
    };
    let file = json!((0..=10).map(|heap| (heap.to_string(), options(heap))).collect::<Map<_, _>>()).to_string();
    for (heap, play) in (0..=10).flat_map(|heap| [(heap, Play::Normal), (heap, Play::Misere)]) {
        let facts = |game: Game| {
            let solution = impartial::solve(&game, play, 0, &Budget::default()).unwrap();
            (
                solution.outcome,
                solution.winning_moves,
                impartial::canonical(&game, play, &Budget::default()).unwrap().form,
            )
        };
        let own = read(&format!("game(f;{heap}) + *2"), &file).unwrap();
        assert_eq!(facts(own), facts(format!("kayles({heap}) + *2").parse().unwrap()));
    }
}

#[test]
fn moves_are_read_however_they_are_written() {
    assert_eq!(moves(r#"{"a": [["b","c"], "d", [], ["c","b"], ["d"]]}"#), ["*0", "b + c", "d"]);
    assert_eq!(moves(r#"{"a": ["b"], "a": [" c "]}"#), ["b", "c"]);
    assert_eq!(moves(r#"{"a": {"Left": ["b"], "right": [["b"]]}, "unreached": {"left": ["a"]}}"#), ["b"]);
    assert_eq!(moves(r#"{"a": [2.0, 2, "b+c"], "2": [], "b+c": []}"#), ["2", "b+c"]);
    let game = read("game(f;a)", r#"{"a": [["b","c)"]]}"#).unwrap();
    assert_eq!(game.read_move("b+c)").unwrap().to.to_string(), r#"game(f;b) + game(f;"c)")"#);
}

#[test]
fn a_fault_is_shown_with_its_place() {
    for (file, says) in [
        (
            "{\"a\": [\"b\"],\n\"b\": [[\"x\",\"c\"]],\n\"c\": {\"right\": [\"b\"]}}",
            "line 2: the moves have a cycle, so play need not end: b -> c -> b",
        ),
        ("{\"a\": [\n\"h1+h2\"]}", "line 2: `h1+h2` looks like a sum"),
        ("{\n\n\"a\": \"b\"}", "line 3: the moves from `a` must be a list"),
        (r#"{"a": [[["b"]]]}"#, "expected a position's name"),
        (r#"{"a": [null]}"#, "found `null`"),
        (r#"{"a": {"lfet": []}}"#, "`lfet`"),
        (r#"{"a": ["b"], "b": {"left": ["c"]}}"#, "different moves from `b`"),
        ("{\"a\": [\n\"b\",]}", "line 2"),
        ("a b", "line 1"),
        ("{}", "no position `a`"),
    ] {
        let error = read("game(f;a)", file).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Input && error.span().is_some() && error.to_string().contains(says),
            "{error}"
        );
    }
    let forbidden = Game::parse_in("game(Cargo.toml;a)", &Context::new(&Budget::default())).unwrap_err();
    assert!(forbidden.to_string().contains("no file may be named"));
}

#[test]
fn a_long_line_of_play_needs_no_recursion() {
    let file = json!((1..=50_001).map(|heap| (heap.to_string(), json!([heap - 1]))).collect::<Map<_, _>>());
    assert_eq!(impartial::grundy(&read("game(f;50001)", &file.to_string()).unwrap(), &Budget::default()), Ok(1));
}

#[test]
fn a_graph_remarks_once_on_a_name_like_a_sum() {
    let remarks = |file| read("graph(f;a) + graph(f;a)", file).unwrap().remarks();
    assert!(matches!(&remarks(r#"{"a": ["h1+h2"]}"#)[..], [only] if only.contains("`h1+h2` is one position")));
    assert!(remarks("a c++\na 1e+05").is_empty());
}
