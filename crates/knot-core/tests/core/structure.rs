//! Checks, codes, symmetries, factors, recognition and simplification.

use fastrand::Rng;
use knot_core::{Diagram, Jones, Piece, Rational, Region, SignedRegion, Summand};
use solver_support::{Budget, ErrorKind};

use crate::samples::{closure, pretzel, random, relabelled, resolution};

fn jones(diagram: &Diagram) -> Jones {
    diagram.jones(&Budget::default()).unwrap()
}

#[test]
fn links_and_diagrams_off_the_plane_are_refused() {
    let error = |mates: &[u32]| Diagram::new(mates.to_vec(), vec![None; mates.len() / 4]).unwrap_err();
    assert_eq!(error(&[7, 6, 5, 4, 3, 2, 1, 0]).kind(), ErrorKind::NotAPosition);
    assert!(error(&[7, 6, 4, 5, 2, 3, 1, 0]).to_string().contains("not planar"));
    assert_eq!(error(&[1, 0, 2, 9]).kind(), ErrorKind::Input);
}

#[test]
fn canonical_codes_ignore_labels_and_reflection_and_nothing_else() {
    let (mut rng, mut seen) = (Rng::with_seed(1), std::collections::HashMap::new());
    for round in 0..1500 {
        let diagram = random(3 + round % 4, 0, &mut rng);
        let code = diagram.canonical_code();
        assert_eq!(relabelled(&diagram, rng.bool(), &mut rng).canonical_code(), code);
        let mut face_sizes = vec![0; diagram.crossings() + 2];
        (0..4 * diagram.crossings()).for_each(|dart| face_sizes[diagram.faces().at(dart)] += 1);
        face_sizes.sort_unstable();
        let invariants = (face_sizes, jones(&diagram).min(jones(&diagram).mirror()));
        assert_eq!(*seen.entry(code).or_insert(invariants.clone()), invariants);
    }
    assert!(seen.len() > 500 && seen.len() < 1400, "{}", seen.len());
}

#[test]
fn symmetries_keep_the_table_of_unknots() {
    let mut rng = Rng::with_seed(2);
    let weave = closure(3, &[0, 1].repeat(4), false).unwrap();
    let mut samples = vec![weave, pretzel(&[3, 3, 3]), pretzel(&[3, 2, 3])];
    samples.extend((0..300).map(|round| random(8, 6 + round % 4, &mut rng)));
    for piece in samples
        .iter()
        .flat_map(|sample| Summand::from(relabelled(sample, false, &mut rng)).pieces().collect::<Vec<_>>())
    {
        let table = piece.unknots(&Budget::default()).unwrap();
        let bases: Vec<_> = table.regions().iter().map(|&size| size as usize + 1).collect();
        let stride = |region: usize| bases[..region].iter().product::<usize>();
        let is_unknot = |index: usize| table.words()[index / 64] >> (index % 64) & 1 == 1;
        for (symmetry, index) in
            piece.symmetries().iter().flat_map(|symmetry| (0..stride(bases.len())).map(move |index| (symmetry, index)))
        {
            let digit = |(region, image): (usize, &SignedRegion)| {
                let total = index / stride(region) % bases[region];
                stride(image.region) * if image.flipped { bases[region] - 1 - total } else { total }
            };
            assert_eq!(is_unknot(symmetry.images().iter().enumerate().map(digit).sum()), is_unknot(index), "{piece:?}");
        }
    }
}

#[test]
fn pieces_multiply_to_the_jones_polynomial_with_its_handedness() {
    let mut rng = Rng::with_seed(3);
    for round in 0..1000 {
        let diagram = random(4 + round % 25, 0, &mut rng);
        let of_piece = |piece: Piece| match piece {
            Piece::Prime(prime) => jones(prime.diagram()),
            rational => jones(&rational.as_rational().unwrap().to_diagram().unwrap()),
        };
        let product = Summand::from(diagram.clone())
            .pieces()
            .fold(Jones::default(), |product, piece| &product * &of_piece(piece));
        assert_eq!(product, jones(&diagram), "{diagram}");
    }
}

#[test]
fn every_rational_shadow_is_recognised_however_it_is_drawn() {
    let mut rng = Rng::with_seed(4);
    for round in 0..500 {
        let regions = (0..1 + round % 9).map(|_| Region::new(0.into(), rng.u32(0..4).into())).collect::<Vec<_>>();
        let Ok(rational) = Rational::new(regions) else { continue };
        let diagram = relabelled(&rational.to_diagram().unwrap(), rng.bool(), &mut rng);
        let pieces: Vec<_> =
            Summand::from(diagram).pieces().filter(|piece| *piece != Rational::kink().into()).collect();
        let kinds: Vec<_> = pieces.iter().map(|piece| piece.as_rational().unwrap().theorem_7_kind()).collect();
        let is_trivial = rational.simplified().0.regions().is_empty();
        assert_eq!(kinds, if is_trivial { vec![] } else { vec![rational.theorem_7_kind()] }, "{rational}");
    }
    // Any four-strand plat is rational, and those that use both outer generators are drawn with flypes.
    for _ in 0..300 {
        let word: Vec<_> = (0..25).map(|_| rng.usize(..3)).collect();
        let Some(plat) = closure(4, &word, true) else { continue };
        assert!(Summand::from(plat).pieces().all(|piece| piece.as_rational().is_some()), "{word:?}");
    }
}

#[test]
fn simplifying_keeps_the_knot_of_every_resolution() {
    let (mut rng, mut removed) = (Rng::with_seed(5), 0);
    for round in 0..600 {
        let diagram = random(8 + round % 28, round % 3, &mut rng);
        let (simpler, origins) = diagram.simplified();
        let rebuilt = Diagram::new(
            (0..4 * simpler.crossings()).map(|dart| simpler.mate(dart) as u32).collect(),
            simpler.choices().to_vec(),
        );
        assert_eq!(rebuilt.as_ref(), Ok(&simpler), "{diagram}");
        assert!(
            origins.len() == diagram.precrossings()
                && origins.iter().all(|&origin| diagram.choices()[origin].is_none())
        );
        for pluses in 0..1 << origins.len() {
            assert_eq!(jones(&resolution(&simpler, pluses)), jones(&resolution(&diagram, pluses)), "{diagram}");
        }
        removed += diagram.crossings() - simpler.crossings();
    }
    assert!(removed > 6000, "{removed}");
}
