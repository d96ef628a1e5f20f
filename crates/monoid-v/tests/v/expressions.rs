//! The grammar of `evaluate`.

use monoid_v::{Class, Player, evaluate};
use solver_support::{ErrorKind, Limit, text};

use crate::{eval, try_eval};

#[test]
fn names_and_representatives_read_back() {
    for class in Class::all() {
        assert_eq!([eval(&class.to_string()), eval(&class.representative().to_string())], [class; 2]);
    }
}

#[test]
fn spellings_agree() {
    for (one, other) in [
        ("*", "{u}"),
        ("*+*", "e0"),
        ("e0 # *", "o0"),
        ("\u{feff} { U , K }\n", "{k,u,k}"),
        ("{u,k|k,u}", "{u,k}"),
        ("{*+*, k}", "{u,k}"),
        ("3**", "*"),
        ("0*k", "u"),
        ("2 * e7 + *", "e7+e7+*"),
        ("2*2*e11", "e11+e11+e11+e11"),
        ("100000000000000000000000000000001*{u,k}", "k+*"),
    ] {
        assert_eq!(eval(one), eval(other), "{one}");
    }
}

#[test]
fn the_knotters_options_come_first() {
    let outcome = eval("{u|k}").outcome();
    assert_eq!((outcome.knotter_first, outcome.unknotter_first), (Player::Unknotter, Player::Knotter));
}

#[test]
fn other_atoms_reach_the_callback_whole() {
    let atoms = [
        "[(3),(2)]",
        "7_4",
        "11a1",
        "K11n34",
        "knot(7_4)",
        "K(1/3;2/3)",
        "k (1/3)",
        "O1+U2+",
        "U1-O2-",
        "e0x",
        "u[1]",
        "é",
    ];
    for atom in atoms {
        let mut calls = 0;
        let class = evaluate(&format!("{{{atom}, u}} + 2* {atom} # *"), |input| {
            calls += 1;
            assert!(text::rest(input).starts_with(atom), "{atom}");
            text::expect(input, atom).map(|()| eval("e7"))
        });
        assert_eq!((class, calls), (Ok(eval("{e7,u} + 2*e7 + *")), 2), "{atom}");
    }
}

#[test]
fn errors_point_at_their_cause() {
    for (expression, says, span) in [
        ("", "expected a game, found the end", 0..0),
        ("u +", "expected a game, found the end", 3..3),
        ("3*", "expected a game, found the end", 2..2),
        ("{u,*}", "parity", 3..4),
        ("{u | k + * }", "parity", 5..10),
        ("{}", "empty", 1..2),
        ("{|u}", "empty", 1..2),
        ("{u| }", "empty", 4..5),
        ("{u,}", "expected a game, found `}`", 3..4),
        ("{u,k", "expected `,`, `|` or `}`", 4..4),
        ("{u|k|u}", "expected `,` or `}`", 4..5),
        ("u + e19", "no class is named `e19`", 4..7),
        ("u k", "unexpected `k`", 2..3),
        ("*2", "unexpected `2`", 1..2),
    ] {
        let error = try_eval(expression).unwrap_err();
        assert!(error.to_string().contains(says), "{expression}: {error}");
        assert_eq!((error.kind(), error.span()), (ErrorKind::Input, Some(span)), "{expression}");
    }
}

#[test]
fn depth_is_limited_and_length_is_not() {
    assert_eq!(try_eval(&"{".repeat(1_000_000)).unwrap_err().kind(), ErrorKind::Limit(Limit::Size));
    assert_eq!(eval(&format!("{}*", "*+".repeat(100_000))), Class::STAR);
    assert_eq!(eval(&format!("{}*", "3*".repeat(100_000))), Class::STAR);
}

#[test]
fn a_long_expression_obeys_its_context() {
    use solver_support::{Budget, Context, ErrorKind, Limit, text};
    let run = |expression: &str, budget: Budget| {
        monoid_v::evaluate_in(expression, &Context::new(&budget), |input| Err(text::expected(input, "a game")))
            .map_err(|error| error.kind())
    };
    let (sum, counts) = ("u+".repeat(10_000) + "k", "1*".repeat(10_000) + "k");
    assert_eq!(run(&sum, Budget::default().with_memory(1000)), Ok(monoid_v::Class::K));
    assert_eq!(run(&counts, Budget::default().with_memory(1000)), Err(ErrorKind::Limit(Limit::Memory)));
    assert_eq!(run(&sum, Budget::default().with_timeout(Default::default())), Err(ErrorKind::Limit(Limit::Time)));
}
