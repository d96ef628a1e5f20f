"""Impartial and partizan games as objects, and games that are defined in Python."""

import itertools
import pickle
import random
from fractions import Fraction
from functools import cache

import knotgames as kg
import pytest
from knotgames import impartial, partizan


def kayles(pins):
    return [[left, pins - hit - left] for hit in (1, 2) for left in range(pins - hit + 1)]


def countdown(heap):
    return [heap - 1] if heap else []


def nothing(_):
    return []


@pytest.mark.parametrize("pins", range(10))
def test_kayles_defined_in_python_is_the_built_in_game(pins):
    ours, built_in = impartial.Game.from_moves(pins, kayles), impartial.Game(f"kayles({pins})")
    for name in ("grundy", "outcome", "misere_outcome", "genus"):
        assert getattr(ours, name) == getattr(built_in, name)
    assert impartial.equiv(ours, built_in, misere=True)
    assert impartial.quotient(ours).order == impartial.quotient(built_in).order
    for misere in (False, True):
        count = impartial.solve(built_in, misere=misere).winning_moves
        assert len(ours.winning_options(misere=misere)) == impartial.solve(ours, misere=misere).winning_moves == count


@pytest.mark.parametrize("seed", range(30))
def test_random_games_agree_with_plain_minimax(seed):
    choose = random.Random(seed)
    sides = [
        {
            n: [choose.choices(range(n), k=choose.randint(0, 2)) for _ in range(choose.randint(0, 3) if n else 0)]
            for n in range(7)
        }
        for _ in range(2)
    ]

    def options(total, side):
        each = ((total[:i] + total[i + 1 :], move) for i, n in enumerate(total) for move in sides[side][n])
        return {tuple(sorted((*rest, *move))) for rest, move in each}

    @cache
    def wins(total, mover, other, misere=False):
        found = options(total, mover)
        return any(not wins(option, other, mover, misere) for option in found) if found else misere

    game = impartial.Game.from_moves(6, sides[0].get) + impartial.Game.from_moves(5, sides[0].get)
    for misere, outcome in [(False, game.outcome), (True, game.misere_outcome)]:
        assert (outcome == "N") == wins((5, 6), 0, 0, misere)
        winning = {tuple(sorted(option.positions)) for option in game.winning_options(misere=misere)}
        assert winning == {option for option in options((5, 6), 0) if not wins(option, 0, 0, misere)}
    value = partizan.Game.from_moves(6, sides[0].get, sides[1].get)
    assert (value.outcome in "LN", value.outcome in "RN") == (wins((6,), 0, 1), wins((6,), 1, 0))


def test_a_tuple_is_one_position_and_a_list_is_a_sum():
    def wythoff(heaps):
        a, b = heaps
        yield from ((n, b) for n in range(a))
        yield from ((a, n) for n in range(b))
        yield from ((a - n, b - n) for n in range(1, min(heaps) + 1))

    game = impartial.Game.from_moves((4, 6), wythoff)
    assert game.grundy == impartial.Game("wythoff(4,6)").grundy
    assert [option.positions for option in game.winning_options()] == [((3, 5),)]
    assert impartial.solve(game).moves[0].to == "(3, 5)"


def test_a_move_may_lead_to_a_built_in_game():
    game = impartial.Game.from_moves("start", {"start": [["end", impartial.Game("nim(2,2)")]], "end": []}.get)
    assert (game.grundy, [str(option) for option in game.options()]) == (1, ["'end' + nim(2,2)"])
    assert partizan.Game.from_moves(3, lambda n: [partizan.Game(n)], lambda _: [[partizan.Game("*")] * 2]) == "{3|0}"
    with pytest.raises(kg.InputError, match="from_moves"):
        impartial.Game.from_moves(0, lambda _: [game])


def test_each_position_is_asked_once():
    asked = []
    game = impartial.Game.from_moves(30, lambda n: asked.append(n) or range(n))
    assert (game.grundy, game.genus, sorted(asked)) == (30, impartial.Game("*30").genus, list(range(31)))


def test_games_pickle_even_if_their_functions_cannot():
    for game in [
        impartial.Game("nim(1)") + "nim(2)",
        "nim(1)" + impartial.Game.from_moves(6, lambda n: kayles(n)),
        partizan.Game("stalk(BRG)"),
        partizan.Game.from_moves(9, lambda n: range(n), countdown),
    ]:
        twin = pickle.loads(pickle.dumps(game))
        assert (twin, hash(twin), repr(twin), twin.outcome) == (game, hash(game), repr(game), game.outcome)
    assert sum(map(impartial.Game, ["nim(1)", "nim(2)"])) == impartial.Game("nim(1,2)") != impartial.Game("nim(3)")


DEFINITIONS = [
    lambda start, moves, **limits: impartial.Game.from_moves(start, moves, **limits),
    lambda start, moves, **limits: partizan.Game.from_moves(start, nothing, moves, **limits),
]


@pytest.mark.parametrize("define", DEFINITIONS)
@pytest.mark.parametrize(
    "error", [ZeroDivisionError(), StopIteration(), TypeError(), KeyboardInterrupt(), SystemExit()]
)
def test_an_exception_comes_out_as_itself(define, error):
    def moves(n):
        if n == 2:
            raise error
        return [n - 1]

    with pytest.raises(type(error)) as caught:
        define(5, moves)
    assert caught.value is error


@pytest.mark.parametrize("define", DEFINITIONS)
def test_faulty_rules_are_errors(define):
    with pytest.raises(kg.InputError, match="cycle.*: 1 -> 2 -> 1$"):
        define(0, {0: [1], 1: [[3, 2]], 2: [1], 3: []}.get)
    with pytest.raises(kg.InputError, match="0 -> 1 -> 2 -> 3 -> … -> 998 -> 999 -> 0$"):
        define(0, lambda n: [(n + 1) % 1000])
    for start, moves in [
        ([1], nothing),
        (1, lambda _: [{}]),
        (1, lambda _: [[[0]]]),
        (1, lambda _: None),
        (1, "rules"),
    ]:
        with pytest.raises(kg.InputError):
            define(start, moves)


@pytest.mark.parametrize("define", DEFINITIONS)
@pytest.mark.parametrize("moves", [lambda n: [n + 1], itertools.count])
def test_an_endless_game_meets_a_limit(define, moves):
    for limit, kind in [({"effort": 0.001}, "work"), ({"memory": "1MB"}, "memory"), ({"timeout": 1e-9}, "time")]:
        with pytest.raises(kg.LimitError, match=next(iter(limit))) as caught:
            define(0, moves, **limit)
        assert caught.value.kind == f"{kind}_limit"


def test_a_deep_game_overflows_no_stack():
    game = impartial.Game.from_moves(20_001, countdown)
    assert (game.grundy, game.misere_outcome, game.genus) == (1, "P", "1^031")
    assert partizan.Game.from_moves(20_000, countdown, nothing) == 20_000
    long = partizan.Game.from_moves(5000, lambda n: [partizan.Game(n)] if n else [], countdown)
    negative = -long
    assert -pickle.loads(pickle.dumps(negative)) == long != negative
    assert repr(long) == "<Game with 10,001 followers>"
    with pytest.raises(kg.LimitError):
        long + long


def test_a_rule_may_itself_call_the_solver():
    def moves(position):
        return [position.after(move) for move in kg.moves(position, "knotter").moves]

    assert impartial.Game.from_moves(kg.Position("[(3)]"), moves).grundy == 1


def test_partizan_arithmetic_is_that_of_fractions():
    numbers = [Fraction(n, 8) for n in range(-9, 10, 3)] + [2, Fraction(1, 2**70), 10**30]
    for a, b in itertools.product(numbers, repeat=2):
        game = partizan.Game(a)
        assert ((game + b).number, (a - partizan.Game(b)).number, (-game).number) == (a + b, a - b, -a)
        assert (game < b, game <= b, game == b, b <= game, b < game) == (a < b, a <= b, a == b, b <= a, b < a)
        assert type(game.number) is Fraction and hash(game) == hash(a)
    assert partizan.Game(Fraction(1, 2**15000)).number == Fraction(1, 2**15000)
    with pytest.raises(kg.InputError):
        partizan.Game(Fraction(1, 3))
    with pytest.raises(TypeError):
        partizan.Game(0.1)


def test_partizan_games_compare_as_the_command_says():
    texts = ["0", "*", "*2", "^", "v*", "{2|1}", "+-1", "{0|{0|-2}}", "stalk(BRG)", "3/2", "nim(2,3)"]
    for a, b in itertools.product(texts, repeat=2):
        relation, game = partizan.compare(a, b).relation, partizan.Game(a)
        assert game.compare(b) == relation
        assert (game <= b, game >= b) == (relation in "<=", relation in ">=")
        assert (game == b) == (relation == "=") == (not game - b) == (len({game, partizan.Game(b)}) == 1)
        assert str(game - b) == str(partizan.value(f"({a}) - ({b})").value) == str(partizan.value(game - b).value)
    for game in map(partizan.Game, texts):
        rebuilt = partizan.Game.from_options(game.left_options, game.right_options)
        assert (rebuilt, -rebuilt, rebuilt.outcome) == (game, -game, partizan.value(game).outcome)
    assert (partizan.Game("*2 + *").nimber, partizan.Game("^").number, partizan.Game("*") == "no game") == (
        3,
        None,
        False,
    )


def test_doubling_a_game_does_not_double_its_text():
    game = partizan.Game("^")
    for _ in range(40):
        game += game
    assert game == f"^{2**40}"


def test_a_game_file_has_sums_and_a_graph_warns_of_them(tmp_path):
    (tmp_path / "rules.json").write_text('{"a": [["b", "b"], "b"], "b": ["c"]}')
    assert impartial.Game("game(rules.json;a)").grundy == 2
    assert partizan.Game("game(rules.json;a)") == partizan.Game("*2")
    (tmp_path / "graph.json").write_text('{"a": ["b+b"]}')
    with pytest.warns(kg.AmbiguityWarning, match="not a sum"):
        impartial.solve("graph(graph.json;a)")


def test_a_game_has_a_temperature_and_can_be_cooled_heated_and_weighed():
    game = partizan.Game("domineering(2x3)")
    assert (game.left_stop, game.right_stop) == (2, Fraction(-1, 2))
    assert (game.temperature, game.mean) == (Fraction(5, 4), Fraction(3, 4))
    assert game.cool(game.temperature) == "3/4*"
    assert game.cool(1).heat(1) == game
    assert partizan.Game("*").ordinal_sum(2) == "stalk(GBB)"
    assert (game.atomic_weight, partizan.Game("{^^|v}").atomic_weight) == (None, Fraction(1, 2))
    assert "Domineering" in game._repr_svg_()
    assert "mean 3/4" in partizan.temperature(game)._repr_svg_()
    for bad in (lambda: game.cool("*"), lambda: game.cool(-1), lambda: partizan.weight(game)):
        with pytest.raises(kg.InputError):
            bad()
