"""A match on the boards of the designers' worked example, with a clock moved by hand."""

import pytest

from mnemosaic.rules.match import catch_up
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul import GAME
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.criteria import Criterion
from mnemosaic.rules.soul.rounds import Round
from mnemosaic.rules.soul.settings import PACES
from mnemosaic.rules.soul.state import Phase, State

FIRST_ROWS = [
    ["grey red circle", "white blue square", "black yellow circle"],
    ["white yellow square", "grey blue triangle", "black blue square"],
    ["black yellow triangle", "white red square", "grey red triangle"],
]
SECOND_ROWS = [
    ["white red square", "grey blue circle", "black blue circle"],
    ["grey red triangle", "white yellow circle", "black red square"],
    ["grey yellow square", "black blue triangle", "white yellow triangle"],
]
SOME_RED = Criterion(3, "at_least", 1, "red")
FIRST = Round(
    (Criterion(1, "size", 2), Criterion(2, "different", 0, "shape"), SOME_RED), Board.of(FIRST_ROWS)
)
SECOND = Round((Criterion(1, "size", 3), SOME_RED, Criterion(4, "apart", 0)), Board.of(SECOND_ROWS))
TIEBREAKER = Round((Criterion(1, "size", 2), SOME_RED), FIRST.board)


class Table:
    """Two rounds and a tiebreaker. At the original pace, play begins at 60 s and at 405 s."""

    def __init__(self, pace="original", delayed=False):
        rounds = (FIRST, SECOND, TIEBREAKER)
        self.state = State(pace, delayed, rounds, PACES[pace].first_criteria_ms)
        self.now = 0

    def at(self, seconds):
        self.now = round(seconds * 1000)
        self.state = catch_up(GAME, self.state, self.now)
        return self

    def wait(self, seconds):
        return self.at(self.now / 1000 + seconds)

    def play_round(self, number):
        while (self.state.number, self.state.phase) != (number, Phase.PLAY):
            self.at(GAME.deadline(self.state) / 1000)
        return self

    def finish(self):
        self.state = catch_up(GAME, self.state, None)
        return self

    def do(self, seat, do, **fields):
        self.state = GAME.act(self.state, seat, {"do": do, **fields}, self.now)
        return self

    def both(self, do):
        return self.do(0, do).do(1, do)

    def call(self, seat, cells):
        return self.do(seat, "call", cells=cells)

    def refusal(self, seat, do, **fields):
        with pytest.raises(Refused) as refused:
            self.do(seat, do, **fields)
        return str(refused.value)

    def view(self, seat=0):
        return GAME.view(self.state, seat)

    def runes(self, seat):
        """The names of the cells in which that seat sees a rune."""
        return [cell.name for row in self.view(seat).rows for cell in row if cell.rune]

    @property
    def scores(self):
        return [player.score for player in self.view().players]

    @property
    def verdicts(self):
        return [(call.seat, " ".join(call.cells), call.verdict) for call in self.state.calls]
