//! The routes for drawings, random shadows, other readings, reductions and saved pictures.

use knot_api::{Api, Budget};
use serde_json::{Value, json};

fn ask(route: &str, body: Value) -> Value {
    let reply = Api::default().answer(route, body.to_string().as_bytes(), &Budget::default().with_threads(1));
    serde_json::from_str(&reply.json).unwrap()
}

fn refusal(route: &str, body: Value) -> String {
    ask(route, body)["error"]["message"].as_str().expect("it is refused").to_owned()
}

#[test]
fn a_drawing_stands_for_a_position_unless_it_has_a_flaw() {
    let traced = ask("shadow/sketch", json!({"points": [[0, 0], [200, 200], [200, 0], [0, 200]]}));
    assert_eq!((traced["crossings"].as_array().unwrap().len(), &traced["flaws"]), (1, &json!([])));
    let drawing = &traced["drawing"];
    let view = ask("game", json!({"drawing": drawing, "first": "knotter", "after": "1+"}));
    assert_eq!(view["ending"], json!({"winner": "unknotter", "knot": "0_1"}));
    assert_eq!(ask("class", json!({"drawing": drawing}))["class"], "o0");
    assert!(refusal("class", json!({"drawing": drawing, "position": "3_1"})).contains("not both"));
    assert!(refusal("class", json!({"drawing": "1mamama"})).contains("cut short"));

    let flat = ask("shadow/sketch", json!({"points": [[0, 0], [200, 0], [200, 4], [0, 4]]}));
    assert_eq!((&flat["flaws"][0]["message"], &flat["drawing"]), (&json!("two strands nearly touch"), &Value::Null));
}

#[test]
fn a_random_shadow_has_its_size_and_follows_its_seed() {
    let random = |seed: u64| ask("shadow/random", json!({"crossings": 11, "seed": seed}));
    assert_eq!(ask("solve", random(1))["precrossings"], 11);
    assert_eq!(random(1), random(1));
    assert_ne!(random(1), random(2));
    assert!(refusal("shadow/random", json!({"crossings": 2, "seed": 0})).contains("at least 3"));
}

#[test]
fn other_readings_are_offered_even_for_a_text_that_is_refused() {
    for (typed, other) in [("[43]", "conway[43]"), ("[4,6,2]", "DT[4,6,2]")] {
        let remarks = ask("remarks", json!({"position": typed}));
        assert!(remarks.as_array().unwrap().iter().any(|remark| remark["reading"]["position"] == other), "{remarks}");
    }
    assert_eq!(ask("remarks", json!({"position": "[(3)]"})), json!([]));
}

#[test]
fn a_reduction_keeps_the_game_s_numbers() {
    let why = ask("game/why", json!({"position": "[(3),(1),(3)]", "first": "unknotter", "after": "5+,7-"}));
    assert_eq!((&why["reason"], &why["winner"]), (&json!("core"), &json!("unknotter")));
    let stages = why["stages"].as_array().unwrap();
    assert_eq!((&stages[0]["removal"], &stages[0]["removed"]), (&json!("cancelling"), &json!([5, 7])));
    assert!(stages[1]["svg"].as_str().unwrap().contains(">6</text>"));
    let mut removed: Vec<_> = stages.iter().flat_map(|stage| stage["removed"].as_array().unwrap()).collect();
    removed.sort_by_key(|number| number.as_u64());
    assert_eq!(json!(removed), json!([1, 2, 3, 4, 5, 6, 7]));
    assert!(refusal("game/why", json!({"position": "[(61)]", "first": "knotter"})).contains("60"));
}

#[test]
fn a_saved_picture_shows_the_moves_and_perhaps_the_numbers() {
    let saved = ask("game/picture", json!({"position": "[(3)]", "first": "knotter", "after": "2+"}));
    let count = |kind: &str, format: &str, part| saved[kind][format].as_str().unwrap().matches(part).count();
    assert_eq!([count("plain", "svg", "<circle"), count("plain", "svg", "<text")], [2, 0]);
    assert_eq!([count("numbered", "svg", "<text"), count("numbered", "tikz", "\\node")], [3, 3]);
}
