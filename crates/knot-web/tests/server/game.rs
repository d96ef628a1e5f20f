//! The page's own routes, against the solver's plain answers.

use knot_web::Solver;
use serde_json::{Value, json};
use solver_support::Budget;

use crate::Site;

fn each<'a>(list: &'a Value, key: &'a str) -> impl Iterator<Item = &'a Value> {
    list.as_array().unwrap().iter().map(move |item| &item[key])
}

#[test]
fn a_kept_game_agrees_with_the_solver_forward_and_back() {
    let site = Site::new();
    for position in ["[(3),(1),(3)]", "8_18", "2*[(3)] + [1(1),(3)]", "3*[(2),(1),(1),(2)]"] {
        let mut line: Vec<String> = Vec::new();
        let question = |line: &[String]| {
            let player = ["unknotter", "knotter"][line.len() % 2];
            json!({"position": position, "first": "unknotter", "after": line.join(","), "player": player})
        };
        while let Some(next) = site.post("/api/game/best", question(&line)).answer()["move"].as_str() {
            line.push(next.to_owned());
        }
        let winner = &site.post("/api/solve", question(&[])).answer()["unknotter_first"];
        assert_eq!(&site.post("/api/game", question(&line)).answer()["ending"]["winner"], winner);

        for made in (0..line.len()).rev() {
            let ask = |path| site.post(path, question(&line[..made])).answer();
            let (listed, view) = (ask("/api/moves"), ask("/api/game"));
            let winning = listed["moves"].as_array().unwrap().iter().filter(|next| next["wins"] == true);
            let winning: Vec<_> =
                winning.map(|next| format!("{}{}", next["crossing"], next["choice"].as_str().unwrap())).collect();
            assert_eq!(ask("/api/game/winning")["winning"], json!(winning), "{position} after {made}");
            assert_eq!(ask("/api/game/best"), json!({"move": line[made], "wins": !winning.is_empty()}));
            assert_eq!((&view["position"], &view["mover"]), (&listed["position"], &listed["player"]));
            assert_eq!(each(&view["crossings"], "choice").filter(|choice| choice.is_null()).count(), line.len() - made);

            let mut classes = ask("/api/game/classes");
            let summands = classes.as_object_mut().unwrap().remove("summands").unwrap();
            assert_eq!(classes, ask("/api/class"));
            for (position, class) in each(&summands, "position").zip(each(&summands, "class")) {
                assert_eq!(&site.post("/api/class", json!({"position": position})).answer()["class"], class);
            }
        }
    }
    assert_eq!(site.get("/api/status").answer()["games"], 4);
}

#[test]
fn a_summand_that_the_sum_does_not_need_has_its_class_if_that_is_within_the_limits() {
    let large = format!("shadow(braid[{}])", ["1,-2"; 7].join(","));
    let question = json!({"position": format!("[3] + {large}"), "first": "knotter"});
    let alone = Site::new().post("/api/class", json!({"position": large})).answer()["class"].clone();
    for (limit, class) in [(14, alone), (13, Value::Null)] {
        let solver = Solver::default().with_max_precrossings(limit);
        let site = Site::with(|server| server.with_solver(solver), Budget::default());
        let classes = site.post("/api/game/classes", &question).answer();
        assert_eq!(each(&classes["summands"], "class").collect::<Vec<_>>(), [&json!("e1"), &class]);
    }
}

#[test]
fn each_example_has_its_class() {
    let site = Site::new();
    let examples = site.get("/api/monoid/examples").answer();
    assert!(examples.as_array().unwrap().len() >= 12);
    for (position, class) in each(&examples, "position").zip(each(&examples, "class")) {
        assert_eq!(&site.post("/api/class", json!({"position": position})).answer()["class"], class, "{position}");
    }
}

#[test]
fn the_gallery_has_lemma_7_and_every_game_in_it_can_be_played() {
    let site = Site::new();
    let gallery = site.get("/api/gallery").answer();
    assert_eq!(gallery[1]["items"].as_array().unwrap().len(), 6);
    for position in each(&gallery, "items").flat_map(|items| each(items, "position")) {
        let best = site.post("/api/game/best", json!({"position": position, "first": "knotter"})).answer();
        assert!(best["move"].is_string(), "{position}");
    }
}
