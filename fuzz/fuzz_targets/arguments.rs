//! The values of knotctl's flags, `--for` families, and the body of a request to knot-api.
//!
//! A family is its parameters and then its template, one a line.
#![no_main]
// These modules are private to their crates, so they are compiled here, and most of what they offer goes unused.
#![allow(dead_code, unused_imports)]

#[path = "../../crates/knotctl/src/flags.rs"]
mod flags;
#[path = "../../crates/knotctl/src/input/mod.rs"]
mod input;
#[path = "../../crates/knotctl/src/limits.rs"]
mod limits;
#[path = "../../crates/knotctl/src/output/mod.rs"]
mod output;
#[path = "../../crates/knotctl/src/progress.rs"]
mod progress;
#[path = "../../crates/knot-api/src/question.rs"]
mod question;

use clap::Parser;
use input::{Inputs, Settings, Source};
use knot_game::Method;
use knot_game::census::Family;
use knotctl_fuzz::read;
use libfuzzer_sys::fuzz_target;
use question::Question;
use solver_support::Bytes;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
}

fuzz_target!(|text: &str| {
    if text.starts_with('{') {
        request(text);
    } else if let Some((parameters, template)) = text.rsplit_once('\n') {
        family(parameters, template);
    } else {
        flag(text);
    }
});

fn flag(text: &str) {
    if let Ok(size) = flags::heap_size(text) {
        assert_eq!(flags::heap_size(&size.to_string()), Ok(size));
    }
    if let Ok((index, count)) = flags::shard(text) {
        assert_eq!(flags::shard(&format!("{index}/{count}")), Ok((index, count)));
    }
    if let Ok(time) = flags::duration(text) {
        assert!(!time.is_zero());
        solver_support::Budget::default().with_timeout(time).check().ok();
    }
    if let Some(Bytes(bytes)) = read(text, text.parse()).filter(|&Bytes(bytes)| bytes < u64::MAX) {
        let Bytes(again) = Bytes(bytes).to_string().parse().unwrap();
        assert!(again.abs_diff(bytes) <= bytes / 16);
    }
    if let Some(method) = read(text, text.parse::<Method>()) {
        assert_eq!(method.to_string().parse(), Ok(method));
    }
    if let Some(family) = read(text, text.parse::<Family>()) {
        assert_eq!(family.to_string().parse(), Ok(family));
    }
    if let Some(notation) = read(text, text.parse::<knot_core::Notation>()) {
        assert_eq!(notation.to_string().parse(), Ok(notation));
    }
}

fn family(parameters: &str, template: &str) {
    // Each fuzzed word is a value of `--for`, or comes after `--`, so none can be `--file`.
    let parameters = parameters.split('\n').map(|parameter| format!("--for={parameter}"));
    let words = ["knotctl".to_owned()].into_iter().chain(parameters).chain(["--".to_owned(), template.to_owned()]);
    let Ok(Arguments { inputs }) = Arguments::try_parse_from(words) else { return };
    let Some(Source::Batch { inputs, .. }) = read(template.trim(), inputs.source(1, Settings::default())) else {
        return;
    };
    let members: Vec<_> = inputs.take(20).map(Result::unwrap).collect();
    assert!(!members.is_empty());
    for member in members {
        assert!(!member.readable().unwrap().text().contains('$'));
        serde_json::to_string(&member.choice()).unwrap();
    }
}

fn request(json: &str) {
    let body: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    let position = body["position"].as_str().unwrap_or(json);
    let Ok(checked) = serde_json::from_str(json) else { return };
    let Some(question) = read(position, Question::new(checked, &solver_support::Context::default())) else {
        return;
    };
    assert_eq!(question.position.precrossings() + question.moves.len(), question.start.precrossings());
    read("", question.max_moves());
    question.note();
}
