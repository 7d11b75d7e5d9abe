"""Keeping who you are, and inviting by a link."""

from tests.kit.guests import move_link, plays_the_daily, shared_link
from tests.kit.party import LONGEST_NAME


def moving(site):
    old, new, member = site.guest(LONGEST_NAME), site.guest("Newcomer"), site.member("heir")
    link = move_link(old)
    yield old.page
    yield old.visits(link)
    yield member.visits(link)
    yield new.visits(link)
    yield new.presses("Move here")
    yield old.visits(link)
    new.asks_for_a_link(member.opens_chain(visibility="private"))
    new.plays()
    for person in (member, new):
        plays_the_daily(person)
    yield new.logs_in("heir")
    yield new.presses("Add my history")


def offers(site):
    sender, reader = site.member(LONGEST_NAME[::-1]), site.guest()
    friend = site.member("reader")
    for games, button in (("/duels", "Challenge by a link"), ("/loops", "Invite by a link")):
        sender.visits(games)
        link = shared_link(sender.presses(button))
        yield sender.page
        yield sender.visits(link)
        yield reader.visits(link)
        yield friend.visits(link)
        friend.presses("Accept")
        yield reader.visits(link)
        sender.visits(games)
        sender.presses(button)
        sender.presses("Withdraw the link")
