"""Two seats at a match, with a referee's knowledge of its secrets."""

import json
import sqlite3
from contextlib import closing

from sqlalchemy import update

from mnemosaic.models.matches import Match
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.pathcat.preview import preview
from mnemosaic.rules.soul.sets import valid_sets

from .party import NAMES


class Table:
    def __init__(self, site, game="soul", people=2, host=None, names=NAMES, **choices):
        self.site, self.game = site, GAMES[game]
        self.people = [site.guest(name) for name in names[:people]]
        self.host = self.people[0] = host or self.people[0]
        self.host.visits("/matches/new")
        self.url = self.host.presses("Create match", game=game, **choices).url
        for person in self.people[1:]:
            person.visits(self.url)
            person.presses("Join")
        if people == 1:
            self.host.presses("Add the house")

    def launch(self):
        assert self.host.posts(f"{self.url}/launch").status == 200
        return self

    @property
    def match(self):
        return self.site.rows(Match)[-1]

    @property
    def state(self):
        return self.game.load(self.match.state)

    def rig(self, state):
        self.site.change(update(Match).values(state=self.game.dump(state)))

    def look(self):
        return [person.visits(self.url) for person in self.people]

    def tv(self):
        return self.site.guest().visits(f"{self.url}/screen")

    def run_out(self, seconds=100):
        while self.match.ended_at is None:
            self.site.advance(seconds=seconds)

    def to_the_board(self):
        for person in self.people:
            person.visits(self.url)
            person.presses("I have them")
        self.look()
        return self


def a_valid_set(state):
    """One that leaves another on the board, so that calling it does not end the round."""
    played = state.round
    found = valid_sets(played.criteria, played.board, state.used_in(state.number))
    spots = next(one for one in found if any(set(one).isdisjoint(other) for other in found))
    return " ".join(played.board.cells(spots))


def state_on(server):
    """Of the last match of a real server."""
    with closing(sqlite3.connect(server.data_dir / "mnemosaic.sqlite3")) as database:
        game, state = database.execute(
            "SELECT game, state FROM matches ORDER BY id DESC"
        ).fetchone()
    return GAMES[game].load(json.loads(state))


def walks(view, length):
    """Every path of that many steps from a cat, as it is typed and as it is previewed."""
    paths = [[view.me.cat]]
    for _ in range(length):
        paths = [[*path, cell] for path in paths for cell in _beside(path[-1]) if cell not in path]
    return [(typed, preview(view, typed)) for typed in (" ".join(path[1:]) for path in paths)]


def _beside(cell):
    column, row = map(ord, cell)
    around = [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]
    return [chr(c) + chr(r) for c, r in around if chr(c) in "ABCDEF" and chr(r) in "123456"]
