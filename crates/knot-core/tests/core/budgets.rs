//! Large inputs with small budgets. A deadline that has already passed stands for any.

use std::time::Duration;

use knot_core::solver_support::{Context, ErrorKind, Limit};
use knot_core::{Budget, Position, Resolutions, Result};

fn parsed(text: &str) -> Position {
    text.parse().unwrap()
}

fn assert_stops(what: &str, work: impl Fn(&Budget) -> Result<()>) {
    let limit = |budget: Budget| work(&budget).map_err(|error| error.kind());
    assert_eq!(limit(Budget::default().with_memory(100_000)), Err(ErrorKind::Limit(Limit::Memory)), "{what:.40}");
    assert_eq!(limit(Budget::default().with_timeout(Duration::ZERO)), Err(ErrorKind::Limit(Limit::Time)), "{what:.40}");
}

#[test]
fn every_notation_is_read_within_the_budget() {
    let long = parsed("[5001]").to_diagram().unwrap();
    for text in [
        long.pd_code(),
        long.dt_code().unwrap(),
        long.gauss_code().unwrap(),
        "braid[(s0*s1^-1)^2500]".to_owned(),
        long.regina_signature(&Budget::default()).unwrap(),
        format!("PD: {}", long.pd_code().replace("],", "\n").replace(['P', 'D', 'X', '[', ']'], "")),
        format!("mosaic[[2,{0}1],[3,{0}4]]", "5,".repeat(9000)),
        "T(2,5001)".to_owned(),
        "P(4995,(3),(2))".to_owned(),
        "K(1/4995;1/3;1/2)".to_owned(),
        format!("conway[{}]", "2".repeat(5000)),
        format!("[{}]", "(2) ".repeat(5000)),
        format!("{}*", "7_4 + ".repeat(5000)),
        "5000*shadow([3] + [5])".to_owned(),
    ] {
        assert_stops(&text, |budget| Position::parse_in(&text, None, &Context::new(budget)).map(drop));
        assert_eq!(Position::parse_in(&text, None, &Context::new(&Budget::default())), Ok(parsed(&text)));
    }
}

#[test]
fn a_repeated_summand_is_counted_once() {
    let held = |text: &str| {
        let context = Context::new(&Budget::default().with_memory(1 << 30));
        Position::parse_in(text, None, &context).unwrap();
        (1 << 30) - context.budget_left().memory()
    };
    let once = held("P(4995,3,2)");
    assert!(held("P(4995,3,2) + P(4995,3,2)") < once + 1000 && held("P(4995,3,2) + P(4995,2,3)") > once * 3 / 2);
}

#[test]
fn work_on_a_large_diagram_keeps_to_the_budget() {
    let position = || parsed("braid[(s0*s1^-1)^2500]");
    let diagram = position().to_diagram().unwrap();
    assert_stops("pieces", |budget| position().cut_into_pieces(budget));
    assert_stops("summands", |budget| position().summands_within(budget).map(drop));
    assert_stops("invariants", |budget| position().invariants(budget).map(drop));
    assert_stops("name", |budget| position().knot_type(budget).map(drop));
    assert_stops("unknot", |budget| diagram.is_unknot(budget).map(drop));
    assert_stops("determinant", |budget| diagram.determinant(budget).map(drop));
    assert_stops("Jones", |budget| diagram.jones(budget).map(drop));
    assert_stops("PD", |budget| diagram.pd_code_within(budget).map(drop));
    assert_stops("DT", |budget| diagram.dt_code_within(budget).map(drop));
    assert_stops("Gauss", |budget| diagram.gauss_code_within(budget).map(drop));
}

#[test]
fn clones_share_their_pieces_and_a_move_makes_new_ones() {
    let (position, tiny) = (parsed("P(4995,(3),(2))"), Budget::default().with_memory(0));
    position.clone().cut_into_pieces(&Budget::default()).unwrap();
    assert_eq!(position.cut_into_pieces(&tiny), Ok(()));
    let later = position.play(&"5000+".parse().unwrap()).unwrap();
    assert!(later.cut_into_pieces(&tiny).is_err());
    assert!(later.terms()[0].pieces().eq(later.terms()[0].summand().pieces()));
}

#[test]
fn effort_moves_the_caps_on_steps() {
    let (idle, effort) = (Budget::default().with_effort(1e-9), ErrorKind::Limit(Limit::Effort));
    let weave = parsed("braid[(s0*s1^-1)^500]").to_diagram().unwrap();
    assert_eq!(weave.determinant(&idle).unwrap_err().kind(), effort);
    assert!(weave.determinant(&Budget::default()).is_ok());

    // An invariant that is refused leaves the others standing.
    let invariants = parsed("2*[3]").invariants(&idle).unwrap();
    assert!(!invariants.unknot);
    assert_eq!([invariants.jones.unwrap_err().kind(), invariants.determinant.unwrap_err().kind()], [effort; 2]);
    assert_eq!(Resolutions::of(&parsed("3*[(3)]")).unwrap().types(&idle).unwrap_err().kind(), effort);

    let huge = parsed("10000000000*[3]").invariants(&Budget::default().with_effort(1e30));
    assert!(huge.and_then(|invariants| invariants.determinant).is_err());
}
