//! Each fast path against the plain recurrence, and the periods against a naive search.

use std::time::Instant;

use fastrand::Rng;
use fearless_simd::Level;
use solver_support::ErrorKind;

use super::pace::Pace;
use super::*;
use crate::heap::{Kind, SubtractionSet};
use crate::mex::mex;

fn rules(text: &str) -> HeapRules {
    text.parse().unwrap()
}

fn plain(rules: &HeapRules, largest: u64) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..=largest {
        values.push(mex(rules.options(heap).map(|[a, b]| values[a as usize] ^ values[b as usize])));
    }
    values
}

/// Every value computed, with no help from a period.
fn fast(rules: &HeapRules, largest: u64, threads: usize, level: Level) -> Vec<u64> {
    let budget = Budget::default().with_threads(threads);
    let mut run = Run::new(rules, largest, &budget);
    run.pace.level = level;
    run.compute_to(largest).unwrap();
    (0..=largest).map(|heap| run.cells.get(heap as usize)).collect()
}

fn random_code(rng: &mut Rng, most_digits: usize) -> HeapRules {
    let digits: String = (0..rng.usize(1..=most_digits)).map(|_| rng.digit(8)).collect();
    rules(&format!("{}.{digits}", if rng.u8(..4) == 0 { 4 } else { 0 }))
}

fn random_set(rng: &mut Rng, runs: usize, most: u64, longest: u64) -> HeapRules {
    let run = |_| {
        let low = rng.u64(1..=most);
        format!("{low}..{}", low + if rng.bool() { 0 } else { rng.u64(..=longest) })
    };
    rules(&format!("subtraction({{{}}})", (0..runs).map(run).collect::<Vec<_>>().join(",")))
}

#[test]
fn random_codes_follow_the_recurrence() {
    let mut rng = Rng::with_seed(1);
    for index in 0..120 {
        let (code, largest) = (random_code(&mut rng, [3, 3, 5, 12][index % 4]), rng.u64(..1_300));
        let level = if index % 3 == 0 { Level::fallback() } else { Level::new() };
        assert!(fast(&code, largest, 1, level) == plain(&code, largest), "{code}");
    }
}

#[test]
fn sparse_and_dense_games_follow_the_recurrence_on_any_threads() {
    for code in ["0.6", "0.16", "0.106", "0.376", "0.007", "0.167", "4.7", "grundy"].map(rules) {
        let expected = plain(&code, 7_000);
        for threads in 1..=3 {
            assert!(fast(&code, 7_000, threads, Level::new()) == expected, "{code} on {threads}");
        }
    }
}

#[test]
fn far_heaps_have_the_mex_of_their_options() {
    let mut rng = Rng::with_seed(2);
    for (code, largest) in [("0.6", 60_000), ("grundy", 40_000), ("0.56", 600_000), ("subtraction(primes)", 40_000)] {
        let (code, values) = (rules(code), fast(&rules(code), largest, 2, Level::new()));
        for heap in (0..20).map(|_| rng.u64(..=largest)).chain([largest]) {
            let options = code.options(heap).map(|[a, b]| values[a as usize] ^ values[b as usize]);
            assert_eq!(values[heap as usize], mex(options), "{code} at {heap}");
        }
    }
}

#[test]
fn values_outgrow_their_cells() {
    assert!(fast(&rules("nim"), 70_000, 1, Level::new()).into_iter().eq(0..=70_000));
    let code = rules(&format!("0.{}7", "3".repeat(300)));
    let expected = plain(&code, 1_200);
    assert!(expected.iter().any(|&value| value > 255) && fast(&code, 1_200, 1, Level::new()) == expected);
}

#[test]
fn both_subtraction_methods_follow_the_recurrence() {
    let mut rng = Rng::with_seed(3);
    let named = ["{}", "squares", "primes", "{3..}", "{1,4,90..}"].map(|set| rules(&format!("subtraction({set})")));
    let random = (0..60).map(|index| random_set(&mut rng, 1 + index * index / 20, 20 + 15 * index as u64, 30));
    for game in named.into_iter().chain(random) {
        let (expected, Kind::Subtraction(set)) = (plain(&game, 900), &game.0) else { unreachable!() };
        assert!(fast(&game, 900, 1, Level::new()) == expected, "{game}");
        let runs: Vec<_> = set.runs(900).map(|(low, high)| (low as usize, high as usize)).collect();
        for method in [subtraction::by_shifts::<u16>, subtraction::by_windows::<u16>] {
            let (mut values, mut pace) = (vec![0], Pace::new(&Budget::default(), 901));
            for end in [2, 65, 333, 901] {
                method(&runs, &mut values, end, &mut pace).unwrap();
            }
            assert!(values.into_iter().map(u64::from).eq(expected.iter().copied()), "{game}");
        }
    }
}

#[test]
fn the_sieve_agrees_with_trial_division() {
    let by_division = (2..=70_001_u64).filter(|number| (2..=number.isqrt()).all(|divisor| number % divisor != 0));
    assert!(SubtractionSet::Primes.runs(70_001).map(|run| run.0).eq(by_division));
}

/// The least period of the last half of `values`, and the heap from which it holds.
fn naive_period(values: &[u64]) -> Option<(u64, u64)> {
    (1..values.len() / 4).find_map(|period| {
        let differs = (0..values.len() - period).rfind(|&heap| values[heap] != values[heap + period]);
        let preperiod = differs.map_or(0, |heap| heap + 1);
        (preperiod < values.len() / 2).then_some((preperiod as u64, period as u64))
    })
}

#[test]
fn a_period_is_the_least_and_is_proved_exactly_from_its_threshold() {
    let (mut rng, budget) = (Rng::with_seed(4), Budget::default());
    let mut games: Vec<_> = (0..128).map(|code| rules(&format!("{}.{:02o}", code / 64 * 4, code % 64))).collect();
    games.extend((0..100).map(|_| random_code(&mut rng, 4)));
    games.extend((0..100).map(|index| random_set(&mut rng, index % 5, 14, 3)));
    let mut proofs = 0;
    for game in games {
        let (values, found) = (plain(&game, 800), period(&game, 300, None, &budget).unwrap());
        let needs = |(preperiod, period)| Theorem::of(&game).unwrap().heaps_needed(Period { preperiod, period });
        let expected = naive_period(&values).filter(|&naive| needs(naive) <= 301);
        assert_eq!(found.map(|found| (found.preperiod, found.period)), expected, "{game}");
        let Some(found) = found else { continue };
        proofs += 1;
        assert_eq!(period(&game, found.checked_to, None, &budget), Ok(Some(found)), "{game}");
        for largest in 0..found.checked_to.min(40) {
            assert_eq!(period(&game, largest, None, &budget), Ok(None), "{game} to {largest}");
        }
        assert_eq!(
            period(&game, found.checked_to.saturating_sub(1), None, &budget).unwrap().is_some(),
            found.checked_to == 0
        );
        let listed = sequence(&game, 800, None, &budget).unwrap();
        let zeros = values.iter().filter(|&&value| value == 0).count() as u64;
        assert!(listed.iter().eq(values.iter().copied()), "{game}");
        assert_eq!(
            listed.summary(),
            Summary { last: values[800], max: *values.iter().max().unwrap(), zeros },
            "{game}"
        );
    }
    assert!(proofs > 200, "{proofs}");
}

#[test]
fn one_range_has_a_closed_form() {
    let ranges = (1..6).flat_map(|low| (low..9).map(move |high| format!("{low}..{high}")).chain([format!("{low}..")]));
    for game in ranges.map(|range| rules(&format!("subtraction({{{range}}})"))) {
        for largest in 0..40 {
            let (values, listed) = (plain(&game, largest), sequence(&game, largest, None, &Budget::default()).unwrap());
            let (max, zeros) =
                (*values.iter().max().unwrap(), values.iter().filter(|&&value| value == 0).count() as u64);
            assert_eq!(listed.summary(), Summary { last: values[largest as usize], max, zeros }, "{game} {largest}");
            assert!(listed.iter().eq(values), "{game} {largest}");
        }
        let proved = period(&game, 99, None, &Budget::default()).unwrap().map(|found| (found.preperiod, found.period));
        assert_eq!(sequence(&game, 99, None, &Budget::default()).unwrap().repetition(), proved, "{game}");
    }
}

#[test]
fn the_classic_thresholds_hold() {
    for (game, last) in [("0.77", 167), ("0.07", 175), ("subtraction({1,3,4})", 10)] {
        assert_eq!(period(&rules(game), 1_000, None, &Budget::default()).unwrap().unwrap().checked_to, last);
    }
}

#[test]
fn a_huge_heap_has_a_value_only_by_a_period() {
    let (budget, kayles) = (Budget::default(), rules("kayles"));
    assert_eq!(
        Values::up_to(&kayles, MAX_HEAP, &budget).unwrap().get(MAX_HEAP),
        plain(&kayles, 100)[72 + (MAX_HEAP % 12) as usize]
    );
    for game in ["grundy", "subtraction(primes)", "subtraction({1,3,99999999999})"] {
        assert_eq!(Values::up_to(&rules(game), MAX_HEAP, &budget).unwrap_err().kind(), ErrorKind::Limit(Limit::Size));
    }
    let short = budget.with_memory(1 << 20);
    assert_eq!(sequence(&rules("grundy"), 1 << 30, None, &short).unwrap_err().kind(), ErrorKind::Limit(Limit::Memory));
}

#[test]
fn a_run_that_is_stopped_or_paused_saves_its_work() {
    let (directory, game, budget) = (tempfile::tempdir().unwrap(), rules("0.6"), Budget::default());
    let (path, expected) = (directory.path().join("file"), plain(&game, 3_000));
    let saved = || checkpoint::load(&path, &game, &budget).unwrap().unwrap().len();
    let stopped = Run::new(&game, 3_000, &budget).resume(Some(&path), |run| {
        run.pace.pause_at = Some(Instant::now());
        run.compute_to(50)?;
        assert!(saved() > 1);
        run.pace.max_steps = 100_000;
        run.compute_to(3_000)
    });
    assert!(stopped.is_err() && (52..3_000).contains(&saved()));
    for largest in [3_000, 100] {
        let resumed = sequence(&game, largest, Some(&path), &budget).unwrap();
        assert!(resumed.iter().eq(expected[..=largest as usize].iter().copied()) && saved() == 3_001);
    }
}
