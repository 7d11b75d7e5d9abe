"""Each match game on a TV, in every kind of moment, with a full table of the longest names."""

from dataclasses import replace
from random import Random

import pytest

from mnemosaic.rules.match import catch_up
from mnemosaic.services.chance import rng
from tests.kit.matches import Table, a_valid_set
from tests.kit.party import LONGEST_NAME
from tests.kit.tv import assert_fits_a_tv, tv_faults


@pytest.fixture
def database():
    return "sqlite"


@pytest.fixture
def show(browser, site, monkeypatch):
    """Puts a page of the in-process site on a TV, whose polls find nothing new."""
    for draw in ("random", "getrandbits"):
        monkeypatch.setattr(rng, draw, getattr(Random(1), draw))
    client, shown = site.app.test_client(), []

    def answer(route):
        if route.request.is_navigation_request():
            route.fulfill(body=shown.pop(), content_type="text/html")
        elif "/static/" in route.request.url:
            asset = client.get(route.request.url)
            route.fulfill(body=asset.data, content_type=asset.mimetype)
        else:
            route.fulfill(status=204)

    def show(html):
        shown.append(html)
        page.goto("http://localhost/")
        return page

    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.route("**/*", answer)
        yield show


def gather(site, game, people, **choices):
    names = [LONGEST_NAME[:-1] + letter for letter in "nabcdef"]
    return Table(site, game, people, names=names, **choices).launch()


def act(table, seat, **fields):
    assert table.people[seat].posts(f"{table.url}/act", **fields).status == 200


def played_by_bots(table, until):
    """The house's moves are the busiest that there are."""
    game, state, now = table.game, table.state, 0
    seats = range(game.sizes[-1])
    memories, chance = [{} for _ in seats], Random(1)
    while not until(game.view(state, None)):
        for seat in seats:
            move = game.bot(memories[seat], game.view(state, seat), now, 3, chance)
            memories[seat] = move.memory
            state = game.act(state, seat, move.action, now) if move.action else state
        now += 5000
        state = catch_up(game, state, now)
    table.rig(replace(state, ends_at=85_000))


def soul(site):
    table = gather(site, "soul", 2, pace="original", verdicts="instant")
    act(table, 0, do="time", round=1, spirit=table.game.view(table.state, 0).me.spirits[0].name)
    act(table, 0, do="ready", round=1)
    yield table, "Memorise the criteria"
    act(table, 1, do="ready", round=1)
    yield table, "has a head start"
    site.advance(seconds=61)
    for seat in (0, 1, 0, 1):
        site.advance(seconds=16)
        act(table, seat, do="call", round=1, cells="A1 A2 A3 A4 B1 B2 B3 B4 C1 C2 C3 C4 D1 D2 D3")
    yield table, "fails criteri"
    site.advance(seconds=16)
    act(table, 0, do="call", round=1, cells=a_valid_set(table.state))
    while table.state.number == 1:
        site.advance(seconds=14)
    yield table, "Memorise what changes"
    while not (table.state.is_tiebreaker or table.state.number == 10):
        site.advance(seconds=200)
    table.rig(replace(table.state, calls=()))
    while table.state.phase != "play" or not table.state.is_tiebreaker:
        site.advance(seconds=100)
    yield table, "No clock"
    table.run_out(seconds=3600)
    yield table, "A draw"


def pathcat(site):
    table = gather(site, "pathcat", 6)
    yield table, "placing a cat"
    played_by_bots(table, until=lambda view: view.phase == 6)
    for seat in range(6):
        act(table, seat, do="pledge", phase=6, number=4)
    act(table, 0, do="confirm", phase=6)
    table.people[5].posts(f"{table.url}/leave")
    yield table, "pledges 4"
    table.run_out(seconds=3600)
    yield table, "Tonight"
    table = gather(site, "pathcat", 6, pace="original")
    site.advance(days=7)
    yield table, "The vote"
    table.run_out(seconds=24 * 3600)
    yield table, "No winner"


def advent(site):
    table = gather(site, "advent", 7)
    yield table, "Round 1 of 8"
    for round in (7, 8):
        played_by_bots(table, until=lambda view, round=round: view.round == round)
        yield table, f"Round {round} of 8"
    table.run_out(seconds=3600)
    yield table, "Tonight"


@pytest.mark.parametrize("moments", [soul, pathcat, advent])
def test_a_match_fits_a_tv_from_its_start_to_its_podium(site, show, moments):
    for table, sign in moments(site):
        tv = table.tv()
        assert sign in tv.text
        assert_fits_a_tv(show(tv.html))


def test_the_ruler_finds_each_kind_of_fault(show):
    flaws = """<main id="page" style="font-size: 30px"><p style="font-size: 17px">Small</p>
        <p style="height: 5px; overflow: hidden">Low</p><p>Under</p>
        <p style="margin-top: -60px">Over</p><p style="margin-left: -20px">Out</p>
        <p style="height: 800px"></p></main>"""
    faults = [each.split(": ")[1] for each in tv_faults(show(flaws)) if "1280" in each]
    assert [each.split(",")[0].split(" fills")[0] for each in faults] == [
        "it scrolls",
        '"Small" is 17.0 px',
        '"Low" is cut off',
        '"Over" lies over "Under"',
        '"Out" is off the screen',
        "it",
    ]
