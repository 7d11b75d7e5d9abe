"""Someone at a browser without script. They only follow links and press buttons."""

from flask import session
from flask_wtf.csrf import generate_csrf

from mnemosaic.rules.mosaic.grid import EMPTY, Grid

from .pages import Page

PASSWORD = "correct horse"
COOKIE = "mnemosaic"
HTMX = {"HX-Request": "true"}


def in_other_tints(grid):
    """Exactly 50% faithful, at level 1."""
    return Grid.parse(str(grid).translate(str.maketrans("by", "yb")))


def forgetting(grid, cells=1):
    for spot in grid.filled[:cells]:
        grid = grid.with_cell(spot, EMPTY)
    return grid


class Person:
    def __init__(self, site, address="127.0.0.1"):
        self.site = site
        self.client = site.app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = address
        self.page = None
        self.seen = None

    def visits(self, url):
        self.page = self.peeks(url)
        return self.page

    def peeks(self, url, **options):
        """In another tab."""
        return Page(self.client.get(url, follow_redirects=True, **options))

    def follows(self, label):
        return self.visits(self.page.link(label))

    def presses(self, label, on=None, headers=None, **typed):
        method, url, fields = (on or self.page).form(label)
        fields |= {name: str(value) for name, value in typed.items()}
        sent = {"data": fields} if method == "post" else {"query_string": fields}
        response = self.client.open(
            url, method=method.upper(), headers=headers, follow_redirects=True, **sent
        )
        self.page = Page(response)
        return self.page

    def posts(self, url, headers=None, **fields):
        """A form that no page offered them, with their own valid CSRF token."""
        data = {"csrf_token": self._token(), **fields}
        return Page(self.client.post(url, data=data, headers=headers, follow_redirects=True))

    def _token(self):
        """From their cookie if it has one, which spares drawing a page."""
        if cookie := self.client.get_cookie(COOKIE):
            with self.site.app.test_request_context(headers={"Cookie": f"{COOKIE}={cookie.value}"}):
                if "csrf_token" in session:
                    return generate_csrf()
        return self.peeks("/train").form("Start training")[2]["csrf_token"]

    def renames(self, name):
        self.visits("/me")
        self.presses("Save", name=name)
        return self

    def signs_up(self, login, password=PASSWORD):
        self.visits("/signup")
        return self.presses("Sign up", login=login, password=password)

    def logs_in(self, login, password=PASSWORD):
        self.visits("/login")
        return self.presses("Log in", login=login, password=password)

    def trains(self, **choices):
        self.visits("/train")
        return self.presses("Start training", **choices)

    def asks_for_a_link(self, at="/", **choices):
        self.visits(at)
        return self.presses("Play one turn of this kind" if choices else "Play a link", **choices)

    def creates_chain(self, **choices):
        self.visits("/chains/new")
        return self.presses("Create a chain", **choices)

    def creates_room(self, **choices):
        self.visits("/rooms/new")
        return self.presses("Create room", **choices)

    def joins(self, url, name):
        self.visits(url)
        return self.presses("Join", name=name)

    def invites(self, other, **choices):
        self.visits("/loops")
        return self.presses("Invite", opponent=other.login, **choices)

    def challenges(self, other, **choices):
        self.visits("/duels")
        return self.presses("Challenge", opponent=other.login, **choices)

    def accepts(self, url):
        self.visits(url)
        return self.presses("Accept")

    def creates_relay(self, **choices):
        self.visits("/relays")
        return self.presses("Create a relay", **choices)

    def plays_from_the_inbox(self, change=lambda grid: grid):
        self.visits("/inbox")
        self.follows("It is your turn")
        return self.plays(change)

    @property
    def credits(self):
        return self.peeks("/me").figure("credits")

    @property
    def inbox(self):
        return self.peeks("/inbox").text

    def polls(self, on=None):
        """One beat of the page's poll. Returns the answer, and leaves the page as it is."""
        url = (on or self.page).values("hx-get", of="*[@data-poll]")[0]
        return Page(self.client.get(url, headers=HTMX))

    def is_out_of_date(self):
        """Whether the page's poll would load it again."""
        return "HX-Redirect" in self.polls().response.headers

    def looks(self, seconds=1):
        """From Ready to the editor. Returns the mosaic."""
        self.seen = self.presses("Ready").grid("mosaic")
        if seconds:
            self.site.advance(seconds=seconds)
        self.presses("Done looking")
        return self.seen

    def loses_the_look(self, late=False):
        """Ready's answer never comes. Its repeat arrives in the turn, or after it has run out."""
        ready = self.page
        self.presses("Ready")
        self.site.advance(seconds=102 if late else 6)
        self.presses("Ready", on=ready)
        return self.page if late else self.presses("Skip this turn")

    def sends(self, grid, after=5):
        self.site.advance(seconds=after)
        return self.presses("Send", grid=grid)

    def writes(self, description, after=5):
        self.site.advance(seconds=after)
        return self.presses("Send", description=description)

    def plays(self, change=lambda grid: grid):
        """A whole turn, from Ready."""
        return self.sends(change(self.looks()))

    def opens_chain(self, change=lambda grid: grid, **choices):
        """Plays link 1 of a new chain, and returns the chain's address."""
        self.creates_chain(**choices)
        return self.plays(change).link("Follow it")

    def plays_a_link(self, change=lambda grid: grid, at="/", **choices):
        self.asks_for_a_link(at, **choices)
        return self.plays(change)
