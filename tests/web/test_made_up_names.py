"""Made-up names only, for one lobby or for the whole site, and a lobby without chat."""

import re

import pytest

from mnemosaic.models.chat import ChatLine
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.players import Player
from mnemosaic.rules.made_up import is_made_up
from tests.kit.admins import make_admin, saves
from tests.kit.crawl import crawl
from tests.kit.matches import Table
from tests.kit.months import earn
from tests.kit.party import Party
from tests.kit.people import HTMX
from tests.kit.site import all_at_once
from tests.kit.tours.first_minute import friend_link

by_default = pytest.mark.sqlite_by_default
TYPED = re.compile("zyx", re.IGNORECASE)
TOKENS = re.compile(r'name="(csrf_token|nonce)" value="[^"]*"|[?](as|key)=[\w.-]+')
"""They are random, and so spell any three letters now and then."""
OWN_ACCOUNT = re.compile('<a class="pill" href="/me">.*')
"""Pages that are not the lobby's own, such as a report's form, greet their reader."""
ONLY = "Made-up names only"


def typed_in(html):
    return TYPED.search(TOKENS.sub("", html))


def chooses(host, url, label):
    host.visits(f"{url}/options")
    return host.presses(label)


def turn_on(site, whose, host, url):
    if whose == "host's":
        chooses(host, url, ONLY)
    else:
        site.chooses(made_up_names=True)


def leaks(person, url, *also):
    starts = (url, f"{url}/screen", f"{url}/chat", "/chains?tab=revealed", *also)
    within = (f"/r/{url[3:]}", f"/m/{url[3:]}", "/report", "/turns", "/chains")
    pages = crawl(person, *starts, within=within)
    return [at for at, page in pages.items() if typed_in(OWN_ACCOUNT.sub("", page.html))]


def seat_names(site):
    return [seat.name for seat in site.rows(Seat)]


@by_default
def test_a_door_offers_made_up_names_and_leaves_a_nickname_alone(site):
    host, sam, forger = site.guest("Zyx"), site.guest("Sam"), site.guest("Eve")
    url = host.creates_room().url
    chooses(host, url, ONLY)
    assert not typed_in(host.visits(f"{url}/options").html)
    offered = sam.visits(url).values("value", of="input[@name='name'][@type='radio']")
    assert len({*offered, *seat_names(site)}) == 4
    sam.presses("Join", name=offered[1])
    forger.joins(url, "Zyxxy")
    assert seat_names(site)[1] == offered[1]

    before = seat_names(site)
    sam.posts(url, name="Zyxxy")
    assert seat_names(site) == before
    sam.visits(f"{url}/options")
    sam.presses("Rename", name=before[0])
    assert len(set(seat_names(site))) == 3
    assert all(map(is_made_up, seat_names(site)))

    link = sam.visits(f"{url}/options").soup.select_one(".share input")["value"]
    other_phone = site.guest("Tablet")
    other_phone.visits(link)
    other_phone.presses("Move my seat")
    assert [each.nickname for each in site.rows(Player)] == ["Zyx", "Sam", "Eve", "Tablet"]

    chooses(host, url, "Allow any name")
    forger.posts(url, name="Evie")
    assert seat_names(site)[2] == "Evie"


@pytest.mark.parametrize("whose", ["host's", "operator's"])
def test_no_typed_name_is_left_in_a_room_that_has_played(site, whose):
    party = Party(site, 3, houses=2)  # Long enough for awards, which name who first held a seat.
    for number, person in enumerate(party.people):
        person.posts(party.url, name=f"Zyx {number}")
    party.people[1].posts(f"{party.url}/say", message="Hello")
    party.launch().play_out(rounds=4)
    link = party.people[2].visits(f"{party.url}/options").soup.select_one(".share input")["value"]
    party.people[2] = site.guest()
    party.people[2].visits(link)
    party.people[2].presses("Move my seat")
    party.play_round()
    assert leaks(site.guest(), party.url)

    turn_on(site, whose, party.host, party.url)
    assert leaks(party.host, party.url) == []
    party.skip_show()
    assert leaks(site.guest(), party.url) == []
    assert "Hello" in party.host.presses("Rematch").text
    assert not typed_in(party.host.page.html)


@by_default
@pytest.mark.parametrize("whose", ["host's", "operator's"])
def test_no_typed_name_is_left_in_a_match(site, whose):
    table = Table(site, "soul", names=["Zyx A", "Zyx B"]).launch()
    turn_on(site, whose, table.host, table.url)
    assert leaks(table.host, table.url) == []
    table.run_out(seconds=1000)
    assert leaks(site.guest(), table.url, f"{table.url}/transcript") == []


@by_default
def test_the_site_shows_stand_ins_and_no_logins_until_it_is_turned_off(site):
    member, reader = site.member("zyx"), site.member("reader")
    chain = member.opens_chain(visibility="private")
    friend = friend_link(member.page)
    reader.plays_a_link(at=chain)
    member.challenges(reader)
    site.chooses(made_up_names=True)
    for at in (friend, "/inbox", "/duels", "/players/zyx"):
        assert not typed_in(reader.visits(at).text), at
    site.advance(hours=50)
    assert "(you)" in reader.visits(chain).text
    assert not typed_in(reader.page.html)
    earn(site.member("zyx_b"), links=50, points=900)
    assert len(reader.visits("/leaderboards").texts("tbody bdi")) == 1
    assert not typed_in(reader.page.html)

    assert is_made_up(member.visits("/me").heading)
    assert "made-up names only" in member.presses("Save", name="Zyxxy").refusal
    member.presses("Save", initials="on")
    site.chooses(made_up_names=False)
    assert "/players/zyx" in reader.visits(chain).html
    assert member.visits("/me").heading == "zyx"

    site.chooses(made_up_names=True)
    assert member.presses("Save", name="Calm Owl").heading == "Calm Owl"


@by_default
def test_the_site_shows_stand_ins_in_a_round_at_a_vote_and_in_a_relay(site):
    party = Party(site, 5, variant="saboteur")
    for number, person in enumerate(party.people):
        person.posts(party.url, name=f"Zyx {number}")
    relay = site.member("zyx").creates_relay().url
    site.chooses(made_up_names=True)
    party.launch()
    site.advance(seconds=15)
    pages = [party.host.peeks(f"{party.url}/screen"), site.member().visits(relay)]
    party.play_out()
    pages.append(party.skip_show())
    site.advance(seconds=240)
    pages.append(party.host.visits(party.url))
    assert [(page.status, typed_in(page.html)) for page in pages] == [(200, None)] * 4


@by_default
def test_chat_is_turned_off_for_every_side_and_phones_follow(site):
    table = Table(site, "advent", people=3)
    host, pupil, url = table.host, table.people[1], table.url
    assert "Turn chat off" not in host.visits(f"{url}/options").buttons
    pupil.visits(url)
    chooses(host, url, ONLY)
    assert pupil.is_out_of_date()
    pupil.visits(url)
    pupil.presses("Say", message="Hello")
    form = host.visits(f"{url}/options")
    host.presses("Turn chat off", on=form)
    assert pupil.is_out_of_date()
    told = pupil.presses("Say", message="Again", headers=HTMX)
    assert told.texts("#say .refusal") == ["The host has turned the chat off."]
    assert "Hello" not in pupil.visits(url).text
    host.presses("Turn chat off", on=form)
    assert not pupil.is_out_of_date()

    table.launch()
    for person in table.people:
        assert "Say" not in person.visits(url).buttons
        assert "turned the chat off" in person.posts(f"{url}/say", message="Psst").refusal
    assert len(site.rows(ChatLine)) == 1
    chooses(host, url, "Turn chat on")
    assert "Say" in pupil.visits(url).buttons


@by_default
def test_a_deputy_cannot_undo_the_hosts_choices(site):
    party = Party(site, 2)
    pupil = party.people[1]
    chooses(party.host, party.url, ONLY)
    party.wait(30, present=[pupil])
    assert "Launch" in pupil.visits(party.url).buttons
    for choice in ("names", "chat-off"):
        assert pupil.posts(f"{party.url}/{choice}", made_up="no", off="yes").status == 403
    assert [(each.made_up_names, each.is_chat_off) for each in site.rows(Lobby)] == [(True, False)]


def test_whoever_joins_as_it_is_turned_on_gets_a_made_up_name(site):
    host, people = site.guest("Zyx"), [site.guest("Zyx") for _ in range(4)]
    url = host.creates_room().url
    joins = [lambda person=person: person.posts(url, name="Zyx") for person in people]
    all_at_once([*joins, lambda: host.posts(f"{url}/names", made_up="yes")])
    assert len(set(filter(is_made_up, seat_names(site)))) == 5


@by_default
def test_an_admins_rename_brings_no_typed_name_into_a_lobby_of_made_up_ones(site):
    host, admin = site.guest("Sam"), make_admin(site.member("root"))
    chooses(host, host.creates_room().url, ONLY)
    admin.visits(f"/admin/players/{site.rows(Seat)[0].player_id}")
    admin.presses("Rename", name="Zyx")
    assert "Zyx" in [player.nickname for player in site.rows(Player)]
    assert list(map(is_made_up, seat_names(site))) == [True]


def test_a_word_that_is_blocked_leaves_open_lobbies_and_their_tv_within_seconds(site):
    host, admin = site.guest("Zyx"), make_admin(site.member("root"))
    tv = site.guest()
    assert "Zyx" in tv.visits(f"{host.creates_room().url}/screen").text
    saves(admin, blocked_words="zyx")
    site.advance(seconds=3)
    for person in (tv, host):
        news = person.polls()
        assert (news.status, typed_in(news.text)) == (200, None)


@by_default
def test_a_login_that_was_blocked_later_is_not_on_its_profile_or_in_a_report(site):
    earn(site.member("zyx"), 8, 8000)
    site.chooses(blocked_words="zyx")
    reader = site.guest()
    assert not typed_in(reader.visits("/players/zyx").text)
    for page in ("/players/zyx", "/leaderboards"):
        reader.visits(page)
        assert not reader.follows("Report").soup.select(".listed")
