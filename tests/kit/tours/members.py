"""What only members have."""

from tests.kit.admins import make_admin
from tests.kit.months import earn
from tests.kit.party import LONGEST_NAME
from tests.kit.people import forgetting


def pair(site, mode):
    return site.member(f"{mode}-host"), site.member(mode + LONGEST_NAME[len(mode) :])


def loop(site):
    host, guest = pair(site, "loop")
    url = host.invites(guest, length=4).url
    yield guest.visits("/loops")
    yield guest.accepts(url)
    yield host.plays_from_the_inbox(forgetting)
    site.advance(hours=24)
    yield host.visits(url)


def duel(site):
    host, guest = pair(site, "duel")
    url = host.challenges(guest, stake=25).url
    yield host.page
    yield guest.visits("/duels")
    yield guest.accepts(url)
    for person in (host, guest):
        person.visits(url)
        for _ in range(5):
            person.presses("Play")
            person.plays(forgetting)
    yield guest.page
    yield guest.visits(url)
    yield guest.visits("/me/credits")


def relay(site):
    people = [*pair(site, "blue"), *pair(site, "gold")]
    url = people[0].creates_relay(team_size=2).url
    yield people[1].visits("/relays")
    yield people[1].visits(url)
    for person, colour in zip(people[1:], ("Blue", "Yellow", "Yellow"), strict=True):
        person.visits(url)
        person.presses(f"Join {colour}")
    yield people[0].plays_from_the_inbox(forgetting)
    yield people[0].visits(url)
    for place in (1, 0, 1, 2, 3, 2, 3):
        people[place].plays_from_the_inbox()
    yield people[0].visits(url)


def standings(site):
    person, other = pair(site, "best")
    earn(other, links=120, points=123_456)
    yield other.visits("/me")
    yield other.visits("/leaderboards")
    yield person.visits(f"/players/{other.login}")
    yield make_admin(person).visits("/admin/month")
    yield person.presses("Leave out")
    yield other.visits("/leaderboards")
    person.presses("Put back")
    yield person.visits("/admin")
