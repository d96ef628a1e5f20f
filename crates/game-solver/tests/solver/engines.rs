//! Every engine against a plain minimax.

use std::collections::HashMap;
use std::time::Duration;

use game_solver::{
    Auto, Board, BoardSearch, Choice, Engine, Player, Question, Side, SolvedTable, SpoilerSearch, Sweep, Turn,
    VectorPath,
};
use solver_support::{Budget, ErrorKind, Limit};

const PLAYERS: [Player; 2] = [Player::Seeker, Player::Spoiler];

/// The options of each side game. Game 0 is won by the Seeker and game 1 by the Spoiler.
const SIDE_GAMES: [&[usize]; 7] = [&[], &[], &[0], &[1], &[0, 1], &[2, 3], &[5, 0]];

fn side() -> Side {
    let mut side = Side::default();
    side.add_finished(Player::Spoiler).unwrap();
    for options in &SIDE_GAMES[2..] {
        side.add_options(options).unwrap();
    }
    side
}

/// A board, and the same game as a set of targets for the minimax.
struct Sample {
    board: Board,
    targets: HashMap<Vec<u32>, bool>,
    known: HashMap<(Vec<u32>, Vec<u32>, usize, Player), Player>,
}

impl Sample {
    fn random(regions: Vec<u32>, mirror: bool, rng: &mut fastrand::Rng) -> Self {
        let (density, mut targets) = (0.25 + 0.6 * rng.f64(), HashMap::new());
        let is_target = |totals: &[u32]| {
            let image: Vec<_> = totals.iter().zip(&regions).map(|(total, size)| size - total).collect();
            let target = targets.get(&image).copied().filter(|_| mirror).unwrap_or_else(|| rng.f64() < density);
            targets.insert(totals.to_vec(), target);
            target
        };
        let board = Board::from_fn(regions.clone(), is_target, &Budget::default()).unwrap();
        Self { board, targets, known: HashMap::new() }
    }

    fn minimax(&mut self, open: &[u32], totals: &[u32], side: usize, mover: Player) -> Player {
        let key = (open.to_vec(), totals.to_vec(), side, mover);
        if let Some(&winner) = self.known.get(&key) {
            return winner;
        }
        let mut winners = Vec::new();
        for region in (0..open.len()).filter(|&region| open[region] > 0) {
            for plus in [0, 1] {
                let (mut open, mut totals) = (open.to_vec(), totals.to_vec());
                open[region] -= 1;
                totals[region] += plus;
                winners.push(self.minimax(&open, &totals, side, mover.opponent()));
            }
        }
        for &option in SIDE_GAMES[side] {
            winners.push(self.minimax(open, totals, option, mover.opponent()));
        }
        let winner = match () {
            () if winners.is_empty() && side == 0 && self.targets[totals] => Player::Seeker,
            () if winners.is_empty() => Player::Spoiler,
            () if winners.contains(&mover) => mover,
            () => mover.opponent(),
        };
        self.known.insert(key, winner);
        winner
    }

    fn answers(&mut self, side_games: usize) -> Vec<Player> {
        let regions = self.board.regions().to_vec();
        let answer = |(turn, side, first): (Option<Turn>, usize, Player)| {
            let (mut open, mut totals) = (regions.clone(), vec![0; regions.len()]);
            if let Some(Turn { region, choice }) = turn {
                open[region] -= 1;
                totals[region] += u32::from(choice == Choice::Plus);
            }
            self.minimax(&open, &totals, side, first)
        };
        questions(regions.len(), side_games).map(answer).collect()
    }
}

fn questions(regions: usize, side_games: usize) -> impl Iterator<Item = (Option<Turn>, usize, Player)> {
    let turns =
        (0..regions).flat_map(|region| [Choice::Minus, Choice::Plus].map(|choice| Some(Turn { region, choice })));
    let positions = [None].into_iter().chain(turns);
    positions.flat_map(move |turn| (0..side_games).flat_map(move |side| PLAYERS.map(|first| (turn, side, first))))
}

fn answers(mut engine: impl Engine, board: &Board, side_games: usize, budget: &Budget) -> Vec<Player> {
    let answer = |(turn, side, first): (Option<Turn>, usize, Player)| {
        let question = Question::first(first).beside(side);
        engine.winner(turn.map_or(question, |turn| question.after(turn)), budget).unwrap()
    };
    questions(board.regions().len(), side_games).map(answer).collect()
}

fn random_regions(choices: u32, longest: u32, rng: &mut fastrand::Rng) -> Vec<u32> {
    let mut regions = Vec::new();
    while let left @ 1.. = choices - regions.iter().sum::<u32>() {
        regions.push(rng.u32(1..=longest.min(left)));
    }
    regions
}

#[test]
fn every_function_of_three_choices_agrees_with_minimax() {
    let (side, budget) = (side(), Budget::default());
    for function in 0..256 {
        let corner = |index: u64| ((0..3).map(|axis| (index >> axis & 1) as u32).collect(), function >> index & 1 == 1);
        let board = Board::new(vec![1; 3], vec![function]).unwrap();
        let expected =
            Sample { board: board.clone(), targets: (0..8).map(corner).collect(), known: HashMap::new() }.answers(7);
        assert_eq!(answers(Sweep::new(&board, &side), &board, 7, &budget), expected, "{function}");
        assert_eq!(answers(BoardSearch::new(&board, &side, &budget), &board, 7, &budget), expected, "{function}");
    }
}

#[test]
fn random_boards_agree_with_minimax() {
    let (side, budget, mut rng) = (side(), Budget::default(), fastrand::Rng::with_seed(1));
    for round in 0..33 {
        let (choices, longest) = [(round % 8, 1), (round % 10, 4), (14 + round % 5, 14)][round as usize % 3];
        let mut regions = random_regions(choices, longest, &mut rng);
        regions.truncate(if longest > 4 { 2 } else { usize::MAX });
        let mut sample = Sample::random(regions, round % 2 == 0, &mut rng);
        let (expected, board) = (sample.answers(7), &sample.board);
        for path in VectorPath::available() {
            assert_eq!(
                answers(Sweep::new(board, &side).with_path(path), board, 7, &budget),
                expected,
                "{path} {board:?}"
            );
        }
        assert_eq!(answers(BoardSearch::new(board, &side, &budget), board, 7, &budget), expected, "{board:?}");
        assert_eq!(answers(Auto::new(board, &side), board, 7, &budget), expected, "{board:?}");
    }
}

/// A weighted vote with some noise, so that the winner varies from move to move even on a large board.
fn close_vote(regions: Vec<u32>, mirror: bool, rng: &mut fastrand::Rng) -> Board {
    let weights: Vec<_> = regions.iter().map(|_| rng.i64(1..=9)).collect();
    let margin = rng.i64(3..=9);
    let is_target = |totals: &[u32]| {
        let votes = totals.iter().zip(&regions).map(|(&total, &size)| 2 * i64::from(total) - i64::from(size));
        let lead: i64 = votes.zip(&weights).map(|(votes, weight)| votes * weight).sum();
        if mirror { lead.abs() <= margin } else { lead > 0 && rng.u8(..) > 3 }
    };
    Board::from_fn(regions.clone(), is_target, &Budget::default()).unwrap()
}

#[test]
fn large_boards_agree_across_engines_paths_and_threads() {
    let (side, mut rng) = (Side::default(), fastrand::Rng::with_seed(2));
    let mut winners = Vec::new();
    for (regions, mirror) in
        [(vec![1; 16], false), (vec![1; 15], true), (vec![3, 1, 2, 5, 1, 1, 4, 2], true), (vec![12, 15, 13], false)]
    {
        let board = close_vote(regions, mirror, &mut rng);
        let budget = Budget::default().with_threads(3);
        let expected = answers(BoardSearch::new(&board, &side, &budget), &board, 1, &budget);
        for (path, threads) in
            VectorPath::available().into_iter().flat_map(|path| [1, 2, 8].map(|threads| (path, threads)))
        {
            let swept =
                answers(Sweep::new(&board, &side).with_path(path), &board, 1, &Budget::default().with_threads(threads));
            assert_eq!(swept, expected, "{path} on {threads} threads, {:?}", board.regions());
        }
        assert_eq!(answers(Auto::new(&board, &side), &board, 1, &budget), expected);
        winners.extend(expected);
    }
    assert!(PLAYERS.iter().all(|player| winners.iter().filter(|winner| *winner == player).count() > 20));
}

#[test]
fn short_memory_searches_over_sweeps_and_agrees() {
    let (side, mut rng) = (side(), fastrand::Rng::with_seed(3));
    for mirror in [false, true] {
        let board = close_vote(vec![1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1], mirror, &mut rng);
        let (ample, short) = (Budget::default(), Budget::default().with_threads(2).with_memory(500_000));
        let first = Question::first(Player::Seeker);
        assert_eq!(
            Sweep::new(&board, &side).winner(first, &short).unwrap_err().kind(),
            ErrorKind::Limit(Limit::Memory)
        );
        assert_eq!(
            answers(Auto::new(&board, &side), &board, 7, &short),
            answers(Sweep::new(&board, &side), &board, 7, &ample)
        );
        let mut auto = Auto::new(&board, &side);
        auto.winner(first.beside(5), &short).unwrap();
        assert!(auto.effort().partial_sweeps > 0 && auto.effort().sweeps == 0, "{:?}", auto.effort());
    }
}

#[test]
fn a_sum_needs_a_target_in_both_boards() {
    let budget = Budget::default();
    let board = |regions: Vec<u32>, rule: &dyn Fn(&[u32]) -> bool| Board::from_fn(regions, rule, &budget).unwrap();
    let sum = board(vec![6, 10], &|t| (t[0] + t[1]) % 3 == 0).sum(&board(vec![4], &|t| t[0] != 1), &budget).unwrap();
    assert_eq!(sum, board(vec![6, 10, 4], &|t| (t[0] + t[1]) % 3 == 0 && t[2] != 1));
}

#[test]
fn bad_requests_and_spent_budgets_are_errors() {
    let (side, budget) = (Side::default(), Budget::default());
    assert!(Board::new(vec![1; 7], vec![0]).is_err() && Board::new(vec![0], vec![0]).is_err());
    assert!(self::side().add_options(&[0, 2]).is_err() && self::side().add_options(&[]).is_err());
    let board = Board::new(vec![1, 1], vec![0b0110]).unwrap();
    let first = Question::first(Player::Seeker);
    let engines: [&mut dyn Engine; 3] =
        [&mut Sweep::new(&board, &side), &mut BoardSearch::new(&board, &side, &budget), &mut Auto::new(&board, &side)];
    for engine in engines {
        for question in [first.beside(1), first.after(Turn { region: 2, choice: Choice::Plus })] {
            assert_eq!(engine.winner(question, &budget).unwrap_err().kind(), ErrorKind::Input);
        }
        let late = budget.clone().with_timeout(Duration::ZERO);
        assert_eq!(engine.winner(first, &late).unwrap_err().kind(), ErrorKind::Limit(Limit::Time));
    }
}

#[test]
fn a_game_too_long_to_search_is_swept() {
    let (side, budget) = (Side::default(), Budget::default());
    let board = Board::from_fn(vec![2002], |totals| totals[0] == 1001, &budget).unwrap();
    // The Seeker restores the balance after each move, but only by moving second.
    let winners = PLAYERS.map(|first| Auto::new(&board, &side).winner(Question::first(first), &budget).unwrap());
    assert_eq!(winners, PLAYERS.map(Player::opponent));
}

#[test]
fn symmetries_are_checked_and_shorten_the_search_without_changing_it() {
    let (side, budget) = (Side::default(), Budget::default().with_threads(1));
    for (count, size) in [(13, 1), (7, 2)] {
        let changes = |totals: &[u32]| (0..count).filter(|&i| totals[i] != totals[(i + 1) % count]).count();
        let plain = Board::from_fn(vec![size; count], |totals| changes(totals) % 4 == 2, &budget).unwrap();
        let rotation = |by: usize| (0..count).map(|region| ((region + by) % count, by % 2 == 1)).collect();
        let symmetric = plain.clone().with_symmetries((0..count).map(rotation).collect()).unwrap();
        let expected = answers(Sweep::new(&plain, &side), &plain, 1, &budget);
        assert_eq!(answers(BoardSearch::new(&symmetric, &side, &budget), &symmetric, 1, &budget), expected);
        let [slow, quick] = [&plain, &symmetric].map(|board| {
            let mut search = BoardSearch::new(board, &side, &budget);
            for first in PLAYERS {
                search.winner(Question::first(first), &budget).unwrap();
            }
            search.effort().searched
        });
        assert!(quick < slow, "{quick} against {slow}");
        let flip_one = (0..count).map(|region| (region, region == 0)).collect();
        assert!(plain.with_symmetries(vec![flip_one]).is_err());
    }
}

#[test]
fn auto_agrees_with_the_sweep_on_close_games() {
    // On several threads, how much a search settles within its share depends on their scheduling.
    let (side, budget, mut rng) = (Side::default(), Budget::default().with_threads(1), fastrand::Rng::with_seed(4));
    let mut sweeps = Vec::new();
    for _ in 0..12 {
        let density = rng.u8(60..=255);
        let board = Board::from_fn(vec![1; 17], |_| rng.u8(..) < density, &budget).unwrap();
        let (mut auto, mut sweep) = (Auto::new(&board, &side), Sweep::new(&board, &side));
        for question in [Player::Spoiler, Player::Seeker].map(Question::first) {
            assert_eq!(auto.winner(question, &budget), sweep.winner(question, &budget), "{density}");
        }
        sweeps.push(auto.effort().sweeps);
    }
    assert!(sweeps.contains(&0) && sweeps.contains(&2), "a search must settle some, and not all: {sweeps:?}");
}

#[test]
fn the_solved_table_agrees_with_minimax_along_seeded_games() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(9), Budget::default());
    for round in 0..60 {
        let regions = random_regions(round % 11, 1 + round % 4, &mut rng);
        let mut sample = Sample::random(regions.clone(), round % 2 == 0, &mut rng);
        let table = SolvedTable::new(&sample.board, &budget).unwrap();
        for _game in 0..20 {
            let (mut state, mut open, mut totals) = (table.start(), regions.clone(), vec![0; regions.len()]);
            loop {
                for mover in PLAYERS {
                    assert_eq!(table.winner(state, mover), sample.minimax(&open, &totals, 0, mover), "{regions:?}");
                }
                let unfinished: Vec<_> = (0..open.len()).filter(|&region| open[region] > 0).collect();
                let Some(region) = rng.choice(unfinished) else { break };
                let choice = if rng.bool() { Choice::Plus } else { Choice::Minus };
                state = table.after(state, Turn { region, choice }).unwrap();
                open[region] -= 1;
                totals[region] += u32::from(choice == Choice::Plus);
            }
            assert_eq!(table.after(state, Turn { region: 0, choice: Choice::Plus }), None);
        }
    }
}

#[test]
fn laying_out_a_long_region_stops_at_the_deadline() {
    let (board, side) = (Board::from_fn(vec![11_583], |totals| totals[0] == 7, &Budget::default()).unwrap(), side());
    let spent = Budget::default().with_memory(u64::MAX).with_timeout(Duration::ZERO);
    let error = Sweep::new(&board, &Side::default()).winner(Question::first(Player::Seeker), &spent).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Time));
    let small = Budget::default().with_memory(1 << 20);
    assert!(Sweep::new(&board, &side).cost(&small).is_err() && SolvedTable::new(&board, &small).is_err());
}

/// The questions that the Spoiler's search takes: alone, beside a lost game, and beside a spare move.
const SPARE_MOVES: usize = 3;

#[test]
fn the_spoilers_search_agrees_with_minimax_whoever_wins() {
    let (mut rng, budget, side) = (fastrand::Rng::with_seed(10), Budget::default(), side());
    let mut winners = HashMap::<_, u32>::new();
    for round in 0..300 {
        let regions = random_regions(round % 9, 1 + round % 3, &mut rng);
        let mut sample = Sample::random(regions, round % 2 == 0, &mut rng);
        let (board, expected) = (sample.board.clone(), sample.answers(SPARE_MOVES));
        let search = SpoilerSearch::new(&board, &side, &budget).unwrap();
        assert_eq!(answers(search, &board, SPARE_MOVES, &budget), expected, "{board:?}");
        expected.into_iter().for_each(|winner| *winners.entry(winner).or_default() += 1);
    }
    assert!(PLAYERS.iter().all(|player| winners[player] > 1000), "{winners:?}");
}

/// Targets in clusters, as unknots are, and about as many as make the game close.
fn clusters(axes: usize, mirror: bool, rng: &mut fastrand::Rng) -> Board {
    let all = (1usize << axes) - 1;
    let mut targets = vec![0; (1 << axes) / 64];
    for _ in 0..(1 << axes) * rng.usize(1..=12) / if mirror { 128 } else { 64 } {
        let (centre, free) = (rng.usize(..=all), (0..rng.u8(..6)).fold(0, |free, _| free | 1 << rng.usize(..axes)));
        let cluster = std::iter::successors(Some(free), |&part: &usize| part.checked_sub(1).map(|less| less & free));
        for corner in cluster.flat_map(|part| [centre ^ part, centre ^ part ^ if mirror { all } else { 0 }]) {
            targets[corner / 64] |= 1 << (corner % 64);
        }
    }
    let board = Board::new(vec![1; axes], targets).unwrap();
    if mirror { board.with_symmetries(vec![(0..axes).map(|axis| (axis, true)).collect()]).unwrap() } else { board }
}

#[test]
fn the_spoilers_search_agrees_with_the_sweep_where_it_passes_shares_and_sweeps() {
    let (mut rng, side, mut winners) = (fastrand::Rng::with_seed(11), side(), HashMap::<_, u32>::new());
    for round in 0..48 {
        let (board, budget) = (clusters(11 + round % 5, round % 4 == 0, &mut rng), Budget::default().with_threads(2));
        let (mut search, mut sweep) = (SpoilerSearch::new(&board, &side, &budget).unwrap(), Sweep::new(&board, &side));
        for question in PLAYERS.into_iter().flat_map(|first| [0, 2].map(|game| Question::first(first).beside(game))) {
            let winner = sweep.winner(question, &budget).unwrap();
            assert_eq!(search.winner(question, &budget), Ok(winner), "round {round}, {question:?}");
            assert_eq!(Auto::new(&board, &side).winner(question, &budget), Ok(winner), "round {round}, {question:?}");
            *winners.entry(winner).or_default() += 1;
        }
    }
    assert!(PLAYERS.iter().all(|player| winners[player] > 20), "{winners:?}");
}

#[test]
fn a_table_whose_states_merge_agrees_with_minimax_late_in_seeded_games() {
    const CHOICES: usize = 17;
    let (mut rng, budget) = (fastrand::Rng::with_seed(12), Budget::default());
    // Small continuants, like the unknots of a rational diagram. With no twist it is its own mirror image.
    for twist in [0, 2] {
        let mut targets = HashMap::new();
        let is_target = |totals: &[u32]| {
            let (continuant, _) =
                totals.iter().fold((1, twist), |(p, q), &total| ((2 * i64::from(total) - 1) * p + q, p));
            *targets.entry(totals.to_vec()).or_insert(continuant.abs() <= 2)
        };
        let board = Board::from_fn(vec![1; CHOICES], is_target, &budget).unwrap();
        let table = SolvedTable::new(&board, &budget).unwrap();
        assert!(table.bytes() < 3u64.pow(CHOICES as u32) / 8, "{}", table.bytes());
        let (mut sample, mut seeker_wins) = (Sample { board, targets, known: HashMap::new() }, 0);
        for _ in 0..200 {
            let (mut state, mut open, mut totals) = (table.start(), vec![1; CHOICES], vec![0; CHOICES]);
            for region in rng.choose_multiple(0..CHOICES, CHOICES - 5) {
                (open[region], totals[region]) = (0, rng.u32(..2));
                let choice = [Choice::Minus, Choice::Plus][totals[region] as usize];
                state = table.after(state, Turn { region, choice }).unwrap();
            }
            for mover in PLAYERS {
                let winner = sample.minimax(&open, &totals, 0, mover);
                assert_eq!(table.winner(state, mover), winner, "{open:?} {totals:?}");
                seeker_wins += usize::from(winner == Player::Seeker);
            }
        }
        assert!((10..390).contains(&seeker_wins), "{seeker_wins}");
    }
}
