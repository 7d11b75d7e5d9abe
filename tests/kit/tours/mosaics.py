"""Mnemosaic itself: turns, chains and rooms."""

from mnemosaic.models.chains import Chain
from tests.kit.party import DRAWINGS, LONGEST_NAME, TITLES, Party
from tests.kit.people import forgetting


def turns(site):
    person = site.guest()
    yield person.trains(level=3, variant="mirror")
    yield person.presses("Ready")
    mosaic = person.page.grid("mosaic")
    yield person.presses("Done looking")
    yield person.presses("Send", grid="not a grid")
    yield person.sends(forgetting(mosaic.flipped()))


def daily(site):
    person = site.guest()
    yield person.visits("/daily")
    yield person.plays(forgetting)
    yield person.visits("/daily")
    for _ in range(3):
        person.trains()
        person.plays(forgetting)
    yield person.visits("/me")
    yield person.visits("/train")
    site.advance(days=1)
    yield person.visits("/daily")
    yield person.loses_the_look()


def chains(site):
    opener, describer, rebuilder = site.guest(LONGEST_NAME), site.guest(), site.guest()
    url = opener.opens_chain(forgetting, variant="words", visibility="private")
    yield opener.page
    yield opener.visits("/chains")
    yield describer.visits(url)
    describer.presses("Play a link")
    describer.looks()
    yield describer.page
    yield describer.writes("blue corners, and a yellow staircase down the middle")
    rebuilder.asks_for_a_link(url)
    yield rebuilder.presses("Ready")
    rebuilder.sends(describer.seen)
    opener.opens_chain(forgetting, level=3)
    site.advance(hours=24)
    yield opener.visits("/inbox")
    yield opener.follows("Recall your copy")
    yield opener.presses("Recall my copy")
    yield opener.presses("Ready")
    yield opener.sends(opener.seen)
    site.advance(hours=48)
    yield opener.visits(url)
    yield opener.page, "[data-replay-start]"
    yield opener.visits("/chains?tab=revealed")
    yield opener.visits("/gallery")
    yield opener.visits(f"/chains/{site.rows(Chain)[-1].id}/drift.html")
    site.work()
    yield opener.visits(opener.page.url)
    yield opener.visits("/")


def saboteur_chain(site):
    people = [site.guest(LONGEST_NAME) for _ in range(6)]
    url = people[0].opens_chain(forgetting, variant="saboteur")
    for person in people[1:]:
        site.work()
        person.asks_for_a_link(variant="saboteur")
        if "Decline the role" in person.page.buttons:
            yield person.page
        person.plays(forgetting)
    site.work()
    yield people[0].visits(url)
    yield people[0].presses(f"2. {LONGEST_NAME}")
    people[1].visits(url)
    people[1].presses(f"3. {LONGEST_NAME}")
    people[2].visits(url)
    people[2].presses(f"2. {LONGEST_NAME}")
    site.advance(hours=72)
    yield people[0].visits(url)


def room(site):
    party, guest = Party(site, 1, houses=1), site.guest()
    host, url = party.host, party.url
    party.people.append(guest)
    yield guest.visits(url)
    yield guest.presses("Join", name=LONGEST_NAME)
    yield host.visits(url), "summary"
    yield host.visits(f"{url}/screen")
    yield host.visits(f"{url}/options")
    yield site.guest().visits(host.page.soup.select_one(".share input")["value"])
    host.presses("Lock")
    yield site.guest().visits(url)
    party.launch().play_round([host])
    yield host.page
    yield host.visits(url)
    yield host.visits(f"{url}/screen")
    party.play_round([guest])
    yield guest.page
    party.play_round([host])
    host.presses("Hold after this round")
    party.play_round([guest], changes={guest: forgetting})
    yield host.visits(url)
    host.presses("Carry on")
    party.play_out(1)
    host.presses("👏")
    for step in range(19):
        if step in (0, 1, 4, 15, 16, 17, 18):
            yield host.page
            yield guest.visits(f"{url}/screen")
        host.presses("Next")
    yield host.page
    yield host.visits(f"{url}/screen")
    host.posts(f"{url}/rematch")
    yield guest.visits(f"{url}?showing=finished-1")


def night(site):
    party = Party(site, 3).launch()
    host, url = party.host, party.url
    party.play_out()
    party.skip_show()
    yield host.presses("The Soul Remembers For 2 · 10 min")
    host.presses("Let Cy play in place of Bo")
    yield host.follows("Show on TV")
    yield host.visits("/tv")
    yield host.presses("Go", code="ZZZZZZ")
    yield host.presses("Go", code=url[3:])
    host.visits(f"{url}/options")
    host.presses("Only host")
    yield host.visits(f"{url}/options")
    host.presses("Reset the score")
    host.visits("/")
    yield host.presses("Mnemosaic 3 to 40 · 5 min")


def party(site):
    party, ninth = Party(site, 2, houses=6), site.guest()
    host, url = party.host, party.url
    yield ninth.visits(url)
    yield host.visits(url)
    host.presses("Make it a party")
    host.posts(f"{url}/settings", length=3)
    for _ in range(32):
        host.posts(f"{url}/house")
    yield host.visits(url), "#everyone summary"
    yield ninth.visits(f"{url}/screen")
    party.launch().play_round([host])
    yield host.page
    yield ninth.visits(f"{url}/screen")
    party.play_round(party.people[1:])
    party.play_out(2)
    yield party.skip_show()
    yield ninth.visits(f"{url}/screen")


def draw(site):
    party = Party(site, 3, variant="draw").launch()
    host, url = party.host, party.url
    host.presses("Ready")
    yield host.presses("Give me an idea")
    yield host.presses("Send", grid=DRAWINGS[2], title=TITLES[2])
    party.draw(party.people[1:])
    party.play_round()
    host.visits(url)
    yield host.presses("Ready")
    host.presses("Send", guess=TITLES[2])
    party.guess(party.people[1:])
    host.visits(url)
    for step in range(4):
        if step != 1:
            yield host.page
            yield site.guest().visits(f"{url}/screen")
        host.presses("Next")
    host.presses("Skip chain")
    yield party.skip_show()
    yield host.visits(host.page.values("href", of="h2//a[.='Report']")[1])


def saboteur_room(site):
    party = Party(site, 4, variant="saboteur")
    party.people.append(site.guest())
    party.people[-1].joins(party.url, LONGEST_NAME)
    yield party.launch().host.page
    site.advance(seconds=10)
    yield party.play_out()
    yield party.people[1].visits(party.url)
    yield party.people[1].presses("Skip")
    for _ in range(35):
        party.host.presses("Next")
    yield party.host.visits(f"{party.url}/screen")
    for place, person in enumerate(party.people):
        person.posts(f"{party.url}/vote", suspect=0 if place else 1)
    yield party.host.visits(party.url)
    yield party.host.visits(f"{party.url}/screen")
    yield party.skip_show()
