//! Temperature, atomic weight, ordinal sums, names and the verdicts on options, against their definitions and laws.

use fastrand::Rng;
use partizan::{Budget, Corner, Dyadic, Games, Player, Relation, Value};
use solver_support::ErrorKind;

use crate::boards::Plain;
use crate::laws::{Tree, value};

fn store() -> Games {
    Games::new(&Budget::default())
}

/// A game in which both players can move until it reaches one of `leaves`.
fn random_text(depth: usize, leaves: &[&str], rng: &mut Rng) -> String {
    if depth == 0 || rng.u8(..6) == 0 {
        return leaves[rng.usize(..leaves.len())].to_owned();
    }
    let mut side = || (0..rng.usize(1..=2)).map(|_| random_text(depth - 1, leaves, rng)).collect::<Vec<_>>().join(",");
    format!("{{{}|{}}}", side(), side())
}

fn random_hot(games: &mut Games, rng: &mut Rng) -> Value {
    fn text(depth: usize, middle: i32, rng: &mut Rng) -> String {
        if depth == 0 || rng.u8(..5) == 0 {
            return format!("{middle}/4{}", ["", "", "*", "^"][rng.usize(..4)]);
        }
        let mut side = |sign: i32| {
            let option = |_| text(depth - 1, middle + sign * rng.i32(0..12), rng);
            let count = 1 + usize::from(middle % 3 == 0);
            (0..count).map(option).collect::<Vec<_>>().join(",")
        };
        format!("{{{}|{}}}", side(1), side(-1))
    }
    value(&text(3, rng.i32(-8..8), rng), games)
}

fn eighths(count: i64) -> Dyadic {
    Dyadic::new(count, 3).unwrap()
}

fn is_at_most(a: &Value, b: &Value, games: &mut Games) -> bool {
    matches!(games.compare(a, b).unwrap(), Relation::Less | Relation::Equal)
}

fn minus(a: &Value, b: &Value, games: &mut Games) -> Value {
    let negative = games.negate(b).unwrap();
    games.add(a, &negative).unwrap()
}

/// The game of `map` on each option.
fn mapped(game: &Value, games: &mut Games, mut map: impl FnMut(&Value, Player, &mut Games) -> Value) -> Value {
    let [left, right] = Player::BOTH.map(|player| {
        games.options(game, player).unwrap().iter().map(|option| map(option, player, games)).collect::<Vec<_>>()
    });
    games.with_options(&left, &right).unwrap()
}

fn paid(game: &Value, player: Player, payment: &Value, games: &mut Games) -> Value {
    if player == Player::Left { games.add(game, payment).unwrap() } else { minus(game, payment, games) }
}

fn plain_stop(game: &Value, player: Player, games: &mut Games) -> Dyadic {
    if let Some(number) = game.as_number() {
        return number.clone();
    }
    let options = games.options(game, player).unwrap();
    let stops = options.iter().map(|option| plain_stop(option, player.opponent(), games));
    if player == Player::Left { stops.max() } else { stops.min() }.unwrap()
}

fn wall_at(wall: &[Corner], tax: &Dyadic) -> Dyadic {
    let Some([low, high]) = wall.windows(2).find(|pair| *tax <= pair[1].temperature) else {
        return wall[wall.len() - 1].value.clone();
    };
    let rise = tax - &low.temperature;
    match high.value.cmp(&low.value) {
        std::cmp::Ordering::Less => &low.value - &rise,
        std::cmp::Ordering::Equal => low.value.clone(),
        std::cmp::Ordering::Greater => &low.value + &rise,
    }
}

#[test]
fn a_thermograph_has_the_stops_of_the_taxed_game_until_it_first_freezes() {
    let (mut rng, games) = (Rng::with_seed(1), &mut store());
    for _ in 0..150 {
        let game = random_hot(games, &mut rng);
        let graph = games.thermograph(&game).unwrap();
        let corners = graph.left.iter().chain(&graph.right).map(|corner| corner.temperature.clone());
        for tax in (0..24).map(eighths).chain(corners) {
            let cooled = games.cool(&game, &tax).unwrap();
            let stops = Player::BOTH.map(|player| plain_stop(&cooled, player, games));
            assert_eq!(stops, [wall_at(&graph.left, &tax), wall_at(&graph.right, &tax)]);
            assert_eq!(stops, games.stops_of(&cooled).unwrap());
            assert_eq!(stops[0] == stops[1], tax >= graph.temperature);
            assert_eq!(cooled.as_number(), (tax > graph.temperature).then_some(&graph.mean));
        }
    }
}

#[test]
fn means_add_cooling_is_linear_and_a_sum_is_no_hotter_than_its_summands() {
    let (mut rng, games) = (Rng::with_seed(2), &mut store());
    for _ in 0..200 {
        let [a, b] = [(); 2].map(|()| random_hot(games, &mut rng));
        let sum = games.add(&a, &b).unwrap();
        let [of_a, of_b, of_sum] = [&a, &b, &sum].map(|game| games.thermograph(game).unwrap());
        assert_eq!(of_sum.mean, &of_a.mean + &of_b.mean);
        assert!(of_sum.temperature <= of_a.temperature.max(of_b.temperature));

        let [tax, more] = [rng.i64(-3..16), rng.i64(0..8)].map(eighths);
        let [cool_a, cool_b, cool_sum] = [&a, &b, &sum].map(|game| games.cool(game, &tax).unwrap());
        assert_eq!(games.add(&cool_a, &cool_b).unwrap(), cool_sum, "cooled by {tax}");
        assert_eq!(games.cool(&cool_a, &more).unwrap(), games.cool(&a, &(&tax + &more)).unwrap());
    }
}

#[test]
fn heating_and_ordinal_sums_follow_their_definitions() {
    fn heated(game: &Value, by: &Value, games: &mut Games) -> Value {
        if game.as_number().is_some() {
            return game.clone();
        }
        mapped(game, games, |option, player, games| paid(&heated(option, by, games), player, by, games))
    }
    fn on_base(base: &Value, top: &Value, games: &mut Games) -> Value {
        let [left, right] = Player::BOTH.map(|player| {
            let tops = games.options(top, player).unwrap();
            let above: Vec<_> = tops.iter().map(|top| on_base(base, top, games)).collect();
            [games.options(base, player).unwrap(), above].concat()
        });
        games.with_options(&left, &right).unwrap()
    }
    let (mut rng, games) = (Rng::with_seed(3), &mut store());
    for _ in 0..300 {
        let [a, b] = [3, 2].map(|depth| value(&Tree::random(depth, &mut rng).text(), games));
        assert_eq!(games.heat(&a, &b).unwrap(), heated(&a, &b, games));
        assert_eq!(games.ordinal_sum(&b, &a).unwrap(), on_base(&b, &a, games));
    }
}

/// Norton's product of a weight and up.
fn times_up(weight: &Value, games: &mut Games) -> Value {
    if let Some(integer) = weight.as_number().filter(|number| number.places() == 0) {
        return value(&format!("^{integer}").replace("^-", "v"), games);
    }
    let two_ups_star = value("^^*", games);
    mapped(weight, games, |option, player, games| paid(&times_up(option, games), player, &two_ups_star, games))
}

/// Two games play alike beside a far star when they differ by less than an up and a far star.
fn has_weight(game: &Value, weight: &Value, games: &mut Games) -> bool {
    let difference = minus(game, &times_up(weight, games), games);
    is_at_most(&value("v*32", games), &difference, games) && is_at_most(&difference, &value("^*32", games), games)
}

#[test]
fn atomic_weights_meet_their_definition_and_add() {
    let (mut rng, games) = (Rng::with_seed(4), &mut store());
    let leaves = ["0", "*", "*2", "^", "v", "^^", "vv*", "^3", "v4"];
    for _ in 0..200 {
        let [a, b] = [3, 2].map(|depth| value(&random_text(depth, &leaves, &mut rng), games));
        let sum = games.add(&a, &b).unwrap();
        let [of_a, of_b, of_sum] = [&a, &b, &sum].map(|game| games.atomic_weight(game).unwrap().unwrap());
        assert!(has_weight(&a, &of_a, games), "{}", games.text(&a).unwrap());
        assert_eq!(games.add(&of_a, &of_b).unwrap(), of_sum);
    }
}

#[test]
fn an_infinitesimal_with_threats_has_a_weight_only_if_one_fits() {
    let (mut rng, games) = (Rng::with_seed(5), &mut store());
    let small = ["-3", "-2", "-1", "-1/2", "0", "*", "1/2", "1", "2", "3"];
    let mut candidates = small.map(|weight| value(weight, games)).to_vec();
    candidates.extend((0..60).map(|_| value(&random_text(2, &small, &mut rng), games)));
    let (mut with, mut without) = (0, 0);
    for _ in 0..600 {
        let game = value(&random_text(3, &["0", "0", "*", "^^", "vv", "1", "-1/2"], &mut rng), games);
        let (weight, text) = (games.atomic_weight(&game).unwrap(), games.text(&game).unwrap());
        match weight {
            _ if games.stops_of(&game).unwrap() != [0, 0].map(Dyadic::from) => assert_eq!(weight, None),
            Some(weight) => {
                assert!(has_weight(&game, &weight, games), "{text}");
                with += usize::from(text.contains('1'));
            }
            None => {
                assert!(!candidates.iter().any(|weight| has_weight(&game, weight, games)), "{text}");
                without += 1;
            }
        }
    }
    assert!(with >= 10 && without >= 10, "{with} and {without}");
}

#[test]
fn names_are_read_always_and_written_on_request() {
    let (plain, named) = (&mut store(), &mut store().with_names(true));
    for (name, meaning) in [
        ("Tiny(2)", "{0||0|-2}"),
        ("-1/2Miny(1*)", "{1*|0||0} - 1/2"),
        ("Tiny({2|1})", "{0|||0||-1|-2}"),
        ("^[2]", "{^|*}"),
        ("^[6]*", "stalk(GBBBBBB)"),
        ("3v[3]*2", "3 + stalk(GRRR) + *3"),
        ("^<2>", "{0|v*}"),
        ("v<4>*", "^[3] - ^[4] + *"),
        ("{2Tiny(1)|^[2]}", "{2+{0||0|-1}|{^|*}}"),
        ("+-1Tiny(1)", "+-(1+{0||0|-1})"),
    ] {
        assert_eq!(value(name, plain), value(meaning, plain), "{name}");
        let game = value(meaning, named);
        assert_eq!(named.text(&game).unwrap(), name);
        let game = value(name, plain);
        assert!(!plain.text(&game).unwrap().contains(['[', '<', 'y']));
    }
    let tall = value("*:300", named);
    assert_eq!(named.text(&tall).unwrap(), "^[300]*");
    let mut rng = Rng::with_seed(6);
    for _ in 0..300 {
        let game = value(&random_text(3, &["0", "0", "*", "1", "-1", "^[2]", "v<3>", "1Tiny(1)"], &mut rng), named);
        assert_eq!(value(&named.text(&game).unwrap(), named), game);
    }
}

#[test]
fn operations_bind_as_documented_and_print_as_typed() {
    let games = &mut store();
    for (typed, printed, meaning) in [
        ("1:-1 + 1", "1:-1 + 1", "3/2"),
        ("-1:1", "-1:1", "-1/2"),
        ("2 - 1:-1", "2 + -(1:-1)", "3/2"),
        ("*:*:1", "*:*:1", "stalk(GGB)"),
        ("1:1000000", "1:1000000", "1000001"),
        ("{-1|1}:1", "{-1|1}:1", "1"),
        (" COOL( +-1 , 1/2 + 1/2 )", "COOL( +-1 , 1/2 + 1/2 )", "*"),
        ("heat(*;1*)", "heat(*;1*)", "+-1*"),
        ("^[0] + ^[1] - ↑<1> + tiny(0)", "^[0] + ^[1] + -(↑<1>) + tiny(0)", "^"),
    ] {
        let position = games.parse(typed).unwrap();
        assert_eq!((position.text(games).unwrap().as_str(), position.value()), (printed, &value(meaning, games)));
        assert_eq!(value(printed, games), *position.value());
    }
    for (text, cause) in [
        ("cool(+-1;*)", "*"),
        ("cool(+-1;-1)", "-1"),
        ("cool(+-1;1/3)", "1/3"),
        ("cool(+-1;warm)", "w"),
        ("cool(+-1)", ")"),
        ("^<0>", "0"),
        ("^[-1]", "-1"),
        ("2 Tiny(1)", "T"),
        ("1:", ""),
    ] {
        let error = games.parse(text).err().unwrap();
        assert_eq!((error.kind(), &text[error.span().unwrap()]), (ErrorKind::Input, cause), "{text}");
    }
}

#[test]
fn options_are_dominated_and_reversible_as_defined() {
    let (mut rng, games) = (Rng::with_seed(7), &mut store());
    for round in 0..150 {
        let board = Plain::random("domineering", "...#", [2, 3], &mut rng).text();
        let text =
            format!("{} + {}", Tree::random(3, &mut rng).text(), ["0", "stalk(GB)", "nim(2)", &board][round % 4]);
        let position = games.parse(&text).unwrap();
        let list = partizan::options(&position, games).unwrap();
        for (player, options) in Player::BOTH.into_iter().zip([list.left, list.right]) {
            let no_better = |a: &Value, b: &Value, games: &mut Games| {
                if player == Player::Left { is_at_most(a, b, games) } else { is_at_most(b, a, games) }
            };
            let values: Vec<_> = options.iter().map(|option| value(&option.reached_by.position, games)).collect();
            for (place, (option, worth)) in options.iter().zip(&values).enumerate() {
                assert_eq!(value(&option.value, games), *worth);
                let mut rivals = values.iter().enumerate().filter(|&(other, rival)| rival != worth || other < place);
                assert_eq!(option.dominated, rivals.any(|(_, rival)| no_better(worth, rival, games)), "{text}");
                let is_sound = |other: usize| !options[other].dominated && no_better(worth, &values[other], games);
                assert_eq!(option.dominated_by.is_some_and(is_sound), option.dominated);

                let after = partizan::options(&games.parse(&option.reached_by.position).unwrap(), games).unwrap();
                let mut replies = if player == Player::Left { after.right } else { after.left };
                replies.retain(|reply| no_better(&value(&reply.value, games), position.value(), games));
                assert_eq!(option.reversible, !replies.is_empty(), "{text}");
                let through = option.reverses_through.as_ref().map(|reply| value(reply, games));
                assert!(
                    through.is_none_or(|through| replies.iter().any(|reply| value(&reply.value, games) == through))
                );
            }
        }
    }
}
