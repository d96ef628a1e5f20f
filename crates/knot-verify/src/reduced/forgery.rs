//! A forger who tries random steps, parts and arguments for either winner, and plays each small game perfectly. What
//! the checker accepts is compared with playing out the whole position.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fastrand::Rng;
use knot_core::{Choice, Diagram, Position, Rational, Region, Summand};
use solver_support::{Budget, ErrorKind};

use super::argument::Argument;
use super::diagram::Smoothed;
use super::list::List;
use super::remains::Remains;
use super::small_game;
use crate::game::{Game, Shape, small};
use crate::verified::Tally;
use crate::{Part, Player, Proof, SmallGame, Step, WideNode};

const PLAYERS: [Player; 2] = [Player::Knotter, Player::Unknotter];

/// Each position's winner, and the mover's winning move if there is one.
type Solved = BTreeMap<(u32, u32), (Player, Option<u8>)>;

fn solve(game: &mut Game, (plus, minus): (u32, u32), mover: Player, solved: &mut Solved, budget: &Budget) -> Player {
    if let Some(&(winner, _)) = solved.get(&(plus, minus)) {
        return winner;
    }
    let plays = 2 * game.numbers.len() as u8 + u8::from(game.has_spare_move);
    let open: Vec<u8> = (0..plays).filter(|play| (plus | minus) >> (play / 2) & 1 == 0).collect();
    let after = |play: u8| {
        if play.is_multiple_of(2) { (plus | 1 << (play / 2), minus) } else { (plus, minus | 1 << (play / 2)) }
    };
    let play = open.iter().copied().find(|&play| solve(game, after(play), mover.opponent(), solved, budget) == mover);
    let winner = match play {
        Some(_) => mover,
        None if open.is_empty() => PLAYERS[usize::from(game.is_unknot(plus, budget).unwrap())],
        None => mover.opponent(),
    };
    solved.insert((plus, minus), (winner, play));
    winner
}

fn random_list(rng: &mut Rng) -> Option<Summand> {
    let region =
        |rng: &mut Rng| Region::new(rng.choice([-2, -1, 0, 0, 0, 0, 1, 2]).unwrap().into(), rng.u8(..4).into());
    Rational::new((0..rng.usize(1..6)).map(|_| region(rng))).ok().map(Summand::from)
}

/// A braid's closure, with each crossing's slots turned so that parallel crossings may lie on different axes.
fn random_diagram(rng: &mut Rng) -> Option<Summand> {
    let strands = rng.u8(2..5);
    let word: Vec<_> = (0..rng.usize(2..11)).map(|_| rng.u8(1..strands).to_string()).collect();
    let position: Position = format!("braid[{}]", word.join(",")).parse().ok()?;
    let Summand::Diagram(braid) = position.terms()[0].summand() else { return None };
    let turns: Vec<_> = word.iter().map(|_| rng.usize(..4)).collect();
    let turned = |dart: usize| dart / 4 * 4 + (dart + turns[dart / 4]) % 4;
    let mut mates = vec![0; 4 * word.len()];
    (0..mates.len()).for_each(|dart| mates[turned(dart)] = turned(braid.mate(dart)) as u32);
    let open = rng.u8(3..12);
    let choice = |_| (rng.u8(..10) >= open).then(|| [Choice::Plus, Choice::Minus][rng.usize(..2)]);
    Some(Diagram::new(mates, word.iter().map(choice).collect()).unwrap().into())
}

fn random_position(rng: &mut Rng) -> Position {
    let term = |rng: &mut Rng| {
        let summand = if rng.bool() { random_list(rng) } else { random_diagram(rng) };
        Some((summand?, rng.choice([1u8, 1, 2]).unwrap().into()))
    };
    loop {
        let terms = (0..rng.usize(1..3)).map(|_| term(rng)).collect::<Option<Vec<_>>>();
        if let Some(position) = terms.map(Position::sum).filter(|position| position.precrossings() <= 7u8.into()) {
            return position;
        }
    }
}

fn random_step(rng: &mut Rng, sites: u32) -> Step {
    let [a, b, c, d, e] = [(); 5].map(|()| rng.u32(..sites.max(1)));
    match rng.u8(..11) {
        0 => Step::Kink(a),
        1 | 2 => Step::Twins([a, b, c, d][..rng.choice([1, 2, 2, 2, 3, 4]).unwrap()].to_vec()),
        3 | 4 => Step::Cancel(a, b),
        5 | 6 => Step::OddEven { survivor: a, pairs: [[b, c], [d, e]][..rng.usize(1..3)].to_vec() },
        7 => Step::Shorten { region: a, pairs: 1u8.into() },
        8 | 9 => Step::Join { region: a, into: b },
        _ => Step::OddEvenList,
    }
}

fn after<'a>(summand: &'a Summand, steps: &[Step]) -> Option<Box<dyn Remains + 'a>> {
    let mut remains: Box<dyn Remains> = match summand {
        Summand::Diagram(diagram) => Box::new(Smoothed::new(diagram)),
        list => Box::new(List::new(list.as_rational()?.regions())),
    };
    steps.iter().try_for_each(|step| remains.apply(step)).ok().map(|()| remains)
}

/// Steps that can be made, and some of the summands that they leave.
fn random_reduction(rng: &mut Rng, summand: &Summand) -> (Vec<Step>, Vec<(Vec<u32>, Shape)>) {
    let (mut steps, sites) = (Vec::new(), after(summand, &[]).unwrap().sites() as u32);
    for _ in 0..rng.choice([0, 10, 40, 160]).unwrap() {
        steps.push(random_step(rng, sites));
        if after(summand, &steps).is_none() {
            steps.pop();
        }
    }
    let remains = after(summand, &steps).unwrap();
    let left: Vec<u32> = (0..sites).filter(|&site| remains.has(site as usize)).collect();
    let (some, others): (Vec<u32>, Vec<u32>) = left.iter().partition(|_| rng.bool());
    let cut = |parts: &[&[u32]]| {
        let shapes = remains.parts(parts, false).ok()?;
        Some(parts.iter().map(|sites| sites.to_vec()).zip(shapes).collect::<Vec<_>>())
    };
    let mut parts = cut(&[&some, &others]).or_else(|| cut(&[&left])).unwrap_or_default();
    parts.retain(|_| rng.u8(..8) > 0);
    (steps, parts)
}

fn random_proof(rng: &mut Rng, position: &Position, first: Player, budget: &Budget) -> Proof {
    let (mut proof, mut played) = (Proof { winner: PLAYERS[rng.usize(..2)], steps: vec![], games: vec![] }, Vec::new());
    for (index, term) in (0..).zip(position.terms()) {
        let (steps, parts) = random_reduction(rng, term.summand());
        proof.steps.push(steps);
        for (sites, shape) in parts {
            let copies = rng.choice([1, 1, small(term.copies()) as u32, small(term.copies()) as u32, 2]).unwrap();
            played.push((Part { term: index, sites, copies }, (shape, copies)));
        }
    }
    let last = if position.precrossings().bit(0) { first } else { first.opponent() };
    for sum in if rng.bool() { vec![&played[..]] } else { played.chunks(1).collect() } {
        let (parts, shapes): (Vec<_>, Vec<_>) = sum.iter().cloned().unzip();
        let first = if rng.u8(..3) == 0 { first.opponent() } else { first };
        let (mut game, mut solved) = (small_game::sum_of(&shapes, first == last).unwrap(), Solved::new());
        if game.numbers.len() <= 8 {
            solve(&mut game, (0, 0), first, &mut solved, budget);
        }
        let nodes =
            solved.into_iter().filter_map(|((plus, minus), (_, play))| Some(WideNode { plus, minus, play: play? }));
        proof.games.push(SmallGame { parts, first, nodes: nodes.collect() });
    }
    proof
}

#[test]
fn no_forged_proof_of_the_wrong_winner_is_accepted() {
    let (mut rng, budget) = (Rng::with_seed(11), Budget::default());
    let (mut tally, mut steps_used, mut verdicts) = (Tally::default(), HashSet::new(), BTreeSet::new());
    for _ in 0..1500 {
        let position = random_position(&mut rng);
        let mut whole = Game::new(&position).unwrap();
        for first in PLAYERS {
            let winner = solve(&mut whole, (0, 0), first, &mut Solved::new(), &budget);
            for _ in 0..6 {
                let proof = random_proof(&mut rng, &position, first, &budget);
                if let Err(error) = Argument::new(&position, first, &proof, &budget).check(&mut tally) {
                    assert_eq!(error.kind(), ErrorKind::Failed, "{error}");
                    continue;
                }
                assert_eq!(proof.winner, winner, "{position} with {first} first: {proof:?}");
                steps_used.extend(proof.steps.iter().flatten().map(std::mem::discriminant));
                verdicts.insert((first as u8, winner as u8, position.precrossings().bit(0)));
            }
        }
    }
    // Every kind of step, and every winner of every move order and parity, was in a proof that passed.
    assert_eq!((steps_used.len(), verdicts.len()), (7, 8));
}
