//! Curves drawn by hand: their diagrams, their pictures, their flaws and their text.

use std::f64::consts::TAU;

use fastrand::Rng;
use figures::{Budget, FlawKind, KnotFigure, Sketch};
use knot_core::{Choice, Diagram, Move, Position};

use super::recovered_with_angles_over;

fn stroke(turns: f64, at: impl Fn(f64) -> [f64; 2]) -> Vec<[f64; 2]> {
    (0..(600.0 * turns) as u32).map(|step| at(f64::from(step) * TAU / 600.0)).collect()
}

fn trefoil(turn: f64) -> [f64; 2] {
    [60.0 * (turn.sin() + 2.0 * (2.0 * turn).sin()), 60.0 * (turn.cos() - 2.0 * (2.0 * turn).cos())]
}

/// A sum of a few waves, with a tremor.
fn scribble(rng: &mut Rng) -> Vec<[f64; 2]> {
    let waves: Vec<_> = (0..8).map(|_| (40.0 + 90.0 * rng.f64(), TAU * rng.f64())).collect();
    let sum = |waves: &[(f64, f64)], turn: f64| {
        waves.iter().zip(1..).map(|(&(size, phase), speed)| size * (f64::from(speed) * turn + phase).sin()).sum::<f64>()
    };
    let smooth = stroke(1.0, |turn| [sum(&waves[..4], turn), sum(&waves[4..], turn)]);
    smooth.into_iter().map(|point| point.map(|coordinate| coordinate + rng.f64())).collect()
}

fn kinds(points: &[[f64; 2]]) -> Vec<FlawKind> {
    let sketch = Sketch::trace(points).unwrap();
    assert_eq!(sketch.diagram().is_ok(), sketch.flaws().is_empty());
    assert_eq!(KnotFigure::of_sketch(&sketch).is_ok(), sketch.flaws().is_empty());
    let mut kinds: Vec<_> = sketch.flaws().iter().map(|flaw| flaw.kind).collect();
    kinds.dedup();
    kinds
}

/// The twin is the picture itself: every two sides of its SVG are tried, in floating point.
#[test]
fn a_picture_shows_its_sketch_s_diagram_and_not_the_mirror_image() {
    let (mut rng, budget, mut chiral) = (Rng::with_seed(3), Budget::default(), 0);
    let sketches: Vec<_> = (0..400).map(|_| Sketch::trace(&scribble(&mut rng)).unwrap()).collect();
    for sketch in sketches.iter().filter(|sketch| sketch.flaws().is_empty()).take(40) {
        let linked: Sketch = sketch.to_string().parse().unwrap();
        let shadow = sketch.diagram().unwrap();
        assert_eq!(linked.diagram().unwrap(), shadow);
        // Over and under by turns, which knots all that can be knotted.
        let mut choices = vec![None; shadow.crossings()];
        for dart in shadow.walk().step_by(2) {
            choices[dart / 4] = Some(if dart % 2 == 0 { Choice::Plus } else { Choice::Minus });
        }
        let expected = shadow.with_choices(choices.iter().copied().enumerate());
        let mut moves = choices.iter().flatten().zip(1_u32..).map(|(&choice, at)| Move { crossing: at.into(), choice });
        let figure = moves.try_fold(KnotFigure::of_sketch(&linked).unwrap(), |figure, next| figure.after(&next));
        let (drawn, _) = recovered_with_angles_over(&figure.unwrap(), 20.0);
        assert_eq!((drawn.choices(), drawn.canonical_code()), (expected.choices(), expected.canonical_code()));
        assert_eq!(drawn.jones(&budget), expected.jones(&budget), "{sketch}");
        chiral += usize::from(expected.jones(&budget) != expected.mirror().jones(&budget));
    }
    assert!(chiral >= 10, "only {chiral} knots would have shown a reflection");
}

#[test]
fn a_picture_is_the_way_up_that_it_was_drawn() {
    let sketch = Sketch::trace(&stroke(1.0, trefoil)).unwrap();
    let (drawn, shown) = (sketch.crossings(), KnotFigure::of_sketch(&sketch).unwrap().crossings());
    for (crossing, axis) in [(1, 0), (1, 1), (2, 0), (2, 1)] {
        let shift = |crossing: usize| drawn[crossing][axis] - shown[crossing].at[axis];
        assert!((shift(crossing) - shift(0)).abs() < 1e-6);
    }
}

#[test]
fn ends_may_fall_short_or_overshoot_wherever_the_pen_starts() {
    let shadow = |diagram: Diagram| diagram.canonical_code();
    let expected = shadow("[(3)]".parse::<Position>().unwrap().to_diagram().unwrap());
    for (start, turns) in (0..24).flat_map(|start| [0.99, 1.0, 1.03].map(|turns| (f64::from(start) / 11.0, turns))) {
        let sketch = Sketch::trace(&stroke(turns, |turn| trefoil(start + turn).map(|at| at + turn / 2.0))).unwrap();
        assert_eq!(sketch.diagram().map(shadow), Ok(expected.clone()), "from {start}, {turns} times round");
    }
}

#[test]
fn a_crossing_is_found_once_wherever_it_falls_among_the_corners() {
    for shift in (0..48).map(f64::from) {
        let points =
            [[0.0, 96.0], [192.0 + shift, 96.0], [192.0 + shift, 0.0], [96.0, 0.0], [96.0, 192.0], [0.0, 192.0]];
        assert_eq!(Sketch::trace(&points).unwrap().diagram().unwrap().crossings(), 1);
    }
}

#[test]
fn each_kind_of_flaw_is_found_where_it_is() {
    let rose = stroke(0.5, |turn| [turn.cos(), turn.sin()].map(|way| 300.0 + 150.0 * (3.0 * turn).cos() * way));
    assert_eq!(kinds(&rose), [FlawKind::TriplePoint]);
    let [x, y] = Sketch::trace(&rose).unwrap().flaws()[0].at;
    assert!((x - 300.0).hypot(y - 300.0) < 3.0);

    let waist =
        |gap: f64| stroke(1.0, |turn| [150.0 * turn.cos(), turn.sin() * (gap / 2.0 + 400.0 * turn.cos().powi(2))]);
    assert_eq!(kinds(&waist(14.0)), []);
    for gap in [5.0, 0.0, -1.0] {
        assert_eq!(kinds(&waist(gap))[0], FlawKind::NearTouch, "{gap}");
    }
    let eight = |height: f64| stroke(1.0, |turn| [300.0 * turn.cos(), height * (2.0 * turn).sin()]);
    assert_eq!(kinds(&eight(60.0)), []);
    assert_eq!(kinds(&eight(25.0))[0], FlawKind::ShallowCrossing);
    let curl = [[0.0, 0.0], [110.0, 0.0], [110.0, -12.0], [98.0, -12.0], [98.0, 100.0], [0.0, 100.0]];
    assert_eq!(kinds(&curl), [FlawKind::TinyLoop]);
    assert!(kinds(&[[0.0, 0.0], [200.0, 0.0]]).contains(&FlawKind::NearTouch));
}

#[test]
fn what_is_no_drawing_is_refused() {
    let refusal = |points: &[[f64; 2]]| Sketch::trace(points).unwrap_err().to_string();
    for blot in [&[][..], &[[1.0, 1.0]], &[[1.0, 1.0]; 50], &[[0.0, 0.0], [9.0, 9.0]]] {
        assert!(refusal(blot).contains("too small"));
    }
    assert!(refusal(&[[0.0, 0.0], [f64::NAN, 0.0]]).contains("numbers"));
    assert!(refusal(&[[0.0, 0.0], [9e5, 0.0]]).contains("pixels long"));
    assert!(refusal(&stroke(1.0, |turn| [90.0 * (12.0 * turn).sin(), 90.0 * (13.0 * turn).cos()])).contains("200"));
}

#[test]
fn a_stored_drawing_opens_and_a_damaged_one_does_not() {
    let text = include_str!("../../../../fixtures/trefoil.drawing").trim_end();
    let sketch: Sketch = text.parse().unwrap();
    assert_eq!((sketch.to_string().as_str(), sketch.diagram().unwrap().crossings()), (text, 3));
    assert!((0..text.len()).all(|length| text[..length].parse::<Sketch>().is_err()));
    for damaged in [text.replacen('1', "2", 1), format!("{text}é"), format!("{text}a"), format!("1{}", "a".repeat(40))]
    {
        assert!(damaged.parse::<Sketch>().is_err(), "{damaged}");
    }
}
