"""Partizan games, in which Left and Right have different moves, and the last player to move wins.

A game is text such as "{2|1} + stalk(BRG)", an integer, a `Fraction`, or a `Game`, which can also be defined by two
Python functions.

>>> kg.partizan.value("stalk(BRRB)").number
Fraction(3, 8)
"""

from ._commands import *
from ._game import Game as Game
