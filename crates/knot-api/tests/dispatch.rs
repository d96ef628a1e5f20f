//! What holds for every route.

use knot_api::{Api, Budget, Kind};

#[test]
fn every_route_has_its_own_name_and_answers_or_says_what_it_lacks() {
    let api = Api::default();
    for (name, kind) in Api::routes() {
        assert_eq!(Api::routes().filter(|route| route.0 == name).count(), 1, "{name}");
        let reply = api.answer(name, b"", &Budget::default());
        assert_eq!(reply.status, if kind == Kind::Posted { 400 } else { 200 }, "{name}: {reply:?}");
        serde_json::from_str::<serde_json::Value>(&reply.json).unwrap();
    }
    assert_eq!(api.answer("game/", b"", &Budget::default()).status, 404);
    assert_eq!(api.answer("game", &[b' '; Api::MAX_BODY_BYTES + 1], &Budget::default()).status, 413);
}
