"""Several people in one room."""

from mnemosaic.rules.mosaic.grid import Grid

from .people import HTMX

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", *(f"Guest {n}" for n in range(9, 41))]
TITLES = ["Zebrafish <b>", "Quicksand & co", "Marmalade on a very long slice of bread!"]
DRAWINGS = [Grid.parse(row + "/......" * 5) for row in ("bbbb..", ".yyroyo.", "..gggxg")]
LONGEST_NAME = "Wolfeschlegelsteinhausen"


class Party:
    def __init__(self, site, size, houses=0, choices=(), **others):
        """`choices` is for the form's own `size`."""
        self.site = site
        self.people = [site.guest() for _ in range(size)]
        self.host = self.people[0]
        self.url = self.host.creates_room(name=NAMES[0], **dict(choices), **others).url
        for person, name in zip(self.people[1:], NAMES[1:], strict=False):
            person.joins(self.url, name)
        if houses:
            self.host.visits(self.url)
        for _ in range(houses):
            self.host.presses("Add the house")

    def launch(self):
        self.host.visits(self.url)
        assert self.host.presses("Launch").status == 200
        return self

    def start_round(self, people=None):
        """They tap Ready together, and are left at the editor."""
        for person in people or self.people:
            person.visits(self.url)
            person.looks(seconds=0)

    def play_round(self, people=None, changes=None):
        """`changes` says, by person, how their copy differs from what they saw."""
        self.start_round(people)
        self.site.advance(seconds=5)
        for person in people or self.people:
            person.presses("Send", grid=(changes or {}).get(person, lambda g: g)(person.seen))

    def draw(self, people=None):
        for person, grid, title in zip(people or self.people, DRAWINGS, TITLES, strict=False):
            person.visits(self.url)
            person.presses("Ready")
            person.presses("Send", grid=grid, title=title)

    def guess(self, people=None):
        for person in people or self.people:
            person.visits(self.url)
            person.presses("Ready")
            person.presses("Send", guess=f"Guess number {self.people.index(person) + 1}")

    def play_out(self, rounds=None, **options):
        for _ in range((rounds or len(self.people)) - 1):
            self._rush_round(**options)
        self.play_round(**options)
        return self.host.visits(self.url)

    def _rush_round(self, people=None, changes=None):
        """With a script's four requests in place of seven, where nobody will read the pages."""
        looks = []
        for person in people or self.people:
            look = person.presses("Ready", on=person.peeks(self.url, headers=HTMX), headers=HTMX)
            _, hidden, fields = look.form("Done looking")
            person.client.post(hidden, data=fields, headers=HTMX)
            looks.append((person, look.grid("mosaic"), hidden.replace("/hidden", "/send"), fields))
        self.site.advance(seconds=5)
        for person, seen, url, fields in looks:
            copy = (changes or {}).get(person, lambda grid: grid)(seen)
            sent = person.client.post(url, data=fields | {"grid": str(copy)}, headers=HTMX)
            assert sent.status_code == 200

    def skip_show(self):
        """For everyone."""
        self.host.visits(self.url)
        return self.host.presses("Skip")

    def wait(self, seconds, present):
        """Time passes, while only these people have the page open."""
        for _ in range(0, seconds, 5):
            for person in present:
                person.peeks(self.url)
            self.site.advance(seconds=5)


def seats(page):
    return [
        " ".join(li.get_text(" ").replace("✕", "").split()) for li in page.soup.select(".seats li")
    ]


def standings(page):
    """Rank, name and average points."""
    return [
        (row.td.get_text(), row.bdi.get_text(), int(row.data["value"]) if row.data else None)
        for row in page.soup.select(".standings tbody tr")
    ]
