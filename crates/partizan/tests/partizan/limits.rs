//! Large inputs under small budgets.

use std::time::Duration;

use partizan::{Budget, CanonicalForm, Context, Games, Picture, Position, Result};
use solver_support::{ErrorKind, Limit};

fn evaluate(text: &str, budget: &Budget) -> Result<partizan::Evaluation> {
    let mut games = Games::new(budget);
    partizan::evaluate(&Position::parse_in(text, &Context::new(budget), &mut games)?, usize::MAX, &mut games)
}

fn limit<T>(result: Result<T>) -> Option<Limit> {
    if let ErrorKind::Limit(limit) = result.err()?.kind() { Some(limit) } else { None }
}

#[test]
fn every_kind_of_long_input_obeys_memory_and_time() {
    let (small, late) = (Budget::default().with_memory(1 << 20), Budget::default().with_timeout(Duration::ZERO));
    let repeated = |part: &str, between: &str| vec![part; 50_000].join(between);
    let pictures = [
        repeated("stalk()", "+"),
        format!("stalk({})", repeated("G", "")),
        format!("hackenbush({})", repeated("0-1:G", ",")),
    ];
    let others = [repeated("1", "+"), format!("{{{}|}}", repeated("*", ",")), format!("nim({})", repeated("1", ","))];
    for (budget, expected) in [(&small, Limit::Memory), (&late, Limit::Time)] {
        for text in pictures.iter().chain(&others) {
            assert_eq!(limit(evaluate(text, budget)), Some(expected), "{text:.20}");
        }
        for text in &pictures {
            assert_eq!(limit(Picture::parse_sum_in(text, &Context::new(budget))), Some(expected), "{text:.20}");
        }
    }
}

#[test]
fn lists_of_moves_count_and_dropped_positions_do_not() {
    let (small, ones) = (Budget::default().with_memory(1 << 20), vec!["1"; 1000].join("+"));
    assert_eq!(limit(evaluate(&ones, &small)), Some(Limit::Memory));
    let mut games = Games::new(&small);
    assert!((0..20).all(|_| games.parse(&ones).is_ok()));
}

#[test]
fn effort_moves_the_caps_on_work() {
    let with_effort = |text, factor| limit(evaluate(text, &Budget::default().with_effort(factor)));
    assert_eq!(with_effort("*1000000 + +-1", 1.0), Some(Limit::Effort));
    for text in ["*30 + +-1", "stalk(BGBGBG)"] {
        assert_eq!([with_effort(text, 0.001), with_effort(text, 1.0)], [Some(Limit::Effort), None], "{text}");
    }
    assert_eq!(with_effort("1 + 1 + 1", 1e-9), Some(Limit::Effort));
}

#[test]
fn a_context_without_files_opens_none() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "0-1:B").unwrap();
    let text = format!("hackenbush(file('{}'))", file.path().display());
    assert_eq!(text.parse::<CanonicalForm>().unwrap().to_string(), "1");
    assert!(CanonicalForm::parse_in(&text, &Context::new(&Budget::default())).is_err());
}
