"""Everyone at the table can see the TV, so it knows no more than the one who knows least."""

import pytest
from sqlalchemy import update

from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.matches import Contender
from mnemosaic.rules.simulation import replay, simulate
from tests.kit.matches import Table
from tests.kit.sabotage import without_tokens
from tests.rules.advent import table as by_hand
from tests.rules.test_match_contract import OTHER_SECRETS

pytestmark = pytest.mark.sqlite_by_default
MOMENTS = 4


def in_heaven_and_hell(site):
    """Ann is in Heaven, and Bo and Cy are in Hell."""
    table = Table(site, "advent", people=3)
    table.host.posts(f"{table.url}/side", side="heaven")
    table.launch().rig(by_hand.Table.spelling().word(2, "tree", "A").close().state)
    return table


@pytest.mark.parametrize("name", OTHER_SECRETS)
def test_the_tv_is_the_same_whatever_the_secrets_of_a_match_are(site, name):
    table = Table(site, name).launch()
    seats = table.game.sizes[-1]
    _, log = simulate(table.game, 1, {}, [2] * seats)
    for moment in range(MOMENTS):
        moves = log[: 1 + moment * len(log) // MOMENTS]
        state = replay(table.game, 1, seats, {}, moves, until=moves[-1].at)
        table.rig(state)
        before = table.tv().html
        others = [other for other, blind in OTHER_SECRETS[name](state) if None in blind]
        assert f"arena of-{name}" in before
        assert any(other != state for other in others)
        for other in others:
            table.rig(other)
            assert table.tv().html == before


@pytest.mark.parametrize("game", OTHER_SECRETS)
def test_a_players_own_browser_gets_the_same_tv_as_one_with_no_cookie(site, game):
    table = Table(site, game).launch()
    tv = table.tv()
    assert "Set-Cookie" not in tv.response.headers
    assert [each.visits(f"{table.url}/screen").html for each in table.people] == [tv.html] * 2


def test_a_pick_and_a_placed_cat_do_not_even_stir_the_tv(site):
    table, tv = Table(site, "pathcat", people=6).launch(), site.guest()
    tv.visits(f"{table.url}/screen")
    table.look()
    table.host.presses("Place my cat", cells="C3")
    table.host.presses("Pick 4")
    assert tv.polls().status == 204
    table.host.presses("Pledge 4")
    assert tv.polls().texts(".pledge") == ["pledges 4"]


def test_hells_emblems_show_only_in_hell_until_the_end(site):
    table = in_heaven_and_hell(site)
    ann, bo, cy = table.people
    bo.posts(f"{table.url}/say", message="A is easy")
    watcher = site.guest()
    watcher.joins(table.url, "Wes")

    def seen_by(*people):
        paths = ("", "/screen", "/chat", "/options")
        return [without_tokens(each.visits(table.url + path)) for each in people for path in paths]

    outside, inside = seen_by(ann, watcher, site.guest("Sam")), seen_by(cy)
    site.change(update(Contender).where(Contender.number > 1).values(emblem=Contender.emblem + 20))
    site.change(update(Seat).where(Seat.name.in_(["Bo", "Cy"])).values(emblem=Seat.emblem + 20))
    assert seen_by(ann, watcher, site.guest("Sam")) == outside
    assert seen_by(cy) != inside
    tv = table.tv()
    assert tv.texts(".hell bdi") == ["Soot", "Ash", "Ember", "Moth", "Raven"]
    assert not tv.soup.select(".hell svg, .hell .badge, .hell i")


def test_a_reaction_is_the_same_whoever_sends_it(site):
    table, seen = in_heaven_and_hell(site), set()
    stamp = site.rows(Lobby)[0].stamp
    for person in table.people:
        site.change(update(Lobby).values(reactions=[], stamp=stamp))
        answer = person.posts(f"{table.url}/react", reaction="wow", nonce="same")
        assert answer.status == 200, answer.text
        tv = table.tv()
        assert tv.texts("[data-reaction]") == ["😮"]
        seen.add((tv.html, str(site.rows(Lobby)[0].reactions)))
    assert len(seen) == 1
