//! Hackenbush figures, measured from the curves that are drawn.

use figures::partizan::{Colour, Edge, Games, Picture, Player};
use figures::{Budget, HackenbushStyle, hackenbush, hackenbush_edges};
use kurbo::{BezPath, Line, PathEl, Point};

fn picture(ends: impl IntoIterator<Item = [u64; 2]>) -> Picture {
    Picture::new(ends.into_iter().map(|ends| Edge { ends, colour: Colour::Blue }).collect()).unwrap()
}

fn lines(path: &str) -> Vec<Line> {
    let mut points = Vec::new();
    kurbo::flatten(BezPath::from_svg(path).unwrap(), 0.05, |element: PathEl| points.extend(element.end_point()));
    points.windows(2).map(|ends| Line::new(ends[0], ends[1])).collect()
}

/// How many pairs of edges cross. It also checks that the curves join the right vertices, above the ground.
fn crossings(picture: &Picture) -> usize {
    let curves = hackenbush_edges(std::slice::from_ref(picture)).unwrap();
    let mut places: Vec<(u64, [f64; 2])> = Vec::new();
    for (edge, curve) in picture.edges().iter().zip(&curves) {
        let [a, b] = edge.ends;
        for (vertex, at) in [a.min(b), a.max(b)].into_iter().zip(curve.ends) {
            assert_eq!(vertex == 0, at[1] == 0.0, "{picture}");
            assert!(
                vertex == 0 || places.iter().all(|&(other, place)| (other == vertex) == (place == at)),
                "{picture}"
            );
            places.push((vertex, at));
        }
    }
    let all: Vec<_> = curves.iter().map(|curve| lines(&curve.path)).collect();
    assert!(all.iter().flatten().all(|line| line.p1.y <= 0.0), "{picture}");
    let separates = |a: &Line, b: &Line| (a.p1 - a.p0).cross(b.p0 - a.p0) * (a.p1 - a.p0).cross(b.p1 - a.p0) < -1e-9;
    let cross = |a: &[Line], b: &[Line]| a.iter().any(|a| b.iter().any(|b| separates(a, b) && separates(b, a)));
    (0..all.len()).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&(a, b)| cross(&all[a], &all[b])).count()
}

/// Some edges of a triangulation, which grows by putting each new vertex in a face, with repeats and loops.
fn random_planar(vertices: u64, random: &mut fastrand::Rng) -> Picture {
    let (mut faces, mut ends) = (vec![[0, 1, 2]; 2], vec![[0, 1], [1, 2], [2, 0]]);
    for new in 3..vertices {
        let [a, b, c] = faces.swap_remove(random.usize(..faces.len()));
        faces.extend([[a, b, new], [b, c, new], [c, a, new]]);
        ends.push([a, new]);
        ends.extend([[b, new], [new, c]].into_iter().filter(|_| random.u8(..3) > 0));
        ends.extend([[new, a], [new, new], [0, 0]].into_iter().filter(|_| random.u8(..8) == 0));
    }
    random.shuffle(&mut ends);
    picture(ends)
}

#[test]
fn no_edges_cross_in_a_planar_picture() {
    let mut random = fastrand::Rng::with_seed(18);
    for vertices in (3..13).chain(3..13).chain([30, 60]) {
        let picture = random_planar(vertices, &mut random);
        assert_eq!(crossings(&picture), 0, "{picture}");
    }
    assert_eq!(crossings(&picture([[0, 1], [1, 2], [1, 2], [1, 2], [2, 2], [2, 2], [2, 2], [1, 1], [0, 1]])), 0);
}

#[test]
fn a_picture_that_must_cross_itself_is_still_drawn() {
    assert!(crossings(&picture((0..5).flat_map(|a| (0..a).map(move |b| [a, b])))) > 0);
}

fn svg(text: &str, change: impl FnOnce(&mut HackenbushStyle)) -> figures::Result<String> {
    let mut style = HackenbushStyle::default();
    change(&mut style);
    Ok(style.draw(&Picture::parse_sum(text)?, &Budget::default())?.svg())
}

#[test]
fn the_key_has_only_the_colours_used() {
    for (text, expected) in [("3", [true, false, false]), ("stalk(RG)", [false, true, true]), ("0", [false; 3])] {
        let svg = hackenbush(&Picture::parse_sum(text).unwrap(), false).unwrap().svg();
        assert_eq!([">Left<", ">Right<", ">either<"].map(|name| svg.contains(name)), expected);
    }
}

#[test]
fn the_marked_cuts_are_those_that_win() {
    let games = &mut Games::new(&Budget::default());
    for text in ["stalk(BR) + stalk(BR) - 1", "hackenbush(0-1:B,1-2:R,2-0:G)", "stalk(GB) + stalk(GG)", "2 - stalk(B)"]
    {
        let (pictures, svg) = (Picture::parse_sum(text).unwrap(), svg(text, |style| style.cuts = true).unwrap());
        let mut expected = Vec::new();
        for (index, picture) in pictures.iter().enumerate() {
            for (cut, edge) in picture.edges().iter().enumerate() {
                let mut after: Vec<_> = pictures.iter().map(Picture::to_string).collect();
                after[index] = picture.without(cut).to_string();
                let after = games.parse(&after.join(" + ")).unwrap();
                let outcome = games.outcome(after.value()).unwrap();
                let wins =
                    |player: Player| edge.colour.is_cut_by(player) && outcome.winner(player.opponent()) == player;
                expected
                    .push(["", "R", "L", "LR"][2 * usize::from(wins(Player::Left)) + usize::from(wins(Player::Right))]);
            }
        }
        expected.retain(|initials| !initials.is_empty());
        let marks: Vec<_> = svg.split(['<', '>']).filter(|text| ["L", "R", "LR"].contains(text)).collect();
        assert_eq!((svg.contains("no cut wins"), marks), (expected.is_empty(), expected), "{text}");
    }
}

#[test]
fn a_sum_shows_each_value_and_the_total() {
    let svg = svg("stalk(BRR) - 1", |style| style.value = true).unwrap();
    assert!([">1/4<", ">-1<", ">Value -3/4: Right wins<"].iter().all(|text| svg.contains(text)));
}

#[test]
fn placed_vertices_are_where_they_were_put() {
    let placed = |text, places: &[&str]| {
        let places = places.iter().map(|place| place.parse()).collect::<figures::Result<_>>()?;
        svg(text, |style| style.places = places)
    };
    let svg = placed("1 + stalk(BRGB)", &["2:1=0,1", "2:3 = -2.5, 0.5", "2:0-1=1"]).unwrap();
    let centre = |circle: &str| {
        let numbers: Vec<f64> = circle.split('"').take(4).filter_map(|word| word.parse().ok()).collect();
        Point::new(numbers[0], numbers[1])
    };
    let centres: Vec<_> = svg.split("<circle").skip(1).map(centre).collect();
    assert!((centres[3] - centres[1] - kurbo::Vec2::new(-150.0, 30.0)).length() < 0.02 && centres[1].y == -60.0);
    for bad in [&["9=0,1"][..], &["2:1=0,1"], &["0:1=0,1"], &["0=0,1"], &["0-2=1"], &["1=0,0"], &["1=x,1"], &["1=0"]] {
        assert!(placed("stalk(BR)", bad).is_err(), "{bad:?}");
    }
    assert!(placed("stalk(BR)", &["1=0,1", "1=0,2"]).is_err() && placed("stalk(BR)", &["1=0,1", "2=0,1"]).is_err());
}
