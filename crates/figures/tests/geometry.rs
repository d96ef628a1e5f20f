//! Recovers each diagram from nothing but the curves and dots in its SVG.

#[path = "geometry/hackenbush.rs"]
mod hackenbush;
#[path = "geometry/links.rs"]
mod links;
#[path = "geometry/sketches.rs"]
mod sketches;

use fastrand::Rng;
use figures::{KnotFigure, Marks};
use knot_core::{Choice, Dart, Diagram, LinkDiagram, Move, NamedKnot, PlanarMap, Position};
use kurbo::{BezPath, ParamCurve, PathEl, Point, Vec2};
use solver_support::Budget;

/// The path of each component. One that is drawn in two strokes comes once, and a mosaic's faint grid not at all.
fn strands(svg: &str) -> Vec<BezPath> {
    let strokes = svg.lines().filter(|line| line.contains("fill=\"none\"") && !line.contains("#c4c4c4"));
    let mut data: Vec<_> = strokes.map(|line| line.split('"').nth(1).unwrap()).collect();
    data.dedup();
    data.into_iter().map(|data| BezPath::from_svg(data).unwrap()).collect()
}

/// A component as a closed polygon. Each corner says whether the side that leaves it bridges a gap.
fn polygon(strand: &BezPath) -> Vec<(Point, bool)> {
    let (mut corners, mut pen) = (Vec::new(), None);
    for element in strand.iter() {
        match element {
            PathEl::MoveTo(to) => corners.extend(pen.replace(to).map(|from| (from, true))),
            PathEl::CurveTo(first, second, to) => {
                let piece = kurbo::CubicBez::new(pen.replace(to).unwrap(), first, second, to);
                // No corner falls on the end of a piece, where a crossing may be.
                corners.extend([0.02, 0.27, 0.52, 0.77, 0.97].map(|t| (piece.eval(t), false)));
            }
            _ => panic!("a strand is all curves"),
        }
    }
    corners.extend(pen.filter(|end| end.distance(corners[0].0) > 3.0).map(|end| (end, true)));
    corners.into_iter().map(|(at, is_gap)| (Point::new(at.x, -at.y), is_gap)).collect()
}

/// The diagram that is drawn, with slot 0 on the strand that `+` puts under, and the area of its smallest face.
fn recovered(figure: &KnotFigure) -> (Diagram, f64) {
    recovered_with_angles_over(figure, 30.0)
}

fn recovered_with_angles_over(figure: &KnotFigure, degrees: f64) -> (Diagram, f64) {
    let (link, edges) = recovered_link(figure, degrees);
    let diagram = link.to_knot().unwrap();
    let mut areas = vec![0.0; diagram.crossings() + 2];
    for (dart, edge) in edges.iter().enumerate() {
        areas[diagram.faces().at(dart)] += edge.array_windows().map(|[a, b]| a.cross(*b) / 2.0).sum::<f64>();
    }
    (diagram, areas.into_iter().map(f64::abs).fold(f64::INFINITY, f64::min))
}

/// The link that is drawn, and for each dart the points of its edge.
fn recovered_link(figure: &KnotFigure, degrees: f64) -> (LinkDiagram, Vec<Vec<Vec2>>) {
    let (svg, crossings) = (figure.draw(&Marks::default()).svg(), figure.crossings());
    let (mut corners, mut following, mut components) = (Vec::new(), Vec::new(), Vec::new());
    for polygon in strands(&svg).iter().map(polygon) {
        let places = corners.len()..corners.len() + polygon.len();
        following.extend(places.clone().skip(1).chain([places.start]));
        corners.extend(polygon);
        components.push(places);
    }
    let side = |place: usize| (corners[place].0, corners[following[place]].0 - corners[place].0);
    let (mut passages, mut choices) = (Vec::new(), vec![None; crossings.len()]);
    let pairs = (0..corners.len()).flat_map(|i| (i + 1..corners.len()).map(move |j| (i, j)));
    for (i, j) in pairs.filter(|&(i, j)| following[i] != j && following[j] != i) {
        let ((p, u), (q, v)) = (side(i), side(j));
        let (s, t) = ((q - p).cross(v) / u.cross(v), (q - p).cross(u) / u.cross(v));
        if !(0.0..1.0).contains(&s) || !(0.0..1.0).contains(&t) {
            continue;
        }
        let is_here =
            |crossing: &figures::Crossing| Point::new(crossing.at[0], -crossing.at[1]).distance(p + u * s) < 3.0;
        let number = crossings.iter().position(is_here).expect("strands meet only at crossings");
        assert!(u.normalize().cross(v.normalize()).abs() > degrees.to_radians().sin(), "strands cross steeply");
        let [x, y] = crossings[number].upper_strands[1];
        let slant = |heading: Vec2| heading.normalize().cross(Vec2::new(x, -y)).abs();
        let [(lower, along, u), (upper, across, v)] =
            if slant(u) < slant(v) { [(i, s, u), (j, t, v)] } else { [(j, t, v), (i, s, u)] };
        passages.extend([
            (lower as f64 + along, 4 * number),
            (upper as f64 + across, 4 * number + if u.cross(v) > 0.0 { 1 } else { 3 }),
        ]);
        assert!(!(corners[lower].1 && corners[upper].1), "only one strand has a gap");
        choices[number] = corners[lower].1.then_some(Choice::Plus).or(corners[upper].1.then_some(Choice::Minus));
    }
    assert_eq!(passages.len(), 2 * crossings.len());
    assert_eq!(svg.matches("<circle").count(), choices.iter().filter(|choice| choice.is_none()).count());

    passages.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut mates, mut edges, mut circles) = (vec![0; 4 * crossings.len()], vec![Vec::new(); 4 * crossings.len()], 0);
    let at = |place: f64| side(place as usize).0 + side(place as usize).1 * place.fract();
    for places in components {
        let own: Vec<_> = passages.iter().filter(|(place, _)| places.contains(&(*place as usize))).collect();
        circles += u32::from(own.is_empty());
        for (&&(from, before), &&(to, entry)) in own.iter().zip(own.iter().cycle().skip(1)) {
            let exit = before ^ 2;
            (mates[exit], mates[entry]) = (entry, exit);
            let between = (from as usize + 1..=to as usize + if to < from { places.len() } else { 0 })
                .map(|place| corners[places.start + (place - places.start) % places.len()].0);
            edges[exit] = [at(from)].into_iter().chain(between).chain([at(to)]).map(Point::to_vec2).collect();
            edges[entry] = edges[exit].iter().rev().copied().collect();
        }
    }
    let map = PlanarMap::new(mates.into_iter().map(Dart::new), circles).unwrap();
    (LinkDiagram::new(map, choices).unwrap(), edges)
}

/// Draws the position after some random moves. A diagram must come back exactly; twist regions and sums, which may be
/// flyped or joined elsewhere, with the same knot under the same resolution.
fn check(position: &Position, rng: &mut Rng) {
    let budget = Budget::default();
    let (mut figure, mut expected) = (KnotFigure::of(position, &budget).unwrap(), position.to_diagram().unwrap());
    let random_choice = |rng: &mut Rng| [Choice::Plus, Choice::Minus][rng.usize(..2)];
    for crossing in 0..expected.crossings() {
        if expected.choices()[crossing].is_none() && rng.bool() {
            let choice = random_choice(rng);
            figure = figure.after(&Move { crossing: (crossing + 1).into(), choice }).unwrap();
            expected = expected.with_choices([(crossing, Some(choice))]);
        }
    }
    let (drawn, smallest_face) = recovered(&figure);
    assert_eq!(drawn.choices(), expected.choices(), "{position}");
    assert!(smallest_face > 300.0 || drawn.crossings() == 0, "{position} has a face of {smallest_face} square pixels");
    if let [term] = position.terms()
        && term.summand().as_rational().is_none()
    {
        assert_eq!(drawn.canonical_code(), expected.canonical_code(), "{position}");
    }
    let rest: Vec<_> = (0..drawn.crossings())
        .map(|crossing| (crossing, drawn.choices()[crossing].or(Some(random_choice(rng)))))
        .collect();
    assert_eq!(
        drawn.with_choices(rest.clone()).jones(&budget),
        expected.with_choices(rest).jones(&budget),
        "{position}"
    );
}

#[test]
fn every_knot_to_ten_crossings_is_drawn_as_itself() {
    let mut rng = Rng::with_seed(1);
    for knot in NamedKnot::all().filter(|knot| knot.crossings() <= 10) {
        check(&if rng.bool() { knot.diagram() } else { knot.diagram().shadow() }.into(), &mut rng);
    }
}

#[test]
fn random_pseudodiagrams_with_kinks_twists_and_sums_are_drawn_as_themselves() {
    let (mut rng, mut drawn) = (Rng::with_seed(2), 0);
    while drawn < 120 {
        let braid =
            format!("shadow(braid{:?})", (0..rng.usize(1..=4 + drawn / 4)).map(|_| rng.u8(1..=4)).collect::<Vec<_>>());
        let regions: Vec<_> = (0..rng.usize(..6)).map(|_| format!("{}({})", rng.i8(-2..=2), rng.u8(..3))).collect();
        let twists = format!("[{}]", regions.join(","));
        let Ok(position) = [&braid, &twists, &format!("{twists} + {braid} + * + 2*3_1")][drawn % 3].parse() else {
            continue;
        };
        check(&position, &mut rng);
        drawn += 1;
    }
}

#[test]
fn a_mosaic_is_drawn_on_its_tiles() {
    let tiles = "mosaic[[0,0,2,1,0],[0,2,11,9,1],[2,11,10,7,4],[3,7,-1,4,0],[0,3,4,0,0]]";
    let mut rng = Rng::with_seed(3);
    for text in [tiles.to_owned(), format!("mirror({tiles})"), format!("{tiles} + [(3)] + {tiles}")] {
        check(&text.parse().unwrap(), &mut rng);
    }
    let figure = KnotFigure::of(&tiles.parse().unwrap(), &Budget::default()).unwrap();
    let places: Vec<_> = figure.crossings().iter().map(|crossing| crossing.at.map(|at| at as u32 / 48)).collect();
    assert_eq!(places, [[2, 1], [3, 1], [1, 2], [2, 2], [2, 3]]);
}

#[test]
fn a_pretzel_is_drawn_in_columns() {
    let mut rng = Rng::with_seed(4);
    for text in ["P(3,-2,5)", "P((3),1,2(1))", "P(2,3)", "P(1,1,1)", "P(3,3,3) + P((2),5,1) + 3_1", "3_1 + P(1,1,3)"] {
        check(&text.parse().unwrap(), &mut rng);
    }
    let crossings = KnotFigure::of(&"mirror(P(3,-2,5))".parse().unwrap(), &Budget::default()).unwrap().crossings();
    let columns: Vec<_> = crossings.chunk_by(|a, b| a.at[0] == b.at[0] && a.at[1] < b.at[1]).map(<[_]>::len).collect();
    assert_eq!(columns, [3, 2, 5]);
}
