//! Canonical forms and every shortcut, against playing the difference game out.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;

use fastrand::Rng;
use partizan::{Colour, Edge, Games, Outcome, Picture, Player, Relation, Ruleset, Value};
use solver_support::{Budget, ErrorKind, Limit};

/// A game as nothing but its options.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree(Rc<[Vec<Tree>; 2]>);

impl Tree {
    pub(crate) fn random(depth: usize, rng: &mut Rng) -> Self {
        let mut side = || {
            (0..if depth == 0 { 0 } else { rng.usize(..=2) })
                .map(|_| Self::random(rng.usize(depth / 2..depth), rng))
                .collect()
        };
        Self(Rc::new([side(), side()]))
    }

    fn of(value: &Value, games: &mut Games) -> Self {
        Self(Rc::new(Player::BOTH.map(|player| {
            games.options(value, player).unwrap().iter().map(|option| Self::of(option, games)).collect()
        })))
    }

    fn negative(&self) -> Self {
        Self(Rc::new([1, 0].map(|side| self.0[side].iter().map(Self::negative).collect())))
    }

    pub(crate) fn text(&self) -> String {
        let [left, right] = [0, 1].map(|side| self.0[side].iter().map(Self::text).collect::<Vec<_>>().join(","));
        format!("{{{left}|{right}}}")
    }
}

fn played_out(sum: &[Tree]) -> Outcome {
    fn wins(sum: &[Tree], side: usize, known: &mut HashMap<(Vec<usize>, usize), bool>) -> bool {
        let key = (sum.iter().map(|tree| Rc::as_ptr(&tree.0) as usize).collect(), side);
        if let Some(&wins) = known.get(&key) {
            return wins;
        }
        let mut moves = (0..sum.len()).flat_map(|place| sum[place].0[side].iter().map(move |option| (place, option)));
        let result = moves.any(|(place, option)| {
            !wins(&[&sum[..place], std::slice::from_ref(option), &sum[place + 1..]].concat(), 1 - side, known)
        });
        known.insert(key, result);
        result
    }
    let known = &mut HashMap::new();
    [[Outcome::P, Outcome::R], [Outcome::L, Outcome::N]][usize::from(wins(sum, 0, known))]
        [usize::from(wins(sum, 1, known))]
}

pub(crate) fn value(text: &str, games: &mut Games) -> Value {
    games.parse(text).unwrap_or_else(|error| panic!("{text}: {error}")).value().clone()
}

#[test]
fn forms_sums_and_comparisons_agree_with_play_and_obey_the_laws() {
    let (mut rng, games) = (Rng::with_seed(1), &mut Games::new(&Budget::default()));
    for round in 0..600 {
        let trees = [(); 3].map(|()| Tree::random(2 + round % 3, &mut rng));
        let [a, b, c] = trees.each_ref().map(|tree| value(&tree.text(), games));
        let relation = games.compare(&a, &b).unwrap();
        assert_eq!(
            relation.outcome(),
            played_out(&[trees[0].clone(), trees[1].negative()]),
            "{:?}",
            trees.map(|tree| tree.text())
        );
        let sum = games.add(&a, &b).unwrap();
        assert_eq!(played_out(&[trees[0].clone(), trees[1].clone(), Tree::of(&sum, games).negative()]), Outcome::P);

        let [a_c, b_c] = [&a, &b].map(|game| games.add(game, &c).unwrap());
        assert_eq!(games.compare(&a_c, &b_c).unwrap(), relation);
        assert_eq!(games.add(&sum, &c).unwrap(), games.add(&b_c, &a).unwrap());
        let negative = games.negate(&sum).unwrap();
        assert_eq!(
            (games.add(&sum, &negative).unwrap(), games.negate(&negative).unwrap()),
            (Value::default(), sum.clone())
        );
        if relation == Relation::Less && games.compare(&b, &c).unwrap() == Relation::Less {
            assert_eq!(games.compare(&a, &c).unwrap(), Relation::Less);
        }
        let text = games.text(&sum).unwrap();
        assert_eq!(value(&text, games), sum, "{text}");
    }
}

#[test]
fn numbers_ups_and_nimbers_behave_as_their_options_do() {
    let games = &mut Games::new(&Budget::default());
    let texts = ["-1", "0", "3/4"]
        .into_iter()
        .flat_map(|number| ["v3", "vv", "v", "", "^", "^^"].map(|ups| [number, ups].concat()));
    let values: Vec<_> =
        texts.flat_map(|text| ["", "*", "*2", "*3"].map(|star| value(&[&text, star].concat(), games))).collect();
    for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
        let (trees, sum) = ([a, b].map(|game| Tree::of(game, games)), games.add(a, b).unwrap());
        assert_eq!(value(&trees[0].text(), games), *a);
        assert_eq!(games.outcome(&sum).unwrap(), played_out(&trees));
        assert_eq!(games.compare(a, b).unwrap().outcome(), played_out(&[trees[0].clone(), trees[1].negative()]));
    }
}

fn random_picture(edges: usize, colours: &[Colour], cycles: f64, rng: &mut Rng) -> Picture {
    let mut vertices = 1;
    let edge = |_| {
        let is_new = rng.f64() > cycles;
        let ends = [rng.u64(..vertices), if is_new { vertices } else { rng.u64(..vertices) }];
        vertices += u64::from(is_new);
        Edge { ends, colour: colours[rng.usize(..colours.len())] }
    };
    let mut edges: Vec<_> = (0..edges).map(edge).collect();
    rng.shuffle(&mut edges);
    Picture::new(edges).unwrap()
}

#[test]
fn hackenbush_values_and_winning_cuts_agree_with_the_plain_rules() {
    use Colour::{Blue, Green, Red};
    let (mut rng, games) = (Rng::with_seed(2), &mut Games::new(&Budget::default()));
    for round in 0..600 {
        let colours: &[Colour] =
            [&[Blue, Red][..], &[Green], &[Blue, Red, Green], &[Green, Green, Green, Blue]][round % 4];
        let picture = random_picture(
            1 + round % if colours.len() < 3 { 11 } else { 7 },
            colours,
            [0.0, 0.3, 0.6][round % 3],
            &mut rng,
        );
        assert_eq!(picture.value(games).unwrap(), games.value_of(&picture).unwrap(), "{picture}");
        let rest = ["0", "*", "-1/2", "nim(2)", "v"][round % 5];
        let position = games.parse(&format!("{picture} + {rest}")).unwrap();
        let answer = partizan::evaluate(&position, usize::MAX, games).unwrap();
        for (player, listed) in Player::BOTH.into_iter().zip([answer.left_moves, answer.right_moves]) {
            let mut all = Vec::new();
            let flow = position.visit_moves(player, false, games, |next| {
                all.push(next.position);
                ControlFlow::Continue(())
            });
            assert!(flow.unwrap().is_continue() && all.len() >= picture.options(player).count());
            all.retain(|after| {
                let after = value(after, games);
                games.outcome(&after).unwrap().winner(player.opponent()) == player
            });
            assert_eq!(listed.into_iter().map(|next| next.position).collect::<Vec<_>>(), all, "{picture} + {rest}");
        }
    }
}

#[test]
fn values_print_as_the_textbooks_write_them() {
    let games = &mut Games::new(&Budget::default());
    let tall = format!("stalk(B{}) + stalk(R{})", "RB".repeat(10_000), "BR".repeat(10_000));
    for (typed, printed) in [
        ("1+-1", "{2|0}"),
        ("+-{0,*}", "*2"),
        ("+-({0,*})", "0"),
        ("1 + -1", "0"),
        ("{1|-1}", "+-1"),
        ("{{2|1}|0}", "{2|1||0}"),
        ("±(0,*)", "*2"),
        ("{0|^}", "^^*"),
        ("-1 + ^ + ^ + ↑ + 2*3", "1^3*3"),
        ("-1^ - 1^", "-2"),
        ("{*0,*1,kayles(3)}", "*2"),
        ("1000000 + *1000 - 0.375 - 3/6", "7999993/8*1000"),
        ("{-1000000000000000000000|*}", "0"),
        ("{1/1024|3/1024}", "1/512"),
        (&tall, "0"),
    ] {
        let value = value(typed, games);
        assert_eq!(games.text(&value).unwrap(), printed, "{typed:.40}");
    }
}

#[test]
fn bad_input_is_pointed_at_and_deep_input_is_refused() {
    let games = &mut Games::new(&Budget::default());
    for (text, cause) in [
        ("1 + 1/3", "1/3"),
        ("1/0", "1/0"),
        ("stalk(BXR)", "X"),
        ("hackenbush(0-1:B,2-3:R)", "2-3:R"),
        ("{2|1|0}", "|"),
        ("{0|1", ""),
    ] {
        let error = games.parse(text).err().unwrap();
        assert_eq!((error.kind(), &text[error.span().unwrap()]), (ErrorKind::Input, cause));
    }
    for text in ["{".repeat(1_000_000), "-".repeat(1_000_000), "^1000000 + +-1".to_owned()] {
        assert_eq!(games.parse(&text).err().unwrap().kind(), ErrorKind::Limit(Limit::Size));
    }
}

#[test]
fn an_edge_list_is_read_as_people_save_it() {
    let (folder, games) = (tempfile::tempdir().unwrap(), &mut Games::new(&Budget::default()));
    let path = folder.path().join("edges.csv");
    let mut read = |list: &str| {
        std::fs::write(&path, list).unwrap();
        games.parse(&format!("hackenbush(file('{}'))", path.display())).and_then(|position| position.text(games))
    };
    for list in [
        "0-1:B\n1-2:R",
        "\u{feff}from;to;colour\r\n0;1;blue\r\n;;\r\n\"1\";2;Red\r\n",
        "# a stalk\n0 1 b\n1\t2\tr",
        "sep=,\nMy stalk of 2 edges\nColor,length,Target,Source\nB,5,1,0\nR,5,2,1",
        ",p,q,ink\n0,0.0,1.0,B\n1,1.0,2.0,R",
        "id|ink|p|q\n7|B|0|1\n8|R|1|2",
        "0 1 {'weight': 3, 'color': 'blue'}\n1 2 {'color': 'red'}",
    ] {
        assert_eq!(read(list).unwrap(), "stalk(BR)");
    }
    for list in ["a,b,colour\nstalk(BR)", "0 1 B\n1 2", "0 1 B\n2 3 R", "0 1 B\n1 2 Q", "0 1 B\n1 -2 R"] {
        assert!(read(list).unwrap_err().to_string().contains("line 2"), "{list}");
    }
}

/// Gauges see multiples of 1/128 up to 240, so these games lie across both of those limits.
#[test]
fn fine_and_large_numbers_compare_as_their_options_say() {
    fn is_at_most(a: &Value, b: &Value, games: &mut Games) -> bool {
        if let Some((a, b)) = a.as_number().zip(b.as_number()) {
            return a <= b;
        }
        let mut moves = |game: &Value, player| {
            if game.as_number().is_some() { Vec::new() } else { games.options(game, player).unwrap() }
        };
        let (lefts, rights) = (moves(a, Player::Left), moves(b, Player::Right));
        !lefts.iter().any(|left| is_at_most(b, left, games)) && !rights.iter().any(|right| is_at_most(right, a, games))
    }
    fn random(depth: usize, near: &str, rng: &mut Rng, games: &mut Games) -> Value {
        if depth == 0 {
            let step = [128, 256, 512, 2][rng.usize(..4)];
            let small = ["", "", "*", "*5", "^", "v5*"][rng.usize(..6)];
            return value(&format!("{near} + {}/{step}{small}", rng.i32(-2..=2)), games);
        }
        let sides = [(); 2]
            .map(|()| (0..rng.usize(1..=2)).map(|_| random(rng.usize(..depth), near, rng, games)).collect::<Vec<_>>());
        let game = games.with_options(&sides[0], &sides[1]).unwrap();
        // No option is as good for its player as the game is.
        assert!(sides[0].iter().all(|left| !is_at_most(&game, left, games)));
        assert!(sides[1].iter().all(|right| !is_at_most(right, &game, games)));
        game
    }
    let (mut rng, games) = (Rng::with_seed(3), &mut Games::new(&Budget::default()));
    for round in 0..1500 {
        let near = ["0", "240", "-240", "255", "100000"][round % 5];
        let [a, b] = [(); 2].map(|()| random(round % 4, near, &mut rng, games));
        let is_below = matches!(games.compare(&a, &b).unwrap(), Relation::Less | Relation::Equal);
        assert_eq!(is_below, is_at_most(&a, &b, games), "{:?}", [a, b].map(|game| games.text(&game)));
        assert_eq!(a == b, is_below && is_at_most(&b, &a, games));
    }
}
