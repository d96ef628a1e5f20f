//! Every method against a plain minimax that shares no code with them.

use std::collections::HashMap;

use game_solver::VectorPath;
use knot_core::Position;
use knot_game::{Basis, Class, Method, Outcome, Player, Solver};
use solver_support::{Budget, ErrorKind, Limit};

/// Summands of regions `(twists, precrossings)`.
type Sum = Vec<Vec<(i64, u32)>>;

fn continuant(twists: impl Iterator<Item = i64>) -> i64 {
    twists.fold((1, 0), |(last, before), twist| (twist * last + before, last)).0
}

fn is_knot(summand: &[(i64, u32)]) -> bool {
    continuant(summand.iter().map(|&(twists, open)| twists + i64::from(open))) % 2 != 0
}

/// The options in the order of the crossings, `+` first.
fn options(sum: &Sum) -> Vec<Sum> {
    let mut options = Vec::new();
    for (i, summand) in sum.iter().enumerate() {
        for (j, &(twists, open)) in summand.iter().enumerate() {
            for twist in (0..open).flat_map(|_| [1, -1]) {
                options.push(sum.clone());
                options.last_mut().unwrap()[i][j] = (twists + twist, open - 1);
            }
        }
    }
    options
}

fn is_unknot(sum: &Sum) -> bool {
    sum.iter().all(|summand| continuant(summand.iter().map(|region| region.0)).abs() == 1)
}

#[derive(Default)]
struct Naive {
    winners: HashMap<(Sum, Player), Player>,
    classes: HashMap<Sum, Class>,
}

impl Naive {
    fn winner(&mut self, sum: &Sum, mover: Player) -> Player {
        if let Some(&winner) = self.winners.get(&(sum.clone(), mover)) {
            return winner;
        }
        let options = options(sum);
        let winner = match () {
            () if options.is_empty() && is_unknot(sum) => Player::Unknotter,
            () if options.is_empty() => Player::Knotter,
            () if options.iter().any(|option| self.winner(option, mover.opponent()) == mover) => mover,
            () => mover.opponent(),
        };
        self.winners.insert((sum.clone(), mover), winner);
        winner
    }

    fn outcome(&mut self, sum: &Sum) -> Outcome {
        Outcome {
            knotter_first: self.winner(sum, Player::Knotter),
            unknotter_first: self.winner(sum, Player::Unknotter),
        }
    }

    fn class(&mut self, sum: &Sum) -> Class {
        if let Some(&class) = self.classes.get(sum) {
            return class;
        }
        let classes: Vec<_> = options(sum).iter().map(|option| self.class(option)).collect();
        let class = Class::of_options(classes).unwrap_or(if is_unknot(sum) { Class::U } else { Class::K });
        self.classes.insert(sum.clone(), class);
        class
    }
}

fn position(sum: &Sum) -> Position {
    let summand = |regions: &Vec<(i64, u32)>| {
        format!("[{}]", regions.iter().map(|(twists, open)| format!("{twists}({open})")).collect::<Vec<_>>().join(","))
    };
    sum.iter().map(summand).collect::<Vec<_>>().join("+").parse().unwrap()
}

fn assert_agrees(sum: &Sum, naive: &mut Naive, solvers: &[Solver], budget: &Budget) {
    let (position, outcome, class) = (position(sum), naive.outcome(sum), naive.class(sum));
    for solver in solvers {
        assert_eq!(solver.solve(&position, budget).unwrap().outcome, outcome, "{position} {solver:?}");
        assert_eq!(solver.class(&position, budget).unwrap().facts.class, class, "{position} {solver:?}");
        for player in Player::BOTH {
            let wins: Vec<_> =
                options(sum).iter().map(|option| naive.winner(option, player.opponent()) == player).collect();
            let moves = solver.moves(&position, player, 1000, budget).unwrap();
            assert_eq!(
                moves.moves.iter().map(|verdict| verdict.wins).collect::<Vec<_>>(),
                wins,
                "{position} {solver:?}"
            );
            assert_eq!(moves.winning_moves, wins.iter().filter(|&&wins| wins).count().into());
        }
    }
}

fn solvers() -> [Solver; 3] {
    [Method::Auto, Method::Search, Method::Sweep].map(|method| Solver::default().with_method(method))
}

fn random_sum(summands: usize, regions: usize, most_open: u32, rng: &mut fastrand::Rng) -> Sum {
    let mut summand = || loop {
        let summand: Vec<_> =
            (0..rng.usize(1..=regions)).map(|_| (rng.i64(-3..=3) / 2, rng.u32(0..=most_open))).collect();
        if is_knot(&summand) {
            return summand;
        }
    };
    (0..summands).map(|_| summand()).collect()
}

#[test]
fn every_pseudodiagram_of_three_short_regions() {
    let regions: Vec<_> = (-1..=2).flat_map(|twists| (0..=2).map(move |open| (twists, open))).collect();
    let (mut naive, budget, n) = (Naive::default(), Budget::default(), regions.len());
    for index in 0..n.pow(3) {
        let summand = vec![regions[index % n], regions[index / n % n], regions[index / n / n]];
        if is_knot(&summand) {
            assert_agrees(&vec![summand], &mut naive, &solvers(), &budget);
        }
    }
}

#[test]
fn random_sums_on_every_path_and_number_of_threads() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut solvers = solvers().to_vec();
    solvers
        .extend(VectorPath::available().into_iter().map(|path| solvers[2].with_vector_path(path)).collect::<Vec<_>>());
    for threads in [1, 2, 8] {
        let budget = Budget::default().with_threads(threads);
        for round in 0..24 {
            let (summands, regions, most_open) = [(1, 6, 2), (2, 3, 2), (3, 2, 2), (1, 3, 7)][round % 4];
            assert_agrees(
                &random_sum(summands, regions, most_open, &mut rng),
                &mut Naive::default(),
                &solvers,
                &budget,
            );
        }
    }
}

#[test]
fn the_theorems_agree_on_sums_of_shadows() {
    let (mut rng, mut naive) = (fastrand::Rng::with_seed(6), Naive::default());
    let solver = Solver::default().with_method(Method::Theorem);
    for round in 0..200 {
        let mut sum = random_sum(1 + round % 2, 5 - 3 * (round % 2), 2, &mut rng);
        sum.iter_mut().flatten().for_each(|region| *region = (0, region.1 + region.0.unsigned_abs() as u32 % 2));
        if sum.iter().flatten().map(|region| region.1).sum::<u32>() <= 9 {
            let answer = solver.class(&position(&sum), &Budget::default()).unwrap();
            assert_eq!((answer.facts.class, answer.facts.outcome), (naive.class(&sum), naive.outcome(&sum)), "{sum:?}");
        }
    }
}

#[test]
fn kinks_are_stripped_before_play() {
    for kinks in [60, 61] {
        let sum = vec![vec![(0, 0), (1, kinks), (2, 1), (0, 2)]];
        assert_agrees(&sum, &mut Naive::default(), &[Solver::default().with_max_precrossings(4)], &Budget::default());
    }
}

#[test]
fn a_large_summand_beside_kinks_agrees_with_its_class() {
    let budget = Budget::default();
    for kinks in [2, 3] {
        let position = format!("[0,({kinks}),1(4),(5),-1(4),(6),(3),1(2)]").parse().unwrap();
        let solution = Solver::default().solve(&position, &budget).unwrap();
        assert_eq!(solution.grounds.terms[0].class, None);
        assert_eq!(solution.outcome, Solver::default().class(&position, &budget).unwrap().facts.outcome);
    }
}

#[test]
fn copies_are_counted_and_the_list_is_cut() {
    let (budget, few): (_, Position) = (Budget::default(), "3*[(2),(2)] + [(1)]".parse().unwrap());
    for solver in solvers() {
        let moves = solver.moves(&few, Player::Unknotter, 5, &budget).unwrap();
        let spelt_out = "[(2),(2)] + [(2),(2)] + [(2),(2)] + [(1)]".parse().unwrap();
        assert_eq!(moves.winning_moves, solver.moves(&spelt_out, Player::Unknotter, 5, &budget).unwrap().winning_moves);
        assert_eq!((moves.moves.len(), moves.truncated), (5, true));
    }
    let many = "1000000000000000000000*[(3)]".parse().unwrap();
    let moves = Solver::default().moves(&many, Player::Unknotter, 8, &budget).unwrap();
    assert_eq!(moves.total_moves.to_string(), "6000000000000000000000");
    assert_eq!(moves.moves[7].position.to_string(), "[(3)] + [-1(2)] + 999999999999999999998*[(3)]");
}

#[test]
fn work_past_the_limit_is_refused_unless_a_knot_decides_the_sum() {
    let (solver, budget, large) = (Solver::default(), Budget::default(), "[1(100000),(100000)]");
    assert_eq!(solver.solve(&large.parse().unwrap(), &budget).unwrap_err().kind(), ErrorKind::Limit(Limit::Work));
    let decided = solver.class(&format!("{large} + [3]").parse().unwrap(), &budget).unwrap();
    assert_eq!((decided.facts.class, decided.grounds.terms[0].basis), (Class::K, Basis::NotNeeded));
}
