"""Positions from what people hold, and back."""

import pickle
import sys
import warnings
from xml.etree import ElementTree

import knotgames as kg
import numpy as np
import pytest
import regina
import spherogram

TREFOIL = [[1, 5, 2, 4], [3, 1, 4, 6], [5, 3, 6, 2]]


def jones(link):
    """Regina's Jones polynomial, whose variable is the square root of ours."""
    found = link.jones()
    return {
        power // 2: int(str(found[power])) for power in range(found.minExp(), found.maxExp() + 1) if found[power] != 0
    }


def our_jones(position):
    terms = kg.info(position).jones.replace(" ", "").replace("(-", "(~").replace("-", "+-").split("+")
    found = {}
    for term in filter(None, terms):
        factor, t, power = term.partition("t")
        factor, power = factor.rstrip("*"), power.strip("^()").replace("~", "-")
        found[int(power or 1) if t else 0] = int(factor + "1" if factor in ("", "-") else factor)
    return found


def same_picture(a, b):
    """Whether two of Regina's links are one diagram, with no reflection allowed."""
    return a.sig(False) == b.sig(False)


@pytest.mark.filterwarnings("ignore:names are KnotInfo")
def test_every_knot_to_10_crossings_goes_round_with_its_handedness():
    names = kg.knot_names(10)
    assert len(names) == 249
    for name in names:
        ours = kg.Position(f"knot({name})")
        in_regina, in_snappy = ours.to_regina(), ours.to_snappy()
        assert isinstance(in_snappy, spherogram.Link)
        assert jones(in_regina) == our_jones(ours), name
        assert in_snappy.writhe() == in_regina.writhe(), name
        for theirs in (in_regina, in_snappy):
            assert same_picture(kg.Position(theirs).to_regina(), in_regina), name
        assert same_picture(regina.Link.fromPD(in_snappy.PD_code(min_strand_index=1)), in_regina), name
        assert kg.solve(in_snappy, shadow=True).knotter_first == kg.solve(name).knotter_first, name


def test_spherograms_own_knots_and_their_mirrors_go_round():
    for name in kg.knot_names(10):
        for link in (spherogram.Link(name), spherogram.Link(name).mirror()):
            direct, ours = regina.Link.fromPD(link.PD_code(min_strand_index=1)), kg.Position(link)
            assert same_picture(ours.to_regina(), direct), name
            assert ours.to_snappy().writhe() == link.writhe(), name


def test_the_two_trefoils_stay_apart():
    assert our_jones(regina.ExampleLink.trefoilRight()) == {1: 1, 3: 1, 4: -1}
    assert our_jones(regina.ExampleLink.trefoilLeft()) == {-1: 1, -3: 1, -4: -1}


@pytest.mark.parametrize("text", ["[]", "[1]", "[-1]", "[3] + [-3] + [1]", "[2,-3,3]", "P(3,-2,5)", "braid[1,-2,1,-2]"])
@pytest.mark.filterwarnings("ignore::knotgames.AmbiguityWarning")
def test_unknots_kinks_and_sums_go_round(text):
    position = kg.Position(text)
    assert jones(position.to_regina()) == our_jones(text)
    for theirs in (position.to_regina(), position.to_snappy()):
        assert same_picture(kg.Position(theirs).to_regina(), position.to_regina())


def test_links_and_virtual_knots_are_refused():
    with_circle, regina_with_circle = spherogram.Link("3_1"), regina.ExampleLink.trefoil()
    with_circle.unlinked_unknot_components = 1
    regina_with_circle.insertLink(regina.Link(1))
    links = [spherogram.Link("L2a1"), regina.ExampleLink.whitehead(), regina.Link(2), regina.Link()]
    for link in [*links, with_circle, regina_with_circle]:
        with pytest.raises(kg.InputError) as caught:
            kg.Position(link)
        assert caught.value.kind == "not_a_position"
    with pytest.raises(kg.InputError, match="plan"):
        kg.Position(regina.ExampleLink.virtualTrefoil())


@pytest.mark.parametrize("is_clockwise", [False, True])
def test_sages_links_keep_their_handedness_under_either_convention(is_clockwise):
    class Link:
        """What the package uses of Sage's class, which listed crossings clockwise before 10.1."""

        __module__ = "sage.knots.link"

        def __init__(self, code):
            self.code = code

        def pd_code(self):
            return self.code

        def writhe(self):
            return regina.Link.fromPD(self.code).writhe() * (-1 if is_clockwise else 1)

    link = Link(TREFOIL)
    assert kg.Position(link).to_regina().writhe() == link.writhe()


def test_a_shadow_does_not_go_to_other_programs():
    with pytest.raises(kg.InputError, match=r"unresolved(.|\n)*knot\(7_4\)"):
        kg.Position("7_4").to_snappy()


def test_a_missing_program_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "regina", None)
    with pytest.raises(ImportError, match="pip install regina"):
        kg.Position("[3]").to_regina()


@pytest.mark.parametrize(
    "code",
    [
        TREFOIL,
        tuple(map(tuple, TREFOIL)),
        [tuple(label - 1 for label in crossing) for crossing in TREFOIL],
        [[f"e{label}" for label in crossing] for crossing in TREFOIL],
        np.array(TREFOIL),
        [list(row) for row in np.array(TREFOIL)],
        str(TREFOIL),
    ],
)
def test_a_pd_code_may_be_any_kind_of_list(code):
    assert same_picture(kg.Position(code).to_regina(), regina.ExampleLink.trefoilRight())


def test_a_flat_list_is_read_in_the_notation_given():
    assert kg.info([4, 6, 8, 2], notation="dt").determinant == 5
    assert kg.info((1, -2, 1, -2), notation="braid").determinant == 5


def test_an_ambiguous_text_warns_once_at_the_callers_line():
    with pytest.warns(kg.AmbiguityWarning, match="DT") as caught:
        position = kg.Position("[4,6,8,2]")
    assert {warning.filename for warning in caught} == {__file__}
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert kg.info(position).crossings == 20
    with pytest.warns(kg.AmbiguityWarning):
        kg.solve_many(["3_1", "[4,6,8,2]"])
    with pytest.raises(kg.InputError, match="DT"):
        kg.solve("[4,6,2]")


def test_a_mirror_reading_warns_only_where_the_answer_shows_it():
    assert kg.solve("DT[4,6,2]").knotter_first == "knotter"
    with pytest.warns(kg.AmbiguityWarning, match="mirror"):
        kg.info("DT[4,6,2]")


def test_snappys_other_codes_are_read():
    link = spherogram.Link("K11n34")
    for position in [kg.Position(link.DT_code()), kg.Position(link.DT_code(flips=True), notation="dt")]:
        assert position.to_regina().sig() == kg.Position(link).to_regina().sig()


def test_a_game_in_progress_keeps_its_numbers_through_sums_and_pickles(knotctl):
    left, right = kg.Position("[(3),(2)]").after("1+", "2-"), kg.Position("2*5_2", after="7+")
    total = pickle.loads(pickle.dumps(left + right)).after("3+")
    expected = knotctl("moves", "[(3),(2)] + 2*5_2", "--after", "1+,2-,12+,3+", "--player", "knotter")
    assert [kg.moves(total, "knotter").to_dict()] == expected
    assert (str(total), total.crossings, total.precrossings) == (expected[0]["position"], 15, 11)
    assert left + right == kg.Position("[(3),(2)] + 2*5_2", after="12+ 2- 1+")
    assert str(left + right) == str(kg.Position(left + right))
    assert total.shadow() == kg.Position("[(3),(2)] + 2*5_2")
    assert eval(repr(left), {"Position": kg.Position}) == left


def test_a_position_is_the_same_game_as_its_text():
    for text in [
        "8_18",
        "P((3),2(1),(5))",
        "shadow(DT[4,6,8,2])",
        "shadow(braid[1,-2,1,-2])",
        "conway[(3) 2(1) (2)]",
        "*",
    ]:
        assert kg.moves(kg.Position(text), "unknotter") == kg.moves(text, "unknotter")


def test_anything_that_is_a_position_can_be_added():
    trefoil = kg.Position(TREFOIL)
    assert trefoil + TREFOIL == TREFOIL + trefoil == str(trefoil) + trefoil == sum([trefoil, trefoil])
    assert (trefoil + spherogram.Link("4_1")).crossings == 7
    assert len({trefoil, kg.Position(TREFOIL), trefoil.shadow()}) == 2
    with pytest.raises(TypeError):
        trefoil + 1.5
    with pytest.raises(AttributeError):
        trefoil.crossings = 4


def test_a_listed_move_can_be_played():
    move = kg.moves("7_4", "knotter").moves[3]
    assert str(kg.Position("7_4").after(move)) == kg.solve("7_4", after=[move]).position == move.position


def test_what_a_notebook_shows_is_svg():
    shown = [
        kg.Position("8_18").after("1+"),
        kg.draw("5_2", line=True),
        kg.reduce("8_5"),
        kg.reduce("[(4),(2),(1),(4)] + P((31),(31),(30))"),
        kg.impartial.sequence("kayles", 100),
        sum(map(kg.partizan.Game, ["stalk(BR)", "hackenbush(0-1:B,1-2:R,2-0:G)"])) - "stalk(G)",
    ]
    for thing in shown:
        assert len(ElementTree.fromstring(thing._repr_svg_()).findall("{*}path")) > 0
    captions = [text.text for text in ElementTree.fromstring(kg.reduce("[(5)]")._repr_svg_()).findall("{*}text")]
    assert captions[0] == "start" and len(captions) == 1 + len(kg.reduce("[(5)]").steps)


def test_what_has_no_picture_is_shown_as_text():
    assert kg.Position("[(100001)]")._repr_svg_() is None
    assert kg.partizan.Game("{2|1}")._repr_svg_() is None
    assert kg.impartial.sequence("kayles", 100, summary=True)._repr_svg_() is None


def test_the_peers_links_are_positions_of_the_other_games():
    assert kg.solve(spherogram.Link("L5a1"), shadow=True, game="linking").linker_first == "linker"
    assert kg.info(regina.ExampleLink.borromean(), link=True).determinant == 16
    assert kg.info(regina.Link(3), link=True).components == 3
    with pytest.raises(kg.InputError, match='game="linking"'):
        kg.solve(spherogram.Link("L5a1"))
