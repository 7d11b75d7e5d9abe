import pytest

from tests.kit.party import Party
from tests.kit.people import forgetting, in_other_tints
from tests.kit.sabotage import Plot, is_offered

pytestmark = pytest.mark.sqlite_by_default


def test_faithful_link_and_intact_chain_show_on_the_reveal_and_on_profiles(site):
    people = [site.member(login) for login in ("ann", "bob", "cyd", "dee", "eve")]
    url = people[0].opens_chain(in_other_tints)
    people[1].plays_a_link(in_other_tints)
    people[2].plays_a_link(forgetting)
    people[3].plays_a_link()
    people[4].asks_for_a_link()
    people[4].sends(people[4].looks(), after=0.1)  # Perfect too, but flagged.
    assert "Intact chain" not in site.guest().visits("/players/dee").text
    site.advance(hours=48)
    reader = site.guest()
    assert reader.visits(url).texts(".awards li") == [
        "Faithful link: dee",
        "Intact chain: ann, bob, cyd, dee, eve",
    ]
    assert reader.follows("dee").texts(".awards li") == ["Faithful link × 1", "Intact chain × 1"]
    assert people[3].credits == 100


def test_in_words_both_of_the_pair_win_faithful_link(site):
    opener = site.guest("Ann")
    url = opener.opens_chain(in_other_tints, variant="words")
    for name in ("Bo", "Cy", "Di"):
        person = site.guest(name)
        person.asks_for_a_link()
        if person.presses("Ready").grids("mosaic"):
            person.presses("Done looking")
        site.advance(seconds=5)
        person.presses("Send", description="words", grid=in_other_tints(opener.seen))
    site.advance(hours=48)
    assert opener.visits(url).texts(".awards li") == ["Faithful link: Bo, Cy"]


def test_a_sleuth_and_an_unsuspected_saboteur_are_honoured_when_the_vote_closes(site, monkeypatch):
    chain = Plot(site, monkeypatch, place=4, links=3)
    chain.play(change=in_other_tints)
    site.advance(hours=48)
    chain.vote(0, 4)
    assert chain.vote(1, 1).texts(".awards li") == []
    site.advance(hours=72)
    assert chain.people[0].visits(chain.url).texts(".awards li") == [
        "Unsuspected saboteur: Di",
        "Sleuth: Ann",
    ]


def test_a_cancelled_role_gives_neither(site, monkeypatch):
    chain = Plot(site, monkeypatch, place=4, links=3)
    chain.play(change=in_other_tints)
    site.advance(hours=48)
    chain.vote(0, 4)
    site.advance(hours=72)
    assert chain.people[0].visits(chain.url).texts(".awards li") == []


def test_a_rooms_saboteur_is_judged_on_their_mean_and_honoured_once(site):
    party = Party(site, 5, variant="saboteur").launch()
    site.advance(seconds=10)
    (saboteur,) = (person for person in party.people if is_offered(person.visits(party.url)))
    party.play_out(2, changes={saboteur: in_other_tints})
    party.play_out(3)
    others = [place for place, person in enumerate(party.people) if person is not saboteur]
    for voter in others[:2]:
        party.people[voter].posts(f"{party.url}/vote", suspect=others[2])
    party.skip_show()
    site.advance(seconds=90)
    assert saboteur.visits("/me").text.count("Unsuspected saboteur × 1") == 1
    assert "Unsuspected saboteur" in party.host.visits(party.url).text
