//! Asks for the Knotter's best move after the Unknotter has opened.

use knot_api::{Api, Budget};

fn main() {
    let body = br#"{"position": "8_18", "first": "unknotter", "after": "1+"}"#;
    print!("{}", Api::default().answer("game/best", body, &Budget::default()).json);
}
