"""What a match gives to a games night: standings for its score, and emblems."""

from dataclasses import replace

import pytest
from sqlalchemy import update

from mnemosaic.models.lobbies import Seat
from mnemosaic.rules.advent.state import Round
from mnemosaic.web.cells import emblem
from tests.kit.matches import Table, a_valid_set
from tests.kit.pages import words
from tests.rules.advent import table as by_hand

pytestmark = pytest.mark.sqlite_by_default


def ends(table):
    """No bot gets another move."""
    table.site.advance(hours=2, workers=False)
    return table.host.visits(table.url)


def tonight(page):
    rows = page.soup.select(".tonight li")
    return {row.bdi.text: int(row.select_one(".night")["value"]) for row in rows}


def podiums(page):
    return [
        sorted((int(step.b.text), words(step.bdi)) for step in podium.select("li"))
        for podium in page.soup.select(".podium")
    ]


def calls_a_set(table, person):
    person.visits(table.url)
    person.presses("Call", cells=a_valid_set(table.state))


def advent_ends_on(table, totals):
    last = Round((), (), totals)
    table.rig(replace(by_hand.Table.spelling(round=8).state, history=(last,) * 7))
    return ends(table)


def test_the_winner_of_a_match_gains_3_and_the_loser_2_on_the_phone_and_the_tv(site):
    table = Table(site).launch().to_the_board()
    calls_a_set(table, table.people[1])
    for page in (ends(table), table.tv()):
        assert (page.heading, podiums(page)) == ("Bo wins", [[(1, "Bo"), (2, "Ann")]])
        assert tonight(page) == {"Bo": 3, "Ann": 2}


def test_the_podium_offers_the_reactions(site):
    table = Table(site).launch()
    table.host.presses("👏", on=ends(table))
    assert table.tv().texts("[data-reaction]") == ["👏"]


def test_a_draw_gives_both_3(site):
    page = ends(Table(site).launch())
    assert podiums(page) == [[(1, "Ann"), (1, "Bo")]]
    assert tonight(page) == {"Ann": 3, "Bo": 3}


def test_one_person_against_the_house_gets_a_podium_and_no_score(site):
    page = ends(Table(site, people=1).launch())
    assert podiums(page) == [[(1, "Ann"), (1, "Owlbot")]]
    assert tonight(page) == {"Ann": 0}


@pytest.mark.parametrize(
    ("comes_back", "score"), [(False, {"Ann": 0}), (True, {"Bo": 3, "Ann": 2})]
)
def test_who_leaves_is_ranked_only_if_they_come_back(site, comes_back, score):
    table = Table(site).launch().to_the_board()
    bo = table.people[1]
    calls_a_set(table, bo)
    bo.posts(f"{table.url}/leave")
    if comes_back:
        bo.joins(table.url, "Bo")
    assert tonight(ends(table)) == score


def test_path_cats_last_place_is_behind_those_who_share_the_first(site):
    table = Table(site, "pathcat", people=6).launch()
    site.advance(seconds=7 * 90)
    table.host.posts(f"{table.url}/act", do="vote", phase=8, seat=1)
    page = ends(table)
    assert tonight(page) == {"Ann": 3, "Bo": 0, "Cy": 3, "Di": 3, "Ed": 3, "Flo": 3}


def test_advent_ranks_each_realm_alone_leaves_out_bots_and_skips_a_shared_place(site):
    table = Table(site, "advent", people=6)
    for person in table.people[:2]:
        person.posts(f"{table.url}/side", side="heaven")
    page = advent_ends_on(table.launch(), (1, 2, 7, 7, 5, 4, 9))
    assert podiums(page) == [[(1, "Bo"), (2, "Ann")], [(1, "Owlbot"), (2, "Cy"), (2, "Di")]]
    assert tonight(page) == {"Bo": 3, "Ann": 2, "Cy": 3, "Di": 3, "Ed": 1, "Flo": 0}


@pytest.mark.parametrize("game", ["soul", "pathcat", "advent"])
def test_a_seats_emblem_stands_before_its_name_on_every_page_of_a_match(site, game):
    table = Table(site, game)
    site.change(update(Seat).where(Seat.name == "Bo").values(emblem=11))
    ann, bo = table.people
    bo.posts(f"{table.url}/say", message="hello")
    for person in table.people:
        person.posts(f"{table.url}/side", side="heaven")
    pages = [ann.visits(table.url)]
    table.launch()
    bo.posts(f"{table.url}/say", message="hello again")
    pages += [ann.visits(table.url), table.tv(), ends(table), table.tv()]
    pages.append(ann.visits(f"{table.url}/replay?step=1"))
    for page in pages:
        names = [each for each in page.soup.select("bdi") if each.text == "Bo"]
        assert names, page.url
        for name in names:
            assert name.find_previous("svg").path["d"] in emblem(11), name.parent
