"""The operator's blocked words, at every way in."""

import pytest

from mnemosaic.models.chains import Link
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.players import Player
from mnemosaic.rules.made_up import ANIMALS, is_made_up
from tests.kit.admins import make_admin
from tests.kit.matches import Table
from tests.kit.party import DRAWINGS, Party
from tests.kit.people import HTMX
from tests.rules.advent import table as by_hand

pytestmark = pytest.mark.sqlite_by_default

LISTED = "\ufeffJERK\r\n\r\ntree\r\n"
TOLD = "“j3rk” is not allowed on this site."


def test_a_name_or_a_new_login_is_refused_and_comes_back(site):
    old, admin = site.member("jerk"), make_admin(site.member("chief"))
    site.chooses(blocked_words=LISTED)
    url, person = admin.creates_room().url, site.guest()
    for who, at, button, field in [
        (person, "/me", "Save", "name"),
        (person, url, "Join", "name"),
        (person, "/rooms/new", "Create room", "name"),
        (person, "/signup", "Sign up", "login"),
        (admin, f"{url}/options", "Rename", "name"),
        (admin, f"/admin/players/{site.rows(Player)[0].id}", "Rename", "name"),
    ]:
        who.visits(at)
        page = who.presses(button, **{field: "big_j3rk"}, password="long enough")
        assert (page.refusal, page.form(button)[2][field]) == (TOLD, "big_j3rk"), at
    assert person.posts("/matches/new", game="soul", name="j3rk").refusal == TOLD
    assert person.joins(url, "Jerky").status == 200

    old.visits(url)
    old.posts(url)
    assert is_made_up(site.rows(Seat)[-1].name)
    assert site.rows(Player)[0].nickname == "jerk"
    assert "You are logged in as jerk" in site.guest().logs_in("jerk").text


def test_names_that_the_site_makes_up_hold_no_blocked_word(site):
    site.chooses(blocked_words="\n".join([*ANIMALS.split()[1:], "owlbot"]))
    host = site.guest()
    host.creates_room()
    host.presses("Add the house")
    person, bot = site.rows(Seat)
    assert (person.name.split()[1], bot.name) == ("Badger", "Foxbot")
    site.chooses(blocked_words=ANIMALS.replace(" ", "\n"))
    assert site.guest().creates_room().texts(".seats bdi") == ["#1100"]


def test_a_line_of_chat_is_refused_and_stays_in_its_field(site):
    site.chooses(blocked_words=LISTED)
    host = site.guest()
    host.creates_room()
    page = host.presses("Say", message="you j3rk", headers=HTMX)
    assert (page.texts(".refusal"), page.form("Say")[2]["message"]) == ([TOLD], "you j3rk")
    assert site.rows(ChatLine) == []


def test_a_description_keeps_its_text_and_deadline_and_then_loses_the_word(site):
    site.chooses(blocked_words=LISTED)
    chain = site.guest().opens_chain(variant="words", visibility="private")
    person = site.guest()
    person.asks_for_a_link(chain)
    person.looks()
    left = person.page.seconds_left
    page = person.writes("blue j3rk A1", after=5)
    assert (page.refusal, page.seconds_left) == (TOLD, left - 5)
    assert page.form("Send")[2]["description"].strip() == "blue j3rk A1"
    site.advance(seconds=100)
    assert site.rows(Link)[-1].description == "blue A1"


def test_titles_and_guesses_are_refused_and_do_not_get_through_at_the_deadline(site):
    site.chooses(blocked_words=LISTED)
    party = Party(site, 3, variant="draw").launch()
    ann, others = party.host, party.people[1:]
    party.draw(others)
    ann.visits(party.url)
    ann.presses("Ready")
    assert ann.presses("Send", grid=DRAWINGS[0], title="A j3rk fish").refusal == TOLD
    site.advance(seconds=125)
    party.play_round()
    party.guess(others)
    ann.visits(party.url)
    ann.presses("Ready")
    assert ann.presses("Send", guess="j3rk").refusal == TOLD
    site.advance(seconds=50)
    said = [link.description for link in site.rows(Link, Link.player_id == site.rows(Player)[0].id)]
    assert list(filter(None, said)) == ["A fish"]


def test_advent_refuses_a_word_or_a_note_and_lets_one_be_withdrawn(site):
    table = Table(site, "advent", people=3)
    angel = table.host
    angel.posts(f"{table.url}/side", side="heaven")
    table.launch().rig(by_hand.Table.spelling().state)
    angel.visits(table.url)
    angel.presses("Add", word="tree", objective="A")
    site.chooses(blocked_words=LISTED)
    assert angel.presses("Withdraw TREE").status == 200
    assert "“TREE” is not allowed" in angel.presses("Add", word="tree", objective="A").refusal
    assert angel.presses("Save the note on A", text="j3rk").refusal == TOLD
