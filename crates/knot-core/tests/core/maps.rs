//! Planar maps of any number of components, and the diagrams that are checked from them.

use knot_core::solver_support::ErrorKind;
use knot_core::{Dart, Diagram, NamedKnot, PlanarMap};

/// Every way to pair off `darts` darts.
fn pairings(darts: usize) -> Vec<Vec<usize>> {
    let mut all = vec![vec![usize::MAX; darts]];
    for _ in 0..darts / 2 {
        let extended = |mates: &Vec<usize>| {
            let loose: Vec<_> = (0..darts).filter(|&dart| mates[dart] == usize::MAX).collect();
            let joined = |&other: &usize| {
                let mut mates = mates.clone();
                (mates[loose[0]], mates[other]) = (other, loose[0]);
                mates
            };
            loose[1..].iter().map(joined).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(extended).collect();
    }
    all
}

/// How many classes there are when each dart is put with its mate and with `beside(dart)`.
fn classes(mates: &[usize], beside: fn(Dart) -> Dart) -> usize {
    let mut least: Vec<_> = (0..mates.len()).collect();
    for dart in (0..mates.len()).cycle().take(mates.len().pow(2)) {
        least[dart] = least[dart].min(least[mates[dart]]).min(least[beside(Dart::new(dart)).index()]);
    }
    (0..mates.len()).filter(|&dart| least[dart] == dart).count()
}

#[test]
fn small_maps_are_counted_as_tutte_counted_them() {
    // Rooted planar maps of n edges, and so rooted connected 4-valent ones of n crossings, number 2, 9 and 54.
    for (crossings, rooted, labellings) in [(1, 2, 1), (2, 9, 4), (3, 54, 32)] {
        let mut connected_and_planar = 0;
        for mates in pairings(4 * crossings) {
            let map = PlanarMap::new(mates.iter().copied().map(Dart::new), 0).unwrap();
            assert_eq!(map.components(), classes(&mates, Dart::opposite));
            connected_and_planar += usize::from(map.is_planar() && classes(&mates, |dart| dart.turned(1)) == 1);
            let expected = match (map.components(), map.is_planar()) {
                (1, true) => Ok(()),
                (1, false) => Err(ErrorKind::Input),
                _ => Err(ErrorKind::NotAPosition),
            };
            assert_eq!(Diagram::from_map(map, vec![None; crossings]).map(drop).map_err(|error| error.kind()), expected);
        }
        assert_eq!(connected_and_planar, rooted * labellings);
    }
}

#[test]
fn parts_that_do_not_touch_are_planar_links() {
    let kinks = PlanarMap::new([1, 0, 3, 2, 5, 4, 7, 6].map(Dart::new), 2).unwrap();
    assert_eq!((kinks.components(), kinks.faces().count(), kinks.is_planar()), (4, 10, true));
    let circles = |count| Diagram::from_map(PlanarMap::new([], count).unwrap(), Vec::new()).map_err(|it| it.kind());
    assert_eq!([0, 1, 2].map(circles), [Err(ErrorKind::Input), Ok(Diagram::default()), Err(ErrorKind::NotAPosition)]);
    let kink_and_circle = PlanarMap::new([1, 0, 3, 2].map(Dart::new), 1).unwrap();
    assert_eq!(Diagram::from_map(kink_and_circle, vec![None]).unwrap_err().kind(), ErrorKind::NotAPosition);
}

#[test]
fn darts_must_pair_off_and_crossings_need_choices() {
    for mates in [&[1, 0][..], &[0, 1, 3, 2], &[1, 2, 3, 0], &[1, 0, 3, 9]] {
        assert!(PlanarMap::new(mates.iter().copied().map(Dart::new), 0).is_err(), "{mates:?}");
    }
    let diagram = "7_4".parse::<NamedKnot>().unwrap().diagram();
    assert!(Diagram::from_map(diagram.map().clone(), vec![None; 6]).is_err());
    assert_eq!(Diagram::from_map(diagram.map().clone(), diagram.choices().to_vec()), Ok(diagram));
}
