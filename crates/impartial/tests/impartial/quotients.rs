//! Misère quotients against minimax, and against a slow verification over all sums.

use std::collections::HashMap;

use fastrand::Rng;
use impartial::{Basis, Game, Outcome, Play, Quotient, Stop};
use solver_support::{Budget, Cancel, ErrorKind, Limit};

use crate::presented::Presented;

/// For each position, the sums that it can move to.
type Options = Vec<Vec<Vec<usize>>>;

fn quotient(rules: &str, heaps: Option<u64>, max_order: usize) -> Quotient {
    Quotient::of_heaps(&rules.parse().unwrap(), heaps, max_order, &Budget::default()).unwrap()
}

fn octal_moves(code: &str, heap: usize) -> Vec<Vec<usize>> {
    let mut moves = Vec::new();
    for (digit, rest) in code.chars().filter_map(|digit| digit.to_digit(8)).zip((0..=heap).rev()) {
        moves.extend((digit & if rest == 0 { 1 } else { 2 } != 0).then(|| vec![rest]));
        moves.extend((1..=rest / 2).filter(|_| digit & 4 != 0).map(|cut| vec![cut, rest - cut]));
    }
    moves
}

fn octal_options(code: &str, heaps: usize) -> Options {
    (0..heaps).map(|heap| octal_moves(code, heap)).collect()
}

fn is_p(mut sum: Vec<usize>, options: &Options, known: &mut HashMap<Vec<usize>, bool>) -> bool {
    sum.retain(|&part| !options[part].is_empty());
    sum.sort_unstable();
    if let Some(&known) = known.get(&sum) {
        return known;
    }
    let mut moves = (0..sum.len()).flat_map(|place| options[sum[place]].iter().map(move |option| (place, option)));
    let loses = !sum.is_empty()
        && !moves.any(|(place, option)| is_p([&sum[..place], option, &sum[place + 1..]].concat(), options, known));
    known.insert(sum, loses);
    loses
}

/// Compares every sum whose parts' numbers add up to at most `total`.
fn check_small_sums(presented: &Presented, options: &Options, total: usize, of: &str) {
    let (mut pending, mut known) = (vec![Vec::new()], HashMap::new());
    while let Some(sum) = pending.pop() {
        assert_eq!(presented.is_p(&sum), is_p(sum.clone(), options, &mut known), "{of}: {sum:?}");
        let largest = sum.last().copied().unwrap_or(options.len() - 1).min(total - sum.iter().sum::<usize>());
        pending.extend((1..=largest).map(|part| [&sum[..], &[part]].concat()));
    }
}

fn random_code(rng: &mut Rng) -> String {
    format!("{}.{}", if rng.u8(..4) == 0 { 4 } else { 0 }, (0..rng.u8(1..5)).map(|_| rng.digit(8)).collect::<String>())
}

#[test]
fn the_classic_games_have_their_published_quotients() {
    for (code, order, p_size, period) in
        [("0.75", 8, 2, 2), ("0.123", 20, 5, 5), ("0.77", 40, 9, 12), ("0.15", 42, 12, 10)]
    {
        let found = quotient(code, None, 1_000);
        assert_eq!((found.order, found.p_size, found.period, found.complete), (order, p_size, Some(period), true));
        let found = quotient(code, Some(30), 1_000);
        check_small_sums(&Presented::checked(&found), &octal_options(code, 31), 30, code);
    }
    for (heaps, order) in [(20, 24), (26, 144), (33, 638)] {
        let found = quotient("0.07", Some(heaps), 1_000);
        assert_eq!((found.order, found.heaps, found.stopped), (order, Some(heaps), Some(Stop::Heaps)));
        check_small_sums(&Presented::checked(&found), &octal_options("0.07", heaps as usize + 1), 35, "0.07");
    }
}

#[test]
fn random_codes_agree_with_search_and_the_slow_verification() {
    let (mut rng, mut verified) = (Rng::with_seed(1), 0);
    for _ in 0..120 {
        let code = random_code(&mut rng);
        let found = quotient(&code, Some(rng.u64(8..30)), 120);
        let (presented, options) = (Presented::checked(&found), octal_options(&code, found.pretending.len()));
        check_small_sums(&presented, &options, 20, &code);
        verified += usize::from(presented.verify_all_sums(&options, 600));
    }
    assert!(verified > 60, "only {verified} were small enough to verify");
}

/// Two heaps whose options have the same values are interchangeable, so this carries a quotient on to larger heaps.
#[test]
fn a_proved_period_goes_on() {
    let (mut rng, mut proved) = (Rng::with_seed(2), 0);
    for code in
        (0..150).map(|_| random_code(&mut rng)).chain(["4.0", "0.0", "0.1", "0.0001", "0.00002"].map(String::from))
    {
        let found = quotient(&code, Some(200), 50);
        let Some(period) = found.period.map(|period| period as usize) else { continue };
        let presented = Presented::checked(&found);
        let values = |heap| {
            octal_moves(&code, heap).iter().map(|sum| presented.value(sum)).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(values(200), values(200 - period), "{code}");
        let first = (0..200).find(|&heaps| quotient(&code, Some(heaps), 50).complete).unwrap_or(200) as usize;
        assert!((first + 1..=200).all(|heap| values(heap) == values(heap - period)), "{code}");
        proved += 1;
    }
    assert!(proved > 30, "only {proved} were proved");
}

#[test]
fn games_without_a_periodicity_theorem_are_never_complete() {
    let splits = |heap: usize| (1..heap.div_ceil(2)).map(|cut| vec![cut, heap - cut]).collect();
    let takes = |amounts: &[usize]| {
        (0..21_usize)
            .map(|heap| amounts.iter().filter_map(|&amount| Some(vec![heap.checked_sub(amount)?])).collect())
            .collect()
    };
    let cases: [(_, Options, _); 5] = [
        ("grundy", (0..21).map(splits).collect(), false),
        ("subtraction(squares)", takes(&[1, 4, 9, 16]), false),
        ("nim", takes(&Vec::from_iter(1..21)), false),
        ("subtraction({1,30})", takes(&[1]), false),
        ("subtraction({1,3,4})", takes(&[1, 3, 4]), true),
    ];
    for (rules, options, complete) in cases {
        let found = quotient(rules, Some(20), 1_000);
        assert_eq!(found.complete, complete, "{rules}");
        check_small_sums(&Presented::checked(&found), &options, 24, rules);
    }
}

#[test]
fn a_limit_leaves_the_last_verified_quotient() {
    for (code, max_order) in [("0.07", 1_000), ("0.07", 144), ("4.7", 100), ("0.31011", 200), ("0.77", 1), ("0.77", 39)]
    {
        let found = quotient(code, None, max_order);
        assert_eq!((found.stopped, found.order <= max_order), (Some(Stop::Order), true), "{code}");
        let (same, next) =
            (quotient(code, found.heaps, 1_200), quotient(code, found.heaps.map(|last| last + 1), 1_200));
        assert_eq!((&found.relations, &found.pretending), (&same.relations, &same.pretending), "{code}");
        assert!(next.order > max_order || next.stopped == Some(Stop::Order), "{code}");
    }
    let (rules, cancel) = ("0.07".parse().unwrap(), Cancel::default());
    cancel.cancel();
    assert!(Quotient::of_heaps(&rules, None, 1_000, &Budget::default().with_cancel(cancel)).is_err());
    let error = Quotient::of_heaps(&rules, None, 1_000, &Budget::default().with_memory(100_000)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Memory));
}

#[test]
fn one_game_has_the_quotient_of_all_sums_of_its_positions() {
    let known =
        [("*0", 1), ("*1", 2), ("*2", 6), ("*4", 10), ("kayles(30)", 40)].map(|(text, order)| (text, Some(order)));
    for (text, order) in known
        .into_iter()
        .chain(["chomp(3x3)", "{{*2},*0}", "wythoff(3,4) + grundy(9)", "{nim(2,2),*3}"].map(|text| (text, None)))
    {
        let found = Quotient::of_game(&text.parse().unwrap(), 300, &Budget::default()).unwrap();
        assert!(order.is_none_or(|order| found.order == order && found.complete), "{text}: {}", found.order);
        let positions = found.positions.as_ref().unwrap();
        let number = |part: Game| positions.iter().position(|position| *position == part.to_string()).unwrap();
        let moves = |position: &String| {
            position.parse::<Game>().unwrap().options().map(|sum| sum.summands().map(number).collect()).collect()
        };
        let (presented, options) = (Presented::checked(&found), positions.iter().map(moves).collect());
        check_small_sums(&presented, &options, 22, text);
        presented.verify_all_sums(&options, 600);
    }
}

#[test]
fn periodic_counts_of_winning_moves_agree_with_one_by_one() {
    let mut rng = Rng::with_seed(3);
    for code in ["0.77", "0.75", "0.123", "0.15", "4.74"] {
        let presented = Presented::checked(&quotient(code, Some(900), 1_000));
        for _ in 0..12 {
            let heaps = [rng.usize(300..900), rng.usize(1..200), rng.usize(1..12)];
            let game = format!("octal({code};{},{},{})", heaps[0], heaps[1], heaps[2]).parse().unwrap();
            let solution = impartial::solve(&game, Play::Misere, usize::MAX, &Budget::default()).unwrap();
            let wins = |place: usize| {
                let after = |option: &Vec<usize>| [&heaps[..place], option, &heaps[place + 1..]].concat();
                octal_moves(code, heaps[place]).iter().filter(|option| presented.is_p(&after(option))).count()
            };
            let count: usize = (0..3).map(wins).sum();
            assert_eq!((solution.method, solution.winning_moves), (Basis::Quotient, Some(count as u128)), "{game}");
            assert_eq!((solution.outcome == Outcome::P, solution.moves.len()), (count == 0, count), "{game}");
            for next in &solution.moves {
                let text = next.position.to_string();
                let sizes = text.trim_end_matches(')').rsplit(['(', ';']).next().unwrap().split(',');
                assert!(presented.is_p(&sizes.map(|size| size.parse().unwrap()).collect::<Vec<_>>()), "{text}");
            }
        }
    }
}

#[test]
fn a_huge_heap_is_solved_by_its_period_or_refused() {
    let solve = |text: &str| impartial::solve(&text.parse().unwrap(), Play::Misere, 5, &Budget::default());
    let (huge, small) = (solve("kayles(1000000000000,5)").unwrap(), solve("kayles(400,5)").unwrap());
    let each_lap = solve("kayles(424,5)").unwrap().winning_moves.unwrap() - small.winning_moves.unwrap();
    assert_eq!(huge.outcome, small.outcome);
    assert_eq!(huge.winning_moves, small.winning_moves.map(|count| count + each_lap * (1_000_000_000_000 - 400) / 24));
    assert_eq!(solve("octal(0.07;1000000000000)").unwrap_err().kind(), ErrorKind::Limit(Limit::Effort));
}
