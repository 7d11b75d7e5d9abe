"""A room's show, on phones and on the TV."""

import pytest
from sqlalchemy import update

from mnemosaic.models.chains import Link
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.rooms import Room
from mnemosaic.models.timers import Timer
from tests.kit.party import Party, standings
from tests.kit.people import HTMX, forgetting, in_other_tints
from tests.kit.positions import played_once
from tests.kit.sabotage import is_offered, without_tokens
from tests.kit.site import all_at_once

by_default = pytest.mark.sqlite_by_default


def step(page):
    return next(map(int, page.values("data-show-step")), None)


def step_of(person, party):
    return step(person.visits(party.url))


def on_tv(party):
    return party.site.guest().visits(f"{party.url}/screen")


def go_to(party, position):
    party.host.visits(party.url)
    while step(party.host.page) != position:
        party.host.presses("Next")
    return on_tv(party)


@pytest.fixture
@played_once
def party(site):
    """Ann is exact, Bo forgets a cell, and Cy swaps the tints."""
    party = Party(site, 3).launch()
    party.play_out(changes={party.people[1]: forgetting, party.people[2]: in_other_tints})
    return party


@pytest.fixture
@played_once
def plot(site):
    party = Party(site, 5, variant="saboteur").launch()
    site.advance(seconds=10)
    (party.guilty,) = (n for n, p in enumerate(party.people) if is_offered(p.visits(party.url)))
    party.play_out()
    return party


@by_default
def test_the_page_opens_on_the_show_and_still_holds_every_chain_and_the_standings(party):
    page = party.host.page
    assert step(page) == 0
    assert len(page.soup.select(".chains [data-role=copy]")) == 9
    assert [name for _, name, _ in standings(page)] == ["Ann", "Bo", "Cy"]
    assert "Next" not in party.people[1].visits(party.url).buttons


def test_next_moves_every_phone_and_the_tv_within_a_poll_and_repeated_moves_once(site, party):
    ann, bo, _ = party.people
    first, tv = ann.page, site.guest()
    bo.visits(party.url)
    tv.visits(f"{party.url}/screen")
    assert bo.polls().status == tv.polls().status == 204
    all_at_once([lambda: ann.presses("Next", on=first)] * 2)
    assert step(ann.presses("Next", on=first, headers=HTMX)) == 1
    assert step(bo.polls()) == step(tv.polls()) == 1
    assert bo.posts(f"{party.url}/next").status == 403


@by_default
def test_next_is_answered_with_the_step_alone_and_the_next_button_for_it(party):
    answer = party.host.presses("Next", headers=HTMX)
    assert step(answer) == 1
    assert not answer.soup.select(".chains")
    assert answer.soup.select_one("#lead[hx-swap-oob] [name=step]")["value"] == "1"


@by_default
def test_a_guest_skips_for_themselves_and_the_host_for_all(party):
    ann, bo, cy = party.people
    bo.visits(party.url)
    assert step(bo.presses("Skip")) is None
    ann.presses("Next")
    assert bo.polls().status == 204
    assert step_of(cy, party) == step(on_tv(party)) == 1
    assert "Rematch" in ann.presses("Skip").buttons
    assert step(cy.polls()) is None
    assert on_tv(party).heading == "Ann wins"


@by_default
def test_it_runs_on_by_itself_once_the_host_has_been_idle_for_20_seconds(site, party):
    party.wait(15, present=party.people)
    party.host.presses("Next")
    party.wait(15, present=party.people)
    site.advance(seconds=4)
    assert step_of(party.host, party) == 1
    site.advance(seconds=1)
    assert step_of(party.host, party) == 2
    site.advance(seconds=4)  # For Cy's wild copy.
    assert step_of(party.host, party) == 3
    site.advance(minutes=2)
    assert step_of(party.host, party) is None


@by_default
def test_a_step_that_the_host_leads_wakes_no_worker_for_20_seconds(site, party):
    party.host.presses("Next")
    (timer,) = site.rows(Timer, Timer.kind == "show")
    assert (timer.due_at - site.now).total_seconds() == 20


@by_default
def test_it_does_not_wait_for_a_host_who_has_left(site, party):
    party.host.posts(f"{party.url}/leave")
    assert "Next" in party.people[1].visits(party.url).buttons


@by_default
def test_a_host_who_pockets_their_phone_makes_it_skip_no_step(site, party):
    party.host.presses("Next")
    seen = []
    for _ in range(8):
        site.advance(seconds=17 if not seen else 1)
        seen.append(step_of(party.people[1], party))
    assert seen == [1, 1, 1, 2, 2, 2, 2, 3]


@by_default
def test_the_steadiest_hand_has_missed_no_round(site):
    party = Party(site, 3).launch()
    ann, bo, _ = party.people
    changes = {ann: forgetting, bo: in_other_tints}
    party.play_round(changes=changes)
    for _ in range(2):
        party.play_round([ann, bo], changes=changes)
        site.advance(seconds=10)
    assert go_to(party, 17).texts(".feat bdi") == ["Ann"]


def test_an_outage_leaves_it_where_it_was(site, party):
    go_to(party, 2)
    site.go_down(minutes=30)
    site.work()
    assert step(on_tv(party)) == 2


@by_default
def test_a_step_has_the_original_the_copy_its_author_its_fidelity_and_what_moved(party):
    page = go_to(party, 2)  # Ann's chain goes to Cy.
    original, copy = page.grid("original"), page.soup.select_one(".last .grid")
    assert copy["data-grid"] == str(in_other_tints(original))
    assert page.texts(".author") == ["Cy 50.0%"]
    assert len(copy.select("[data-moved][data-was]")) == len(original.filled)
    assert party.host.page.texts("#told[role=status]") == ["Copy 2, by Cy, is 50.0% faithful."]
    assert go_to(party, 4).texts(".slide figcaption") == ["The original", "The last copy"]


@by_default
def test_the_chains_are_followed_by_superlatives_the_podium_and_the_nights_score(party):
    assert [go_to(party, position).heading for position in (0, 5, 10, 15, 16, 17, 18)] == [
        *("Ann's chain", "Bo's chain", "Cy's chain"),
        *("The biggest drift", "The wildest copy", "The steadiest hand", "The podium"),
    ]
    assert party.host.page.texts("#told") == ["Ann wins"]
    for page in (party.host.page, on_tv(party)):
        assert page.texts(".finale .podium bdi") == ["Bo", "Ann", "Cy"]
        assert page.figures("night") == [3, 2, 1]
    assert step(party.host.presses("Next")) is None


@by_default
def test_without_script_the_show_and_the_tv_refresh(party):
    for page in (party.people[1].visits(party.url), on_tv(party)):
        assert page.soup.select_one("noscript meta[http-equiv=refresh]")["content"][0] == "3"


@by_default
def test_a_reaction_reaches_the_tv_once_with_no_name_and_is_not_kept(site, party):
    bo, tv = party.people[1], site.guest()
    page = bo.visits(party.url)
    assert page.texts(".reactions button") == ["😂", "😮", "👏", "🙈"]
    tv.visits(f"{party.url}/screen")
    for _ in range(2):
        bo.presses("😮", on=page)
    assert tv.polls().texts("[data-reaction]") == ["😮"]
    site.advance(seconds=5)
    assert on_tv(party).texts("[data-reaction]") == site.rows(Lobby)[0].reactions == []
    assert "one of the four" in bo.posts(f"{party.url}/react", reaction="<b>").text
    statuses = [bo.posts(f"{party.url}/react", reaction="wow").status for _ in range(11)]
    assert (statuses[0], statuses[-1]) == (200, 429)


@by_default
def test_the_votes_90_seconds_start_when_the_chains_have_been_shown(plot):
    plot.wait(15, present=plot.people)
    go_to(plot, 34)
    assert plot.host.presses("Next").seconds_left == 90
    assert on_tv(plot).heading == "Who is the saboteur?"


@by_default
def test_or_2_minutes_after_the_last_round(site, plot):
    for _ in range(8):
        plot.host.presses("Next")
        plot.wait(15, present=plot.people)
    page = plot.people[1].visits(plot.url)
    assert (step(page), page.seconds_left) == (None, 90)


@by_default
def test_who_skips_ahead_votes_at_once_and_the_verdict_then_joins_the_show(site, plot):
    for place, person in list(enumerate(plot.people))[::-1]:
        assert site.rows(Room)[0].verdict is None
        if place:
            person.visits(plot.url)
            assert person.presses("Skip").soup.select("[name=suspect]")
        suspect = (place + 1) % 5 if place == plot.guilty else plot.guilty
        person.posts(f"{plot.url}/vote", suspect=suspect)
        site.work()
    assert "Unmasked!" in on_tv(plot).text
    assert step(on_tv(plot)) == 36


@by_default
def test_no_step_before_the_verdict_depends_on_who_the_saboteur_is(site, plot):
    def everywhere():
        return [without_tokens(page) for page in (plot.host.peeks(plot.url), on_tv(plot))]

    for position in (0, 1, 2, 3, 4, 5, 6, 34):
        go_to(plot, position)
        before = everywhere()
        site.change(update(Room).values(saboteur_number=(Room.saboteur_number + 1) % 5))
        site.change(update(Link).values(is_sabotage=~Link.is_sabotage, points=position))
        assert everywhere() == before
    assert set(plot.host.page.figures("night")) <= {0}


@by_default
def test_a_tv_is_found_by_its_code_and_needs_no_cookie_and_no_seat(site):
    party, tv = Party(site, 1), site.guest()
    code = party.url[3:]
    help_page = party.host.follows("Show on TV")
    assert "localhost/tv" in help_page.text
    assert help_page.figure("code") == code
    assert help_page.link("tab to cast") == f"{party.url}/screen"
    tv.visits("/tv")
    assert tv.presses("Go", code="ZZZZZZ").refusal
    page = tv.presses("Go", code=f" {code[:3].lower()}-{code[3:]}")
    assert page.soup.select(".qr")
    tv.client.delete_cookie("mnemosaic")
    party.site.guest().joins(party.url, "Bo")
    assert tv.polls().texts(".seats bdi") == ["Ann", "Bo"]


@by_default
def test_in_a_round_the_tv_has_a_countdown_each_players_state_and_the_code(site):
    party, tv = Party(site, 3, houses=1).launch(), site.guest()
    ann, bo, _ = party.people
    tv.visits(f"{party.url}/screen")
    party.start_round([bo])
    site.record_presence()
    assert "Bo playing" in tv.polls().text
    party.play_round([ann])
    page = tv.polls()
    assert page.texts(".players li") == ["Ann ✓ sent", "Bo playing", "Cy not ready", "Owlbot bot"]
    assert (page.seconds_left, page.figure("code")) == (105, party.url[3:])


@by_default
def test_the_reveal_lies_under_the_show_only_for_a_browser_without_script(party):
    plain, scripted = (party.host.peeks(party.url, headers=each) for each in ({}, HTMX))
    assert step(plain) == step(scripted) == 0
    assert [len(page.soup.select(".room-reveal")) for page in (plain, scripted)] == [1, 0]
