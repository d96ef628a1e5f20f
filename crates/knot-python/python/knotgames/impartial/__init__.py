"""Impartial games, in which both players have the same moves, in normal and misère play.

A game is text such as "nim(3,4) + chomp(2x3)", or a `Game`, which can also be defined by a Python function.

>>> kg.impartial.solve("nim(3,4,5)").moves[0].position
'nim(1,4,5)'
"""

from ._answers import *
from ._commands import *
from ._game import Game as Game
