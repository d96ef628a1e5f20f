"""Bad input and limits."""

import inspect
import pickle
import random
from datetime import timedelta
from pathlib import Path

import knotgames as kg
import pytest
from knotgames import impartial, monoid, partizan


def failure(call, *arguments, **keywords):
    with pytest.raises(kg.Error) as caught:
        call(*arguments, **keywords)
    return caught.value


@pytest.mark.parametrize(
    ("call", "text", "shown", "column"),
    [
        (kg.solve, "[(3),?]", "[(3),?]", 5),
        (kg.Position, "[−3,−2,?]", "[−3,−2,?]", 7),
        (kg.info, "PD[X[結,é,𝔞,?]]", "PD[X[結,é,𝔞,?]]", 12),
        (kg.solve, "[(3),\n\t−1,?]\n+ [3]", " −1,?]", 4),
        (kg.solve, "[" + "−1," * 99 + "?]", "…," + "−1," * 13 + "?]", 41),
        (monoid.eval, "[−1] + ?", "[−1] + ?", 7),
        (impartial.solve, "nim(3)\N{NO-BREAK SPACE}+ ?", "nim(3) + ?", 9),
        (lambda text: impartial.equiv("nim(1)", text), "* + ?", "* + ?", 4),
        (lambda text: partizan.Game("^") + text, "±1 − ?", "±1 − ?", 5),
        (lambda text: kg.solve("7_4", after=text), "1−,?", "1−,?", 3),
    ],
)
def test_the_caret_is_under_the_cause(call, text, shown, column):
    error = failure(call, text)
    assert isinstance(error, kg.InputError) and isinstance(error, ValueError)
    assert (error.text, error.span[0]) == (text, text.index("?"))
    assert str(error).splitlines()[1:3] == ["  " + shown, "  " + " " * column + "^"]


def test_an_error_pickles_whole():
    for error in (failure(kg.solve, "[(3),?]"), failure(kg.solve, None), failure(kg.census, 99)):
        twin = pickle.loads(pickle.dumps(error))
        assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


def test_a_limit_names_the_keyword_that_lifts_it():
    for keyword, value, kind in [
        ("max_precrossings", 5, "work"),
        ("memory", 1000, "memory"),
        ("timeout", 1e-9, "time"),
    ]:
        error = failure(kg.solve, "12a_1", method="sweep", **{keyword: value})
        assert (type(error), error.kind) == (kg.LimitError, f"{kind}_limit")
        assert f"{keyword}=" in str(error)
    assert "effort=" in str(failure(impartial.classify, "kayles(40)", effort=1e-9))


@pytest.mark.parametrize(
    "limits",
    [
        {"timeout": 600, "memory": 2**30, "threads": 3, "effort": 2, "progress": False},
        {"timeout": "10m", "memory": "1 GiB", "max_precrossings": 10**30},
        {"timeout": timedelta(hours=1), "memory": 1e9},
        {"timeout": float("inf"), "memory": 10**400, "effort": 10**400},
        {"timeout": None, "memory": None, "threads": None, "effort": None, "progress": None, "after": None},
    ],
)
def test_limits_may_be_written_in_many_ways(limits):
    assert kg.solve("8_18", **limits) == kg.solve("8_18")


@pytest.mark.parametrize(
    ("keyword", "values"),
    [
        ("threads", [0, -1, 1.5, "2", 10**30]),
        ("memory", [0, -1, 0.5, "lots", float("nan"), []]),
        ("timeout", [0, -1, "soon", "-1", float("nan"), timedelta(0), []]),
        ("effort", [0, "1", float("nan")]),
        ("max_precrossings", [-1, 2.0]),
        ("method", ["guess", 3]),
        ("notation", ["morse", 3]),
        ("after", ["9+", "1+,1-", 3, ["1+", None]]),
        ("certificate", [3]),
    ],
)
def test_a_bad_keyword_is_bad_input(keyword, values):
    for value in values:
        assert isinstance(failure(kg.solve, "3_1", **{keyword: value}), kg.InputError), value


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="'timout'"):
        kg.solve("3_1", timout=1)
    with pytest.raises(TypeError, match="'method'"):
        kg.info("3_1", method="sweep")


def test_solve_many_puts_each_failure_in_its_place():
    answers = kg.solve_many(
        ["3_1", "[(2)]", None, "8_18", "[(3", [[1, 5, 2, 4], [3, 1, 4, 6], [5, 3, 6, 2]]], threads=2
    )
    kinds = [getattr(answer, "kind", None) for answer in answers]
    assert kinds == [None, "not_a_position", "input", None, "input", None]
    assert answers[3] == kg.solve("8_18")
    assert kg.solve_many([]) == []
    assert [answer.precrossings for answer in kg.solve_many(["3_1", "4_1"], after=iter(["1+"]))] == [2, 3]
    assert isinstance(failure(kg.solve_many, "8_18"), TypeError)


def test_a_position_that_its_share_cannot_hold_gets_all_the_memory():
    keywords = {"method": "sweep", "threads": 8}
    sizes = (2**power for power in range(10, 30))
    least = next(size for size in sizes if isinstance(kg.solve_many(["9_40"], memory=size, **keywords)[0], kg.Solution))
    assert failure(kg.solve, "9_40", method="sweep", threads=1, memory=least // 8).kind == "memory_limit"
    assert kg.solve_many(["9_40"] * 3, memory=least, **keywords) == [kg.solve("9_40", **keywords)] * 3


def test_files_are_checked_before_the_work_and_never_lost():
    Path("notes").write_text("my notes")
    for call in [
        lambda: kg.solve("7_4", certificate="notes"),
        lambda: kg.verify("notes"),
        lambda: kg.verify("missing"),
        lambda: kg.census(5, output="notes"),
        lambda: kg.census(5, resume=True),
        lambda: kg.draw("7_4", output="notes"),
        lambda: kg.draw("7_4", output="missing/a.svg"),
        lambda: impartial.sequence("0.6", 9, checkpoint="notes"),
        lambda: impartial.sequence("0.6", 9, checkpoint="a.svg", plot="./a.svg"),
        lambda: impartial.sequence("0.6", 9, checkpoint="saved", misere=True),
    ]:
        failure(call)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"notes": "my notes"}


def endlessly_nested():
    nested = []
    nested.append(nested)
    return nested


JUNK = [None, 1.5, -1, 10**5000, b"3_1", object(), {}, [None], [[1.5]], ["]+["], endlessly_nested(), "", "\0", "\ud800"]
DEEP = [opening * 100_000 for opening in ("[", "{", "(", "-", "shadow(", "conway[(", "PD[")]


def public_functions():
    for module in (kg, monoid, impartial, partizan):
        found = (getattr(module, name) for name in getattr(module, "__all__", dir(module)) if not name.startswith("_"))
        yield from (f for f in found if inspect.isfunction(f) or f in (kg.Position, impartial.Game, partizan.Game))


@pytest.mark.parametrize("function", list(public_functions()), ids=lambda f: f"{f.__module__}.{f.__name__}")
def test_junk_gives_an_answer_or_an_error_of_ours(function, capfd):
    parameters = inspect.signature(function).parameters.values()
    count = sum(parameter.kind is parameter.POSITIONAL_OR_KEYWORD for parameter in parameters)
    for junk in JUNK + DEEP:
        try:
            function(*[junk] * count)
        except kg.Error as error:
            assert "bug" not in str(error)
    assert "panicked" not in capfd.readouterr().err


@pytest.mark.filterwarnings("ignore::knotgames.AmbiguityWarning")
def test_mangled_texts_point_inside_themselves():
    choose = random.Random(0)
    samples = {
        kg.Position: "2*[(3),−1] + shadow(DT[4,6,2])",
        impartial.Game: "nim(3) + {*2}",
        partizan.Game: "±1 + {0|^}",
    }
    for read, sample in samples.items():
        spans = 0
        for _ in range(300):
            at = choose.randrange(len(sample))
            text = sample[:at] + choose.choice("é結𝔞\u0301\n([{,") + sample[at + choose.randint(0, 2) :]
            try:
                read(text)
            except kg.InputError as error:
                spans += 1
                assert error.span is None or 0 <= error.span[0] <= error.span[1] <= len(text), str(error)
        assert spans > 100
