"""The package against the command's JSON, and what every answer must be able to do."""

import copy
import dataclasses
import pickle
import re
import shlex
import subprocess
import types
import typing
from collections import abc
from pathlib import Path

import knotgames as kg
import pandas as pd
import pytest
from knotgames import impartial, monoid, partizan

# Each question as the command and as Python asks it.
QUESTIONS = {
    "solve '[(3),(1),(3)] + [2(1),(2)]'": lambda: kg.solve("[(3),(1),(3)] + [2(1),(2)]"),
    "solve 8_18 --method sweep --after 1+,4- --threads 1": lambda: kg.solve(
        "8_18", method="sweep", after=["1+", "4-"], threads=1
    ),
    "solve '4 6 2' --notation dt --shadow": lambda: kg.solve("4 6 2", notation="dt", shadow=True),
    "solve '100000000000000000000000*[(3)]'": lambda: kg.solve(f"{10**23}*[(3)]"),
    "moves 7_4 --player knotter": lambda: kg.moves("7_4", player="knotter"),
    "moves 7_4 --player unknotter --max-moves 3": lambda: kg.moves("7_4", "unknotter", max_moves=3),
    "class '[2(1),(2)] + 8_18'": lambda: kg.game_class("[2(1),(2)] + 8_18"),
    "reduce '[(4),(2),(1),(4)]' --to-unknot": lambda: kg.reduce("[(4),(2),(1),(4)]", to_unknot=True),
    "reduce '8_5 + 9_40' --max-precrossings 3": lambda: kg.reduce("8_5 + 9_40", max_precrossings=3),
    "info 7_4": lambda: kg.info("7_4"),
    "info 'knot(7_4)'": lambda: kg.info("knot(7_4)"),
    "resolutions 7_4 --types --forcing": lambda: kg.resolutions("7_4", types=True, forcing=True),
    "resolutions '[(101),(100)]'": lambda: kg.resolutions("[(101),(100)]"),
    "convert 'knot(7_4)' --to dt": lambda: kg.convert("knot(7_4)", to="dt"),
    "convert 'knot(7_4)' --to pd": lambda: kg.convert("knot(7_4)", to="pd"),
    "convert 'knot(7_4)' --to signed-gauss": lambda: kg.convert("knot(7_4)", to="signed-gauss"),
    "convert 'knot(7_4)' --to dt-flips": lambda: kg.convert("knot(7_4)", to="dt-flips"),
    "convert 'knot(7_4)' --to regina": lambda: kg.convert("knot(7_4)", to="regina"),
    "convert 7_4 --to gauss": lambda: kg.convert("7_4", to="gauss"),
    "convert 7_4 --to rational": lambda: kg.convert("7_4", to="rational"),
    "convert '[(3),2(1),(2)]' --to pd": lambda: kg.convert("[(3),2(1),(2)]", to="pd"),
    "resolutions 6_2 --types --forcing --signed --examples": lambda: kg.resolutions(
        "6_2", types=True, forcing=True, signed=True, examples=True
    ),
    "solve L7a3 --game linking --goal split --after 1+": lambda: kg.solve(
        "L7a3", game="linking", goal="split", after="1+"
    ),
    "solve 8_18 --game smoothing": lambda: kg.solve_many(["8_18"], game="smoothing"),
    "solve [2,2] --game region": lambda: kg.solve(kg.Position("[1(1),2]").after("2+"), game="region"),
    "moves 4_1 --game smoothing --player knot": lambda: kg.moves("4_1", "knot", game="smoothing"),
    "moves 'knot(4_1)' --game region --player knotter --after 1x": lambda: kg.moves(
        "knot(4_1)", "knotter", game="region", after=["1x"]
    ),
    "resolutions L7a3 --game linking": lambda: kg.resolutions("L7a3", game="linking"),
    "info 'link(L6a4)' --link": lambda: kg.info("link(L6a4)", link=True),
    "convert L5a1 --link --to gauss": lambda: kg.convert("L5a1", "gauss", link=True),
    "census --crossings 7": lambda: list(kg.census(crossings=7)),
    "census --crossings 9 --family core": lambda: list(kg.census(9, family="core")),
    "census --crossings 7 --family pseudo --shard 2/3": lambda: list(kg.census(7, family="pseudo", shard="2/3")),
    "census --crossings 8 --summary": lambda: kg.census(8, summary=True),
    "census --crossings 8 --summary --family rational": lambda: kg.census(8, summary=True, family="rational"),
    "monoid list": lambda: list(monoid.list()),
    "monoid eval '{u,k} + [(2),(2)] + E'": lambda: monoid.eval("{u,k} + [(2),(2)] + E"),
    "impartial solve 'nim(3,4,5) + chomp(2x3)'": lambda: impartial.solve("nim(3,4,5) + chomp(2x3)"),
    "impartial solve 'kayles(5,4)' --misere --max-moves 1": lambda: impartial.solve(
        impartial.Game("kayles(5)") + "kayles(4)", misere=True, max_moves=1
    ),
    "impartial equiv 'nim(2,2)' '*0' --misere": lambda: impartial.equiv("nim(2,2)", "*0", misere=True),
    "impartial equiv 'nim(2,2)' '*0'": lambda: impartial.equiv("nim(2,2)", "*0"),
    "impartial canonical 'kayles(5)' --misere": lambda: impartial.canonical("kayles(5)", misere=True),
    "impartial canonical 'kayles(9)' --misere --shared": lambda: impartial.canonical(
        "kayles(9)", misere=True, shared=True
    ),
    "impartial solve 'knots(9,1,2)' --misere": lambda: impartial.solve("knots(9,1,2)", misere=True),
    "impartial options 'chomp(2x3) + pub(7)' --max-moves 6": lambda: impartial.options(
        "chomp(2x3) + pub(7)", max_moves=6
    ),
    "impartial classify kayles --to 6": lambda: impartial.classify("kayles", to=6),
    "impartial yamasaki 'subtraction({2,5})'": lambda: impartial.yamasaki("subtraction({2,5})"),
    "impartial genus 'kayles(5)'": lambda: impartial.genus("kayles(5)"),
    "impartial classify 'kayles(6)' --max-moves 2": lambda: impartial.classify("kayles(6)", max_moves=2),
    "impartial quotient 0.07 --heaps 12": lambda: impartial.quotient("0.07", heaps=12),
    "impartial quotient 'chomp(2x3)' --max-order 5": lambda: impartial.quotient("chomp(2x3)", max_order=5),
    "impartial sequence kayles --to 200": lambda: impartial.sequence("kayles", to=200),
    "impartial sequence kayles --to 9 --misere": lambda: impartial.sequence("kayles", 9, misere=True),
    "impartial sequence 0.6 --to 999 --summary": lambda: impartial.sequence("0.6", 999, summary=True),
    "impartial period 0.07": lambda: impartial.period("0.07"),
    "impartial period 0.6 --to 100": lambda: impartial.period("0.6", to=100),
    "partizan value 'stalk(BRRG) - 1/4'": lambda: partizan.value("stalk(BRRG) - 1/4"),
    "partizan value '{2|1} + ^' --max-moves 1": lambda: partizan.value(partizan.Game("{2|1}") + "^", max_moves=1),
    "partizan value 'amazons(x.o|...) - toads(T.F)'": lambda: partizan.value("amazons(x.o|...) - toads(T.F)"),
    "partizan value 'stalk(GBBB)' --names": lambda: partizan.value("stalk(GBBB)", names=True),
    "partizan options 'domineering(2x3) + ^'": lambda: partizan.options("domineering(2x3) + ^"),
    "partizan temperature '{3||2*|1*}'": lambda: partizan.temperature("{3||2*|1*}"),
    "partizan weight 'clobber(xox|ox.)'": lambda: partizan.weight("clobber(xox|ox.)"),
    "partizan compare '^' '*'": lambda: partizan.compare("^", "*"),
}

# Each of these writes the file that is its last argument.
PICTURES = {
    "draw 8_18 -o a.svg": lambda path: kg.draw("8_18", output=path),
    "draw 5_2 --after 2- --player unknotter --labels -o a.tex": lambda path: kg.draw(
        kg.Position("5_2").after("2-"), player="unknotter", labels=True
    ).save(path),
    "draw 5_2 --line -o a.tikz": lambda path: kg.draw("5_2", line=True, output=path),
    "draw L5a1 --game linking --player linker -o a.svg": lambda path: kg.draw(
        "L5a1", game="linking", player="linker", output=path
    ),
    "draw 4_1 --game smoothing --moves 1A,3B --columns 2 -o a.svg": lambda path: kg.draw(
        "4_1", game="smoothing", moves=["1A", "3B"], columns=2, output=path
    ),
    "draw 'link(L6a4)' --link -o a.svg": lambda path: kg.draw("link(L6a4)", link=True, output=path),
    "partizan draw 'stalk(BRG)' --labels -o a.svg": lambda path: partizan.draw("stalk(BRG)", labels=True, output=path),
    "partizan draw 'stalk(BRG) - 1' --value --cuts --at 2=1,1 -o a.svg": lambda path: partizan.draw(
        "stalk(BRG) - 1", value=True, cuts=True, at=["2=1,1"], output=path
    ),
    "partizan draw 'clobber(2x3)' -o a.tex": lambda path: partizan.draw(partizan.Game("clobber(2x3)"), output=path),
    "partizan temperature '{3||2|1}' --plot a.svg": lambda path: partizan.temperature("{3||2|1}", plot=path),
    "partizan temperature '{2|0}' --plot a.tikz": lambda path: partizan.temperature("{2|0}").draw(output=path),
    "impartial sequence kayles --to 200 --plot a.svg": lambda path: impartial.sequence("kayles", 200).draw(output=path),
    "impartial sequence nim --to 9 --misere --summary --plot a.svg": lambda path: impartial.sequence(
        "nim", 9, misere=True, summary=True, plot=path
    ),
}

TESTED_ON_THEIR_OWN = {"verify", "census merge", "monoid table"}
NO_QUESTIONS = {"play", "impartial play", "partizan play", "serve", "completions", "man"}


def answers_to(question):
    found = QUESTIONS[question]()
    return found if isinstance(found, list) else [found]


def has_type(value, hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return value in arguments
    if origin in (typing.Union, types.UnionType):
        return any(has_type(value, choice) for choice in arguments)
    if origin is abc.Sequence:
        return isinstance(value, list) and all(has_type(item, arguments[0]) for item in value)
    if origin is abc.Mapping:
        return isinstance(value, dict) and all(has_type(item, arguments[1]) for item in value.values())
    if isinstance(value, kg.Answer):
        hints = typing.get_type_hints(hint)
        return vars(value).keys() <= hints.keys() and all(has_type(getattr(value, key), hints[key]) for key in hints)
    return type(value) is hint


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_package_answers_as_the_command_does(question, knotctl):
    answers, expected = answers_to(question), knotctl(*shlex.split(question))
    assert [list(answer.to_dict().items()) for answer in answers] == [list(row.items()) for row in expected]
    assert answers
    for key, value in expected[0].items():
        if not isinstance(value, (list, dict)):
            assert getattr(answers[0], key) == value


@pytest.mark.parametrize("question", QUESTIONS)
def test_an_answer_is_a_typed_immutable_value(question):
    answer = answers_to(question)[0]
    assert has_type(answer, type(answer))
    for twin in (pickle.loads(pickle.dumps(answer)), copy.deepcopy(answer), answers_to(question)[0]):
        assert (twin, hash(twin), twin.to_dict()) == (answer, hash(answer), answer.to_dict())
    first = next(iter(vars(answer)))
    assert repr(answer).startswith(f"{type(answer).__name__}({first}=")
    assert dataclasses.replace(answer, **{first: None}) != answer
    with pytest.raises(AttributeError):
        setattr(answer, first, None)
    assert pd.DataFrame([answer, answer]).shape == (2, len(dataclasses.fields(answer)))


def test_what_an_answer_holds_is_immutable_too():
    moves, counts = kg.moves("3_1", "knotter"), kg.resolutions("3_1", types=True)
    for change in (moves.moves.clear, moves.moves.reverse, lambda: counts.types.update(a=1)):
        with pytest.raises(TypeError):
            change()
    counts.to_dict()["types"].clear()
    assert counts.types == {"0_1": 6, "3_1": 2}


def test_integers_have_any_size():
    answer = kg.resolutions("[(20001)]")
    assert answer.total == 2**20001
    assert "total=<an integer near 10**6021>" in repr(answer)


@pytest.mark.parametrize("question", PICTURES)
def test_the_package_draws_as_the_command_does(question, knotctl):
    arguments = shlex.split(question)
    knotctl(*arguments)
    theirs = Path(arguments[-1])
    PICTURES[question](ours := theirs.with_stem("ours"))
    assert ours.read_bytes() == theirs.read_bytes()


def test_the_addition_table(knotctl):
    assert [{"class": name, **sums} for name, sums in monoid.table().items()] == knotctl("monoid", "table")


@pytest.mark.parametrize("position", ["7_4", "P((31),(31),(30))"])
def test_each_verifies_the_others_certificate(position, knotctl):
    expected = knotctl("solve", position, "--certificate", "theirs")
    assert [kg.solve(position, certificate=Path("ours")).to_dict()] == expected
    verified = kg.verify("theirs")
    assert [verified.to_dict()] == knotctl("verify", "ours")
    assert has_type(verified, kg.Verified)


def test_shards_merge_and_resume_across_the_two(knotctl):
    kg.census(9, shard=(1, 2), output="1")
    assert knotctl("census", "--crossings", "9", "--shard", "2/2", "-o", "2") == [
        kg.census(9, shard=(2, 2), output="2", resume=True).to_dict()
    ]
    assert [kg.census_merge(["2", "1"], "ours").to_dict()] == knotctl("census", "merge", "1", "2", "-o", "theirs")
    knotctl("census", "--crossings", "9", "-o", "whole")
    assert Path("ours").read_bytes() == Path("whole").read_bytes()


def test_a_census_in_many_batches_is_whole(knotctl):
    reports = []
    rows = kg.census(10, memory="3MiB", threads=1, progress=lambda *report: reports.append(report))
    assert len(reports) == 1
    assert [row.to_dict() for row in rows] == knotctl("census", "--crossings", "10")
    assert len(reports) > 1


def test_a_sequence_resumes_from_a_checkpoint(knotctl):
    impartial.sequence("0.6", 500, summary=True, checkpoint="saved")
    assert Path("saved").exists()
    assert [impartial.period("0.6", 900, checkpoint="saved").to_dict()] == knotctl(
        "impartial", "period", "0.6", "--to", "900"
    )


def test_solve_many_answers_as_a_batch_does(knotctl):
    names = kg.knot_names(9)
    Path("names").write_text("\n".join(names))
    assert [answer.to_dict() for answer in kg.solve_many(iter(names), threads=2)] == knotctl(
        "solve", "--file", "names", "--threads", "1"
    )


def test_no_command_is_left_out(native):
    def commands(*words):
        usage = subprocess.run([native, *words, "--help"], capture_output=True, check=True, encoding="utf-8").stdout
        inner = re.findall(r"^  (?!help)(\w+)", usage.partition("Commands:\n")[2].partition("\n\n")[0], re.MULTILINE)
        return {name for word in inner for name in commands(*words, word)} or {" ".join(words)}

    every = commands()
    asked = {name for name in every for question in [*QUESTIONS, *PICTURES] if f"{question} ".startswith(f"{name} ")}
    assert every == asked | TESTED_ON_THEIR_OWN | NO_QUESTIONS
