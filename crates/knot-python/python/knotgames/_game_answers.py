"""The answers about links, and about the linking, smoothing and region games."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ._answer import Answer

__all__ = ["GameCounts", "GameMove", "GameMoves", "GameSolution", "LinkInfo"]


class GameSolution(Answer):
    """Who wins with each of the game's two players moving first, and the `reasons`. Other games' keys are None."""

    position: str
    game: str
    goal: str | None = None
    after: str
    moves_left: int
    linker_first: str | None = None
    unlinker_first: str | None = None
    link_first: str | None = None
    knot_first: str | None = None
    knotter_first: str | None = None
    unknotter_first: str | None = None
    method: str
    reasons: Mapping[str, str]


class GameMove(Answer):
    """A move at a crossing or a face, and whether it wins, which is None if that isn't known. It prints as `3A`."""

    move: str
    crossing: int | None = None
    face: int | None = None
    choice: str
    wins: bool | None

    def __str__(self) -> str:
        return self.move


class GameMoves(Answer):
    """A player's moves, and how many of them win."""

    position: str
    game: str
    goal: str | None = None
    after: str
    player: str
    total_moves: int
    winning_moves: int | None
    truncated: bool
    method: str
    moves: Sequence[GameMove]


class GameCounts(Answer):
    """How many endings a game has, and how many are of each kind. Other games' kinds are None."""

    position: str
    game: str
    goal: str | None = None
    after: str
    total: int
    unlinks: int | None = None
    split: int | None = None
    single_circles: int | None = None
    unknots: int | None = None


class LinkInfo(Answer):
    """A link's size. Only a finished diagram has the last three, and one that is past a limit is None."""

    position: str
    crossings: int
    precrossings: int
    components: int
    linking_numbers: Sequence[Sequence[int]] | None = None
    determinant: int | None = None
    jones: str | None = None
