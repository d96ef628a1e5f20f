//! Knot positions in every notation. A move list may follow a `@`.
#![no_main]

use knot_core::{Diagram, Link, Move, Notation, Position, Reader};
use knot_game::games::{Goal, Kind};
use knot_game::{Method, Solver};
use knotctl_fuzz::{budget, read, within_limits};
use libfuzzer_sys::fuzz_target;
use solver_support::Context;

fuzz_target!(|text: &str| {
    let (text, moves) = text.split_once('@').unwrap_or((text, ""));
    let moves = read(moves, Move::parse_list(moves)).unwrap_or_default();
    let listed = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(",");
    assert_eq!(Move::parse_list(&listed).as_ref(), Ok(&moves));

    Notation::lookalike(text);
    for is_shadow in [false, true] {
        let reader = Reader::default().with_shadow(is_shadow);
        let reading = reader.read(text, &Context::new(&budget()));
        let was_read = read(text, reading.position).is_some();
        for other in reading.remarks.iter().filter_map(|remark| remark.reading()).filter(|_| was_read) {
            within_limits(reader.read(other.text(), &Context::new(&budget())).position);
        }
    }
    for notation in [None, Some(Notation::Gauss), Some(Notation::Dt)] {
        let reading = Reader::default().with_notation(notation).read_link(text, &Context::new(&budget()));
        read(text, reading.position)
            .filter(|link| link.crossings() <= 12_u32.into() && link.components() < 9)
            .inspect(check_link);
    }
    let mut positions: Vec<_> = [None]
        .into_iter()
        .chain(Notation::ALL.iter().copied().map(Some))
        .filter_map(|notation| read(text, Position::parse_as(text, notation)))
        .collect();
    positions.dedup();
    for position in positions.iter().filter(|position| position.terms().len() < 100) {
        check(position);
        if !moves.is_empty()
            && let Some(after) = read("", position.play_all(&moves))
        {
            assert_eq!(after.precrossings() + moves.len(), position.precrossings());
            check(&after);
        }
    }
});

fn check(position: &Position) {
    if position.crossings() > 2000_u32.into() && position.terms().iter().any(|t| t.summand().as_rational().is_none()) {
        return;
    }
    let printed = position.to_string();
    let Some(again) = within_limits(printed.parse::<Position>()) else { return };
    assert_eq!((again.to_string(), again.precrossings()), (printed, position.precrossings()));

    let outcome = |position: &Position| within_limits(Solver::default().solve(position, &budget())).map(|s| s.outcome);
    let Some(expected) = outcome(position) else { return };
    if position.crossings() > 12_u32.into() {
        return;
    }
    // Every code for the same diagram is the same game.
    let Some(diagram) = within_limits(position.to_diagram()) else { return };
    let exact = [Diagram::signed_gauss_code, Diagram::dt_code_with_flips, Diagram::regina_signature];
    let plain = [Ok(diagram.pd_code()), diagram.dt_code(), diagram.gauss_code()];
    for code in plain.into_iter().chain(exact.map(|write| write(&diagram, &budget()))).flatten() {
        let converted = code.parse().unwrap_or_else(|error| panic!("{code}: {error}"));
        assert!(outcome(&converted).is_none_or(|found| found == expected), "{code}");
    }
}

/// A link's codes read back with its components, and the theorems agree with the sweep.
fn check_link(link: &Link) {
    let diagram = link.to_diagram().unwrap();
    let codes =
        [diagram.gauss_code(false, &budget()), diagram.gauss_code(true, &budget()), diagram.dt_code(true, &budget())];
    for code in codes.into_iter().flatten().chain([link.to_string(), diagram.pd_code()]) {
        let again: Link = code.parse().unwrap_or_else(|error| panic!("{code}: {error}"));
        assert_eq!((again.components(), again.precrossings()), (link.components(), link.precrossings()), "{code}");
    }
    for game in Kind::ALL.iter().filter_map(|kind| kind.start(link, Goal::Unlink).ok()) {
        let winners = |method| {
            let solution = within_limits(game.solve(&Solver::default().with_method(method), &budget()))?;
            Some(solution.proofs.map(|proof| proof.winner))
        };
        assert!(winners(Method::Auto).zip(winners(Method::Sweep)).is_none_or(|(proved, swept)| proved == swept));
    }
}
