//! The working that the sources teach, and forms with shared subgames.

use impartial::{Budget, Game, HeapRules, Outcome, Play, YamasakiLemma, canonical, canonical_shared, grundy};
use solver_support::{ErrorKind, Limit};

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn rules(text: &str) -> HeapRules {
    text.parse().unwrap()
}

#[test]
fn the_mex_of_the_options_is_the_value() {
    let budget = &Budget::default();
    for text in
        ["*0", "chomp(2x3) + nim(2,3)", "kayles(7) + pub(7)", "wythoff(3,5) + welter(1,3,7)", "chop(3x4) + {*5}"]
    {
        let (whole, working) = (game(text), impartial::options(&game(text), 100, budget).unwrap());
        let expected: Vec<_> = whole.options().map(|option| (grundy(&option, budget).unwrap(), option)).collect();
        assert!(working.options.iter().map(|option| (option.grundy, option.position.clone())).eq(expected.clone()));
        let mut values: Vec<_> = expected.iter().map(|(value, _)| *value).collect();
        values.sort();
        values.dedup();
        assert_eq!(
            (working.grundy, working.values, working.truncated),
            (grundy(&whole, budget).unwrap(), values, false)
        );
    }
}

#[test]
fn options_that_are_not_listed_are_still_valued() {
    let working = impartial::options(&game("nim(9)"), 2, &Budget::default()).unwrap();
    assert_eq!((working.grundy, working.option_count, working.options.len(), working.truncated), (9, 9, 2, true));
    let error = impartial::options(&game("nim(1000000000000)"), 2, &Budget::default().with_effort(0.01)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Effort));
}

#[test]
fn pub_is_pick_up_bricks() {
    assert_eq!((game("PUB(7,2)"), rules("pub")), (game("bricks(7,2)"), rules("bricks")));
}

#[test]
fn only_misere_knots_has_allemangs_keys() {
    let json =
        |text, play| serde_json::to_value(impartial::solve(&game(text), play, 0, &Budget::default()).unwrap()).unwrap();
    let working = json("knots(9,1,2)", Play::Misere);
    assert_eq!(["w", "t", "difference"].map(|key| working[key].as_i64()), [Some(3), Some(1), Some(2)]);
    assert_eq!(working["rule"], "long-string");
    assert!(
        json("knots(9,1,2)", Play::Normal).get("w").is_none() && json("kayles(9)", Play::Misere).get("w").is_none()
    );
}

#[test]
fn yamasakis_lemma_and_theorem_hold_for_every_small_set() {
    let budget = &Budget::default();
    for set in 0..64_u32 {
        let amounts: Vec<u64> = (1..=6).filter(|amount| set >> (amount - 1) & 1 == 1).collect();
        let rules = rules(&format!("subtraction({})", format!("{amounts:?}").replace('[', "{").replace(']', "}")));
        let mut misere_losses: Vec<u64> = Vec::new();
        for heap in 0..=40_u64 {
            let options: Vec<_> = amounts.iter().filter_map(|&amount| heap.checked_sub(amount)).collect();
            if !options.is_empty() && !options.iter().any(|option| misere_losses.contains(option)) {
                misere_losses.push(heap);
            }
        }
        let lemma = YamasakiLemma::check(&rules, 40, budget).unwrap();
        assert_eq!((lemma.holds, lemma.least, lemma.ones), (true, amounts.first().copied(), misere_losses));
        assert!(impartial::classify_heaps(&rules, 40, 0, budget).unwrap().pet);
    }
    for (text, least) in [("0.0303", 2), ("subtraction(primes)", 2), ("subtraction(squares)", 1), ("nim", 1)] {
        let lemma = YamasakiLemma::check(&rules(text), 200, budget).unwrap();
        assert_eq!((lemma.holds, lemma.least), (true, Some(least)));
    }
    assert_eq!(YamasakiLemma::check(&rules("kayles"), 9, budget).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_ruleset_is_classified_as_all_its_heaps_are() {
    let budget = &Budget::default();
    for code in ["0.77", "0.07", "4.7", "0.75", "0.0303", "0.6"] {
        let mut expected = [true; 3];
        for largest in 0..=12 {
            let one = impartial::classify(&game(&format!("octal({code};{largest})")), 0, budget).unwrap();
            expected = [expected[0] && one.pet, expected[1] && one.tame, expected[2] && one.domestic];
            let all = impartial::classify_heaps(&rules(code), largest, 0, budget).unwrap();
            assert_eq!([all.pet, all.tame, all.domestic], expected, "{code} to {largest}");
        }
    }
    assert_eq!(impartial::classify_heaps(&rules("subtraction({2})"), 9, 0, budget).unwrap().positions, 10);
    assert!(impartial::classify_heaps(&rules("pub"), impartial::MAX_HEAP, 0, budget).is_err());
}

#[test]
fn a_shared_form_reads_back_as_the_same_game() {
    let budget = &Budget::default();
    let plain = |game: &Game| canonical(game, Play::Misere, budget).unwrap().form;
    let shared = |game: &Game| canonical_shared(game, Play::Misere, budget).unwrap().form;
    for text in (0..=11).flat_map(|size| [format!("kayles({size})"), format!("octal(0.07;{size}) + *2")]) {
        let (whole, form) = (game(&text), shared(&game(&text)));
        assert_eq!((game(&form).to_string(), plain(&game(&form))), (form.clone(), plain(&whole)));
        assert_eq!(shared(&game(&plain(&whole))), form, "equivalent games print alike");
        assert_eq!(grundy(&game(&form), budget), grundy(&whole, budget));
    }
}

#[test]
fn a_form_too_long_for_braces_gets_names() {
    let budget = &Budget::default();
    let form = canonical(&game("kayles(20)"), Play::Misere, budget).unwrap().form;
    assert!(form.starts_with("let(g1="));
    for beside in ["*0", "*1", "*2", "*3"] {
        let outcome = |text: &str| -> Outcome {
            impartial::solve(&(game(text) + game(beside)), Play::Misere, 0, budget).unwrap().outcome
        };
        assert_eq!(outcome(&form), outcome("kayles(20)"));
    }
}

#[test]
fn deep_braces_get_names_and_names_are_checked() {
    let chain: String = (1..=500).map(|level| format!("a{level} = {{a{}, *}};", level - 1)).collect();
    let printed = game(&format!("let(a0 = *2; {chain} a500)")).to_string();
    assert_eq!(game(&printed).to_string(), printed);
    for (text, place) in [("let(a={a}; a)", 7..8), ("let(a=*; a=*2; a)", 9..10), ("let(a=*2)", 8..9), ("let()", 4..5)] {
        assert_eq!(text.parse::<Game>().unwrap_err().span(), Some(place), "{text}");
    }
}
