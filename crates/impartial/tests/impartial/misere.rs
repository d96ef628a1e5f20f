//! Canonical forms, witnesses, the genus and the classes.

use std::collections::BTreeMap;

use fastrand::Rng;
use impartial::{Game, Play, Sequence, canonical, classify, equivalence, genus};
use solver_support::Budget;

use crate::naive::{Naive, game, named, random_part};

fn form(game: &Game) -> String {
    canonical(game, Play::Misere, &Budget::default()).unwrap().form
}

/// The canonical forms born by this day.
fn born_by(day: usize) -> Vec<String> {
    (0..day).fold(vec!["*0".to_owned()], |older, _| {
        let with_options =
            |set: usize| (0..older.len()).filter(|i| set >> i & 1 == 1).map(|i| older[i].as_str()).collect::<Vec<_>>();
        let mut forms: Vec<_> =
            (0..1 << older.len()).map(|set| form(&game(&format!("{{{}}}", with_options(set).join(","))))).collect();
        forms.sort();
        forms.dedup();
        forms
    })
}

#[test]
fn the_forms_born_by_day_four_are_conways_22_and_each_pair_is_told_apart() {
    assert_eq!([0, 1, 2, 3, 4].map(|day| born_by(day).len()), [1, 2, 3, 5, 22]);
    let (forms, mut naive) = (born_by(4), Naive::default());
    for (a, b) in forms.iter().flat_map(|a| forms.iter().map(move |b| (game(a), game(b)))) {
        let verdict = equivalence(&a, &b, Play::Misere, &Budget::default()).unwrap();
        assert_eq!(verdict.equivalent, a == b);
        if let Some(witness) = verdict.witness {
            let [a, b] = [a, b].map(|side| naive.outcome(&(side + game(&witness)), Play::Misere));
            assert!(a != b && verdict.outcomes == Some([a, b]), "{witness}");
        }
    }
}

#[test]
fn a_form_reads_back_and_plays_like_its_game() {
    let (mut rng, mut naive, probes) = (Rng::with_seed(2), Naive::default(), born_by(3));
    for _ in 0..120 {
        let original = game(&random_part(&mut rng));
        let simplest = game(&form(&original));
        assert_eq!(form(&simplest), simplest.to_string());
        for probe in &probes {
            assert_eq!(
                naive.values(&(simplest.clone() + game(probe))),
                naive.values(&(original.clone() + game(probe))),
                "{original}"
            );
        }
        let other = game(&random_part(&mut rng));
        let verdict = equivalence(&original, &other, Play::Normal, &Budget::default()).unwrap();
        assert_eq!(verdict.equivalent, naive.values(&original)[0] == naive.values(&other)[0]);
    }
}

#[test]
fn the_genus_gives_the_values_beside_heaps_of_two() {
    let (mut rng, mut naive) = (Rng::with_seed(3), Naive::default());
    let wild = ["kayles(5)", "kayles(7)", "kayles(5,4)", "knots(7)", "grundy(13)", "{{*2}}"].map(str::to_owned);
    for text in (0..60).map(|_| random_part(&mut rng)).chain(wild) {
        let found = genus(&game(&text), &Budget::default()).unwrap();
        for heaps in 0..7 {
            let [normal, misere] = naive.values(&(game(&text) + named("nim", &vec![2; heaps])));
            assert_eq!(
                (found.grundy() ^ (2 * (heaps as u64 % 2)), found.digit(heaps)),
                (normal, misere),
                "{text} beside {heaps}"
            );
        }
    }
    assert_eq!(genus(&game("nim(1000,5)"), &Budget::default()).unwrap().to_string(), "1005^(1005)(1007)");
}

#[test]
fn classes_and_heap_values_follow_the_definitions() {
    let (mut rng, mut naive, budget) = (Rng::with_seed(4), Naive::default(), Budget::default());
    for text in (0..80).map(|_| random_part(&mut rng)).chain(["kayles(9)".to_owned(), "nim(2,3)".to_owned()]) {
        let (mut pending, mut pairs) = (vec![game(&text)], BTreeMap::new());
        while let Some(position) = pending.pop() {
            if pairs.insert(position.to_string(), naive.values(&position)).is_none() {
                pending.extend(position.options());
            }
        }
        let found = classify(&game(&text), usize::MAX, &budget).unwrap();
        let tame =
            pairs.values().all(|&[normal, misere]| normal == misere || matches!([normal, misere], [0, 1] | [1, 0]));
        let pet = tame && pairs.values().all(|pair| !matches!(pair, [0, 0] | [1, 1]));
        let domestic = pairs.values().all(|pair| !matches!(pair, [0, (2..)] | [(2..), 0]));
        assert_eq!((found.pet, found.tame, found.domestic), (pet, tame, domestic), "{text}");
        assert!(
            found
                .singular
                .iter()
                .map(|text| naive.values(&game(text)))
                .all(|[normal, misere]| (normal == 0) != (misere == 0))
        );
    }
    for rules in ["0.77", "0.07", "4.7", "0.303"] {
        let expected: Vec<_> = (0..=13).map(|heap| naive.values(&game(&format!("octal({rules};{heap})")))[1]).collect();
        let values = Sequence::misere(&rules.parse().unwrap(), 13, &budget).unwrap();
        assert_eq!(values.iter().collect::<Vec<_>>(), expected, "{rules}");
    }
}
