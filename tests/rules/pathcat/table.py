"""A match on a known board, played by hand.

  A B C D E F
1 3 + 4 * 2 -
2 - 9 / 1 + 5
3 7 * 8 - 6 /
4 + 2 √ 9 ^ 3
5 1 / 6 * 7 -
6 * 5 + 8 / 4
"""

import pytest

from mnemosaic.rules.match import catch_up
from mnemosaic.rules.pathcat import GAME
from mnemosaic.rules.pathcat.guided import BOARD
from mnemosaic.rules.pathcat.settings import PHASE_MS
from mnemosaic.rules.pathcat.state import State
from mnemosaic.rules.refusal import Refused

WORTHS = (10, 9, 6, 6, 7, 7, 8, 8, 9, 10)
ALL_GAIN = (1, 1, 2, 2, 3, 3)


class Table:
    """A cat that is not placed starts on A1."""

    def __init__(self, pace="quick"):
        self.state = State(pace, BOARD, WORTHS, ("A1",) * 6, PHASE_MS[pace])
        self.now = 0

    def do(self, seat, do, /, **fields):
        action = {"do": do, **{name: str(value) for name, value in fields.items()}}
        self.state = GAME.act(self.state, seat, action, self.now)
        return self

    def refusal(self, seat, do, /, **fields):
        with pytest.raises(Refused) as refused:
            self.do(seat, do, **fields)
        return str(refused.value)

    def place(self, *cells):
        for seat, cell in enumerate(cells):
            self.do(seat, "place", cells=cell)
        return self

    def move(self, *paths):
        for seat, path in enumerate(paths):
            self.do(seat, "move", cells=path)
        return self

    def close(self, picks=ALL_GAIN):
        """Make the picks, by seat, and let the phase run out."""
        for seat, number in enumerate(picks):
            if number and "pick" in self.view(seat).can:
                self.do(seat, "pick", number=number)
        self.now = GAME.deadline(self.state)
        self.state = catch_up(GAME, self.state, self.now)
        return self

    def until(self, phase):
        while self.state.phase < phase:
            self.close(picks=())
        return self

    def finish(self):
        self.state = catch_up(GAME, self.state, None)
        return self

    def view(self, seat=0):
        return GAME.view(self.state, seat)

    def me(self, seat=0):
        return self.view(seat).me

    @property
    def scores(self):
        return [self.me(seat).score for seat in range(6)]

    @property
    def gained(self):
        return [player.gained for player in self.view(None).players]
