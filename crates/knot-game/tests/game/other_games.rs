//! The linking, smoothing and region games, against plain minimax on the diagrams themselves.

use std::collections::HashMap;

use knot_game::games::{Board, Endings, Game, Goal, Kind, Match, Role, Rules, Site, Terms};
use knot_game::knot_core::{Link, LinkDiagram, NamedKnot, NamedLink, Splitting};
use knot_game::solver_support::{ErrorKind, Limit};
use knot_game::{Basis, Budget, Choice, Method, Move, Result, Solver};

const ROLES: [Role; 2] = [Role::Seeker, Role::Spoiler];

type Choices = Vec<Option<Choice>>;

/// Tries every move, and judges each ending by itself.
struct Minimax<'a> {
    is_wanted: &'a dyn Fn(&Choices) -> bool,
    known: HashMap<(Choices, Role), Role>,
}

impl Minimax<'_> {
    fn winner(&mut self, choices: &Choices, mover: Role) -> Role {
        if let Some(&winner) = self.known.get(&(choices.clone(), mover)) {
            return winner;
        }
        let open: Vec<_> = (0..choices.len()).filter(|&site| choices[site].is_none()).collect();
        let mut options =
            open.iter().flat_map(|&site| [Choice::Plus, Choice::Minus].map(|choice| with(choices, site, choice)));
        let winner = match open[..] {
            [] => ROLES[usize::from(!(self.is_wanted)(choices))],
            _ if options.any(|option| self.winner(&option, mover.opponent()) == mover) => mover,
            _ => mover.opponent(),
        };
        self.known.insert((choices.clone(), mover), winner);
        winner
    }
}

fn with(choices: &Choices, site: usize, choice: Choice) -> Choices {
    let mut after = choices.clone();
    after[site] = Some(choice);
    after
}

fn site_of(next: &Move) -> usize {
    usize::try_from(&next.crossing).unwrap() - 1
}

/// Compares every method's winners, every move's verdict, and the advice along one seeded game.
fn compare(game: &Game, start: &Choices, is_wanted: &dyn Fn(&Choices) -> bool, rng: &mut fastrand::Rng) -> [Role; 2] {
    let (budget, mut minimax, name) =
        (Budget::default().with_threads(1), Minimax { is_wanted, known: HashMap::new() }, game.opening());
    let expected = ROLES.map(|first| minimax.winner(start, first));
    for method in [Method::Auto, Method::Search, Method::Sweep] {
        let solution = game.solve(&Solver::default().with_method(method), &budget).unwrap();
        assert_eq!(ROLES.map(|first| solution.winner(first)), expected, "{name:?} by {method}");
    }
    // With a low limit, only the theorems and the cores judge moves.
    for (player, limit) in ROLES.into_iter().flat_map(|player| [(player, 30), (player, 2)]) {
        let moves = game.moves(player, usize::MAX, &Solver::default().with_max_precrossings(limit), &budget);
        assert!(limit == 2 || moves.as_ref().unwrap().winning_moves.is_some());
        for verdict in moves.iter().flat_map(|moves| &moves.moves) {
            let wins =
                minimax.winner(&with(start, site_of(&verdict.next), verdict.next.choice), player.opponent()) == player;
            assert!(verdict.wins.is_none_or(|found| found == wins), "{name:?} {verdict:?}");
        }
    }
    let (mut play, mut choices) = (Match::new(game.clone(), ROLES[rng.usize(..2)], Solver::default()), start.clone());
    while let Some(best) = play.advice(&budget).unwrap() {
        let (mover, sites) = (play.mover(), play.game().sites(&budget).unwrap());
        let winner = minimax.winner(&with(&choices, site_of(&best.next), best.next.choice), mover.opponent());
        assert_eq!((winner, best.wins), (minimax.winner(&choices, mover), Some(winner == mover)), "{name:?}");
        let next = sites[rng.usize(..sites.len())].moves()[rng.usize(..2)].clone();
        choices = with(&choices, site_of(&next), next.choice);
        play.play(next).unwrap();
        let solution = play.game().solve(&Solver::default(), &budget).unwrap();
        assert_eq!(
            ROLES.map(|first| solution.winner(first)),
            ROLES.map(|first| minimax.winner(&choices, first)),
            "{solution:?}"
        );
    }
    assert_eq!(play.game().ending(&budget).unwrap().unwrap().0 == Role::Seeker, is_wanted(&choices));
    expected
}

fn resolved(diagram: &LinkDiagram, choices: &Choices) -> LinkDiagram {
    diagram.with_choices(choices.iter().copied().enumerate())
}

fn random_link(rng: &mut fastrand::Rng) -> Link {
    let regions: Vec<_> = (0..rng.usize(1..=4)).map(|_| format!("{}({})", rng.i8(-2..=2), rng.u8(..4))).collect();
    let word: Vec<_> = (0..rng.usize(2..=11)).map(|_| rng.i8(1..=3) * [1, -1][rng.usize(..2)]).collect();
    match rng.usize(..3) {
        0 => format!("[{}]", regions.join(",")).parse().unwrap(),
        1 => format!("P({})", regions.join(",")).parse().unwrap(),
        _ => {
            let braid = format!("braid{word:?}").parse::<Link>().unwrap().to_diagram().unwrap();
            braid.with_choices((0..8).map(|_| (rng.usize(..word.len()), None))).into()
        }
    }
}

#[test]
fn the_linking_game_agrees_with_minimax() {
    let (mut rng, mut seeds, mut outcomes) = (fastrand::Rng::with_seed(1), fastrand::Rng::with_seed(2), Vec::new());
    let named = NamedLink::all().filter(|link| link.crossings() <= 7).map(|link| link.diagram().shadow().into());
    let links = named.chain((0..500).map(|_| random_link(&mut seeds)));
    for link in links.filter(|link| link.components() == 2 && link.precrossings() <= 7u32.into()) {
        let diagram = link.to_diagram().unwrap();
        for &goal in Goal::ALL {
            let is_wanted = |choices: &Choices| match Link::from(resolved(&diagram, choices))
                .splitting(&Budget::default().with_threads(1))
                .unwrap()
            {
                Splitting::Undecided => panic!("{link} {choices:?}"),
                found => found == Splitting::Unlink || found == Splitting::Split && goal == Goal::Split,
            };
            outcomes.push(compare(
                &Kind::Linking.start(&link, goal).unwrap(),
                &diagram.choices().to_vec(),
                &is_wanted,
                &mut rng,
            ));
        }
    }
    for outcome in ROLES.into_iter().flat_map(|one| ROLES.map(|other| [one, other])) {
        assert!(outcomes.contains(&outcome), "{outcome:?}");
    }
}

#[test]
fn the_smoothing_game_agrees_with_minimax() {
    let (mut rng, mut seeds) = (fastrand::Rng::with_seed(3), fastrand::Rng::with_seed(4));
    let named = NamedLink::all().filter(|link| link.crossings() <= 7).map(|link| link.diagram().into());
    for link in named.chain((0..200).map(|_| random_link(&mut seeds))).map(|link: Link| link.shadow()) {
        let (diagram, game) = (link.to_diagram().unwrap(), Kind::Smoothing.start(&link, Goal::default()));
        assert_eq!(game.is_ok(), diagram.map().is_connected());
        if let (Ok(game), ..=8) = (game, diagram.crossings()) {
            let is_one_circle = |choices: &Choices| resolved(&diagram, choices).circles_when_smoothed() == 1;
            compare(&game, &diagram.choices().to_vec(), &is_one_circle, &mut rng);
        }
    }
}

#[test]
fn the_region_game_agrees_with_minimax() {
    let mut rng = fastrand::Rng::with_seed(5);
    let names = NamedKnot::all().take(7).map(|knot| format!("knot({knot})"));
    let others = ["[]", "[1]", "[2,-1,3]", "[3] + [1] + [1]", "[3] + [-3]", "braid[1,-2,1,-2,2,2]"].map(str::to_owned);
    for (text, used) in
        names.chain(others).map(|text| (text, 0)).chain([("T(2,15)".to_owned(), 11), ("knot(10_124)".to_owned(), 5)])
    {
        let link: Link = text.parse().unwrap();
        let knot = link.to_diagram().unwrap().to_knot().unwrap();
        let faces = knot.faces();
        let is_unknot = |choices: &Choices| {
            let is_switched = |crossing: &usize| {
                let touches = |face: usize| (0..4).any(|slot| faces.at(4 * crossing + slot) == face);
                (0..faces.count()).filter(|&face| choices[face] == Some(Choice::Plus) && touches(face)).count() % 2 == 1
            };
            let switches = (0..knot.crossings())
                .filter(is_switched)
                .map(|crossing| (crossing, knot.choices()[crossing].map(Choice::opposite)));
            knot.with_choices(switches).is_unknot(&Budget::default()).unwrap()
        };
        // Late in a game on a larger diagram, with its largest faces left.
        let moves: Vec<_> = (faces.count() - used..faces.count())
            .map(|face| Move { crossing: (face + 1).into(), choice: [Choice::Plus, Choice::Minus][face % 2] })
            .collect();
        let start =
            moves.iter().fold(vec![None; faces.count()], |choices, next| with(&choices, site_of(next), next.choice));
        compare(
            &Kind::Region.start(&link, Goal::default()).unwrap().after(&moves).unwrap(),
            &start,
            &is_unknot,
            &mut rng,
        );
    }
}

#[test]
fn reduction_agrees_with_the_sweep_on_larger_links() {
    let (mut rng, budget, mut reduced) = (fastrand::Rng::with_seed(6), Budget::default(), 0);
    for named in NamedLink::all().filter(|link| link.diagram().components() == 2).step_by(6) {
        let diagram = named.diagram();
        let link = Link::from(
            diagram.with_choices((0..diagram.crossings()).filter(|_| rng.u8(..5) > 0).map(|crossing| (crossing, None))),
        );
        let game = Kind::Linking.start(&link, Goal::ALL[rng.usize(..2)]).unwrap();
        let [quick, slow] = [Method::Auto, Method::Sweep]
            .map(|method| game.solve(&Solver::default().with_method(method), &budget).unwrap());
        assert_eq!(ROLES.map(|first| quick.winner(first)), ROLES.map(|first| slow.winner(first)), "{link}");
        reduced += usize::from(quick.method() == Basis::Reduction);
    }
    assert!(reduced > 50, "{reduced}");
}

#[test]
fn the_last_mover_wins_algebraic_link_shadows_of_any_size_against_seeded_play() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(7), Budget::default());
    let huge = Kind::Linking.start(&"[(1000000000000),(7),(4)]".parse().unwrap(), Goal::Unlink).unwrap();
    assert_eq!(ROLES.map(|first| huge.solve(&Solver::default(), &budget).unwrap().winner(first)), ROLES);
    for (text, last) in ["shadow(P(3,5,7,9) + K(2/7;3/5;1/2))", "shadow(P(11,10,12))", "[(12),(9),(14)]"]
        .into_iter()
        .flat_map(|text| ROLES.map(|last| (text, last)))
    {
        let link: Link = text.parse().unwrap();
        let game = Kind::Linking.start(&link, Goal::Unlink).unwrap();
        let first = if link.precrossings().bit(0) { last } else { last.opponent() };
        let mut play = Match::new(game, first, Solver::default());
        for _ in 0..usize::try_from(link.precrossings()).unwrap() {
            let sites = play.game().sites(&budget).unwrap();
            let random = sites[rng.usize(..sites.len())].moves()[rng.usize(..2)].clone();
            let next = if play.mover() == last { play.advice(&budget).unwrap().unwrap().next } else { random };
            play.play(next).unwrap();
        }
        assert_eq!(play.game().ending(&budget).unwrap().unwrap().0, last, "{text}");
    }
}

/// Two choices, of whose endings the Seeker surely wants the first so many, and perhaps some more.
#[derive(Clone, Copy)]
struct Doubtful(u64, u64);

impl Rules for Doubtful {
    fn terms(&self) -> Terms {
        Terms::new("doubtful", ["Seeker", "Spoiler"], "")
    }

    fn sites(&self, _: &Budget) -> Result<Vec<Site>> {
        Ok(Site::separate([1u32, 2]))
    }

    fn after(&self, _: &[Move]) -> Result<Box<dyn Rules>> {
        unreachable!("only the start is solved")
    }

    fn endings(&self, _: &Budget) -> Result<Endings> {
        Ok(Endings::between(Board::new(vec![1, 1], vec![self.0])?, Board::new(vec![1, 1], vec![self.1])?))
    }
}

#[test]
fn an_undecided_ending_matters_only_if_the_winner_depends_on_it() {
    let solve = |rules| {
        Game::new(&"", rules).solve(&Solver::default(), &Budget::default()).map(|found| found.winner(Role::Seeker))
    };
    assert_eq!(solve(Doubtful(0b0000, 0b0001)), Ok(Role::Spoiler));
    assert_eq!(solve(Doubtful(0b0111, 0b1111)), Ok(Role::Seeker));
    assert_eq!(solve(Doubtful(0b0001, 0b0011)).unwrap_err().kind(), ErrorKind::Limit(Limit::Effort));
}
