"""Advent of Language through its pages. Ann is in Heaven, and Bo and Cy are in Hell."""

import re
from dataclasses import replace

import pytest

from mnemosaic.models.chat import ChatLine
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.matches import Contender
from tests.kit.crawl import crawl
from tests.kit.matches import Table
from tests.kit.party import seats
from tests.kit.people import HTMX, PASSWORD
from tests.kit.positions import played_once
from tests.kit.sabotage import without_tokens
from tests.rules.advent import table as by_hand
from tests.rules.advent.other_secrets import with_other_rules

pytestmark = pytest.mark.sqlite_by_default


def chooses(person, table, side):
    return person.posts(f"{table.url}/side", side=side)


def gathered(site):
    table = Table(site, "advent", people=3)
    chooses(table.host, table, "heaven")
    return table


@pytest.fixture
def lobby(site):
    return gathered(site)


@pytest.fixture
@played_once
def table(site):
    table = gathered(site).launch()
    table.look()
    return table


@pytest.fixture
def spelling(table):
    """Round 2, with known objectives and tiles. No worker runs, so the bots sit still."""
    table.rig(by_hand.Table.spelling().state)
    table.look()
    return table


def ends_the_round(table):
    table.rig(replace(table.game.expire(table.state), ends_at=600_000))
    return table.look()


def test_the_lobby_warns_deals_the_realms_and_lets_people_swap(site, lobby):
    ann, bo, cy = lobby.people
    for warning in ("in English", "about half an hour", "No word solvers"):
        assert warning in site.guest().visits(lobby.url).text
    chooses(bo, lobby, "heaven")
    assert "Heaven is full" in chooses(cy, lobby, "heaven").text
    assert seats(chooses(ann, lobby, "hell")) == ["Ann (you) Hell host", "Bo Heaven", "Cy Heaven"]
    assert "Choose Heaven or Hell" in chooses(ann, lobby, "limbo").refusal
    lobby.launch()
    assert [each.name for each in site.rows(Contender)][:4] == ["Bo", "Cy", "Ann", "Owlbot"]
    assert "settled" in chooses(ann, lobby, "heaven").refusal


@pytest.mark.parametrize("side", ["heaven", "hell"])
def test_one_person_can_play_the_house_in_either_realm(site, side):
    person = site.guest()
    person.visits("/matches/new")
    person.presses("Play the house", game="advent", side=side)
    assert side.capitalize() in person.presses("Skip to the match").heading


def test_everyone_talks_in_the_lobby_and_from_the_launch_only_within_a_realm(site, lobby):
    ann, bo, cy = lobby.people
    before = bo.visits(lobby.url)
    for _ in range(2):
        bo.presses("Say", on=before, message="<i>hello</i>")
    assert ann.visits(lobby.url).texts(".chat li") == ["Bo: <i>hello</i>"]
    assert "hello" not in site.guest().visits(lobby.url).text
    late = bo.page
    lobby.launch().look()
    assert "chat has closed" in bo.presses("Say", on=late, message="too late").refusal
    bo.presses("Say", message="A is easy")
    assert cy.polls().texts(".chat li") == ["Bo: A is easy"]
    assert ann.polls().status == 204
    assert (
        "A is easy"
        not in ann.visits(lobby.url).html + site.guest().visits(f"{lobby.url}/screen").html
    )
    answer = bo.presses("Say", message="x" * 161, headers=HTMX)
    assert ("160 characters" in answer.text, answer.form("Say")[2]["message"]) == (True, "x" * 161)
    bo.signs_up("bob")
    bo.posts("/me/close", password=PASSWORD)
    assert site.rows(ChatLine) == []


def test_each_realm_draws_and_a_refused_draw_keeps_its_choices(table):
    ann, bo, _ = table.people
    picks = {f"tile{place}": "on" for place in range(5)}
    assert "you have 5" in ann.presses("Save my draw", **picks).refusal
    assert "Your draw is saved" in ann.presses("Save my draw", tile5="on").text
    assert "bucket 1" in bo.presses("Confirm").refusal
    gift = table.state.deal.buckets[0][1][0]
    assert "Confirmed" in bo.presses("Confirm", bucket0=1, bucket1=0, bucket2=0, gift=gift).text
    heaven, hell, _ = ends_the_round(table)
    assert "? is a blank" in heaven.text
    assert f"Gave {gift} to Heaven" in hell.text
    assert ("What the others drew" in heaven.text, "What the others drew" in hell.text) == (
        False,
        True,
    )


def test_hell_is_offered_what_a_word_fits_and_claims_three_at_once(spelling):
    bo = spelling.people[1]
    offers = bo.peeks(f"{spelling.url}/offers?word=+Tree", headers=HTMX)
    assert offers.texts("label b") == ["A", "B", "C", "D"]
    assert "ZZZ" in bo.peeks(f"{spelling.url}/offers?word=zzz").text
    bo.presses("Check", word="tree")
    assert bo.presses("Add").texts(".pending span") == ["TREE for A, B, C"]
    assert bo.page.soup.select_one("#sheet-words").has_attr("checked")
    assert bo.presses("Withdraw TREE").texts(".pending") == []


@pytest.mark.parametrize(
    ("word", "objective", "cause"),
    [
        ("at", "B", "3 letters"),
        ("ttte", "B", "not a word"),
        ("fizz", "B", "F, I, Z, Z"),
        ("tell", "B", "initial T"),
        ("seat", "D", "the example"),
        ("seed", "", "Choose an objective"),
    ],
)
def test_a_refused_word_names_its_cause_and_the_rest_stands(spelling, word, objective, cause):
    spelling.rig(by_hand.Table.spelling("TOOLTELLSEEEDSAT").state)
    ann = spelling.host
    ann.presses("Add", word="Tool", objective="A")
    page = ann.presses("Add", word=word, objective=objective)
    assert cause in page.refusal
    assert (page.texts(".pending span"), page.form("Add")[2]["word"]) == (["TOOL for A"], word)
    assert page.soup.select_one("#sheet-words").has_attr("checked")


def test_the_recap_explains_each_0_and_refund_and_the_list_shows_what_is_open(spelling):
    ann, bo, cy = spelling.people
    ann.presses("Add", word="tool", objective="A")
    ann.presses("Add", word="rain", objective="B")
    bo.presses("Add", word="tool", forA="on", forB="on")
    heaven, hell, other = ends_the_round(spelling)
    assert heaven.texts(".card > .feed li") == [
        "0 TOOL for AThe same word came from Soot, so it scores 0.",
        "↩ RAIN for BIt does not fit, so the tiles came back. The initial is used up.",
    ]
    assert "Used initials: R T" in heaven.text
    assert "RAIN" not in hell.html
    assert "Round 2: you scored 2" in hell.text
    assert [page.texts(".worth")[:3] for page in (heaven, other)] == [
        ["done", "2 points", "2 points"],
        ["1 point", "1 point", "2 points"],
    ]
    assert heaven.texts(".examples")[1] == "✓ APPLE ✗ AMPLE ✗ RAIN ✓ TOOL Soot"
    assert "already accepted" in cy.presses("Add", word="tool", forB="on").refusal


def test_the_result_gives_the_recap_of_round_8(site, spelling):
    ann, bo, _ = spelling.people
    for _ in range(6):
        ends_the_round(spelling)
    ann.presses("Add", word="rain", objective="B")
    bo.presses("Add", word="tool", forA="on")
    spelling.run_out(seconds=600)
    heaven, hell, idle = spelling.look()
    assert "RAIN" in heaven.texts(".card > .feed li")[1]
    assert "the tiles came back" in heaven.texts(".card > .feed li")[1]
    assert "Round 8: you scored 2" in hell.text
    assert "Round 8: you played no word" in idle.text
    assert "Round 8" in site.guest().visits(f"{spelling.url}/review").texts("h2")


def test_a_note_is_private_stays_text_and_outlasts_its_round(spelling):
    ann = spelling.host
    ann.posts(f"{spelling.url}/act", do="note", objective="c", text='"><b>ends in E?')
    heaven, *others = ends_the_round(spelling)
    assert heaven.soup.select_one("#note-C")["value"] == '"><b>ends in E?'
    spelling.run_out(seconds=600)
    others += [ann.visits(spelling.url), ann.peeks(f"{spelling.url}/transcript")]
    assert not any("ends in E?" in page.html for page in others)


def test_nothing_that_heaven_or_a_spectator_can_reach_tells_an_objective_or_who_is_in_hell(
    site, spelling
):
    ann, bo, _ = spelling.people
    bo.presses("Add", word="tree", forA="on")
    ends_the_round(spelling)
    watcher, stranger = site.guest("Wes"), site.guest("Sam")
    watcher.joins(spelling.url, "Wes")
    also = [
        spelling.url + path
        for path in (
            "",
            "/screen",
            "/chat",
            "/offers?word=tree",
            "/review",
            "/replay",
            "/transcript",
        )
    ]

    def reachable():
        pages = [
            page
            for person in (ann, watcher, stranger)
            for url, page in crawl(person, *also, within=("/m/", "/report")).items()
        ]
        for word in ("seed", "rain", "zzz"):
            pages.append(ann.posts(f"{spelling.url}/act", do="word", word=word, objective="A B"))
        return [without_tokens(page) for page in pages]

    state, before = spelling.state, reachable()
    assert len(before) > 25
    for html in before:
        assert not re.search(r"\b(Bo|Cy)\b", html)
        assert not any(each.rule.text in html for each in state.objectives)
    spelling.rig(with_other_rules(state))
    bo.posts(f"{spelling.url}/act", do="draw", bucket0=0, bucket1=0, bucket2=0, gift="A")
    assert bo.posts(f"{spelling.url}/act", do="confirm").status == 200
    bo.posts(f"{spelling.url}/leave")
    assert reachable() == before
    bo.visits(spelling.url)
    bo.presses("Join")
    assert reachable() == before


def test_each_realm_is_ranked_alone_and_then_all_is_shown(spelling):
    ann, bo, _ = spelling.people
    ann.presses("Add", word="seed", objective="B")
    bo.presses("Add", word="tree", forA="on", forB="on")
    while spelling.state.round < 8:
        ends_the_round(spelling)
    spelling.site.advance(seconds=600, workers=False)
    page = ann.visits(spelling.url)
    assert page.heading == "Ann and Bo win"
    assert page.texts(".standings h2") == ["Heaven", "Hell"]
    assert "Soot was Bo" in page.text
    assert all(each.rule.text in page.text for each in by_hand.OBJECTIVES)
    assert "Heaven's winner" in ann.visits("/me").text


def test_the_guided_round_explains_a_miss_and_then_a_hit(site):
    person = site.guest()
    person.visits("/rules/advent")
    person.follows("Try a guided round")
    assert "lack tiles" in person.presses("Try it", word="puppy").refusal
    assert "RATE does not fit" in person.presses("Try it", word="rate").text
    assert person.presses("Try it", word="Tree").heading == "That scores!"


def test_a_host_who_leaves_hell_is_not_noticed_in_heaven_and_a_kick_names_nobody(site):
    table = Table(site, "advent")
    ann, bo = table.people
    chooses(bo, table, "heaven")
    table.launch()
    refusals = {
        ann.posts(f"{table.url}/kick", seat=seat.id).refusal for seat in site.rows(Seat)[1:]
    }
    assert refusals == {"That seat cannot be removed during this game."}
    before = without_tokens(bo.visits(f"{table.url}/options"))
    ann.posts(f"{table.url}/leave")
    assert without_tokens(bo.visits(f"{table.url}/options")) == before
    table.run_out(seconds=3600)
    assert "Rematch" in bo.visits(table.url).buttons


def test_earlier_chat_is_a_link_away(lobby):
    ann = lobby.host
    for number in range(13):
        page = ann.posts(f"{lobby.url}/say", message=f"line {number}")
    assert page.texts(".chat li")[:2] == ["Earlier lines", "Ann: line 1"]
    assert len(ann.visits(page.link("Earlier")).texts(".chat li")) == 13
