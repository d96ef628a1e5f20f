//! Version 2: honest certificates against the sweep, and what becomes of dishonest ones.

use std::collections::{BTreeSet, HashSet};
use std::mem::{discriminant, swap};
use std::time::Duration;

use knot_core::Position;
use knot_game::{Method, Player, Solver, certify_by_reduction};
use knot_verify::Player::{Knotter, Unknotter};
use knot_verify::{AnyCertificate, Part, Proof, ReducedCertificate, SmallGame, Step, Theorem, Verified};
use solver_support::{Budget, ErrorKind, Limit};

use super::{open_crossings, play, random_position};

/// In X1: the Unknotter, moving last, wins it only if she also moves first.
const X1: &str = "[2(1)]";

fn certified(position: &str) -> ReducedCertificate {
    certify_by_reduction(&position.parse().unwrap(), &Budget::default()).unwrap()
}

fn knotter_wins(proved: &Verified) -> [bool; 2] {
    [proved.knotter_first, proved.unknotter_first].map(|winner| winner == Knotter)
}

fn knotter_wins_sweep(position: &Position) -> [bool; 2] {
    let outcome = Solver::default().with_method(Method::Sweep).solve(position, &Budget::default()).unwrap().outcome;
    Player::BOTH.map(|first| outcome.winner(first) == Player::Knotter)
}

#[track_caller]
fn assert_false(certificate: &ReducedCertificate, says: &str) {
    let error = certificate.verify(&Budget::default()).unwrap_err();
    assert!(error.kind() == ErrorKind::Failed && error.to_string().contains(says), "{error:?} doesn't say {says:?}");
}

#[test]
fn the_checker_proves_the_sweeps_winners() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(8), Budget::default());
    let (mut outcomes, mut theorems, mut steps) = (BTreeSet::new(), BTreeSet::new(), HashSet::new());
    for round in 0..900 {
        let position = random_position(&mut rng, 2 + round % 10);
        let certificate =
            certify_by_reduction(&position, &budget).unwrap_or_else(|error| panic!("{position}: {error}"));
        let proved = certificate.verify(&budget).unwrap_or_else(|error| panic!("{position}: {error}"));
        assert_eq!(knotter_wins(&proved), knotter_wins_sweep(&position), "{position}");
        outcomes.insert(knotter_wins(&proved));
        theorems.extend(proved.trusted);
        let proofs = [certificate.knotter_first, certificate.unknotter_first];
        steps.extend(proofs.iter().flat_map(|proof| proof.steps.iter().flatten()).map(discriminant));
    }
    assert_eq!((outcomes.len(), theorems.len(), steps.len()), (4, 9, 7), "{theorems:?}");
}

#[test]
fn a_proof_passes_for_another_position_or_order_only_if_its_winner_is_right() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(9), Budget::default());
    let mut tally = [0, 0];
    for _ in 0..200 {
        let sound = certify_by_reduction(&random_position(&mut rng, 6), &budget).unwrap();
        let (text, position) = (&sound.position, sound.position.parse::<Position>().unwrap());
        let moves = open_crossings(&position).into_iter().map(|number| play(number, rng.bool()));
        let played = moves.map(|next| position.play(&next).unwrap().to_string());
        let added = ["[]", "[(1)]", "[3]", X1].map(|summand| format!("{text} + {summand}"));
        for other in played.chain(added).chain([text.replace("2*", "")]) {
            let honest = certified(&other);
            let truth = knotter_wins_sweep(&other.parse().unwrap());
            for (proof, order) in
                [&sound.knotter_first, &sound.unknotter_first].into_iter().flat_map(|it| [(it, 0), (it, 1)])
            {
                let mut forged = honest.clone();
                let slot = proof_for(&mut forged, order);
                let terms = slot.steps.len();
                slot.clone_from(proof);
                slot.steps.resize(terms, Vec::new());
                let proved = forged.verify(&budget);
                assert!(proved.iter().all(|proved| knotter_wins(proved) == truth), "{forged:?}");
                tally[usize::from(proved.is_ok())] += 1;
            }
        }
        for order in 0..2 {
            let mut forged = sound.clone();
            let proof = proof_for(&mut forged, order);
            proof.winner = if proof.winner == Knotter { Unknotter } else { Knotter };
            assert_false(&forged, "the certificate says");
        }
    }
    assert!(tally.iter().all(|&count| count > 500), "{tally:?}");
}

fn proof_for(certificate: &mut ReducedCertificate, order: usize) -> &mut Proof {
    if order == 0 { &mut certificate.knotter_first } else { &mut certificate.unknotter_first }
}

#[test]
fn a_false_step_is_named() {
    let (trefoil, eight) = ("shadow(braid[1,1,1])", "shadow(braid[1,2,1,2])");
    let odd_even = |survivor, pair| Step::OddEven { survivor, pairs: vec![pair] };
    let join = |region, into| Step::Join { region, into };
    let apart = "the crossings don't touch the same two faces at opposite corners";
    let cases = [
        (trefoil, vec![Step::Kink(0)], "(kink) is false: crossing 1 is not a kink"),
        (trefoil, vec![Step::Kink(3)], "there is no crossing 4"),
        (trefoil, vec![Step::Kink(u32::MAX)], "there is no crossing 4294967296"),
        (trefoil, vec![Step::Twins(vec![0, 1]), Step::Kink(1)], "crossing 2 is already gone"),
        (trefoil, vec![Step::Twins(vec![0, 1, 2])], "(twins) is false: twins must be removed in pairs"),
        (trefoil, vec![Step::Twins(vec![])], "in pairs"),
        (trefoil, vec![Step::Twins(vec![0, 0])], "it names a crossing twice"),
        (eight, vec![Step::Twins(vec![0, 1])], apart),
        (eight, vec![Step::Twins(vec![0, 2, 1, 3])], apart),
        ("braid[1,1,1]", vec![Step::Twins(vec![0, 1])], "crossing 1 is resolved"),
        ("braid[1,1,1]", vec![Step::Cancel(0, 2)], "(cancel) is false: the crossings twist the same way"),
        ("braid[1,-2,1,-2]", vec![Step::Cancel(0, 1)], apart),
        (trefoil, vec![Step::Cancel(0, 1)], "a crossing is unresolved"),
        (trefoil, vec![odd_even(0, [0, 1])], "(odd-even) is false: it names a crossing twice"),
        (eight, vec![odd_even(0, [1, 3])], apart),
        ("shadow(braid[1,1,1,1,1])", vec![odd_even(0, [1, 2])], "crossing 1 is not a kink"),
        (trefoil, vec![Step::OddEvenList], "this is a diagram"),
        ("[(3)]", vec![Step::Twins(vec![0, 1])], "this is a list"),
        ("[(3)]", vec![Step::Kink(0)], "region 1 is not made of kinks"),
        ("[(3),0,(2)]", vec![Step::Kink(0)], "region 1 is not made of kinks"),
        ("[(1),(2)]", vec![Step::Kink(0)], "region 1 is not made of kinks"),
        ("[4(3)]", vec![Step::Shorten { region: 0, pairs: 2u8.into() }], "(shorten) is false: region 1 has too few"),
        ("[(2),(2)]", vec![join(0, 1)], "(join) is false: region 1 doesn't twist the same strands as region 2"),
        ("[(3),(1),(3)]", vec![join(0, 2)], "doesn't twist the same strands"),
        ("[(3),(1),(3)]", vec![join(1, 2)], "doesn't twist the same strands"),
        ("[(1),(2),(2)]", vec![join(0, 2)], "doesn't twist the same strands"),
        ("[(3),0,(2)]", vec![join(0, 0)], "it names a region twice"),
        ("[(2),(2)]", vec![Step::OddEvenList], "not an odd-even shadow"),
        ("[(3),(1),(3)]", vec![Step::OddEvenList], "not an odd-even shadow"),
        ("[2(3),(2)]", vec![Step::OddEvenList], "not an odd-even shadow"),
    ];
    for (position, steps, says) in cases {
        let number = steps.len();
        let games = vec![SmallGame { parts: vec![], first: Knotter, nodes: vec![] }];
        let knotter_first = Proof { winner: Knotter, steps: vec![vec![], steps], games };
        let forged = ReducedCertificate { knotter_first, ..certified(&format!("[] + {position}")) };
        assert_false(&forged, &format!("the Knotter wins when the Knotter moves first, but step {number} of term 2"));
        assert_false(&forged, says);
    }
}

#[test]
fn a_false_argument_is_named() {
    let (two_x1, beside_kink) = (format!("2*{X1}"), format!("{X1} + {X1} + [(1)]"));
    type Edit<'a> = &'a dyn Fn(&mut ReducedCertificate);
    let cases: [(&str, Edit<'_>, &str); 16] = [
        ("[(2),(2)]", &|it| it.position += " + [(1)]", "one list of steps for each term"),
        ("[(2),(2)]", &|it| swap(&mut it.knotter_first, &mut it.unknotter_first), "the other player moves first"),
        (
            "[(2),(2)]",
            &|it| {
                it.unknotter_first = it.knotter_first.clone();
                it.unknotter_first.games.push(SmallGame { parts: vec![], first: Unknotter, nodes: vec![] });
            },
            "the Unknotter may remove twins only if she moves last",
        ),
        (
            "[(3)] + [(3)]",
            &|it| it.knotter_first.steps[1].clear(),
            "in term 2 region 1 remains, and is in no small game",
        ),
        (X1, &|it| it.unknotter_first.games.clear(), "in term 1 region 1 remains"),
        (X1, &|it| it.position = format!("3*{X1}"), "she can't move first in so many small games"),
        (
            &beside_kink,
            &|it| {
                let game = |term| SmallGame {
                    parts: vec![Part { term, sites: vec![0], copies: 1 }],
                    ..certified(X1).unknotter_first.games.remove(0)
                };
                (it.unknotter_first.winner, it.unknotter_first.games) = (Unknotter, vec![game(0), game(1)]);
            },
            "she can't move first in so many small games",
        ),
        ("2*9_40", &|it| it.knotter_first.games[0].first = Unknotter, "she can't move first in so many small games"),
        (&two_x1, &|it| it.position = X1.to_owned(), "wrong number of copies"),
        ("8_18", &|it| _ = it.knotter_first.games[0].parts[0].sites.pop(), "not a connected summand"),
        ("[(2),(2)]", &|it| _ = it.unknotter_first.games[0].parts[0].sites.pop(), "all that remains of the list"),
        ("8_18", &|it| it.knotter_first.games[0].parts[0].sites.reverse(), "in order"),
        ("8_18", &|it| it.knotter_first.games[0].parts.extend_from_within(..), "crossing 1 is listed twice"),
        ("8_18", &|it| it.knotter_first.games[0].parts[0].term = 1, "a term that doesn't exist"),
        ("8_18", &|it| it.knotter_first.games.clear(), "exactly one small game"),
        ("8_18", &|it| it.unknotter_first.games[0].nodes.clear(), "in small game 1, after 1+ it has no move"),
    ];
    for (position, edit, says) in cases {
        let mut certificate = certified(position);
        edit(&mut certificate);
        assert_false(&certificate, says);
    }
}

#[test]
fn positions_that_nothing_could_play_out_are_certified() {
    let budget = Budget::default();
    let huge = "1000000000000000000000000";
    for (position, winners, theorem) in [
        ("P((33335),(33335),(33334))".to_owned(), [false, true], Theorem::Theorem4),
        ("shadow(braid[s0^100001])".to_owned(), [false, false], Theorem::Theorem6),
        (format!("{huge}*[({huge}1),({huge})]"), [false, false], Theorem::Theorem6),
        (format!("{huge}*[({huge}),({huge})]"), [false, true], Theorem::Theorem4),
        (format!("{huge}*{X1}"), [true, true], Theorem::SpareMoves),
        (format!("{huge}*9_40"), [false, true], Theorem::SeparateGames),
        ("shadow(braid[s0^101*s1*(s0*s1)^3])".to_owned(), [true, true], Theorem::InvarianceOfX),
        ("knot(3_1) + shadow(braid[(s0*s1)^16])".to_owned(), [true, true], Theorem::Genus),
    ] {
        let (_, certificate) = Solver::default().solve_with_certificate(&position.parse().unwrap(), &budget).unwrap();
        let proved = certificate.verify(&budget).unwrap();
        assert!(matches!(certificate, AnyCertificate::Reduced(_)), "{position}");
        assert_eq!((knotter_wins(&proved), proved.trusted.contains(&theorem)), (winners, true), "{position}");
    }
}

#[test]
fn the_checker_obeys_its_budget_and_its_limits() {
    let limit = |certificate: &ReducedCertificate, budget| certificate.verify(&budget).unwrap_err().kind();
    let long = certified("P((1001),(1001),(1000))");
    assert_eq!(limit(&long, Budget::default().with_memory(200_000)), ErrorKind::Limit(Limit::Memory));
    assert_eq!(limit(&long, Budget::default().with_timeout(Duration::ZERO)), ErrorKind::Limit(Limit::Time));
    for (position, sites) in [("[(17)]", 1), ("braid[s0^25]", 25)] {
        let parts = vec![Part { term: 0, sites: (0..sites).collect(), copies: 1 }];
        let games = vec![SmallGame { parts, first: Knotter, nodes: vec![] }];
        let knotter_first = Proof { winner: Knotter, steps: vec![vec![]], games };
        let large = ReducedCertificate { position: position.to_owned(), knotter_first, ..long.clone() };
        assert_eq!(limit(&large, Budget::default()), ErrorKind::Limit(Limit::Size));
    }
}
