"""What a newcomer meets: the practice chain, a friend's link, and the offer of a guided round."""

from tests.kit.party import LONGEST_NAME
from tests.kit.people import forgetting


def friend_link(page):
    return page.soup.select_one("details .share input")["value"]


def first_link(site):
    sender, friend, late = site.guest(LONGEST_NAME), site.guest(), site.guest()
    yield sender.visits("/"), ".more summary"
    yield sender.plays_a_link(forgetting, level=2, variant="flash"), "summary"
    url = friend_link(sender.page)
    yield sender.follows("See one drift now"), "summary"
    yield sender.visits(url)
    yield friend.visits(url)
    friend.presses("Play a link")
    yield late.visits(url)
    friend.plays(forgetting)
    yield friend.visits(url)
    site.advance(hours=48)
    yield late.visits(url)


def first_match(site):
    person = site.guest()
    person.posts("/matches/solo", game="advent")  # No press, so the sweep fails the real start.
    yield person.visits("/matches/first")
    yield person.follows("Try a guided round")
    yield person.presses("Try it", word="tree")
    person.presses("Start the match")
    person.visits(f"{person.page.url}/options")
    person.presses("Leave")
