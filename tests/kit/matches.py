"""Two seats at a match, with a referee's knowledge of its secrets."""

from sqlalchemy import update

from mnemosaic.models.matches import Match
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.soul.sets import valid_sets


class Table:
    def __init__(self, site, game="soul", people=2, **choices):
        self.site, self.game = site, GAMES[game]
        self.people = [site.guest(name) for name in ("Ann", "Bo")[:people]]
        self.host = self.people[0]
        self.host.visits("/matches/new")
        self.url = self.host.presses("Create match", game=game, **choices).url
        for person in self.people[1:]:
            person.visits(self.url)
            person.presses("Join")
        for _ in range(people, self.game.sizes[0]):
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
    played = state.round
    spots = valid_sets(played.criteria, played.board, state.used_in(state.number))[0]
    return " ".join(played.board.cells(spots))
