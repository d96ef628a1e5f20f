//! The notations of planar diagrams: what they mean, what they refuse, and that they convert and read back.

use knot_core::{Choice, Diagram, Jones, NamedKnot, Notation, Position};
use solver_support::{Budget, ErrorKind, Limit};

const TREFOIL: &str = "PD[X[1,5,2,4],X[3,1,4,6],X[5,3,6,2]]";

#[track_caller]
fn diagram(text: &str) -> Diagram {
    text.parse::<Position>()
        .and_then(|position| position.to_diagram())
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn jones(diagram: &Diagram) -> Jones {
    diagram.jones(&Budget::default()).unwrap()
}

/// A knot with kinks and summands, from a braid, a pretzel or twist regions.
fn random_position(rng: &mut fastrand::Rng) -> Position {
    let summand = |rng: &mut fastrand::Rng| loop {
        let (head, tail, most) = [("braid[", "]", 9), ("P(", ")", 4), ("[", "]", 4)][rng.usize(..3)];
        let numbers: Vec<_> = (0..rng.usize(1..=most)).map(|_| rng.i32(-3..=3).to_string()).collect();
        let text = format!("{head}{}{tail}", numbers.join(","));
        if text.parse::<Position>().is_ok() {
            return text;
        }
    };
    (0..rng.usize(1..=3)).map(|_| summand(rng)).collect::<Vec<_>>().join(" + ").parse().unwrap()
}

fn partly_opened(diagram: &Diagram, rng: &mut fastrand::Rng) -> Diagram {
    diagram.with_choices((0..diagram.crossings()).filter(|_| rng.bool()).map(|crossing| (crossing, None)))
}

#[test]
fn every_spelling_of_the_positive_trefoil_is_it_and_reads_back() {
    let spellings = "[[1,5,2,4],[3,1,4,6],[5,3,6,2]] | [(0, 4, 1, 3),\n (2, 0, 3, 5), (4, 2, 5, 1),] | [[1;5;2;4];[3;1;4;6];[5;3;6;2]]
        | {{10,50,20,40},{30,10,40,60},{50,30,60,20}} | X1524 X3146 X5362 | X1,15,2,4 X3146 X15,3,6,2 | PD: [[1 5 2 4] [3 1 4 6] [5 3 6 2]]
        | X<sub>1524</sub> X_{3146} X_{5,3,6,2} | X[a,e,b,d], X[c,a,d,f], X[e,c,f,b] | [[2,4,1,5],[3,1,4,6],[5,3,6,02]]
        | DT[4,6,2] | DT[(4,6,2)] | DT[bca] | DTCode[4 6 2] | DT[cacbca] | DT:cacBCA.110 | DT:[(-4,-6,-2)], [1,1,0]
        | Gauss[1,-2,3,-1,2,-3] | GaussCode[10,-20,30,-10,20,-30] | O1+U2+O3+U1+O2+U3+ | O1 U2 O3 U1 O2 U3
        | +<2 ->1 +<3 ->2 +<1 ->3 | Gauss[[[-1,2,-3,1,-2,3]],[1,1,1]] | braid[1,1,1] | braid[[7,7,7],[1]] | braid{1,1,1}
        | [3] | conway[3] | conway[2+] | P(1,1,1) | K(3/1;0) | knot(3_1) | knot(3_{1})";
    for text in spellings.split('|') {
        assert_eq!(jones(&diagram(text)).to_string(), "t+ t^3-t^4", "{text}");
        let position: Position = text.parse().unwrap();
        for position in [position.shadow(), position] {
            let printed = position.to_string();
            assert_eq!(diagram(&printed).pd_code(), position.to_diagram().unwrap().pd_code(), "{text}");
            assert_eq!(diagram(&format!("{printed} + {printed}")).crossings(), 6, "{printed}");
        }
    }
}

#[test]
fn short_spellings_and_consecutive_labels_print_unchanged() {
    let texts =
        [TREFOIL, "PD[]", "7_4", "0_1", "knot(11n_34)", "shadow(DT[4,6,2])", "P((3),2(1),(5))", "P((1),(3),(5))"];
    for text in texts.into_iter().chain(["conway[3;21;2-]", "K(1/3;2/3;-1/2)", "2*braid[1,-2,1,-2] + 3_1"]) {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), text);
    }
}

#[test]
fn conway_codes_are_the_knots_that_the_tables_say() {
    let codes = [
        ("313", "7_4"),
        ("11", "11a_367"),
        ("10 2", "12a_803"),
        ("21,21,2-", "8_21"),
        ("21;21;2+ + ", "10_78"),
        ("(3;2)1(21;2)", "11a_15"),
        ("2 1 1;2 1;2+ 3", "12a_32"),
        ("-2 3 1;2 1 1;2", "12n_13"),
        ("-2 -3 -1;2 1 1;2", "12n_13"),
        ("(3;2)-(3;2)", "10_152"),
    ];
    for (code, name) in codes {
        let (found, listed) = (jones(&diagram(&format!("conway[{code}]"))), jones(&diagram(&format!("knot({name})"))));
        assert!(found == listed || found == listed.mirror(), "{code}");
    }
    for (code, regions) in [("(3) 2(1) (2)", "[(3),2(1),(2)]"), ("3 -2 2", "[3,-2,2]"), ("-3 2", "[-3,-2]")] {
        assert_eq!(format!("conway[{code}]").parse::<Position>().unwrap().to_string(), regions);
    }
}

#[test]
fn bad_codes_say_what_is_wrong_and_where() {
    let cases = [
        ("[[1,5,2,4],[3,1,4,6],[5,3,7,2]]", "label 6 is used only once, at crossing 2", "[3,1,4,6]"),
        ("X1524 X3146 X5361", "label 1 is used a third time, at crossing 3", "X5361"),
        ("PD[X[1,2,3]]", "crossing 1 has 3 labels", "X[1,2,3]"),
        ("DT[4,6,8,10,2]", "not planar", ""),
        ("DT[4,4,2]", "already used at crossing 1", "4"),
        ("DT[4,7,2]", "even numbers", "7"),
        ("DT:cacbca.000", "not planar", ""),
        ("Gauss[1,-2,-1,2]", "meet crossing 1", "1"),
        ("Gauss[-1,-1]", "over once and under once", "-1"),
        ("O1+U1-", "both signs", "U1-"),
        ("braid[1,0]", "generator 0", "0"),
        ("conway[8*20]", "polyhedral", "*"),
        ("conway[2(1)]", "precrossings", "(1)"),
        ("K(2/4;1/3)", "lowest terms", "2/4"),
        ("[3] + 7_8", "no knot named", "7_8"),
        ("K7_4", "no knot named", "K7_4"),
    ];
    for (text, says, place) in cases {
        let error = text.parse::<Position>().unwrap_err();
        assert!(error.kind() == ErrorKind::Input && error.to_string().contains(says), "{text}: {error}");
        assert!(place.is_empty() || text[error.span().unwrap()] == *place, "{text}: {error:?}");
    }
    for link in ["braid[1,1]", "braid[1,3]", "DT[(6,8),(2,4)]", "DT[bbaaba]", "P(2,2,3)", "P(0,0,3)", "conway[2]"] {
        let error = link.parse::<Position>().unwrap_err();
        assert!(error.kind() == ErrorKind::NotAPosition && error.to_string().contains("link"), "{link}: {error}");
    }
    let too_large = ["P(3,3,99999999999999999999999)".parse(), "99999999999*3_1".parse::<Position>()];
    for position in too_large {
        assert_eq!(position.and_then(|it| it.to_diagram()).unwrap_err().kind(), ErrorKind::Limit(Limit::Size));
    }
    assert!(Position::parse_as("8*20", Some(Notation::Conway)).is_err());
}

#[test]
fn every_name_has_a_diagram_and_an_unknown_one_has_neighbours() {
    assert_eq!(NamedKnot::all().count(), 2977);
    for knot in NamedKnot::all() {
        assert!(knot.name().starts_with(&knot.diagram().crossings().to_string()), "{knot}");
    }
    for (text, near) in [("7_8", "7_7?"), ("11a_368", "11n_185?"), ("74", "7_4?"), ("13n_1", "PD code")] {
        assert!(text.parse::<NamedKnot>().unwrap_err().help().unwrap().contains(near), "{text}");
    }
}

#[test]
fn a_code_is_realised_exactly_when_some_flips_are_planar() {
    for crossings in 1..=6usize {
        for index in 0..(1..=crossings).product() {
            let (mut left, mut rest): (Vec<_>, usize) = ((1..=crossings).map(|label| 2 * label).collect(), index);
            let mut pick = |size: usize| {
                let label = left.remove(rest % size);
                rest /= size;
                label.to_string()
            };
            let code = (1..=crossings).rev().map(&mut pick).collect::<Vec<_>>().join(",");
            let is_planar_with = |flips: usize| {
                let bits: Vec<_> = (0..crossings).map(|bit| flips >> bit & 1).collect();
                format!("DT[({code}),{bits:?}]").parse::<Position>().is_ok()
            };
            let is_realised = format!("DT[{code}]").parse::<Position>().is_ok();
            assert_eq!(is_realised, (0..1 << crossings).any(is_planar_with), "{code}");
        }
    }
}

#[test]
fn conversion_keeps_the_knot_and_the_determinant_of_twist_regions() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..400 {
        let position = random_position(&mut rng);
        let (original, regions) = (position.to_diagram().unwrap(), position.to_rational());
        let codes =
            [original.pd_code(), original.dt_code().unwrap(), original.gauss_code().unwrap(), position.to_string()];
        for code in codes.into_iter().chain(regions.map(|regions| regions.to_string())) {
            assert_eq!(jones(&diagram(&code)), jones(&original), "{position} as {code}");
        }
        if let [term] = position.terms()
            && let Some(rational) = term.summand().as_rational()
        {
            let fraction = rational.tangle().fraction(&Budget::default()).unwrap();
            assert_eq!(jones(&original).determinant(), *fraction.numerator().magnitude(), "{position}");
        }
    }
}

#[test]
fn a_printed_pseudodiagram_is_the_same_numbered_game() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..300 {
        let open = partly_opened(&random_position(&mut rng).to_diagram().unwrap(), &mut rng);
        let moves = (0..open.crossings()).filter(|&crossing| open.choices()[crossing].is_none());
        let moves: Vec<_> = moves.map(|at| (at, Some(if rng.bool() { Choice::Plus } else { Choice::Minus }))).collect();
        assert_eq!(
            diagram(&open.to_string()).with_choices(moves.clone()).pd_code(),
            open.with_choices(moves).pd_code()
        );
    }
}

#[test]
fn relabelling_keeps_the_canonical_code() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let open = partly_opened(&random_position(&mut rng).to_diagram().unwrap(), &mut rng);
        let mut labels: Vec<_> = (0..4 * open.crossings()).collect();
        rng.shuffle(&mut labels);
        let write = |(crossing, choice): (usize, &Option<Choice>)| {
            let first = choice.map_or(rng.usize(..2), |it| usize::from(it == Choice::Minus)) + 2 * rng.usize(..2);
            let darts = [0, 1, 2, 3].map(|slot| 4 * crossing + (first + slot) % 4);
            format!("{}{:?}", if choice.is_some() { "X" } else { "Pre" }, darts.map(|it| labels[it.min(open.mate(it))]))
        };
        let mut crossings: Vec<_> = open.choices().iter().enumerate().map(write).collect();
        rng.shuffle(&mut crossings);
        assert_eq!(diagram(&format!("PD[{}]", crossings.join(","))).canonical_code(), open.canonical_code(), "{open}");
    }
}

#[test]
fn codes_of_a_hundred_thousand_crossings_are_read() {
    let torus = diagram(&format!("shadow(braid[{}])", "1,2,".repeat(50_000)));
    for code in [torus.pd_code(), torus.dt_code().unwrap(), torus.gauss_code().unwrap()] {
        assert_eq!(diagram(&code).precrossings(), 100_000);
    }
}

#[test]
fn the_knot_atlas_and_sage_spell_the_same_diagrams() {
    let diagram = |text: &str| text.parse::<knot_core::Position>().unwrap().to_diagram().unwrap();
    for (theirs, ours) in [
        ("BR[3,{-1,2,-1,2}]", "braid[-1,2,-1,2]"),
        ("BR(3,{-1,2,-1,2})", "braid[-1,2,-1,2]"),
        ("braid[s0*s1^-1*s0*s1^-1]", "braid[1,-2,1,-2]"),
        ("braid((s0*s1^-1)^-2)", "braid[2,-1,2,-1]"),
        ("braid[s^3]", "braid[1,1,1]"),
        ("Knot[8,20]", "knot(8_20)"),
        ("Knot[11, NonAlternating, 34]", "knot(11n_34)"),
        ("PD[Loop[1]]", "PD[]"),
        ("X₁₄₂₅ X₃₆₄₁ X₅₂₆₃", "X1425 X3641 X5263"),
    ] {
        assert_eq!(diagram(theirs), diagram(ours), "{theirs}");
    }
    let error = "K8n1".parse::<knot_core::Position>().unwrap_err();
    assert!(error.help().unwrap().contains("Rolfsen"));
}

#[test]
fn a_short_text_cannot_stand_for_endless_crossings() {
    assert!("1000*P(1999999)".parse::<Position>().is_ok());
    for text in [["P(1999999)"; 1000].join("+"), format!("braid[{}s]", "(s^1999999)^0*".repeat(1000))] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit(Limit::Size));
        assert!(error.span().unwrap().end < 100, "{error}");
    }
}
