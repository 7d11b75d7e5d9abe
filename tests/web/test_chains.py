import pytest

from mnemosaic.models.chains import Chain, Link
from mnemosaic.rules.mosaic.grid import Grid
from tests.kit.people import forgetting

pytestmark = pytest.mark.sqlite_by_default


def test_the_first_link_sees_the_original_and_the_next_sees_the_previous_copy(site):
    first, second = site.guest(), site.guest()
    first.plays_a_link(forgetting)
    assert first.seen == site.rows(Chain)[0].original
    assert "link 2 of 6" in second.asks_for_a_link().text
    assert second.plays().figure("fidelity") == 1000
    assert second.seen == forgetting(first.seen)


def test_play_a_link_gives_the_chain_closest_to_its_deadline(site):
    late, early = site.guest(), site.guest()
    late.creates_chain(level=2)
    early.opens_chain(level=3)
    late.plays()
    assert "Level 3" in site.guest().asks_for_a_link().text
    assert "Level 2" in site.guest().asks_for_a_link().text


def test_play_a_link_takes_an_optional_level_and_variant(site):
    site.guest().opens_chain()
    site.guest().opens_chain(level=2, variant="flash")
    assert "Level 2 · Flash · link 2" in site.guest().asks_for_a_link(variant="flash").text
    assert "Level 3 · Standard · link 1" in site.guest().asks_for_a_link(level=3).text


def test_a_player_has_one_link_in_a_chain_and_continues_as_many_as_they_like(site):
    for _ in range(7):
        site.guest().opens_chain()
    person = site.guest()
    for _ in range(7):
        assert "link 2 of 6" in person.asks_for_a_link().text
        person.plays()
    assert "link 1 of 6" in person.asks_for_a_link().text


def test_five_openings_a_day_are_shared_by_both_buttons_and_include_a_lapsed_one(site):
    person = site.guest()
    person.asks_for_a_link()
    site.advance(seconds=30)
    for _ in range(2):
        person.plays_a_link()
        person.opens_chain(visibility="private")
    assert "opened 5 chains today" in person.asks_for_a_link().refusal
    assert "opened 5 chains today" in person.creates_chain(level=3).refusal
    assert person.page.form("Create a chain")[2]["level"] == "3"
    site.advance(hours=14, minutes=58)
    assert person.asks_for_a_link().status == 422
    site.advance(minutes=2)  # Past midnight UTC.
    assert person.asks_for_a_link().heading == "Get ready"


def test_asking_again_resumes_your_turn(site):
    person = site.guest()
    url = person.asks_for_a_link().url
    assert person.asks_for_a_link().url == url
    person.looks()
    assert person.creates_chain(level=2).url == url
    assert person.visits("/chains").link("Go back to it") == url


@pytest.mark.parametrize("workers", [True, False])
def test_a_chain_is_reserved_for_30_seconds_and_then_free_again(site, workers):
    site.guest().opens_chain()
    slow = site.guest()
    ready = slow.asks_for_a_link()
    site.advance(seconds=29, workers=workers)
    assert "link 1 of 6" in site.guest().asks_for_a_link().text
    site.advance(seconds=1, workers=workers)
    assert "link 2 of 6" in site.guest().asks_for_a_link().text
    assert slow.presses("Ready", on=ready).heading == "Time ran out"


def test_who_saw_a_chain_and_sent_nothing_can_never_play_it_but_who_saw_nothing_can(site):
    site.guest().opens_chain()
    person = site.guest()
    person.asks_for_a_link()
    site.advance(seconds=30)
    assert "link 2 of 6" in person.asks_for_a_link().text
    person.looks()
    site.advance(seconds=93)
    assert "link 1 of 6" in person.asks_for_a_link().text
    assert len(site.rows(Link)) == 1


def test_a_lapsed_first_link_discards_the_chain(site):
    person = site.guest()
    url = person.creates_chain().url
    person.looks()
    site.advance(hours=72)
    page = person.visits(url)
    assert "The chain was discarded" in page.text
    assert "data-grid" not in page.html
    assert [chain.state for chain in site.rows(Chain)] == ["discarded"]


def test_nothing_shows_before_the_reveal(site):
    person, stranger = site.guest(), site.guest()
    url = person.opens_chain()
    for path in (url, "/chains", "/chains?tab=revealed", "/gallery", "/me"):
        page = person.visits(path)
        assert not page.soup.select("[data-grid], data.fidelity, a[href^='/turns']")
    assert stranger.visits(url).status == 404


def test_a_worker_reveals_a_chain_at_its_sixth_link(site):
    people = [site.guest(f"Player {number}") for number in range(1, 7)]
    for person in people:
        person.plays_a_link(forgetting)
    assert people[-1].follows("See how it drifted").heading == "About to be revealed"
    assert "link 1 of 6" in site.guest().asks_for_a_link().text
    site.work()
    page = site.guest().visits(people[-1].page.url)
    assert page.grid("original") == people[0].seen
    assert page.grids("copy") == [forgetting(person.seen) for person in people]
    assert page.texts(".drift bdi") == [f"Player {number}" for number in range(1, 7)]
    assert len(page.soup.select("[data-moved=forgotten]")) == 6
    assert len(page.soup.select("[data-drifted=forgotten]")) == 1 + 2 + 3 + 4 + 5 + 6


@pytest.mark.parametrize(("people", "bots"), [(1, 2), (2, 1), (3, 0), (5, 0)])
def test_48_hours_after_link_1_the_house_completes_a_chain_up_to_3_links(site, people, bots):
    opener = site.guest()
    url = opener.opens_chain()
    due = site.now.timestamp() + 48 * 3600
    for _ in range(people - 1):
        site.guest().plays_a_link()
    site.advance(seconds=due - site.now.timestamp() - 1)
    assert opener.visits(url).grids("copy") == []
    site.advance(seconds=1)
    page = opener.visits(url)
    assert len(page.grids("copy")) == people + bots
    assert page.texts(".drift bdi")[people:] == ["The house"] * bots
    assert page.texts(".drift .badge") == ["bot"] * bots
    assert len(page.figures("points")) == people


def test_a_chain_past_48_hours_is_not_given_out_even_if_no_worker_has_run(site):
    site.guest().opens_chain()
    site.advance(hours=48, workers=False)
    assert "link 1 of 6" in site.guest().asks_for_a_link().text


def test_a_turn_begun_in_time_may_finish(site):
    site.guest().opens_chain()
    site.advance(hours=48, seconds=-5)
    last = site.guest("Just in time")
    last.asks_for_a_link()
    last.sends(last.looks(), after=60)
    site.work()
    assert last.follows("See how it drifted").texts(".drift bdi")[1:] == [
        "Just in time",
        "The house",
    ]


def test_every_mirror_link_flips_and_so_does_the_house(site, monkeypatch):
    monkeypatch.setattr("mnemosaic.rules.mosaic.house.SLIP_CHANCE", 0)
    person = site.guest()
    url = person.opens_chain(Grid.flipped, variant="mirror")
    site.advance(hours=48)
    page = person.visits(url)
    assert page.grids("copy") == [person.seen.flipped(), person.seen, person.seen.flipped()]
    assert "keeps 100% of the original" in page.text
    assert not page.soup.select("[data-moved], [data-drifted]")


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"level": 4}, "level 1, 2 or 3"),
        ({"variant": "x"}, "variant"),
        ({"visibility": "x"}, "public"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(site, choice, cause):
    assert cause in site.guest().creates_chain(**choice).refusal
    assert site.rows(Chain) == []


def test_a_clock_that_steps_back_gives_no_seventh_link(site):
    for _ in range(6):
        site.guest().plays_a_link()
    site.advance(seconds=-2, workers=False)
    assert "link 1 of 6" in site.guest().asks_for_a_link().text


def test_a_player_who_is_sent_back_to_their_editor_is_told_why_there(site):
    person = site.guest()
    person.creates_chain()
    person.looks()
    assert "Finish this one first" in person.creates_chain(level=2).text
    assert "Finish this one first" not in person.visits("/login").text
