"""An exact solver for the knot game, *To Knot or Not to Knot*, and for impartial and partizan games.

>>> import knotgames as kg
>>> kg.solve("8_18").unknotter_first
'knotter'
>>> kg.impartial.solve("nim(3,4,5)").grundy
2
>>> kg.partizan.Game("{2|1}") + "^" > 0
True

Functions are named for the commands of `knotctl`. Their flags are keywords, and their JSON keys are attributes.
`Limits` lists the keywords that every function takes.
"""

# Nothing is imported until it is used, not even `typing`, so that importing the package costs next to nothing.
TYPE_CHECKING = False

_HOMES = {
    "_census": ["CensusRow", "CensusSummary", "census", "census_merge"],
    "_errors": ["AmbiguityWarning", "Error", "InputError", "LimitError"],
    "_keywords": ["Limits", "Reading", "Solving"],
    "_answer": ["Answer"],
    "_picture": ["Picture"],
    "_position": ["Position"],
    "_knot_answers": [
        *("Classification", "Conversion", "Info", "Move", "Moves"),
        *("Reduction", "ReductionStep", "Resolutions", "Solution", "Verified"),
    ],
    "_game_answers": ["GameCounts", "GameMove", "GameMoves", "GameSolution", "LinkInfo"],
    "_knots": [
        *("convert", "draw", "game_class", "info", "knot_names", "link_names", "moves"),
        *("reduce", "resolutions", "solve", "solve_many", "verify"),
    ],
}
_SUBMODULES = ["impartial", "monoid", "partizan"]

if TYPE_CHECKING:
    from . import impartial as impartial
    from . import monoid as monoid
    from . import partizan as partizan
    from ._answer import Answer as Answer
    from ._census import *
    from ._errors import *
    from ._game_answers import *
    from ._keywords import *
    from ._knot_answers import *
    from ._knots import *
    from ._picture import Picture as Picture
    from ._position import Position as Position

    __version__: str
else:
    __all__ = [name for names in (_SUBMODULES, *_HOMES.values()) for name in names]

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _SUBMODULES:
            return import_module(f".{name}", __name__)
        if name == "__version__":
            return import_module("._native", __name__).VERSION
        for home, names in _HOMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f".{home}", __name__), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
