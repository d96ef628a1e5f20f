//! Every question is refused when its budget is spent, and effort lifts the caps on steps.

use impartial::{Budget, Game, HeapRules, Play, Quotient, Result, Sequence, Stop};
use solver_support::{Cancel, Context, ErrorKind, Limit};

use crate::naive::{game, named};

type Question = Box<dyn Fn(&Budget) -> Result<()>>;

fn question<T>(ask: impl Fn(&Budget) -> Result<T> + 'static) -> Question {
    Box::new(move |budget| ask(budget).map(drop))
}

fn solving(game: Game, play: Play) -> Question {
    question(move |budget| impartial::solve(&game, play, usize::MAX, budget))
}

fn rules(text: &str) -> HeapRules {
    text.parse().unwrap()
}

/// Each takes over a mebibyte.
fn large_questions() -> Vec<Question> {
    let many_heaps = || named("nim", &(1..300).collect::<Vec<_>>());
    vec![
        solving(game("chomp(12x12)"), Play::Normal),
        solving(game("wythoff(3000,3001)"), Play::Normal),
        solving(game("grundy(20000000)"), Play::Normal),
        solving(game("kayles(1000000000000)"), Play::Normal),
        solving(named("nim", &[1; 100_001]), Play::Normal),
        solving(named("nim", &[1; 1_001]), Play::Normal),
        solving(game("chomp(8x8)"), Play::Misere),
        solving(game("knots(1000000000001,1000000000000,1000000000000)"), Play::Misere),
        question(|budget| impartial::grundy(&game("chomp(12x12)"), budget)),
        question(|budget| impartial::genus(&game("kayles(60)"), budget)),
        question(move |budget| impartial::classify(&many_heaps(), 0, budget)),
        question(|budget| impartial::canonical(&game("kayles(60)"), Play::Misere, budget)),
        question(|budget| impartial::equivalence(&game("chomp(8x8)"), &game("*2"), Play::Misere, budget)),
        question(|budget| impartial::best_move(&game("chomp(8x8)"), Play::Misere, budget)),
        question(|budget| impartial::sequence(&rules("grundy"), 10_000_000, None, budget)),
        question(|budget| impartial::period(&rules("subtraction({1,9000000})"), 100_000_000, None, budget)),
        question(|budget| Sequence::misere(&rules("nim"), 10_000_000, budget)),
        question(|budget| Sequence::misere(&rules("0.12"), 1_000_000, budget)),
        question(|budget| Quotient::of_heaps(&rules("0.07"), None, 20_000, budget)),
        question(|budget| Quotient::of_game(&game("chomp(8x8)"), 1_000, budget)),
    ]
}

#[test]
fn a_cancelled_question_is_refused() {
    let cancel = Cancel::default();
    cancel.cancel();
    let budget = Budget::default().with_cancel(cancel);
    for (index, ask) in large_questions().iter().enumerate() {
        assert_eq!(ask(&budget).map_err(|error| error.kind()), Err(ErrorKind::Cancelled), "question {index}");
    }
}

#[test]
fn a_question_that_cannot_fit_is_refused() {
    let budget = Budget::default().with_memory(1 << 16);
    for (index, ask) in large_questions().iter().enumerate() {
        assert_eq!(
            ask(&budget).map_err(|error| error.kind()),
            Err(ErrorKind::Limit(Limit::Memory)),
            "question {index}"
        );
    }
}

#[test]
fn a_hopeless_misere_sequence_is_refused_before_any_memory_is_taken() {
    let error = Sequence::misere(&rules("kayles"), 10_000_000, &Budget::default().with_memory(0)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Size));
}

#[test]
fn effort_scales_every_cap_on_steps() {
    let questions = [
        solving(game("chomp(8x8) + *1"), Play::Normal),
        solving(game("wythoff(50,51) + *1"), Play::Normal),
        solving(game("grundy(1000)"), Play::Normal),
        solving(game("chomp(4x4) + kayles(9)"), Play::Misere),
        question(|budget| impartial::genus(&game("kayles(12)"), budget)),
        question(|budget| impartial::classify(&game("nim(1,1,1,1,1)"), 0, budget)),
        question(|budget| impartial::canonical(&game("nim(2,2,2,2,2,2)"), Play::Misere, budget)),
        question(|budget| Sequence::misere(&rules("nim"), 1_000, budget)),
        question(|budget| Game::parse_in("welter(1,2,3,4)", &Context::new(budget))),
    ];
    let little = Budget::default().with_effort(1e-6);
    for (index, ask) in questions.iter().enumerate() {
        assert_eq!(ask(&Budget::default()), Ok(()), "question {index}");
        assert_eq!(
            ask(&little).map_err(|error| error.kind()),
            Err(ErrorKind::Limit(Limit::Effort)),
            "question {index}"
        );
    }
    assert_eq!(Quotient::of_heaps(&rules("0.07"), None, 1_000, &little).unwrap().stopped, Some(Stop::Work));

    let past_the_usual_table = game("wythoff(1,5001)");
    assert!(impartial::grundy(&past_the_usual_table, &Budget::default()).is_err());
    // With one heap of 1, the values of the other run 1, 2, 0, and so on up in threes.
    assert_eq!(impartial::grundy(&past_the_usual_table, &Budget::default().with_effort(1.1)), Ok(5_002));
}

#[test]
fn parsing_counts_what_it_makes() {
    let context = || Context::new(&Budget::default().with_memory(50_000));
    let repeated = |item: &str, gap: &str| vec![item; 10_000].join(gap);
    let set = format!("{{{}}}", repeated("7", ","));
    for text in [
        format!("nim({})", repeated("1", ",")),
        format!("chomp({})", repeated("1", ",")),
        format!("subtraction({set};1)"),
        repeated("*", "+"),
        repeated("{}", "+"),
        "chomp(10000x2)".to_owned(),
    ] {
        assert_eq!(
            Game::parse_in(&text, &context()).unwrap_err().kind(),
            ErrorKind::Limit(Limit::Memory),
            "{text:.20}"
        );
        assert_eq!(Game::parse_in(&text, &Context::default()), text.parse());
    }
    let error = HeapRules::parse_in(&format!("subtraction({set})"), &context()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Memory));
    assert!(
        Game::parse_in("graph(Cargo.toml;a)", &context()).unwrap_err().to_string().contains("no file may be named")
    );
}
