"""A room for up to 40."""

import pytest

from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.honours import Awarded, MonthScore
from mnemosaic.models.rooms import Room
from mnemosaic.models.turns import Turn
from tests.kit.party import Party, seats, standings
from tests.kit.people import HTMX, forgetting, in_other_tints
from tests.kit.positions import played_once
from tests.kit.site import all_at_once
from tests.web.test_statements import statements

by_default = pytest.mark.sqlite_by_default
TOLD = "20 seconds at most"


def a_party(site, people, houses=0, **choices):
    return Party(site, people, houses, choices={"size": "party", **choices})


@pytest.fixture
@played_once
def painting(site):
    """Ten people are at the editor of round 1."""
    party = a_party(site, 10, length=3).launch()
    party.start_round()
    site.advance(seconds=5)
    return party


@pytest.fixture
@played_once
def ended(site):
    """Three people and 17 bots have played chains of 3. Bo was the best, and Cy the worst."""
    party = a_party(site, 3, 17, length=3).launch()
    ann, _, cy = party.people
    party.play_out(3, changes={ann: forgetting, cy: in_other_tints})
    return party


def sends(people):
    for person in people:
        person.presses("Send", grid=person.seen)


@by_default
def test_the_ninth_is_told_of_parties_the_host_of_the_ninth_and_one_tap_lets_them_in(site):
    party, ninth = Party(site, 1, houses=7), site.guest()
    assert "waiting for a seat" not in party.host.visits(party.url).text
    assert "The host can make it a party" in ninth.visits(party.url).text
    assert "Someone is waiting for a seat" in party.host.polls().text
    party.wait(70, present=[party.host])
    assert "waiting for a seat" not in party.host.visits(party.url).text
    ninth.polls()
    party.host.visits(party.url)
    assert "8 of 40 seats" in party.host.presses("Make it a party").text
    assert "9 of 40 seats" in ninth.presses("Join", on=ninth.polls(), name="Ivy").text


def test_40_seats_fill_at_once_without_a_41st_and_going_back_to_8_costs_nobody_a_place(site):
    party, guests = a_party(site, 1, 35), [site.guest() for _ in range(5)]
    for guest in guests:
        guest.visits(party.url)
    pages = all_at_once(lambda guest=guest: guest.presses("Join") for guest in guests)
    assert sorted(page.status for page in pages) == [200] * 4 + [422]
    lobby = party.host.visits(party.url)
    assert len(lobby.soup.select(".crowd .emblem")) == len(seats(lobby)) == 40
    assert len({each["d"] for each in lobby.soup.select(".crowd path")}) == 40
    smaller = party.host.posts(f"{party.url}/settings", size="")
    assert "8 of 8 seats" in smaller.text
    assert sum("bot" not in seat.split() for seat in seats(smaller)) == 5


@by_default
@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"variant": "saboteur"}, "cannot play Saboteur"),
        ({"length": "9"}, "3 to 8 links"),
        ({"size": "huge"}, "Room or Party"),
    ],
)
def test_a_setting_that_a_party_cannot_have_is_refused_by_name(site, choices, cause):
    assert cause in site.guest().creates_room(**{"size": "party"} | choices).refusal
    party = a_party(site, 1)
    assert cause in party.host.posts(f"{party.url}/settings", **choices).refusal


@by_default
@pytest.mark.parametrize(
    ("variant", "houses", "length"),
    [("standard", 9, 5), ("flash", 3, 4), ("mirror", 9, 5), ("words", 9, 5), ("draw", 9, 5)],
)
def test_there_is_a_chain_for_each_of_5_links_or_of_as_many_as_there_are_players(
    site, variant, houses, length
):
    party = a_party(site, 1, houses, variant=variant).launch()
    party.host.posts(f"{party.url}/leave")
    chains = site.rows(Chain)
    assert [(c.length, c.link_count) for c in chains] == [(length, length)] * (houses + 1)
    assert len(party.host.visits(f"{party.url}/reveal").grids("original")) == length


def test_once_four_fifths_have_sent_the_rest_have_20_seconds_and_are_told(site, painting):
    *quick, eighth, slow, asleep = painting.people
    sends(quick)
    assert slow.visits(slow.page.url).seconds_left > 80
    sends([eighth])
    draft = slow.posts(f"{slow.page.url}/draft", HTMX, grid=str(slow.seen))
    assert draft.response.headers["HX-Trigger"] == '{"timeLeft": 20000, "hurried": true}'
    assert TOLD in asleep.visits(asleep.page.url).text
    assert TOLD in asleep.presses("Send").text
    assert "8 of 10 have sent" in quick[1].polls().text
    tv = site.guest().visits(f"{painting.url}/screen")
    assert (tv.seconds_left, tv.texts(".so-many bdi")) == (20, ["Guest 9", "Guest 10"])
    site.advance(seconds=22)
    assert site.rows(Room)[0].round_number == 1
    site.advance(seconds=1)
    assert site.rows(Room)[0].round_number == 2
    assert len(site.rows(Link, Link.player_id.is_not(None))) == 9
    slow.visits(painting.url)
    slow.looks()
    assert TOLD not in slow.page.text


def test_sends_that_cross_four_fifths_together_hurry_the_rest(site, painting):
    all_at_once(lambda person=person: sends([person]) for person in painting.people[:9])
    assert painting.people[9].visits(painting.people[9].page.url).seconds_left == 20


@by_default
def test_those_who_never_began_do_not_put_four_fifths_out_of_reach(site):
    party = a_party(site, 7).launch()
    party.start_round(party.people[:5])
    site.advance(seconds=5)
    sends(party.people[:4])
    site.advance(seconds=10)
    assert party.people[4].visits(party.people[4].page.url).seconds_left == 20


@by_default
def test_an_ordinary_room_hurries_nobody(site):
    party = Party(site, 5).launch()
    party.start_round()
    sends(party.people[:4])
    assert {turn.hurried_to for turn in site.rows(Turn)} == {None}


@by_default
def test_the_host_hears_of_each_send_and_the_others_of_each_fifth(painting):
    host, waiting, *others = painting.people
    sends([host, waiting, others[0]])
    assert (host.polls().status, waiting.polls().status) == (200, 204)
    sends([others[1]])
    assert "4 of 10 have sent" in waiting.polls().text


@by_default
def test_in_a_round_the_host_finds_and_removes_one_person_and_a_latecomer_plays_next(
    site, painting
):
    host, late = painting.host, site.guest()
    late.joins(painting.url, "Late")
    host.visits(f"{painting.url}/options")
    host.presses("Remove Guest 9")
    assert "removed" in painting.people[8].visits(painting.url).heading
    for _ in range(3):
        site.advance(seconds=100)
    host.posts(f"{painting.url}/rematch")
    assert "Late (you) 0" in seats(late.visits(painting.url))


@by_default
def test_it_counts_for_tonight_but_not_for_the_month_or_an_award(site, ended):
    page = ended.skip_show()
    assert page.figures("night") == [3, 2, 1]
    assert site.rows(MonthScore) == site.rows(Awarded) == []


def test_the_show_takes_six_chains_and_ends_them_with_the_most_drifted(site, ended):
    kept, page = [], ended.host.page
    every = [
        float(text.split()[1].rstrip("%"))
        for number in range(1, 4)
        for text in site.guest()
        .visits(f"{ended.url}/reveal?page={number}")
        .texts(".chains h2 small")
    ]
    while "Chain" in page.texts("#panel .titled")[0]:
        kept += [float(text.rstrip("%")) for text in page.texts(".ends .author b")]
        page = ended.host.presses("Next")
    assert (len(kept), len(every), kept[0], kept[-1]) == (6, 20, max(every), min(every))


@by_default
def test_afterwards_a_phone_has_its_own_place_and_chains_and_the_others_by_pages(ended):
    ended.skip_show()
    cy = ended.people[2]
    page = cy.visits(ended.url)
    assert standings(page)[0][:2] == ("3", "Cy")
    assert len(standings(page)) == 20
    titles = page.texts(".chains h2 > bdi")
    assert (titles[0], len(titles)) == ("Cy", 3)
    assert all("(you)" in chain for chain in page.texts(".chains .drift"))
    while "More chains" in cy.page.text:
        titles += cy.follows("More chains").texts(".chains h2 > bdi")
    assert len(set(titles)) == len(titles) == 20


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_poll_a_send_and_a_reveal_take_as_many_statements_at_40_as_at_9(site):
    def counts(size):
        party = a_party(site, 3, size - 3, length=3).launch()
        ann, bo, cy = party.people
        party.play_round([bo])
        party.start_round([ann])
        site.advance(seconds=5)
        with statements(site) as send:
            ann.presses("Send", grid=ann.seen, headers=HTMX)
        with statements(site) as poll:
            assert bo.polls().status == 200
        party.play_round([cy])
        party.play_out(2)
        with statements(site) as show:
            bo.visits(party.url)
        party.skip_show()
        with statements(site) as reveal:
            bo.visits(party.url)
        return [len(each) for each in (send, poll, show, reveal)]

    assert counts(9) == counts(40)
