import pytest
from sqlalchemy import update

from mnemosaic.models.chains import Link
from mnemosaic.models.rooms import Room
from mnemosaic.services.chance import rng
from tests.kit.crawl import crawl
from tests.kit.party import NAMES, Party, standings
from tests.kit.people import HTMX
from tests.kit.positions import played_once
from tests.kit.sabotage import is_offered, without_tokens

pytestmark = pytest.mark.sqlite_by_default


@pytest.fixture
@played_once
def party(site):
    """At the role screen."""
    return Party(site, 5, variant="saboteur").launch()


def saboteurs(party):
    return [person for person in party.people if is_offered(person.visits(party.url))]


def play_to_the_vote(site, party):
    """Returns the saboteur's place, and the others'."""
    site.advance(seconds=10)
    (saboteur,) = saboteurs(party)
    party.play_out()
    party.skip_show()
    guilty = party.people.index(saboteur)
    return guilty, [place for place in range(5) if place != guilty]


@pytest.fixture
@played_once
def voting(site):
    party = Party(site, 5, variant="saboteur").launch()
    return party, *play_to_the_vote(site, party)


def vote(party, voter, suspect):
    return party.people[voter].posts(f"{party.url}/vote", suspect=suspect)


def test_it_takes_5_people_who_are_there_and_the_house_is_none(site):
    party = Party(site, 5, houses=1, variant="saboteur")
    party.wait(25, present=party.people[:4])
    party.host.visits(party.url)
    assert "5 people who are here, and you are 4" in party.host.presses("Launch").refusal


def test_everyone_sees_a_role_screen_for_as_long_and_a_declined_role_passes_unnoticed(site, party):
    (first,) = saboteurs(party)
    assert {(p.page.seconds_left, *p.page.buttons) for p in party.people} == {
        (10, "Decline the saboteur role")
    }
    heir = next(person for person in party.people if person is not first)
    for person in party.people:
        if person is not heir:
            assert "You have declined" in person.presses("Decline the saboteur role").text
    assert heir.polls().status == 204
    site.advance(seconds=10)
    assert "too late" not in first.posts(f"{party.url}/decline").text
    assert saboteurs(party) == [heir]
    assert heir.page.buttons == ["Ready"]


def test_if_all_decline_there_is_no_vote(site, party):
    for person in party.people:
        person.posts(f"{party.url}/decline")
    site.advance(seconds=10)
    assert "There was no saboteur" in party.play_out().text


def test_one_saboteur_on_all_their_links_is_voted_on_as_a_player_and_is_unranked(site, voting):
    party, guilty, others = voting
    assert party.host.page.texts("[name=suspect]") == NAMES[1:5]
    assert party.host.page.seconds_left == 90
    assert "not yourself" in vote(party, 0, 0).refusal
    for voter in others:
        vote(party, voter, guilty)
    site.work()
    assert site.rows(Room)[0].verdict is None
    vote(party, guilty, others[0])
    site.work()
    page = party.host.polls()
    assert f"The saboteur was… {NAMES[guilty]} Unmasked!" in page.text
    assert standings(page)[-1] == ("saboteur", NAMES[guilty], None)
    assert [link.points for link in site.rows(Link, Link.is_sabotage)] == [0] * 5


def test_nothing_shows_for_90_seconds_then_a_worker_closes_the_vote(site, voting):
    party, guilty, others = voting
    reader = party.people[others[0]]

    def everything():
        extras = (party.url, f"{party.url}/screen", f"{party.url}/reveal")
        pages = [crawl(each, *extras) for each in (reader, stranger)]
        return [{url: without_tokens(page) for url, page in each.items()} for each in pages]

    stranger = site.guest("Stranger")
    site.advance(seconds=89)
    everything()  # It brings the reader back from being away.
    before = everything()
    vote(party, others[1], guilty)
    vote(party, others[2], others[1])
    site.change(update(Room).values(saboteur_number=others[3]))
    site.change(update(Link).values(is_sabotage=~Link.is_sabotage, points=7))
    assert everything() == before
    site.advance(seconds=1)
    assert site.rows(Room)[0].verdict == "escaped"


def test_a_host_alone_is_told_of_five_people_and_not_to_add_the_house(site):
    host = Party(site, 1, variant="saboteur").host
    assert host.presses("Launch").refusal.startswith("Saboteur takes 5 people")


def test_a_room_that_two_of_five_left_before_playing_says_why_it_had_no_vote(site, monkeypatch):
    monkeypatch.setattr(rng, "choice", lambda among: among[0])
    party = Party(site, 5, variant="saboteur").launch()
    for leaver in (party.people.pop(), party.people.pop()):
        leaver.posts(f"{party.url}/leave")
    site.advance(seconds=10)
    assert "is cancelled Too few people played" in party.play_out(5).text


@pytest.mark.parametrize("is_guilty", [False, True])
def test_the_vote_closes_when_the_last_who_had_not_voted_leaves(site, voting, is_guilty):
    party, guilty, others = voting
    leaver = guilty if is_guilty else others[0]
    for voter in set(range(5)) - {leaver}:
        vote(party, voter, leaver)
    site.work()
    assert site.rows(Room)[0].verdict is None
    party.people[leaver].posts(f"{party.url}/leave")
    site.work()
    assert site.rows(Room)[0].verdict == ("unmasked" if is_guilty else "escaped")


@pytest.mark.parametrize("comes_back", [False, True])
def test_the_vote_does_not_wait_for_who_missed_the_last_round_and_is_gone(site, party, comes_back):
    site.advance(seconds=10)
    party.play_out(4)
    party.play_round(party.people[:4])
    site.advance(seconds=10)
    if comes_back:
        party.people[4].visits(party.url)
    site.advance(seconds=2)
    for voter in range(4):
        vote(party, voter, 4)
    site.work()
    assert (site.rows(Room)[0].verdict is None) == comes_back


def test_a_full_poll_answer_corrects_the_clock_outside_the_panel_and_no_form(site, party):
    def clock_after_an_outage(person, page):
        site.advance(seconds=4)
        site.go_down(minutes=5)
        url = page.soup.select_one("[data-poll]")["hx-get"].replace("stamp=", "stamp=9")
        answer = person.peeks(url, headers=HTMX)
        assert not answer.soup.select("form, #page")
        swapped = answer.soup.select_one("[hx-swap-oob]")["id"]
        assert page.soup.select(f"#{swapped} [data-left]")
        return answer.seconds_left

    ann, tv = party.host, site.guest()
    assert clock_after_an_outage(ann, ann.page) == 4.75
    play_to_the_vote(site, party)
    screen = tv.visits(f"{party.url}/screen")
    assert clock_after_an_outage(ann, ann.page) == 84.75
    assert screen.seconds_left == 90
    assert tv.peeks(screen.url).seconds_left == 84.75
