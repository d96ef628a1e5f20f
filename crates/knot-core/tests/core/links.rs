//! Links: their notations, their invariants against a plain state sum, and the verdicts on their resolutions.

use std::collections::BTreeMap;

use knot_core::num_bigint::BigInt;
use knot_core::{Budget, Choice, Link, LinkDiagram, Move, NamedLink, ResolutionTable, Splitting};

#[track_caller]
fn link(text: &str) -> Link {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn jones(link: &Link) -> BTreeMap<i64, BigInt> {
    let jones = link.invariants(&Budget::default()).unwrap().jones.unwrap();
    jones.terms().map(|(halves, coefficient)| (halves, coefficient.clone())).collect()
}

/// A closed braid or a pretzel with kinks, twists, summands and free circles, and some crossings open.
fn random_diagram(rng: &mut fastrand::Rng, most_open: usize) -> LinkDiagram {
    let (head, tail, most) = [("braid[", "]", 9), ("P(", ")", 4), ("[", "]", 4)][rng.usize(..3)];
    let numbers: Vec<_> = (0..rng.usize(1..=most)).map(|_| rng.i32(-3..=3).to_string()).collect();
    let Ok(link) = format!("{head}{}{tail}", numbers.join(",")).parse::<Link>() else {
        return random_diagram(rng, most_open);
    };
    let diagram = link.to_diagram().unwrap();
    diagram.with_choices((0..most_open.min(2 * diagram.crossings())).map(|_| (rng.usize(..diagram.crossings()), None)))
}

fn resolutions(diagram: &LinkDiagram) -> impl Iterator<Item = Vec<Move>> {
    let open: Vec<_> = (0..diagram.crossings()).filter(|&crossing| diagram.choices()[crossing].is_none()).collect();
    (0..1u32 << open.len()).map(move |bits| {
        let choice = |bit: usize| if bits >> bit & 1 == 1 { Choice::Plus } else { Choice::Minus };
        open.iter()
            .enumerate()
            .map(|(bit, crossing)| Move { crossing: (crossing + 1).into(), choice: choice(bit) })
            .collect()
    })
}

fn is_marked(table: &ResolutionTable, link: &Link, moves: &[Move]) -> bool {
    let stride = |region: usize| table.regions()[..region].iter().map(|&open| open as usize + 1).product::<usize>();
    let open = link.open_crossings(&Budget::default()).unwrap();
    let pluses = open.iter().zip(moves).filter(|(open, next)| (next.choice == Choice::Plus) != open.flipped);
    let entry: usize = pluses.map(|(open, _)| stride(open.region)).sum();
    table.words()[entry / 64] >> (entry % 64) & 1 == 1
}

/// Kauffman's sum over every smoothing, in powers of A, without the writhe.
fn bracket(diagram: &LinkDiagram) -> BTreeMap<i64, i64> {
    let mut sum = BTreeMap::new();
    for smoothing in resolutions(&diagram.shadow()) {
        let smoothed = Link::from(diagram.shadow()).play_all(&smoothing).unwrap().to_diagram().unwrap();
        let power: i64 =
            smoothed.choices().iter().zip(diagram.choices()).map(|(a, b)| if a == b { 1 } else { -1 }).sum();
        let mut terms = vec![(power, 1)];
        for _ in 1..smoothed.circles_when_smoothed() {
            terms = terms.iter().flat_map(|&(power, sign)| [(power - 2, -sign), (power + 2, -sign)]).collect();
        }
        terms.into_iter().for_each(|(power, sign)| *sum.entry(power).or_default() += sign);
    }
    sum.retain(|_, coefficient| *coefficient != 0);
    sum
}

#[test]
fn every_spelling_of_the_positive_hopf_link_is_it_and_reads_back() {
    let spellings =
        "braid[1,1] | T(2,2) | [[4,2,3,1],[2,4,1,3]] | mirror(link(L2a1)) | mirror(knot(l2a_1{0})) | braid[1,1] + []
        | Gauss[[[1,-2],[-1,2]],[1,1]] | O1+U2+;U1+O2+ | PD: 4 2 3 1\n2 4 1 3 | [1] + 1*T(2,2)";
    for text in spellings.split('|') {
        let hopf = link(text);
        let invariants = hopf.invariants(&Budget::default()).unwrap();
        assert_eq!(invariants.jones.unwrap().to_string(), "-t^(1/2)-t^(5/2)", "{text}");
        assert_eq!((invariants.linking_numbers[0][1].clone(), invariants.determinant), (1.into(), Ok(2u32.into())));
        assert_eq!(jones(&link(&hopf.to_string())), jones(&hopf), "{text}");
    }
    let unoriented = "[2] | conway[2] | P(1,1) | K(1/1;1/1) | twobridge[2,1] | DT[(4),(2)] | DT[bbaaba] | [(4,), (2,)] | Gauss[[1,-2],[-1,2]]
        | mosaic[[2,5,1,0],[6,2,9,1],[3,9,4,6],[0,3,5,4]]";
    for text in unoriented.split('|') {
        assert_eq!(link(text).linking().unwrap().balance.magnitude(), &2u32.into(), "{text}");
    }
}

#[test]
fn components_with_no_crossings_are_kept() {
    let cases =
        [("[0]", 2), ("P(0,0,0)", 3), ("BR[4,{1,1,1}]", 3), ("braid[2]", 2), ("T(3,0)", 3), ("PD[Loop[1],Loop[2]]", 2)];
    let more =
        [("Gauss[[1,-1],[]]", 2), ("mosaic[[2,1,2,1],[3,4,3,4]]", 2), ("[0] + [0] + 3_1", 3), ("[]", 1), ("PD[]", 1)];
    for (text, components) in cases.into_iter().chain(more) {
        let diagram = link(text).to_diagram().unwrap();
        for text in [text.to_owned(), link(text).to_string(), diagram.pd_code(), diagram.shadow().to_string()] {
            assert_eq!(link(&text).components(), components, "{text}");
        }
    }
}

#[test]
fn invariants_agree_with_the_plain_state_sum() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(1), Budget::default());
    let named = NamedLink::all().filter(|link| link.crossings() <= 7).map(|link| link.diagram());
    for diagram in named.chain((0..150).map(|_| random_diagram(&mut rng, 0))).filter(|diagram| diagram.crossings() <= 9)
    {
        let (link, expected) = (Link::from(diagram.clone()), bracket(&diagram));
        // The writhe only shifts the polynomial, and t^(1/2) is A^−2.
        let found = jones(&link);
        let (lowest, highest) = (*found.keys().next().unwrap(), *expected.keys().next_back().unwrap());
        let sign = &found[&lowest] / expected[&highest];
        let shifted = expected.iter().map(|(power, coefficient)| (lowest + (highest - power) / 2, &sign * coefficient));
        assert_eq!(found, shifted.collect(), "{diagram}");
        // V(1) is (−2)^(components − 1), and V'(1) fixes the shift by the linking numbers.
        let invariants = link.invariants(&budget).unwrap();
        let at_one = BigInt::from(-2).pow(link.components() as u32 - 1);
        assert_eq!(found.values().sum::<BigInt>(), at_one, "{diagram}");
        let slope: BigInt = found.iter().map(|(halves, coefficient)| coefficient * halves).sum();
        assert_eq!(2 * slope, 3 * at_one * invariants.linking_numbers.iter().flatten().sum::<BigInt>(), "{diagram}");
        let alternated: BigInt =
            found.iter().map(|(halves, value)| if (halves - lowest) % 4 == 0 { value.clone() } else { -value }).sum();
        assert_eq!(invariants.determinant.as_ref(), Ok(alternated.magnitude()), "{diagram}");
    }
}

#[test]
fn every_code_of_a_link_reads_back() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(2), Budget::default());
    for named in NamedLink::all().step_by(9) {
        let (diagram, expected) = (named.diagram(), jones(&named.diagram().into()));
        for code in [diagram.gauss_code(false, &budget), diagram.dt_code(false, &budget)] {
            let found = link(&code.unwrap());
            assert!(jones(&found) == expected || jones(&found.mirror()) == expected, "{named}");
        }
    }
    for diagram in (0..300).map(|_| random_diagram(&mut rng, 0)) {
        let expected = jones(&diagram.clone().into());
        for code in [Ok(diagram.pd_code()), diagram.gauss_code(true, &budget), diagram.dt_code(true, &budget)] {
            let code = code.unwrap();
            assert_eq!(jones(&link(&code)), expected, "{diagram} as {code}");
        }
        let shadow = link(&diagram.shadow().gauss_code(false, &budget).unwrap());
        assert_eq!((shadow.components(), shadow.precrossings()), (diagram.components(), diagram.crossings().into()));
    }
    assert_eq!(link("Gauss[[-2,3],[-3,2],[-1,1]]").components(), 3);
    assert!("Gauss[[1,2,3],[-1,-2,-3]]".parse::<Link>().unwrap_err().to_string().contains("not planar"));
}

/// Up to 14 crossings, a link is split just when it has the Jones polynomial of its components laid apart.
fn splitting_by_jones(link: &Link) -> Splitting {
    let knots: Vec<_> = link.to_diagram().unwrap().knots().collect();
    let apart = self::link(&format!("{} + {} + [0]", knots[0].pd_code(), knots[1].pd_code()));
    match jones(link) {
        found if found != jones(&apart) => Splitting::Linked,
        found if found == jones(&self::link("[0]")) => Splitting::Unlink,
        _ => Splitting::Split,
    }
}

#[test]
fn tables_agree_with_judging_each_resolution_alone() {
    let (mut rng, budget, mut seen) = (fastrand::Rng::with_seed(3), Budget::default(), Vec::new());
    let named = NamedLink::all().filter(|link| link.crossings() <= 7).map(|link| link.diagram().shadow());
    for diagram in named.chain((0..250).map(|_| random_diagram(&mut rng, 6))) {
        let start = Link::from(diagram.clone());
        let circles = diagram.single_circles(&budget).unwrap();
        let verdicts = start.verdicts(&budget).ok();
        assert_eq!(verdicts.is_some(), start.components() == 2);
        for moves in resolutions(&diagram) {
            let end = start.play_all(&moves).unwrap();
            assert_eq!(
                is_marked(&circles, &start, &moves),
                end.to_diagram().unwrap().circles_when_smoothed() == 1,
                "{end}"
            );
            let Some(verdicts) = &verdicts else { continue };
            let expected = splitting_by_jones(&end);
            let marks =
                [&verdicts.unlinks, &verdicts.split, &verdicts.undecided].map(|table| is_marked(table, &start, &moves));
            assert_eq!(marks, [expected == Splitting::Unlink, expected != Splitting::Linked, false], "{end}");
            seen.push(expected);
        }
    }
    assert!([Splitting::Unlink, Splitting::Split, Splitting::Linked].iter().all(|kind| seen.contains(kind)));
}

#[test]
fn twist_regions_agree_with_their_diagrams() {
    let (mut rng, budget, mut checked) = (fastrand::Rng::with_seed(4), Budget::default(), 0);
    while checked < 150 {
        let regions: Vec<_> = (0..rng.usize(1..=5)).map(|_| format!("{}({})", rng.i8(-2..=2), rng.u8(..3))).collect();
        let listed = link(&format!("[{}]", regions.join(",")));
        let drawn = Link::from(listed.to_diagram().unwrap());
        assert_eq!(listed.components(), drawn.components());
        if listed.components() == 2 {
            let counts = |link: &Link| {
                let (verdicts, linking) = (link.verdicts(&budget).unwrap(), link.linking().unwrap());
                (
                    verdicts.unlinks.count(&budget),
                    verdicts.split.count(&budget),
                    linking.balance.into_parts().1,
                    linking.open,
                )
            };
            assert_eq!(counts(&listed), counts(&drawn), "{listed}");
            checked += 1;
        }
    }
    assert_eq!(link("[65536]").splitting(&budget), Ok(Splitting::Linked));
    assert_eq!(link("[18446744073709551616]").splitting(&budget), Ok(Splitting::Linked));
}
