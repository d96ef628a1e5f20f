//! The linking, smoothing and region games, as the page plays them.

use knot_api::{Api, Budget};
use serde_json::{Value, json};

fn ask(route: &str, body: &Value) -> Value {
    let reply = Api::default().answer(&format!("diagram/{route}"), body.to_string().as_bytes(), &Budget::default());
    serde_json::from_str(&reply.json).unwrap()
}

/// Checks the hint and the working against minimax over the view's own moves, and says whether `mover` wins.
fn wins(body: &Value, [mover, other]: [&str; 2]) -> bool {
    let view = ask("game", body);
    if view["is_over"] == true {
        assert!(view["ending"]["result"].is_string(), "{body}");
        assert_eq!(ask("best", body)["move"], Value::Null, "{body}");
        return view["ending"]["winner"].as_str().unwrap() == mover;
    }
    let moves: Vec<_> =
        view["sites"].as_array().unwrap().iter().flat_map(|site| site["moves"].as_array().unwrap()).collect();
    let is_winning = |next: &&Value| {
        let mut body = body.clone();
        body["moves"].as_array_mut().unwrap().push((*next).clone());
        !wins(&body, [other, mover])
    };
    let winning: Vec<_> = moves.iter().copied().filter(is_winning).collect();
    let expected = json!({ "total_moves": moves.len(), "winning": winning, "truncated": false });
    assert_eq!(ask("working", body), expected, "{body}");
    let best = ask("best", body);
    assert_eq!(best["wins"], !winning.is_empty(), "{body}");
    assert!((if winning.is_empty() { &moves } else { &winning }).contains(&&best["move"]), "{body}");
    !winning.is_empty()
}

#[test]
fn hints_agree_with_playing_every_move() {
    let games = [
        (json!({ "game": "linking", "position": "[(4)]", "moves": ["1+", "2-"] }), ["linker", "unlinker"]),
        (json!({ "game": "smoothing", "position": "[(3)]", "moves": [] }), ["knot", "link"]),
        (json!({ "game": "region", "position": "[3]", "moves": ["1o", "2x"] }), ["knotter", "unknotter"]),
    ];
    for (mut body, [one, other]) in games {
        for players in [[one, other], [other, one]] {
            body["first"] = players[0].into();
            wins(&body, players);
        }
    }
}

#[test]
fn a_split_link_with_a_knot_in_it_wins_only_for_the_goal_split() {
    for (goal, winner) in [("unlink", "linker"), ("split", "unlinker")] {
        let body = json!({ "game": "linking", "goal": goal, "position": "BR[3,{1,1,1}]", "first": "linker" });
        assert_eq!(ask("game", &body)["ending"]["winner"], winner);
    }
}

#[test]
fn a_refusal_points_at_its_cause_and_names_the_games_that_fit() {
    let cases = [
        (json!({ "position": "4_1" }), "it fits the knotting game or the smoothing game"),
        (json!({ "position": "knot(4_1)" }), "it fits the region game"),
        (json!({ "position": "link(L2a1)", "game": "smoothing" }), "its shadow fits the linking game or the smoothing"),
        (json!({ "position": "BR[4,{1}]" }), "no game fits it"),
        (json!({ "position": "[(202)]" }), "at most 200"),
        (json!({ "moves": ["1+", "1-"] }), "in move 2"),
        (json!({ "moves": ["1+,2+"] }), "should be one move"),
        (json!({ "first": "knot" }), "players are linker and unlinker"),
        (json!({ "game": "smoothing", "goal": "split" }), "only the linking game"),
        (json!({ "game": "knotting" }), "its own routes"),
    ];
    for (change, expected) in cases {
        let mut body = json!({ "game": "linking", "position": "L2a1", "first": "linker" });
        body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let reply = ask("game", &body);
        assert!(reply["error"]["message"].as_str().is_some_and(|text| text.contains(expected)), "{body}: {reply}");
    }
}

#[test]
fn every_game_that_is_offered_has_a_move() {
    for (position, count) in [("L5a1", 2), ("link(L5a1)", 2), ("[1(1)]", 2), ("knot(3_1)", 3), ("L6a4", 1)] {
        let fits = ask("fitting", &json!({ "position": position }));
        assert_eq!(fits.as_array().map(Vec::len), Some(count), "{position}: {fits}");
        for fit in fits.as_array().unwrap() {
            let first = match fit["game"].as_str().unwrap() {
                "knotting" => continue,
                "linking" => "linker",
                "smoothing" => "link",
                _ => "knotter",
            };
            let body = json!({ "game": fit["game"], "position": fit["position"], "first": first });
            assert_eq!(ask("game", &body)["is_over"], false, "{body}");
        }
    }
}
