import pytest

from mnemosaic.models.chains import Link
from mnemosaic.rules.mosaic.grid import Grid
from tests.kit.party import NAMES, Party, seats, standings
from tests.kit.people import forgetting

pytestmark = pytest.mark.sqlite_by_default


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_room_has_as_many_chains_rounds_and_links_as_players(site, size):
    party = Party(site, size).launch()
    page = party.play_out(changes=dict.fromkeys(party.people, forgetting))
    chains = page.soup.select(".drift")
    assert len(chains) == size
    for chain in chains:
        assert sorted(name.get_text() for name in chain.select("bdi")) == NAMES[:size]
        grids = [Grid.parse(tag["data-grid"]) for tag in chain.select("[data-grid]")]
        assert grids[1:] == [forgetting(grid) for grid in grids[:-1]]


def test_the_next_round_starts_when_all_have_sent_and_the_wait_names_who_is_painting(site):
    party = Party(site, 3).launch()
    ann, bo, cy = party.people
    party.start_round()
    assert "waiting for Bo and Cy" in ann.sends(ann.seen).text
    assert ann.page.figure("fidelity") == 1000
    bo.sends(bo.seen)
    assert "waiting for Cy" in ann.polls().text
    assert "Round 2 of 3" in cy.sends(cy.seen).text
    assert ann.polls().buttons == ["Hold after this round", "Ready"]
    assert cy.page.buttons == ["Ready"]
    assert cy.looks() in (ann.seen, bo.seen)


def test_the_rooms_address_always_leads_to_what_there_is_to_do(site):
    party = Party(site, 3).launch()
    ann = party.host
    assert ann.visits(party.url).heading == "Get ready"
    ann.looks()
    assert ann.visits(party.url).heading == "Rebuild it"
    assert "Paint at least one cell" in ann.sends(Grid.blank(5), after=1).refusal
    ann.sends(ann.seen, after=1)
    assert ann.visits(party.url).heading == "The game is on"


def test_one_of_four_leaves_in_round_2_and_the_house_fills_the_gaps_for_0_points(site):
    party = Party(site, 4).launch()
    stayers = party.people[:3]
    party.play_round()
    for number in (2, 3):
        party.play_round(stayers)
        site.advance(seconds=9)
        assert f"Round {number} of 4: waiting for Di" in party.host.visits(party.url).text
        site.advance(seconds=1)
    party.play_round(stayers)  # After two misses nobody waits for Di.
    page = party.host.visits(party.url)
    assert page.text.count("bot for Di") == 3
    assert standings(page)[3] == ("4", "Di", 250)


def test_a_missing_copy_is_the_draft_and_a_request_is_judged_by_the_clock(site):
    party = Party(site, 1, houses=2).launch()
    party.start_round()
    draft = party.host.presses("A1, empty").grid("copy")
    site.advance(seconds=93, workers=False)
    assert "round 2 of 3" in party.host.visits(party.url).text
    assert [link.grid for link in site.rows(Link, Link.player_id.is_not(None))] == [draft]


def test_a_phone_that_was_locked_gets_its_seat_back_with_no_tap(site):
    party = Party(site, 3, houses=2).launch()
    ann, bo, cy = party.people
    for _ in range(2):
        party.play_round([ann, bo])
        party.wait(10, present=[ann, bo])
    party.start_round([ann, bo])
    assert "Cy (you) the house stands in" in seats(cy.visits(party.url))
    ann.sends(ann.seen)
    bo.sends(bo.seen)
    assert "round 4 of 5" in cy.polls().text


def test_an_idle_player_whose_page_stayed_open_comes_back_with_a_tap(site):
    party = Party(site, 2, houses=3).launch()
    ann, bo = party.people
    for _ in range(2):
        bo.visits(party.url)
        party.play_round([ann])
        party.wait(10, present=[ann, bo])
    assert "the house is playing for you" in bo.visits(party.url).text
    bo.presses("I am back")
    party.play_round([ann])
    assert "round 4 of 5" in bo.visits(party.url).text


def test_nobody_waits_for_a_player_who_leaves_and_they_can_join_again(site):
    party = Party(site, 3).launch()
    ann, bo, cy = party.people
    party.play_round([ann, bo])
    assert cy.posts(f"{party.url}/leave").heading == "You left this game"
    assert "round 2 of 3" in ann.visits(party.url).text
    cy.joins(party.url, "Cy")
    party.play_round([ann, bo])
    assert "round 3 of 3" in cy.visits(party.url).text


def test_the_host_can_remove_a_player_who_holds_up_a_round(site):
    party = Party(site, 3).launch()
    cy = party.people[2]
    party.start_round([cy])
    party.play_round(party.people[:2])
    party.host.visits(party.url)
    assert "round 2 of 3" in party.host.presses("Remove Cy").text
    assert "the host removed you" in cy.sends(cy.seen).text


def test_a_room_with_nobody_left_closes(site):
    party = Party(site, 3, houses=2).launch()
    for _ in range(2):
        site.advance(seconds=15)
    assert "Nobody was left" in party.host.visits(party.url).text


def test_the_reveal_ranks_by_average_points_then_by_the_starting_chain(site):
    party = Party(site, 3, level=2).launch()
    cy = party.people[2]
    party.play_round()
    party.play_round(changes={cy: forgetting})  # In round 2 Cy copies the chain that Ann began.
    page = party.play_out(rounds=1)
    assert standings(page)[:2] == [("1", "Bo", 1250), ("2", "Ann", 1250)]
    assert "Bo wins" in page.text
    assert page.text.count("tie-break") == 2


def test_a_tie_on_both_counts_is_a_shared_place_and_the_house_takes_none(site, monkeypatch):
    monkeypatch.setattr("mnemosaic.rules.mosaic.house.SLIP_CHANCE", 0)
    page = Party(site, 2, houses=1).launch().play_out(rounds=3)
    assert standings(page) == [("1", "Ann", 1000), ("1", "Bo", 1000), ("bot", "Owlbot", None)]


def test_a_rematch_keeps_the_link_and_the_people_and_seats_latecomers(site):
    party, late = Party(site, 2, houses=6).launch(), site.guest()
    assert late.visits(party.url).heading == "This game has started"
    assert "You are watching" in late.presses("Join", name="Late").text
    party.play_out(rounds=8)
    reader = party.people[1]
    party.skip_show()
    reader.visits(party.url)
    lobby = party.host.presses("Rematch")
    assert lobby.url == party.url
    assert [name for name in lobby.texts(".seats bdi") if "bot" not in name] == [
        "Ann",
        "Bo",
        "Late",
    ]
    assert "A rematch is gathering" in reader.polls().text
    party.host.presses("Launch")
    assert "round 1 of 8" in reader.polls().text
    assert "round 1 of 8" in late.polls().text


def test_one_person_gets_a_game_at_once_from_the_home_page(site):
    person = site.guest()
    home = person.visits("/")
    for _ in range(2):
        assert "round 1 of 3" in person.presses("Play two bots Three quick rounds", on=home).text
    for _ in range(3):
        person.plays()
    # Alone among bots, there is no place to take.
    places = [rank for rank, _, _ in standings(person.follows("See the reveal"))]
    assert places == ["", "bot", "bot"]


def test_no_page_shows_a_mosaic_before_the_reveal_and_the_big_screen_has_no_form(site):
    party, tv = Party(site, 3).launch(), site.guest()
    party.play_round()
    party.play_round(party.people[:1])
    chain_id = site.rows(Link)[0].chain_id
    for person in (tv, party.host):
        for url in (party.url, f"{party.url}/reveal", f"/chains/{chain_id}", "/chains"):
            assert "data-grid=" not in person.visits(url).html
        page = person.visits(f"{party.url}/screen")
        assert page.texts(".players li") == ["Ann ✓ sent", "Bo not ready", "Cy not ready"]
        assert not page.soup.select("form, [data-grid]")
    party.play_round(party.people[1:])
    party.play_round()
    assert len(tv.polls().grids("original")) == 1
    assert tv.visits("/gallery").grids("copy") == []
    assert tv.visits(f"/chains/{chain_id}").status == 404
    assert len(party.host.visits(f"/chains/{chain_id}").grids("copy")) == 3


def test_an_outage_in_mid_round_costs_nobody_a_turn(site):
    party = Party(site, 3).launch()
    ann, bo, cy = party.people
    party.start_round([ann, bo])
    site.advance(seconds=5)
    site.go_down(minutes=10)
    party.play_round([cy])
    ann.sends(ann.seen)
    bo.sends(bo.seen)
    assert [link.fidelity for link in site.rows(Link, Link.player_id.is_not(None))] == [1000] * 3


def test_a_lone_player_is_told_how_they_did_against_the_house(site):
    party = Party(site, 1, houses=2).launch()
    page = party.play_out(3, changes={party.host: lambda grid: forgetting(grid, -1)})
    assert page.texts(".standings h2") == ["Ann was less faithful than the house"]


def test_a_missed_round_is_not_shown_as_done_and_its_player_is_told_its_cost(site):
    party = Party(site, 3).launch()
    ann, bo, cy = party.people
    turn = cy.visits(party.url).url
    party.start_round([ann, bo])
    ann.sends(ann.seen, after=15)
    assert seats(ann.page) == ["Ann (you) ✓ done", "Bo playing…", "Cy missed it"]
    assert "This round counts 0 in your average" in cy.visits(turn).text


def test_someone_alone_with_the_house_has_10_minutes_for_each_ready(site):
    party = Party(site, 1, houses=2).launch()
    site.advance(minutes=10, seconds=-1)
    party.play_round()
    assert party.host.page.seconds_left == 600
    site.advance(minutes=10)
    assert "round 3 of 3" in party.host.visits(party.url).text


def test_the_last_description_promises_no_score_and_costs_nothing_if_missed(site):
    party = Party(site, 4, variant="words").launch()
    party.play_round()
    mosaics = []
    for person in party.people:
        person.visits(party.url)
        person.looks(seconds=0)
    for person in party.people:
        assert "You share the score" in person.writes("some words", after=1).text
        mosaics.append(person.seen)
    for person in party.people:
        person.visits(party.url)
        person.presses("Ready")
    for place, person in enumerate(party.people):
        person.sends(mosaics[place - 2], after=2)  # Each rebuilds the words of the player opposite.
    party.start_round(party.people[:3])
    for person in party.people[:3]:
        assert "no score" in person.writes("last words", after=1).text
    site.advance(seconds=15)
    assert [row[2] for row in standings(party.host.visits(party.url))] == [1000] * 4


def test_words_that_the_house_will_get_promise_no_score(site):
    party = Party(site, 1, houses=2, variant="words").launch()
    party.play_round()
    party.start_round()
    assert "no score" in party.host.writes("some words").text
