"""A match with known objectives and tiles, played by hand. Seats 0 and 1 are Heaven."""

from dataclasses import replace

import pytest

from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.families import Rule
from mnemosaic.rules.advent.state import Deal, Objective, Round, State
from mnemosaic.rules.advent.tiles import in_order
from mnemosaic.rules.match import catch_up
from mnemosaic.rules.refusal import Refused

OBJECTIVES = (
    Objective(Rule("first", "T"), "TEAPOT", "GHOST"),
    Objective(Rule("double", "letter"), "APPLE", "AMPLE"),
    Objective(Rule("last", "E"), "CARE", "CART"),
    Objective(Rule("length", "4"), "SEAT", "SEA"),
    *[Objective(Rule("first", "Z"), "ZOO", "TOO")] * 22,
)
CODENAMES = ("", "", "Soot", "Ash", "Raven", "Ember", "Moth")
DEAL = Deal(
    (("AT", "EE", "IN", "OO"), ("BC", "ER", "LS", "MN"), ("AI", "DG", "ST", "UW")), "AADEEILNORST"
)
PLENTY = "AABDEEEEEEGGILLNOOOORRSSTTTT"


class Table:
    def __init__(self):
        self.state = State("quick", 1, CODENAMES, OBJECTIVES, (DEAL,) * 7 + (Deal(),), 60_000)
        self.now = 0

    @classmethod
    def spelling(cls, *hands, round=2):
        """A later round, with the hands given by seat and plenty in the others."""
        table, hands = cls(), (*map(in_order, hands), *[PLENTY] * (7 - len(hands)))
        history = (Round((), (), (0,) * 7),) * (round - 1)
        table.state = replace(table.state, hands=hands, history=history)
        return table

    def do(self, seat, do, /, **fields):
        fields = {name: str(value) for name, value in fields.items()}
        self.state = GAME.act(self.state, seat, {**fields, "do": do}, self.now)
        return self

    def refusal(self, seat, do, /, **fields):
        with pytest.raises(Refused) as refused:
            self.do(seat, do, **fields)
        return str(refused.value)

    def word(self, seat, word, objectives):
        return self.do(seat, "word", word=word, objective=objectives)

    def no(self, seat, word, objectives="A"):
        return self.refusal(seat, "word", word=word, objective=objectives)

    def pick(self, seat, places=range(6), ban=""):
        return self.do(seat, "draw", ban=ban, **{f"tile{place}": "on" for place in places})

    def choose(self, seat, options="000", gift="A"):
        return self.do(seat, "draw", gift=gift, **{f"bucket{n}": x for n, x in enumerate(options)})

    def draw_all(self):
        """Heaven gains AADEEI, five As and a blank. Hell gains ABCIT."""
        for seat in range(7):
            (self.pick if seat < 2 else self.choose)(seat)
        return self

    def close(self):
        self.now = GAME.deadline(self.state)
        self.state = catch_up(GAME, self.state, self.now)
        return self

    def finish(self):
        self.state = catch_up(GAME, self.state, None)
        return self

    def view(self, seat=0):
        return GAME.view(self.state, seat)

    def objective(self, seat, letter="A"):
        return next(each for each in self.view(seat).objectives if each.letter == letter)

    def receipt(self, seat):
        return next(each for each in self.view(seat).recap.receipts if each.who.seat == seat)

    @property
    def scores(self):
        return list(self.state.totals)
