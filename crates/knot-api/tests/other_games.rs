//! Knots, Nim, Chomp, Chop and Hackenbush, as the page plays them.

use knot_api::{Api, Budget};
use serde_json::{Value, json};

fn ask(route: &str, body: &Value) -> Value {
    serde_json::from_str(&Api::default().answer(route, body.to_string().as_bytes(), &Budget::default()).json).unwrap()
}

fn with_move(body: &Value, next: &str) -> Value {
    let mut body = body.clone();
    body["moves"].as_array_mut().unwrap().push(next.into());
    body
}

fn texts(list: &Value) -> Vec<String> {
    let mut texts: Vec<String> = serde_json::from_value(list.clone()).unwrap();
    texts.sort();
    texts
}

/// Checks the hint and the working against minimax over the view's own moves, and says whether the mover wins.
fn hackenbush_wins(body: &Value) -> bool {
    let view = ask("hackenbush/game", body);
    let edges = (1..).zip(view["edges"].as_array().unwrap());
    let moves: Vec<_> =
        edges.filter(|(_, edge)| edge["takes"] != json!([])).map(|(number, _)| number.to_string()).collect();
    let winning: Vec<_> = moves.iter().filter(|next| !hackenbush_wins(&with_move(body, next))).cloned().collect();
    assert_eq!(view["is_over"], moves.is_empty(), "{body}");
    assert_eq!(texts(&ask("hackenbush/working", body)["winning"]), winning, "{body}");
    let (best, good) = (ask("hackenbush/best", body), if winning.is_empty() { &moves } else { &winning });
    assert_eq!(best["wins"], !winning.is_empty(), "{body}");
    assert!(best["move"].as_str().map_or(moves.is_empty(), |next| good.iter().any(|it| it == next)), "{body}");
    !winning.is_empty()
}

#[test]
fn hackenbush_hints_agree_with_playing_every_cut() {
    for position in ["stalk(BRG) - stalk(BR)", "hackenbush(0-7:B,7-0:B,0-7:B,7-7:R,7-2:G) + stalk(R)", "stalk()"] {
        for red_first in [false, true] {
            hackenbush_wins(&json!({"position": position, "red_first": red_first, "moves": []}));
        }
    }
}

#[test]
fn an_edge_takes_what_stands_on_it_and_the_rest_stay_in_place() {
    let body = json!({"position": "stalk(BRG) + stalk(RB)", "moves": []});
    let (before, after) = (ask("hackenbush/game", &body), ask("hackenbush/game", &with_move(&body, "1")));
    assert_eq!(before["edges"][0]["takes"], json!([1, 2, 3]));
    for index in 0..5 {
        assert_eq!(after["edges"][index]["path"], before["edges"][index]["path"]);
        assert_eq!(after["edges"][index]["is_standing"], index >= 3);
    }
    assert_eq!(ask("hackenbush/working", &with_move(&body, "1"))["values"], json!(["0", "-1/2"]));
}

#[test]
fn the_pieces_of_a_string_stay_in_order_and_a_bare_one_goes() {
    let position = |moves: &[&str]| ask("impartial/game", &json!({"position": "knots(7,0,1)", "moves": moves}));
    assert_eq!(position(&["1 2 5"])["position"], "knots(2,5,1)");
    assert_eq!(position(&["1 4 2", "3 0"])["position"], "knots(4,2)");
}

#[test]
fn best_play_ends_as_the_working_said_it_would() {
    for position in ["knots(12,5)", "knots(7,4,2)", "nim(3,4,5)", "chomp(3x4) + chop(2x5) + nim(2)", "chop(3x3)"] {
        for misere in [false, true] {
            let mut body = json!({"position": position, "misere": misere, "moves": []});
            let mut mover_wins = ask("impartial/working", &body)["outcome"] == "N";
            while ask("impartial/game", &body)["is_over"] == false {
                let (working, best) = (ask("impartial/working", &body), ask("impartial/best", &body));
                let next = best["move"].as_str().unwrap();
                assert_eq!(best["wins"], mover_wins, "{body}");
                assert_eq!(texts(&working["winning"]).contains(&next.to_owned()), mover_wins, "{body}");
                assert_eq!(working["allemang"]["outcome"] == working["outcome"], misere && position.contains("knots"));
                (body, mover_wins) = (with_move(&body, next), !mover_wins);
            }
            assert_eq!(mover_wins, misere, "{body}");
        }
    }
}

#[test]
fn what_the_page_cannot_play_is_refused() {
    for (route, position, moves, says) in [
        ("impartial/game", "kayles(3)", json!([]), "can draw only"),
        ("impartial/game", "nim(61)", json!([]), "at most 60 counters"),
        ("impartial/best", "knots(4000000000000)", json!([]), "at most 60 knots"),
        ("impartial/working", "chomp(13x2)", json!([]), "at most 12 rows"),
        ("impartial/game", "nim(3,4)", json!(["1 0", "1 0"]), "in move 2"),
        ("hackenbush/game", "stalk(B) + 1/2", json!([]), "can draw only"),
        ("hackenbush/game", "stalk(BR)", json!(["2"]), "no edge `2` that Blue may cut"),
        ("hackenbush/best", "stalk(BR)", json!(["1", "2"]), "in move 2"),
    ] {
        let reply = ask(route, &json!({"position": position, "moves": moves}));
        assert!(reply["error"]["message"].as_str().is_some_and(|message| message.contains(says)), "{reply}");
    }
}

#[test]
fn no_position_opens_a_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for (game, position) in
        [("impartial", format!("graph({file})")), ("hackenbush", format!("hackenbush(file({file}))"))]
    {
        for route in ["game", "best", "working"] {
            let reply = ask(&format!("{game}/{route}"), &json!({"position": position}));
            assert!(reply["error"]["message"].to_string().contains("no file may be named here"), "{reply}");
        }
    }
}
