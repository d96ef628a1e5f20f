use std::time::Duration;

use fastrand::Rng;

use super::grid::Pair;
use super::*;
use crate::{Choice, NamedKnot, Position};

fn named(name: &str) -> Diagram {
    name.parse::<NamedKnot>().unwrap().diagram().clone()
}

fn grid_of(diagram: &Diagram) -> Grid {
    Grid::new(Layout::of(diagram).rows)
}

/// Random resolutions of shadows to 12 crossings, where the Jones polynomial detects the unknot.
fn small_diagrams(step: usize) -> impl Iterator<Item = (Diagram, Jones)> {
    let mut rng = Rng::with_seed(1);
    NamedKnot::all().filter(|knot| knot.crossings() > 0).step_by(step).map(move |knot| {
        let choice = |crossing| (crossing, Some(if rng.bool() { Choice::Plus } else { Choice::Minus }));
        let diagram = knot.diagram().with_choices((0..knot.crossings()).map(choice));
        let jones = diagram.jones(&Budget::default()).unwrap();
        (diagram, jones)
    })
}

/// The same knot, drawn on a grid that has been grown to `size` and shuffled.
fn scrambled(diagram: &Diagram, size: usize, rng: &mut Rng) -> Diagram {
    let mut grid = grid_of(diagram);
    while grid.size() < size {
        // A row is broken in two, which a new last column joins.
        let (mut rows, row) = (grid.lines(Axis::Rows).to_vec(), rng.usize(..grid.size()));
        let ([from, to], joint) = (rows[row], grid.size() as u32);
        rows[row] = [from, joint];
        rows.insert(row + rng.usize(..2), [joint, to]);
        grid = Grid::new(rows);
        for _ in 0..50 * size {
            let (axis, line) = (Axis::BOTH[rng.usize(..2)], rng.usize(..grid.size()));
            if grid.pair(axis, line, grid.next(line)) == Pair::Apart {
                grid.exchange(axis, line);
            }
        }
    }
    grid.to_diagram()
}

/// Unknots of some hundreds of crossings, which [`Diagram::simplified`] leaves too large for their Jones polynomial.
fn hard_unknots(count: usize) -> Vec<Diagram> {
    let (mut rng, kink) = (Rng::with_seed(2), "[1]".parse::<Position>().unwrap().to_diagram().unwrap());
    let unknots = (0..40).map(|_| scrambled(&kink, 120, &mut rng).simplified().0);
    unknots.filter(|diagram| diagram.jones(&Budget::default()).is_err()).take(count).collect()
}

#[test]
fn a_grid_shows_the_knot_of_its_diagram() {
    let budget = Budget::default();
    for (diagram, jones) in small_diagrams(29) {
        let mut shrinker = Shrinker::new(grid_of(&diagram));
        for steps in [0, 100, 10_000] {
            shrinker.slide_at_random(steps, &budget).unwrap();
            let drawn = shrinker.grid().to_diagram();
            assert!(Diagram::from_map(drawn.map().clone(), drawn.choices().to_vec()).is_ok(), "{diagram}");
            assert_eq!(drawn.jones(&budget).as_ref(), Ok(&jones), "{diagram}");
        }
    }
}

#[test]
fn every_method_agrees_with_the_jones_polynomial() {
    let (budget, mut counts) = (Budget::default(), [0; 2]);
    for (diagram, jones) in small_diagrams(5) {
        let expected = jones == Jones::default();
        counts[usize::from(expected)] += 1;
        assert_eq!(is_unknot(&diagram, &budget), Ok(expected), "{diagram}");
        assert_eq!(alexander::shows_a_knot(&diagram, &budget), Ok(!expected), "{diagram}");
        let checked = diagram.untangling(&budget).unwrap().map(|moves| check_untangling(&diagram, &moves, &budget));
        assert_eq!(checked, expected.then_some(Ok(())), "{diagram}");
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn the_search_alone_decides_both_ways() {
    let budget = Budget::default();
    for (diagram, jones) in small_diagrams(23) {
        let Layout { cuts, rows } = Layout::of(&diagram);
        let mut shrinker = Shrinker::recording(Grid::new(rows.clone()));
        let expected = if jones == Jones::default() { Search::Square } else { Search::Stuck };
        assert_eq!(shrinker.search(u64::MAX, &budget).as_ref(), Ok(&expected), "{diagram}");
        let checked = check_untangling(&diagram, &Untangling { cuts, rows, moves: shrinker.into_moves() }, &budget);
        assert_eq!(checked.is_ok(), expected == Search::Square, "{diagram}");
    }
}

#[test]
fn hard_unknots_are_undone_by_moves_that_replay() {
    let (budget, unknots) = (Budget::default(), hard_unknots(2));
    assert_eq!(unknots.len(), 2);
    for diagram in unknots.iter().flat_map(|diagram| [diagram.clone(), diagram.mirror()]) {
        assert_eq!(diagram.is_unknot(&budget), Ok(true), "{diagram}");
        assert_eq!(check_untangling(&diagram, &diagram.untangling(&budget).unwrap().unwrap(), &budget), Ok(()));
        let position = Position::from(crate::Summand::from(diagram));
        let invariants = position.invariants(&budget).unwrap();
        assert_eq!((invariants.unknot, invariants.determinant), (true, Ok(1u32.into())));
        assert_eq!(invariants.jones, Ok(Jones::default()));
        assert!(position.knot_type(&budget).unwrap().is_unknot());
    }
}

#[test]
fn resolutions_too_tangled_for_the_jones_polynomial_are_judged_one_by_one() {
    let (budget, unknot) = (Budget::default(), hard_unknots(1).remove(0));
    let opened = unknot.with_choices([(unknot.crossings() / 2, None)]);
    let is_unknot = |choice| opened.with_choices([(unknot.crossings() / 2, Some(choice))]).is_unknot(&budget).unwrap();
    let expected = [Choice::Plus, Choice::Minus].into_iter().filter(|&choice| is_unknot(choice)).count() as u32;
    let count = |piece: crate::Piece| piece.unknots(&budget).unwrap().words()[0].count_ones();
    assert_eq!(crate::Summand::from(opened.clone()).pieces().map(count).product::<u32>(), expected);
}

#[test]
fn a_knot_with_the_alexander_polynomial_of_the_unknot_is_a_knot() {
    let (budget, mut rng) = (Budget::default(), Rng::with_seed(3));
    for name in ["11n_34", "11n_42"] {
        let diagram = scrambled(&named(name), 70, &mut rng);
        assert_eq!(alexander::shows_a_knot(&diagram, &budget), Ok(false));
        assert_eq!(is_unknot(&diagram, &budget), Ok(false));
        assert_eq!(diagram.untangling(&budget), Ok(None));
    }
}

#[test]
fn a_small_budget_gives_no_answer() {
    let diagram = scrambled(&named("11n_34"), 90, &mut Rng::with_seed(4));
    let failure = |budget: Budget| diagram.untangling(&budget).unwrap_err().kind();
    assert_eq!(failure(Budget::default().with_effort(1e-7)), ErrorKind::Limit(Limit::Effort));
    assert_eq!(failure(Budget::default().with_timeout(Duration::ZERO)), ErrorKind::Limit(Limit::Time));
    assert_eq!(failure(Budget::default().with_memory(10_000)), ErrorKind::Limit(Limit::Memory));
}

#[test]
fn a_forged_untangling_is_refused() {
    let (budget, trefoil) = (Budget::default(), named("3_1"));
    let unknot = trefoil.with_choices([(0, trefoil.choices()[0].map(Choice::opposite))]);
    let proof = unknot.untangling(&budget).unwrap().unwrap();
    let fault = |diagram: &Diagram, forge: &dyn Fn(&mut Untangling)| {
        let mut forged = proof.clone();
        forge(&mut forged);
        check_untangling(diagram, &forged, &budget).unwrap_err().to_string()
    };
    assert!(fault(&trefoil, &|_| {}).contains("rows"));
    assert!(fault(&unknot, &|proof| proof.rows.reverse()).contains("rows"));
    assert!(fault(&unknot, &|proof| proof.cuts.swap(1, 2)).contains("cuts"));
    assert!(fault(&unknot, &|proof| proof.cuts[0] = usize::MAX).contains("cuts"));
    assert!(fault(&unknot, &|proof| proof.moves.truncate(1)).contains("square"));

    // The checker allows just the first moves that the grid does.
    let grid = grid_of(&unknot);
    for (axis, line) in Axis::BOTH.into_iter().flat_map(|axis| (0..grid.size()).map(move |line| (axis, line))) {
        let moves = [GridMove::Exchange(axis, line as u32), GridMove::Merge(axis, line as u32)];
        for (made, needed) in moves.into_iter().zip([Pair::Apart, Pair::Joined]) {
            let is_refused = fault(&unknot, &|proof| proof.moves = vec![made]).contains("move 1");
            assert_eq!(is_refused, grid.pair(axis, line, grid.next(line)) != needed, "{made:?}");
        }
    }
}
