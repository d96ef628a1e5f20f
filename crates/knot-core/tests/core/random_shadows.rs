//! Random shadows, against the list of all prime ones.

use std::collections::HashSet;

use knot_core::{Diagram, PrimeShadows};

#[test]
fn the_random_shadows_are_just_the_prime_ones() {
    for crossings in 3..=7 {
        let all = PrimeShadows::new(crossings).unwrap();
        let classes = (0..all.blocks()).flat_map(|block| all.block(block, &Default::default()).unwrap());
        let listed: HashSet<_> = classes.flat_map(|class| class.shadows).map(|one| one.canonical_code()).collect();
        let random = |seed| Diagram::random_shadow(crossings, seed).unwrap().canonical_code();
        assert_eq!((0..2_000).map(random).collect::<HashSet<_>>(), listed);
    }
    assert_eq!(Diagram::random_shadow(100, 0).unwrap().factors().len(), 1);
    assert!(Diagram::random_shadow(2, 0).is_err() && Diagram::random_shadow(101, 0).is_err());
}
