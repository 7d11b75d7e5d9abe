from functools import partial

import pytest
from sqlalchemy import update

from mnemosaic.models.chains import Chain, Link
from mnemosaic.services.chance import rng
from tests.kit.crawl import crawl
from tests.kit.people import forgetting
from tests.kit.sabotage import Plot, is_offered, without_tokens

pytestmark = pytest.mark.sqlite_by_default


@pytest.fixture
def plot(site, monkeypatch):
    return partial(Plot, site, monkeypatch)


def test_the_place_is_drawn_among_all_six(site, monkeypatch):
    draws = []
    monkeypatch.setattr(rng, "randint", lambda *bounds: draws.append(bounds) or 4)
    site.guest().creates_chain(variant="saboteur")
    assert (draws, site.rows(Chain)[0].saboteur_place) == ([(1, 6)], 4)


def test_one_player_is_offered_the_role_and_declining_or_a_lapse_passes_it_on(site, plot):
    chain = plot(place=2)
    assert not is_offered(chain.next_player().page)
    chain.play(chain.people[0])

    decliner = chain.next_player()
    assert is_offered(decliner.page)
    assert not is_offered(decliner.presses("Decline the role"))
    site.advance(seconds=30)
    assert not is_offered(decliner.asks_for_a_link(variant="saboteur"))
    chain.play(decliner)
    assert is_offered(chain.next_player().page)
    site.advance(seconds=30)

    saboteur = chain.next_player()
    offer = saboteur.page
    mosaic = saboteur.looks()
    saboteur.presses("Decline the role", on=offer)  # Too late: the mosaic was seen.
    assert saboteur.sends(mosaic).figures("points") == []
    assert not is_offered(chain.next_player().page)
    assert [(link.is_sabotage, link.points > 0) for link in site.rows(Link)] == [
        (False, True),
        (False, True),
        (True, False),
    ]


@pytest.mark.parametrize(
    ("place", "links", "told"),
    [(6, 4, "There was no saboteur"), (1, 3, "is cancelled Too few people played")],
)
def test_there_is_no_vote_without_a_saboteur_or_4_human_links(site, plot, place, links, told):
    chain = plot(place, links)
    site.advance(hours=48)
    page = chain.people[1].visits(chain.url)
    assert told in page.text
    assert not page.soup.select("[name=suspect]")
    assert [points == 0 for points in page.figures("points")] == [
        n == place for n in range(1, links + 1)
    ]


def test_a_voter_sees_the_copies_first_numbered_as_on_the_ballot(plot):
    chain = plot(place=3, links=6)
    ann, order = chain.people[0], ".drift, .ballot"
    page = ann.visits(chain.url)
    assert (page.heading, page.link("Go to the vote")) == ("Find the saboteur", "#ballot")
    assert [tag.name for tag in page.soup.select(order)] == ["ol", "div"]
    assert page.texts(".drift b")[2:] == page.texts("#ballot [name=suspect]")
    assert [tag.name for tag in ann.presses("3. Cy").soup.select(order)] == ["div", "ol"]


def test_each_player_has_one_changeable_ballot_and_not_for_their_own_link(site, plot):
    chain = plot(place=3, links=6)
    ann = chain.people[0]
    ann.visits("/inbox")
    assert ann.follows("Vote").texts("[name=suspect]") == [
        "2. Bo",
        "3. Cy",
        "4. Di",
        "5. Ed",
        "6. Flo",
    ]
    ann.presses("2. Bo")
    assert ann.presses("4. Di").texts("[aria-pressed=true]") == ["4. Di"]
    assert "not your own" in chain.vote(0, 1).refusal
    assert "Vote" not in ann.visits("/inbox").text
    assert site.guest("Stranger").posts(f"{chain.url}/vote", suspect=3).status == 403
    assert [link.ballot for link in site.rows(Link)] == [4, *[None] * 5]


def test_a_worker_closes_the_vote_when_all_have_voted_and_the_saboteur_is_unmasked(site, plot):
    chain = plot(place=3, links=6)
    for voter, position in [(0, 3), (1, 3), (2, 1), (3, 1), (4, 2)]:
        chain.vote(voter, position)
    assert "being counted" in chain.vote(5, 4).text
    site.work()
    chain.people[0].visits("/inbox")
    page = chain.people[0].follows("The vote is closed")
    assert "The saboteur was… Cy Unmasked! Spotted by Ann, Bo" in page.text
    assert page.texts(".votes") == ["●", "●", "●●", "●", "–", "–"]
    assert [points == 0 for points in page.figures("points")] == [n == 2 for n in range(6)]


@pytest.mark.parametrize(
    ("ballots", "told"),
    [
        ([(0, 3), (1, 4)], "Got away!"),
        ([(0, 3), (2, 1)], "is cancelled Fewer than 2 copyists voted"),
    ],
)
def test_after_72_hours_a_tie_lets_the_saboteur_go_and_one_ballot_cancels(
    site, plot, ballots, told
):
    chain = plot(place=3, links=4)
    site.advance(hours=48)
    for voter, position in ballots:
        chain.vote(voter, position)
    site.advance(hours=72, seconds=-1)
    assert "Who is the saboteur?" in chain.people[3].visits(chain.url).text
    site.advance(seconds=1, workers=False)
    assert "not counted" in chain.vote(3, 3).refusal
    site.work()
    assert told in chain.people[3].visits(chain.url).text


def test_a_saboteurs_recall_scores_0_too_is_a_human_link_and_votes_for_either_add_up(site, plot):
    chain = plot(place=1, links=1)
    saboteur = chain.people[0]
    site.advance(hours=24)
    saboteur.presses("Ready", on=saboteur.posts(chain.url))
    saboteur.sends(forgetting(saboteur.seen))
    for _ in range(3):
        chain.play()
    site.advance(hours=24)
    for voter, position in [(0, 3), (1, 1), (2, 2), (3, 3)]:
        chain.vote(voter, position)
    site.work()
    page = saboteur.visits(chain.url)
    assert "Unmasked!" in page.text
    assert page.figures("points")[:2] == [0, 0]


def test_until_the_vote_closes_no_page_depends_on_who_the_saboteur_is_or_on_a_ballot(site, plot):
    chain = plot(place=3, links=6)
    readers = [chain.people[0], site.guest("Stranger")]

    def everything():
        return [{url: without_tokens(p) for url, p in crawl(each).items()} for each in readers]

    everything()  # Reading the inbox changes it.
    before = everything()
    assert not any('class="points"' in html for pages in before for html in pages.values())
    chain.vote(1, 3)
    site.change(update(Link).where(Link.position == 3).values(is_sabotage=False, points=900))
    site.change(update(Link).where(Link.position == 5).values(is_sabotage=True, points=0))
    site.change(update(Chain).values(saboteur_place=5))
    assert everything() == before
    assert len(chain.people[4].visits(chain.url).texts("[name=suspect]")) == 5


def test_the_offer_says_that_the_link_scores_nothing(site, monkeypatch):
    plot = Plot(site, monkeypatch, place=1)
    first = plot.next_player()
    assert "link scores no points" in first.page.text
    plot.play(first)
    assert "no points" not in plot.next_player().page.text
