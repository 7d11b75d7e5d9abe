import pytest

from mnemosaic.models.chains import Link
from mnemosaic.rules.mosaic.grid import Grid
from tests.kit.crawl import pages_showing
from tests.kit.people import forgetting, in_other_tints

pytestmark = pytest.mark.sqlite_by_default

OFFER = "Recall your copy, for double points"


def offers(person):
    return person.visits("/inbox").text.count(OFFER)


def recalls(person, grid):
    person.visits("/inbox")
    person.follows(OFFER)
    person.presses("Recall my copy")
    assert person.presses("Ready").seconds_left == 90
    return person.sends(grid)


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_a_worker_offers_it_after_24_hours_and_it_becomes_the_next_link(site, visibility):
    person = site.guest()
    url = person.opens_chain(forgetting, visibility=visibility)
    site.advance(hours=24, seconds=-1)
    assert offers(person) == 0
    assert person.posts(url).heading == "Your link is on its way"
    site.advance(seconds=1)
    assert "Recall my copy" in person.visits("/chains").buttons
    page = recalls(person, forgetting(person.seen, 2))
    assert page.grid("mosaic") == forgetting(person.seen)
    assert offers(person) == 0

    after = site.guest()
    assert "link 3 of 6" in after.asks_for_a_link(url if visibility == "private" else "/").text
    assert after.looks() == forgetting(person.seen, 2)


def test_it_counts_double_instead_of_the_variant_and_does_not_flip(site):
    person = site.guest()
    url = person.opens_chain(Grid.flipped, level=3, variant="mirror")
    site.advance(hours=24)
    assert recalls(person, person.seen.flipped()).figure("points") == 3000
    site.advance(hours=24)
    page = person.visits(url)
    assert page.texts(".drift .badge") == ["recall", "bot"]
    assert not page.soup.select("[data-role=copy]")[1].select("[data-moved], [data-drifted]")


def test_your_own_copy_shows_nowhere_before_its_recall(site):
    person = site.guest()
    url = person.opens_chain(forgetting, visibility="private")
    copy = forgetting(person.seen)
    assert pages_showing(copy, person) != []
    site.advance(hours=24)
    assert pages_showing(copy, person) == pages_showing(copy, site.guest(), url) == []
    person.visits(url)
    assert str(copy) not in person.presses("Recall my copy").html + person.presses("Ready").html
    assert pages_showing(copy, person) == []


def test_it_needs_50_percent_and_is_never_offered_in_words(site):
    half, less, words = people = [site.guest() for _ in range(3)]
    half.opens_chain(in_other_tints)
    less.opens_chain(lambda grid: forgetting(in_other_tints(grid)))
    words.opens_chain(variant="words")
    site.advance(hours=24)
    assert [offers(person) for person in people] == [1, 0, 0]


def test_the_offer_locks_nothing_and_ends_when_someone_else_plays(site):
    person, other = site.guest(), site.guest()
    url = person.opens_chain()
    site.advance(hours=24)
    offer = person.visits(url)
    assert "link 2 of 6" in other.asks_for_a_link().text
    assert person.presses("Recall my copy", on=offer).heading == "Someone is playing"
    other.plays()
    assert offers(person) == 0
    assert person.presses("Recall my copy", on=offer).heading == "Your link is on its way"


def test_the_offer_ends_at_the_reveal_or_with_one_try(site):
    idle, quitter = site.guest(), site.guest()
    idle.opens_chain()
    url = quitter.opens_chain()
    site.advance(hours=24)
    quitter.posts(url)
    site.advance(seconds=30)
    assert offers(quitter) == 1
    quitter.presses("Ready", on=quitter.posts(url))
    site.advance(seconds=93)
    assert (offers(idle), offers(quitter), len(site.rows(Link))) == (1, 0, 2)
    site.advance(hours=24)
    assert offers(idle) == 0
