//! Invariants, counts, forcing numbers, were-sets and reductions, against brute force.

use std::collections::{BTreeMap, HashMap};

use knot_core::{Choice, Diagram, NamedKnot, PhonyMove, Position, Resolutions, check_phony_moves};
use knot_game::{Goal, Solver, info, reduce};
use num_bigint::BigUint;
use solver_support::{Budget, ErrorKind, Limit};

fn parse(text: &str) -> Position {
    text.parse().unwrap()
}

fn named(most: usize) -> impl Iterator<Item = NamedKnot> {
    NamedKnot::all().filter(move |knot| (3..=most).contains(&knot.crossings()))
}

fn choice(is_plus: bool) -> Option<Choice> {
    Some(if is_plus { Choice::Plus } else { Choice::Minus })
}

fn every_resolution(diagram: &Diagram) -> Vec<Diagram> {
    let open: Vec<_> = (0..diagram.crossings()).filter(|&crossing| diagram.choices()[crossing].is_none()).collect();
    let resolve = |mask: usize| open.iter().enumerate().map(move |(bit, &at)| (at, choice(mask >> bit & 1 == 1)));
    (0..1 << open.len()).map(|mask| diagram.with_choices(resolve(mask))).collect()
}

fn fewest_to_force(is_unknot: &[bool], wanted: bool) -> Option<u64> {
    let forces = |&fixed: &usize| {
        let mut works = vec![true; is_unknot.len()];
        is_unknot.iter().enumerate().for_each(|(mask, &unknot)| works[mask & fixed] &= unknot == wanted);
        (0..works.len()).any(|mask| works[mask & fixed])
    };
    (0..is_unknot.len()).filter(forces).map(|fixed| fixed.count_ones().into()).min()
}

#[test]
fn counts_forcing_numbers_and_types_agree_with_every_resolution() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(1), Budget::default());
    let texts = ["[]", "[3]", "*", "[(7)]", "2*[(3)] + *", "[(3)] + [3]", "[0,(2),(1),(2),1(3)]", "[2(4),-1(1),(3)]"];
    let texts = [
        &texts[..],
        &["[(2),(2),(1)]", "[1,(1),2(1),0,(2),(1)] + 2*[-3] + 3_1", "braid[1,1,1] + shadow(braid[1,2,2,2,3])"],
    ]
    .concat();
    let mut positions: Vec<_> = texts.into_iter().map(parse).collect();
    positions.extend(named(8).map(|knot| Position::from(knot.diagram().shadow())));
    for knot in named(12).step_by(37) {
        let mut crossings: Vec<_> = (0..knot.crossings()).collect();
        rng.shuffle(&mut crossings);
        let changes = crossings.iter().enumerate().map(|(place, &at)| (at, choice(rng.bool()).filter(|_| place >= 6)));
        positions.push(knot.diagram().with_choices(changes).into());
    }
    for position in positions {
        let all = every_resolution(&position.to_diagram().unwrap());
        let polynomials: Vec<_> = all.iter().map(|diagram| diagram.jones(&budget).unwrap()).collect();
        let is_unknot: Vec<_> = polynomials.iter().map(|jones| *jones == Default::default()).collect();
        let fast = Resolutions::of(&position).unwrap();
        assert_eq!(fast.total(), all.len().into());
        assert_eq!(fast.unknots(&budget), Ok(is_unknot.iter().filter(|&&unknot| unknot).count().into()), "{position}");
        let forcing = fast.forcing(&budget).unwrap();
        let slow = [true, false].map(|wanted| fewest_to_force(&is_unknot, wanted));
        assert_eq!([forcing.trivializing_number, forcing.knotting_number], slow, "{position}");

        let moves = fast.forcing_moves(&budget).unwrap();
        assert_eq!(moves.numbers(), forcing, "{position}");
        for (moves, is_trivial) in [(moves.trivializing, true), (moves.knotting, false)] {
            let forced = moves.map(|moves| position.play_all(&moves).unwrap().to_diagram().unwrap());
            let mut rest = forced.iter().flat_map(every_resolution);
            assert!(rest.all(|diagram| diagram.is_unknot(&budget) == Ok(is_trivial)), "{position}");
        }
        let signed = Resolutions::of(&position).unwrap().with_signed_types();
        for (fast, name) in
            [(fast, Position::knot_type as fn(&Position, &Budget) -> _), (signed, Position::signed_knot_type)]
        {
            let mut types = BTreeMap::<_, BigUint>::new();
            for diagram in &all {
                *types.entry(name(&diagram.clone().into(), &budget).unwrap()).or_default() += 1u32;
            }
            let (types, examples) = (Vec::from_iter(types), fast.type_examples(&budget).unwrap());
            assert_eq!(fast.types(&budget).unwrap(), types, "{position}");
            let shown = examples
                .into_iter()
                .map(|one| (name(&position.play_all(&one.moves).unwrap(), &budget).unwrap(), one.count));
            assert_eq!(Vec::from_iter(shown), types, "{position}");
        }
    }
}

#[test]
fn a_signed_name_has_the_jones_polynomial_of_its_diagram() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(3), Budget::default());
    let jones = |position: &Position| position.invariants(&budget).unwrap().jones.unwrap();
    let spelled = |summand: &str| match summand.strip_prefix('m') {
        Some(name) => format!("mirror(knot({name}))"),
        None => format!("knot({summand})"),
    };
    for knot in named(12).step_by(7) {
        let switched = (0..3).map(|_| (rng.usize(..knot.crossings()), choice(rng.bool())));
        let position = Position::from(knot.diagram().with_choices(switched));
        let name = position.signed_knot_type(&budget).unwrap().to_string();
        for option in name.split('|') {
            let sum = option.split('#').map(spelled).collect::<Vec<_>>().join(" + ");
            assert_eq!(jones(&parse(&sum)), jones(&position), "{position} {name}");
        }
    }
    let past_the_table = parse("[13] + [-13] + [-8,-8]").signed_knot_type(&budget).unwrap();
    assert_eq!(past_the_table.to_string(), "b(13,1)#b(65,8)#mb(13,1)");
}

#[test]
fn knots_with_the_same_jones_and_alexander_polynomials_are_told_apart() {
    let budget = Budget::default();
    for name in ["10_132", "10_129", "10_156", "10_125", "10_71", "9_42", "11n_34", "11n_42"] {
        let shadow = Resolutions::of(&parse(name)).unwrap().with_signed_types();
        let types: Vec<_> = shadow.types(&budget).unwrap().iter().map(|(knot, _)| knot.to_string()).collect();
        assert!(types.contains(&name.to_owned()) && types.contains(&format!("m{name}")), "{types:?}");
        assert!(name.starts_with("11") || !types.concat().contains('|'), "{types:?}");
    }
}

#[test]
fn every_knot_of_the_table_gets_its_own_name_and_362_are_rational() {
    let (budget, mut rational) = (Budget::default(), HashMap::new());
    for (place, knot) in named(12).enumerate() {
        let position = Position::from(if place % 2 == 0 { knot.diagram() } else { knot.diagram().mirror() });
        let invariants = position.invariants(&budget).unwrap();
        if let Some(fraction) = invariants.fraction {
            assert_eq!(rational.insert(fraction.trim_start_matches('-').to_owned(), knot.name()), None);
        }
        if knot.crossings() <= 10 || place % 5 == 0 {
            assert_eq!(position.knot_type(&budget).unwrap().to_string(), knot.name());
        }
    }
    // Ernst and Sumners count 1, 1, 2, 3, 7, 12, 24, 45, 91 and 176.
    assert_eq!(rational.len(), 362);
}

#[test]
fn a_name_has_the_determinant_of_its_diagram() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(2), Budget::default());
    let determinant = |position: &Position| position.invariants(&budget).unwrap().determinant.unwrap();
    for knot in named(12).step_by(3) {
        let switched = (0..2).map(|_| (rng.usize(..knot.crossings()), choice(rng.bool())));
        let position = Position::from(knot.diagram().with_choices(switched));
        let name = position.knot_type(&budget).unwrap().to_string();
        for option in name.split('|').filter(|_| !name.contains('(')) {
            let summands: Vec<_> = option.split('#').map(|summand| format!("knot({summand})")).collect();
            assert_eq!(determinant(&parse(&summands.join(" + "))), determinant(&position), "{position} {name}");
        }
    }
}

#[test]
fn a_recognised_fraction_closes_to_the_same_knot_and_not_its_mirror_image() {
    let budget = Budget::default();
    for diagram in named(9).flat_map(|knot| [knot.diagram(), knot.diagram().mirror()]) {
        let invariants = Position::from(diagram).invariants(&budget).unwrap();
        let Some((p, q)) = invariants.fraction.as_ref().and_then(|fraction| fraction.split_once('/')) else { continue };
        let (mut p, mut q, mut terms) = (p.parse::<i32>().unwrap(), q.parse::<i32>().unwrap(), Vec::new());
        while q != 0 {
            terms.insert(0, (p / q).to_string());
            (p, q) = (q, p % q);
        }
        assert_eq!(parse(&format!("[{}]", terms.join(","))).invariants(&budget).unwrap().jones, invariants.jones);
    }
}

#[test]
fn huge_inputs_get_an_answer_or_a_refusal() {
    let (budget, huge) = (Budget::default(), "1000000000000000000000");
    let invariants = |text: String| info(&parse(&text), &budget).unwrap().invariants.unwrap();
    let many = invariants(format!("{huge}*[3]"));
    assert!(!many.unknot && many.determinant.is_err() && many.jones.is_err());
    assert_eq!(invariants(format!("{huge}*[1] + [3]")).determinant, Ok(3u32.into()));
    assert_eq!(invariants(format!("[{huge},0]")).jones, Ok(Default::default()));
    let of = |text: &str| Resolutions::of(&parse(text));
    assert_eq!(of(&format!("{huge}*[(3)]")).unwrap_err().kind(), ErrorKind::Limit(Limit::Size));
    assert_eq!(of(&format!("{huge}*[3]")).unwrap().types(&budget).unwrap_err().kind(), ErrorKind::Limit(Limit::Effort));
    let long = of("[(5001)]").unwrap();
    assert_eq!(long.unknots(&budget), Ok(num_integer::binomial(BigUint::from(5001u32), 2500u32.into()) * 2u32));
    let forcing = long.forcing(&budget).unwrap();
    assert_eq!((forcing.trivializing_number, forcing.knotting_number), (Some(5000), Some(2502)));
    let refusal = of("[(9),(8),(8)]").unwrap().with_max_precrossings(5).forcing(&budget).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Limit(Limit::Work));
}

#[test]
fn the_bounds_of_a_reduction_hold_in_play() {
    let (budget, solver, mut bounded) = (Budget::default(), Solver::default(), 0);
    let braids = ["1,1,1,2", "1,1,1,2,2,2", "1,1,1,2,3,3,3", "1,1,1,2,3,2,3", "1,2,1,2,1,2,1,2,3,3,3"];
    let braids = braids.map(|word| parse(&format!("shadow(braid[{word}])")));
    for position in named(9).map(|knot| Position::from(knot.diagram().shadow())).chain(braids) {
        let reduction = reduce(&position, Goal::Class, &budget).unwrap();
        let facts = solver.class(&position, &budget).unwrap().facts;
        assert!(facts.x <= reduction.x_at_most && facts.y >= reduction.y_at_least, "{position}");
        assert!(reduction.zero.is_none_or(|zero| zero == facts.zero), "{position}");
        bounded += usize::from(reduction.rational.is_none() && (reduction.x_at_most, reduction.y_at_least) == (0, 2));
    }
    assert!(bounded > 20, "{bounded}");
    let stuck = reduce(&parse("8_18"), Goal::Class, &budget).unwrap();
    assert_eq!((stuck.zero, stuck.x_at_most, stuck.y_at_least, stuck.steps.len()), (None, 2, 0, 0));
}

#[test]
fn the_checker_rejects_false_moves_and_ends() {
    let (trefoil, circle) = (parse("3_1").to_diagram().unwrap(), Diagram::default());
    let (one, two) = (PhonyMove::One, PhonyMove::Two);
    assert_eq!(check_phony_moves(&trefoil, &[two(0, 1), one(2)], &circle), Ok(()));
    for moves in [&[one(2), two(0, 1)][..], &[two(0, 1)], &[two(0, 1), one(1)], &[two(0, 0)], &[one(7)]] {
        assert!(check_phony_moves(&trefoil, moves, &circle).is_err(), "{moves:?}");
    }
}
