//! Links, smoothings and faces, recovered from the SVG.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use figures::{KnotFigure, Marks};
use knot_core::{Choice, Dart, Link, LinkDiagram, Move, NamedKnot, PlanarMap};
use knot_game::games::Kind;
use kurbo::{BezPath, Line, ParamCurve, Point, Shape as _};
use solver_support::Budget;

use super::{recovered_link, strands};

const MOSAIC: &str = "mosaic[[0,0,2,1,0],[0,2,11,11,1],[2,11,11,7,4],[3,7,11,4,0],[0,3,4,0,0]]";

/// Braids with idle strands and parts that don't meet, pretzels, mosaics and links of the table.
fn shadows(rng: &mut Rng) -> Vec<Link> {
    let braid = |length| format!("braid{:?}", (0..1 + length / 3).map(|_| rng.u8(1..=5)).collect::<Vec<_>>());
    let braids: Vec<_> = (0..36).map(braid).collect();
    let hopf_and_circle = "mosaic[[0,2,1,0,2,1],[2,11,11,1,3,4],[6,3,4,6,0,0],[3,5,5,4,0,0]]";
    let others =
        ["L2a1", "L5a1", "L6a4", "L8n8", "P(2,2,2)", "P(2,4)", "P(1,3,2,2)", "P(3,0,2)", MOSAIC, hopf_and_circle];
    others
        .into_iter()
        .chain(braids.iter().map(String::as_str))
        .map(|text| text.parse::<Link>().unwrap().shadow())
        .collect()
}

fn random_moves(sites: usize, share: f64, rng: &mut Rng) -> Vec<Move> {
    let next = |site: usize| Move { crossing: site.into(), choice: [Choice::Plus, Choice::Minus][rng.usize(..2)] };
    let mut moves: Vec<_> = (1..=sites).map(next).collect();
    moves.retain(|_| rng.f64() < share);
    moves
}

fn figure(link: &Link, game: Kind, moves: &[Move]) -> KnotFigure {
    KnotFigure::of_game(link, game, moves, &Budget::default()).unwrap()
}

/// Every way to lay a connected part of `map`, from `first`, on `drawn`: a picture doesn't tell slot 0 from slot 2.
fn matchings(map: &PlanarMap, drawn: &PlanarMap, first: Dart) -> Vec<HashMap<Dart, Dart>> {
    let matching = |image: Dart| {
        let (mut images, mut pending) = (HashMap::new(), vec![(first, image)]);
        while let Some((dart, image)) = pending.pop() {
            match images.insert(dart, image) {
                _ if image != dart && image != dart.opposite() => return None,
                Some(earlier) if earlier != image => return None,
                Some(_) => {}
                None => pending.extend([(dart.turned(1), image.turned(1)), (map.mate(dart), drawn.mate(image))]),
            }
        }
        Some(images)
    };
    [first, first.opposite()].into_iter().filter_map(matching).collect()
}

fn assert_same(drawn: &LinkDiagram, link: &Link) {
    let expected = link.to_diagram().unwrap();
    assert_eq!((drawn.choices(), drawn.components()), (expected.choices(), expected.components()), "{link}");
    assert!(expected.starts().iter().all(|&start| !matchings(expected.map(), drawn.map(), start).is_empty()), "{link}");
}

#[test]
fn links_are_drawn_as_themselves() {
    let mut rng = Rng::with_seed(1);
    for link in shadows(&mut rng) {
        let moves = random_moves(link.to_diagram().unwrap().crossings(), 0.6, &mut rng);
        assert_same(&recovered_link(&figure(&link, Kind::Linking, &moves), 30.0).0, &link.play_all(&moves).unwrap());
    }
}

#[test]
fn twist_regions_are_drawn_as_the_same_link_and_for_smoothing_as_the_same_diagram() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..60 {
        let regions: Vec<_> = (0..rng.usize(1..6)).map(|_| format!("({})", rng.u8(..4))).collect();
        let link: Link = format!("[{}]", regions.join(",")).parse().unwrap();
        // Only the linking game's picture has a path for each component.
        let exact = figure(&link.to_diagram().unwrap().into(), Kind::Linking, &[]);
        assert_eq!(figure(&link, Kind::Smoothing, &[]).crossings(), exact.crossings(), "{link}");
        assert_same(&recovered_link(&exact, 30.0).0, &link);
        let moves = random_moves(link.to_diagram().unwrap().crossings(), 1.0, &mut rng);
        let (drawn, expected) =
            (recovered_link(&figure(&link, Kind::Linking, &moves), 30.0).0, link.play_all(&moves).unwrap());
        assert_eq!(drawn.components(), link.components(), "{link}");
        assert_eq!(bracket(&drawn), bracket(&expected.to_diagram().unwrap()), "{expected}");
    }
}

/// How many circles are left when each crossing is smoothed A, joining slots 0 to 1 and 2 to 3, or else B.
fn circles(map: &PlanarMap, is_a: impl Fn(usize) -> bool) -> usize {
    let (mut is_seen, mut count) = (vec![false; map.darts().len()], map.circles());
    for mut dart in map.darts() {
        count += usize::from(!is_seen[dart.index()]);
        while !is_seen[dart.index()] {
            let joined = Dart::new(dart.index() ^ if is_a(dart.crossing().index()) { 1 } else { 3 });
            (is_seen[dart.index()], is_seen[joined.index()]) = (true, true);
            dart = map.mate(joined);
        }
    }
    count
}

/// The Kauffman bracket at A = 2, modulo 101, where 1/2 is 51 and −4 − 1/4 is 21.
fn bracket(link: &LinkDiagram) -> usize {
    let state = |mask: usize| {
        let is_a = |crossing: usize| mask >> crossing & 1 == 1;
        let weight = |(crossing, &choice)| if is_a(crossing) == (choice == Some(Choice::Plus)) { 2 } else { 51 };
        let loops = std::iter::repeat_n(21, circles(link.map(), is_a));
        link.choices().iter().enumerate().map(weight).chain(loops).fold(1, |product, factor| product * factor % 101)
    };
    (0..1 << link.crossings()).map(state).sum::<usize>() % 101
}

#[test]
fn a_smoothed_shadow_is_drawn_as_its_circles_which_never_meet() {
    let mut rng = Rng::with_seed(3);
    for link in shadows(&mut rng) {
        let diagram = link.to_diagram().unwrap();
        let moves = random_moves(diagram.crossings(), 1.0, &mut rng);
        let svg = figure(&link, Kind::Smoothing, &moves).draw(&Marks::default()).svg();
        let mut pieces: Vec<_> = strands(&svg).iter().flat_map(BezPath::segments).collect();
        let mut loops = Vec::new();
        while let Some(first) = pieces.pop() {
            let mut points = vec![first.start(), first.eval(0.5), first.end()];
            while let Some(&end) = points.last().filter(|&&end| end != first.start()) {
                let piece = pieces.swap_remove(pieces.iter().position(|p| p.start() == end || p.end() == end).unwrap());
                points.extend([piece.eval(0.5), if piece.start() == end { piece.end() } else { piece.start() }]);
            }
            loops.push(points);
        }
        assert_eq!(loops.len(), circles(diagram.map(), |crossing| moves[crossing].choice == Choice::Plus), "{link}");
        for (one, other) in
            loops.iter().enumerate().flat_map(|(place, one)| loops[..place].iter().map(move |o| (one, o)))
        {
            assert!(one.iter().all(|a| other.iter().all(|b| a.distance(*b) > 6.0)), "{link}");
        }
    }
}

#[test]
fn each_number_stands_in_the_face_that_the_region_game_gives_it() {
    let mut rng = Rng::with_seed(4);
    let resolved = MOSAIC.replace("11", "9");
    let texts =
        ["[1]", "[3]", "[2,1,1,2]", "[1,0,2,1,1]", "P(3,-2,5)", "braid[1,1,1,2,3,3,3]", &resolved].map(str::to_owned);
    for text in texts.into_iter().chain(NamedKnot::all().take(250).step_by(6).map(|knot| format!("knot({knot})"))) {
        let link: Link = text.parse().unwrap();
        let (start, moves) =
            (link.to_diagram().unwrap(), random_moves(link.to_diagram().unwrap().crossings() + 2, 0.5, &mut rng));
        let (figure, faces) = (figure(&link, Kind::Region, &moves), start.map().faces());
        let corners =
            |face: usize| start.map().darts().filter(|&dart| faces.in_corner(dart).index() == face).collect::<Vec<_>>();

        let mut choices = start.choices().to_vec();
        for next in moves.iter().filter(|next| next.choice == Choice::Plus) {
            let face = corners(usize::try_from(&next.crossing).unwrap() - 1);
            for crossing in face.iter().map(|corner| corner.crossing().index()).collect::<BTreeSet<_>>() {
                choices[crossing] = choices[crossing].map(Choice::opposite);
            }
        }
        let (drawn, edges) = recovered_link(&figure, 30.0);
        assert_eq!(drawn.choices(), choices, "{text}");

        let svg = figure.draw(&Marks::default().with_labels()).svg();
        let labels: Vec<Vec<_>> =
            svg.lines().filter(|line| line.starts_with("<text")).map(|line| line.split('"').collect()).collect();
        assert_eq!(labels.len(), faces.count());
        let is_in_place = |images: &HashMap<Dart, Dart>, face: usize| {
            let at = Point::new(labels[face][1].parse().unwrap(), 4.2 - labels[face][3].parse::<f64>().unwrap());
            let sides = corners(face).into_iter().flat_map(|corner| edges[images[&corner].index()].array_windows());
            let rim = BezPath::from_path_segments(sides.map(|[a, b]| Line::new(a.to_point(), b.to_point()).into()));
            let is_number = labels[face][8].trim_matches(|c: char| !c.is_ascii_digit()) == (face + 1).to_string();
            let has_room = rim.segments().all(|side| side.start().distance(at) > 7.0);
            // The outer face's rim runs clockwise, round everything else.
            is_number && has_room && rim.contains(at) == (rim.area() > 0.0)
        };
        let matchings = matchings(start.map(), drawn.map(), Dart::new(0));
        assert!(matchings.iter().any(|images| (0..faces.count()).all(|face| is_in_place(images, face))), "{text}");

        let sites = figure.sites();
        for (face, site) in sites.iter().enumerate() {
            let area = BezPath::from_svg(site.outline.as_ref().unwrap()).unwrap();
            assert!(
                sites
                    .iter()
                    .enumerate()
                    .all(|(other, site)| area.contains((site.at[0], site.at[1]).into()) == (other == face))
            );
        }
        assert_eq!(
            svg.matches("<path").count() - svg.matches("fill=\"none\"").count(),
            moves.len(),
            "used faces are shaded"
        );
    }
}

#[test]
fn a_circle_has_two_faces_and_a_game_refuses_what_it_cannot_show() {
    let of = |text: &str, game, moves: &str| {
        KnotFigure::of_game(&text.parse().unwrap(), game, &Move::parse_list(moves).unwrap(), &Budget::default())
    };
    assert_eq!(of("[]", Kind::Region, "2+").unwrap().sites().len(), 2);
    for (text, game, moves) in [
        ("[3]", Kind::Smoothing, ""),
        ("3_1", Kind::Region, ""),
        ("[2]", Kind::Region, ""),
        ("[3]", Kind::Region, "6+"),
        ("[3]", Kind::Region, "1+,1-"),
        ("[(1000000000000)]", Kind::Linking, ""),
    ] {
        assert!(of(text, game, moves).is_err(), "{text} {game} {moves}");
    }
}
